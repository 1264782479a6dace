"""Hex grids and the open table, in integers."""
