"""The one question."""
