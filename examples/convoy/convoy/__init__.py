"""Convoy: a ship runs for port past a submarine."""
