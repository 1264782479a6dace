"""Storm of Steel with its night fighting module: platoons, a deck of turns, and true darkness."""
