"""The map as its designer sees it and changes it."""
