"""The engine: rules, state, moves, views and records. Pure, with no I/O, clock or wording."""

# ruff: noqa: F401
from resistance.game.acts.moves import Answer
from resistance.game.acts.questions import Question, Shape
from resistance.game.acts.remarks import Kind, Remark, Remarked, Topic
from resistance.game.acts.spellings import Check, Move, Play, Propose, Ready, Shoot, Vote
from resistance.game.acts.statements import Stance, Statement
from resistance.game.board import Board, Choice
from resistance.game.deal import Deal, Knowledge
from resistance.game.errors import IllegalMove, IllegalRecord, MalformedInput, ResistanceError
from resistance.game.game import Game
from resistance.game.phases import Outcome, Reason
from resistance.game.position import Event, Proposal
from resistance.game.records.record import Record, RecordedProposal
from resistance.game.records.replay import replay, replay_steps
from resistance.game.roles import Finding, Role, Side
from resistance.game.rules import Rules
from resistance.game.view import View
