"""The companion, which follows a game that is played on a real table. docs/companion.md describes it."""
