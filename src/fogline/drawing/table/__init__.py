"""The open table of miniatures games: terrain, measuring marks, darkness and the pointer."""
