"""The steps of play. `sequence` lists them in the rulebook's order."""
