"""The scene builder that every game draws with. docs/page.md describes it."""
