"""A club's life: its roster, its games, its standings, and the tables that play for it."""
