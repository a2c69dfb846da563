"""A line of chat in, its statements out. English and Czech, by rule; when unsure, nothing."""

from resistance.hearing.grammar import Heard, hear

__all__ = ["Heard", "hear"]
