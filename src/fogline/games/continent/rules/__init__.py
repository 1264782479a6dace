"""Judgements and tables that several phases, the scene and the bots share."""
