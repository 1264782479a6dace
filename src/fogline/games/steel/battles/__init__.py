"""Quick battles: the army lists, and the tables that are set for them."""
