"""Opponents for five players under the `published` rules, and the yardstick that faces them.

The bots of the 2012 AiGameDev competition were not available. These stand in for them, written
from how that field is described: all track the ten pairs, most read votes, two learn habits.
They share no code with the expert's training, and take no part in it.
"""

from rivals.pairs import harder_to_read
from rivals.prototype import Prototype
from rivals.seasoned import Seasoned
from rivals.stand_ins import Accuser, Bounds, Conformist, Ledger, Profiler, Sceptic, Scorer, Shadow

STAND_INS = (Bounds, Accuser, Ledger, Scorer, Sceptic, Shadow, Profiler, Conformist)

__all__ = ["STAND_INS", "Profiler", "Prototype", "Seasoned", "harder_to_read"]
