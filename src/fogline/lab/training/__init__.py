"""Learns a game's `value` from self-play. docs/bots.md describes the method."""
