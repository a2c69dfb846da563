"""Bots: a view in, a move out. They never see the true state."""

from typing import Final

from resistance.bots import sparring
from resistance.bots.bot import Bot, Talk
from resistance.bots.learned import ExpertBot, ImitatorBot
from resistance.bots.medium import MediumBot
from resistance.bots.random_bot import RandomBot
from resistance.bots.simple import SimpleBot

SPARRING: Final[dict[str, type[Bot]]] = {
    "trusting": sparring.TrustingBot,
    "suspicious": sparring.SuspiciousBot,
    "logician": sparring.LogicianBot,
    "vote-counter": sparring.VoteCounterBot,
    "eager": sparring.EagerBot,
    "sleeper": sparring.SleeperBot,
    "imitator": ImitatorBot,
}
BOTS: Final[dict[str, type[Bot]]] = {
    "random": RandomBot,
    "simple": SimpleBot,
    "medium": MediumBot,
    "expert": ExpertBot,
    **SPARRING,
}
LEVELS: Final = ("simple", "medium", "expert")
DEFAULT_BOT: Final = "expert"

__all__ = [
    "BOTS",
    "DEFAULT_BOT",
    "LEVELS",
    "SPARRING",
    "Bot",
    "ExpertBot",
    "ImitatorBot",
    "MediumBot",
    "RandomBot",
    "SimpleBot",
    "Talk",
]
