"""Bots: a view in, a move out. They never see the true state."""

from typing import Final

from resistance.bots.bot import Bot
from resistance.bots.random_bot import RandomBot

BOTS: Final[dict[str, type[Bot]]] = {"random": RandomBot}
DEFAULT_BOT: Final = "random"

__all__ = ["BOTS", "DEFAULT_BOT", "Bot", "RandomBot"]
