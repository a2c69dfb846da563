"""The game as a learning environment."""
