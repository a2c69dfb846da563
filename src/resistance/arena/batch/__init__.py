"""Millions of random games, in NumPy."""
