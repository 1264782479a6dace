"""Convoy: a ship picks a lane in secret, and a submarine guesses it."""
