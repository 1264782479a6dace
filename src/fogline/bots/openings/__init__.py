"""Secret choices in a set-up, solved as a game. docs/bots.md describes the method."""
