"""The shared screen, and what it tells once a game is over."""
