"""Down in Flames: a card game of air combat, with wingman gunners, rockets and critical hits."""
