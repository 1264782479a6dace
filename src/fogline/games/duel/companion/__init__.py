"""The game as the companion follows it on a real table."""
