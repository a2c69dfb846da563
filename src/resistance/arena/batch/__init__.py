"""Millions of random games, in NumPy."""

from resistance.arena.batch.engine import Batch

__all__ = ["Batch"]
