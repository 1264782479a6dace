"""The scripted bot, and the value of a position for search."""
