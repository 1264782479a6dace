"""A match as it is stored: its record, its states as JSON, and its history."""
