"""A live table on a player's device."""
