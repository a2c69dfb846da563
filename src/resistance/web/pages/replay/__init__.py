"""A finished game's lasting page."""
