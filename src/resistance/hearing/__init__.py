"""A line of chat in, its statements and remarks out, by a small model; when unsure, nothing."""

from resistance.hearing.heard import Heard
from resistance.hearing.meaning import hear

__all__ = ["Heard", "hear"]
