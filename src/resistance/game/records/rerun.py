"""A whole record played again as a game, to see what each seat knew at each of its moves."""

from collections.abc import Iterator

from resistance.game.acts.moves import CARDS, CONFIRM, VOTES, Answer
from resistance.game.game import Game
from resistance.game.phases import Proposing, Voting
from resistance.game.position import Event
from resistance.game.records.record import Record, card_played, is_whole, secrets_of
from resistance.game.records.replay import replay
from resistance.game.roles import Finding


def rerun(record: Record) -> Iterator[tuple[Game, int, Answer]]:
    """Each move with its seat and the game before it; nothing if the record lacks a secret.

    Raises IllegalRecord if it breaks a rule.
    """
    events, secrets = replay(record).events, secrets_of(record)
    if secrets is None or not is_whole(record):
        return
    game = Game.start(record.players, secrets.deal, record.rules)
    while game.waiting_for:
        board, seat = game.board, game.waiting_for[0]
        if not game.turn:
            move = CONFIRM
        elif board.step:
            given = (each for each in events[len(board.events) :] if each.actor == seat)
            if (event := next(given, None)) is None:
                return
            option = event.option if board.step.options else None
            move = Answer(event.seats, option)
        elif isinstance(board.phase, Proposing | Voting):
            if len(board.proposals) == len(record.proposals):
                return
            each = record.proposals[len(board.proposals)]
            team = Answer(each.team, mission=each.mission)
            move = VOTES[seat in each.approve] if board.team else team
        elif (each := record.proposals[len(board.proposals) - 1]).fails is None:
            return
        else:
            move = CARDS[card_played(each, seat)]
        yield game, seat, move
        game = game.play(seat, move)


def learned(record: Record, number: int) -> list[tuple[int, Event | Finding]]:
    """What single seats were shown in the move that led to this event of the board, from 0."""
    for game, seat, move in rerun(record):
        after = game.play(seat, move)
        if len(after.board.events) > number:
            return [
                (new.seat, news)
                for old, new in zip(game.knowledge, after.knowledge, strict=True)
                for news in new.findings[len(old.findings) :] + new.seen[len(old.seen) :]
            ]
    return []
