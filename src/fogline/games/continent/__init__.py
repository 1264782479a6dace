"""Death in the Dark Continent: skirmishes in late 19th-century Africa, on a measured open table."""
