"""A table between its games."""
