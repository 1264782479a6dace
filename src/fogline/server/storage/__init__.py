"""The database: its layout, writing matches to it, and reading them back."""
