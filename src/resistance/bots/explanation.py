"""After the game: why a bot made each of its moves, from what its seat knew at the time."""

from abc import abstractmethod
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from resistance.bots.bot import Bot
from resistance.bots.remark import Remark
from resistance.game import (
    Check,
    Deal,
    Game,
    Knowledge,
    Move,
    Play,
    Propose,
    Ready,
    Record,
    Shoot,
    View,
    Vote,
    replay,
)


class Reasoner(Bot):
    """A bot that can give an account of itself."""

    @abstractmethod
    def explain(self, view: View, you: Knowledge, move: Move) -> Remark:
        """What speaks for this move in this view. It rolls no dice."""


class Explanation(Struct, frozen=True):
    """One move. `proposal` counts from 1; a check or a shot belongs to the proposal before it.

    `phase` is `proposal`, `vote`, `mission`, `check` or `shot`.
    """

    proposal: int
    phase: str
    move: Move
    remark: Remark


def explain_moves(record: Record, seat: int, bot_name: str) -> list[Explanation]:
    """Every move of that seat, in order, as the bot of that name accounts for it.

    A record without its secrets explains nothing, and gives an empty list.
    Raises IllegalRecord if it breaks a rule.
    """
    from resistance.bots import BOTS

    replay(record)
    bot = BOTS[bot_name]() if bot_name in BOTS else None
    explanations = []
    for number, view, move in _moves_of(record, seat):
        assert view.you is not None
        if isinstance(bot, Reasoner):
            remark = bot.explain(view, view.you, move)
            if remark.code == "move_unexplained" and _was_talked_over(view):
                remark = Remark("move_before_talk")
        else:
            remark = Remark("move_random" if bot_name == "random" else "move_unexplained")
        explanations.append(Explanation(number, view.phase, move, remark))
    return explanations


def _was_talked_over(view: View) -> bool:
    """A record does not say whether a move came before or after the statements around it."""
    return any(each.after == len(view.board.proposals) for each in view.board.statements)


def _moves_of(record: Record, seat: int) -> Iterator[tuple[int, View, Move]]:
    if record.roles is None or (record.rules.has_shot and record.assassin is None):
        return
    if any(each.fails and each.saboteurs is None for each in record.proposals):
        return
    deal = Deal(record.roles, record.first_leader, record.assassin)
    game = Game.start(record.players, deal, record.rules)
    for number, mover, move in _script(record):
        if mover == seat and game.turn:
            said = tuple(s for s in record.statements if s.after <= len(game.board.proposals))
            # What follows a vote is mostly said once the mission's cards are turned.
            if isinstance(move, Play):
                said = tuple(each for each in said if each.after < number)
            yield number, replace(game, board=replace(game.board, statements=said)).view(seat), move
        game = game.play(mover, move)


def _script(record: Record) -> Iterator[tuple[int, int, Move]]:
    seats = range(len(record.players))
    yield from ((0, seat, Ready()) for seat in seats)
    for number, each in enumerate(record.proposals, 1):
        yield number, each.leader, Propose(each.team, each.mission)
        yield from ((number, seat, Vote(seat in each.approve)) for seat in seats)
        if each.fails is not None:
            yield from ((number, seat, Play(seat in (each.saboteurs or ()))) for seat in each.team)
        if each.check:
            yield number, each.check.inquisitor, Check(each.check.target)
    if record.assassin is not None and record.target is not None:
        yield len(record.proposals), record.assassin, Shoot(record.target)
