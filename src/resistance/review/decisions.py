"""A seat's decisions in a record, each with what the seat knew then and nothing later."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from resistance.game import Answer, Board, Deal, Kind, Knowledge, Record, Role, Shoot, replay_steps
from resistance.game.acts.moves import CARDS, VOTES
from resistance.game.phases import OnMission, Proposing, Voting
from resistance.game.records.record import StandInMove, card_played, tells_cards
from resistance.game.records.rerun import rerun


class Decision(NamedTuple):
    """`proposal` counts from 1. The board's phase is the question."""

    proposal: int
    board: Board
    you: Knowledge
    played: Answer


def decisions(record: Record, seat: int) -> Iterator[Decision]:
    """Its teams, votes, cards and shot, but for a stand-in's. With no roles, it is loyal."""
    found: dict[tuple[int, str], Decision] = {}
    for board in replay_steps(record):
        number = proposal_at(board)
        if played := _answer(record, board, seat, number):
            you = _knowledge(record, board, seat)
            found.setdefault(
                (number, board.phase.name), Decision(number, heard_before(board), you, played)
            )
    stand_ins = set(record.stand_in_moves)
    return (each for key, each in found.items() if StandInMove(*key, seat) not in stand_ins)


def proposal_at(board: Board) -> int:
    """The proposal, from 1, that the open question belongs to."""
    return len(board.proposals) + isinstance(board.phase, Proposing | Voting)


def _answer(record: Record, board: Board, seat: int, number: int) -> Answer | None:
    if not 0 < number <= len(record.proposals):
        return None
    phase, each = board.phase, record.proposals[number - 1]
    if isinstance(phase, Proposing) and board.leader == seat:
        return Answer(each.team, mission=each.mission)
    if isinstance(phase, Voting):
        return VOTES[seat in each.approve]
    if isinstance(phase, OnMission) and seat in each.team and not phase.played:
        told = record.roles and each.fails is not None and tells_cards(record, each)
        return CARDS[card_played(each, seat)] if told else None
    if phase.name == Shoot.phase and record.roles and record.assassin == seat:
        return None if record.target is None else Answer((record.target,))
    return None


def heard_before(board: Board) -> Board:
    """With the talk that came before its question. A record does not say whether a round's talk
    came before its team was named, so of that a leader has heard only sights and claims.
    """
    now, voting = len(board.proposals), isinstance(board.phase, Voting)
    last = now - isinstance(board.phase, OnMission)

    def came(after: int, declared: bool) -> bool:
        return after < now or (after <= last and (voting or declared))

    statements = tuple(e for e in board.statements if came(e.after, e.stance.claims_sight))
    remarks = tuple(e for e in board.remarks if came(e.after, e.kind is Kind.CLAIM))
    return replace(board, statements=statements, remarks=remarks)


def _knowledge(record: Record, board: Board, seat: int) -> Knowledge:
    if record.roles is None:
        return Knowledge(seat, Role.RESISTANCE, ())
    if record.events and (known := _after_events(record).get(len(board.events))):
        return known[seat]
    deal = Deal(record.roles, assassin=record.assassin)
    you = deal.briefing(seat, record.rules)
    for check in board.namings:
        if check.actor == seat and check.kind != Shoot.phase:
            you = you.told(deal.hidden(board.at_vote(check.after + 1), {}).finding(check.seats[0]))
    return you


@lru_cache(maxsize=4)
def _after_events(record: Record) -> dict[int, tuple[Knowledge, ...]]:
    """Everyone's knowledge by the number of events so far. Empty if the record lacks a secret."""
    found: dict[int, tuple[Knowledge, ...]] = {}
    for game, _, _ in rerun(record):
        found.setdefault(len(game.board.events), game.knowledge)
    return found
