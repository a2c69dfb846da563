"""The Resistance as a library: the engine, game records and the bot interface."""

# ruff: noqa: F405
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from resistance.bots import Bot, ExpertBot, ImitatorBot, MediumBot, RandomBot, SimpleBot, Talk
    from resistance.game import *  # noqa: F403
else:
    # On first use, so that the command is ready for Ctrl-C before anything heavy loads.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'resistance' has no attribute {name!r}")
        home = import_module(
            "resistance.bots" if name.endswith(("Bot", "Talk")) else "resistance.game"
        )
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Answer",
    "Board",
    "Bot",
    "Check",
    "Choice",
    "Deal",
    "Event",
    "ExpertBot",
    "Finding",
    "Game",
    "IllegalMove",
    "IllegalRecord",
    "ImitatorBot",
    "Knowledge",
    "MalformedInput",
    "MediumBot",
    "Move",
    "Outcome",
    "Play",
    "Proposal",
    "Propose",
    "Question",
    "RandomBot",
    "Ready",
    "Reason",
    "Record",
    "RecordedProposal",
    "Remark",
    "ResistanceError",
    "Role",
    "Rules",
    "Shoot",
    "Side",
    "SimpleBot",
    "Stance",
    "Statement",
    "Talk",
    "View",
    "Vote",
    "replay",
    "replay_steps",
]
