"""One folder a game. Other code finds them through the entry point group `fogline.games`."""
