"""The game in a terminal: at this keyboard, or at a served table."""
