"""Tournaments in the terminal: what `arena` and `balance` do once their flags are read."""
