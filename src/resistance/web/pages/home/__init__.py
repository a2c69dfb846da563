"""The first page, and the rules."""
