"""The engine: rules, state, moves, views and records. Pure, with no I/O, clock or wording."""

from resistance.game.board import Board, Choice, Proposal
from resistance.game.errors import IllegalMove, IllegalRecord, MalformedInput, ResistanceError
from resistance.game.game import Game
from resistance.game.moves import Move, Play, Propose, Ready, Vote
from resistance.game.phases import Outcome, Reason
from resistance.game.record import Record, RecordedProposal
from resistance.game.replay import replay
from resistance.game.roles import Deal, Knowledge, Role, Side
from resistance.game.rules import Rules
from resistance.game.view import View

__all__ = [
    "Board",
    "Choice",
    "Deal",
    "Game",
    "IllegalMove",
    "IllegalRecord",
    "Knowledge",
    "MalformedInput",
    "Move",
    "Outcome",
    "Play",
    "Proposal",
    "Propose",
    "Ready",
    "Reason",
    "Record",
    "RecordedProposal",
    "ResistanceError",
    "Role",
    "Rules",
    "Side",
    "View",
    "Vote",
    "replay",
]
