"""The narrator, for a game with real cards."""
