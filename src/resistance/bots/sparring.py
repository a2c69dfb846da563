"""Sparring partners with one marked habit each.

None of them takes part in the expert's training, so they can test it.
"""

from resistance.bots.medium import Weigher


class TrustingBot(Weigher):
    """Approves nearly anything."""

    _bar = 0.1


class SuspiciousBot(Weigher):
    """Approves little but the best team, and as a spy votes for its own side openly."""

    _bar = 0.98
    _keeps_cover = False


class LogicianBot(Weigher):
    """Goes only by what the fail cards prove."""

    _thumb = (1, 1)
    _bar = 0.6


class VoteCounterBot(Weigher):
    """Suspects those who back teams with spies on them, and oppose teams without."""

    _thumb = (0.35, 0.6)


class EagerBot(Weigher):
    """As a spy, it sabotages every mission and hides nothing."""

    _thumb = (0.35, 0.6)
    _keeps_cover = False
    _eagerness = (1, 1)


class SleeperBot(Weigher):
    """As a spy, it sabotages only once one side is a mission from winning."""

    _eagerness = (0, 0)
