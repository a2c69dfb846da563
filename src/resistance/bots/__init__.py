"""Bots: a view in, a move out. They never see the true state."""

from typing import Final

from resistance.bots.bot import Bot
from resistance.bots.random_bot import RandomBot
from resistance.bots.simple import SimpleBot

BOTS: Final[dict[str, type[Bot]]] = {"random": RandomBot, "simple": SimpleBot}
LEVELS: Final[tuple[str, ...]] = ("simple",)
DEFAULT_BOT: Final = "simple"

__all__ = ["BOTS", "DEFAULT_BOT", "LEVELS", "Bot", "RandomBot", "SimpleBot"]
