"""Quick battles: the army lists, and how a table is set for two forces."""
