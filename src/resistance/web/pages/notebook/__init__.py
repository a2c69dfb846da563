"""The notebook, for a game with real cards."""
