"""A whole record played again as a game, to see what each seat knew at each of its moves."""

from collections.abc import Iterator

from msgspec.structs import replace

from resistance.game.acts.moves import CARDS, CONFIRM, VOTES, Answer
from resistance.game.game import Game
from resistance.game.phases import Proposing, Voting
from resistance.game.records.record import Record, card_played, is_whole, secrets_of
from resistance.game.records.replay import replay, replay_steps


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


def turns(record: Record) -> list[Game]:
    """The game at the start of each turn, and at its end. The record must give the roles."""
    if not is_whole(record):
        return list(_as_far_as_told(record))
    games: list[Game] = []
    for game, seat, move in rerun(record):
        if not games:
            games.append(game)
        if len(game.waiting_for) == 1:
            games.append(game.play(seat, move))
    return games


def _as_far_as_told(record: Record) -> Iterator[Game]:
    """Games to look at, not to play on: each seat knows its briefing and its recorded cards."""
    secrets = secrets_of(record)
    assert secrets
    seats = range(len(record.players))
    briefed = [secrets.deal.briefing(seat, record.rules) for seat in seats]
    for turn, board in enumerate(replay_steps(replace(record, statements=(), remarks=())), 1):
        known = list(briefed)
        for each in record.proposals[: len(board.proposals)]:
            for seat in each.team if board.results[each.mission - 1] is not None else ():
                known[seat] = known[seat].playing(card_played(each, seat), each.mission)
        yield Game(board, secrets.deal, tuple(known), turn, () if board.outcome else (*seats,))
