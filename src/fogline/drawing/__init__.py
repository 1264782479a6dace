"""Scenes and their SVG."""
