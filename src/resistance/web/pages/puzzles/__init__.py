"""Puzzles: the list of them, and each with its proof."""
