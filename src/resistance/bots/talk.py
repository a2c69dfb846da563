"""A bot's turn to speak: from a cue to a line that nobody has said in this game."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.bots.phrase import Phrase
from resistance.bots.speech import lines, secrets
from resistance.bots.speech.characters import CHARACTERS, character
from resistance.bots.speech.cues import Cue, Occasion, after_bot, in_turn, queued
from resistance.bots.speech.lines import Point
from resistance.bots.speech.opinion import Opinion
from resistance.game import Board, Game, Side, Stance, Statement, View
from resistance.game.acts.statements import SEEING, room_for
from resistance.game.claims import card_claim

# A topic has a plain line, then one in each character's voice. These have two more plain ones.
COMMON_TOPICS: Final = frozenset(
    """propose_most_trusted propose_leaves_out propose_see_votes object relent reject_suspect
    reject_left_out reject_unsure deny strike_back agree thanks vouch unsure suspect_one
    suspect_two suspect_nobody heard_you puzzled enough""".split()  # noqa: SIM905
)


class Speech(NamedTuple):
    seat: int
    remark: Phrase
    statements: tuple[tuple[int, Stance], ...] = ()


def speak(view: View, cue: Cue, said: Collection[Phrase], dice: Random) -> Speech | None:
    """`view` is the speaker's, and `said` are this game's remarks. `dice` must be secret.

    With nothing new to say it keeps quiet.
    """
    board, me = view.board, Opinion(view.board, cue.seat)
    if cue.occasion is Occasion.CHECKED:
        assert view.you is not None and cue.about is not None
        stance = secrets.declared(me, view.you, cue.about, dice)
        topic = stance.value + "_maybe" * board.rules.checks_may_mislead
        return _declare(me, Point(Phrase(topic, (cue.about,)), stance), said, dice)
    if cue.occasion is Occasion.SAW_CARD:
        assert view.you is not None and cue.about is not None
        stance = SEEING[secrets.declared_card(me, view.you, cue.about, dice)]
        claim = card_claim(board, Statement(len(board.proposals), cue.seat, cue.about, stance))
        topic = stance.value + "_changed" * (claim.played is not stance.card)
        return _declare(me, Point(Phrase(topic, (cue.about,)), stance), said, dice)
    points = list(lines.points(me, cue))
    if cue.occasion is Occasion.WHY:
        # Asked again, it gives its next reason.
        made = {(each.code, each.seats) for each in said}
        points.sort(key=lambda each: (each.remark.code, each.remark.seats) in made)
    if cue.occasion in (Occasion.WHO, Occasion.WHY, Occasion.WHY_VOTE, Occasion.WHETHER):
        points.append(Point(Phrase("enough")))
    for remark, taken in points:
        if worded := _unsaid(board, cue.seat, remark, said, dice):
            return Speech(cue.seat, worded, _statements(me, remark, taken))
    return None


def after(
    speech: Speech | None, game: Game, cues: tuple[Cue, ...], bots: Collection[int]
) -> tuple[Game, tuple[Cue, ...]]:
    """The game and the cues, once the first cue has led to this speech or to none."""
    if speech is None:
        return game, cues[1:]
    answers = after_bot(game.board, cues[0], speech.statements, bots)
    for about, stance in speech.statements:
        game = game.state(speech.seat, about, stance)
    return game, queued(cues[1:], answers)


def last_words(view: View, bots: Collection[int], dice: Random) -> list[Speech]:
    """One bot of each side speaks when the game is over, and every role is known."""
    assert view.revealed and view.board.outcome
    board, sides = view.board, [view.board.side_of(role) for role in view.revealed.deal.roles]
    spies = tuple(seat for seat, side in enumerate(sides) if side is Side.SPIES)
    speeches = []
    for side, seat in {sides[seat]: seat for seat in in_turn(board, bots)[::-1]}.items():
        won = side is view.board.outcome.winner
        if side is Side.SPIES:
            remark = Phrase("won_spy" if won else "lost_spy")
        else:
            remark = Phrase("won_loyal") if won else Phrase("lost_loyal", spies)
        speeches.append(Speech(seat, _unsaid(board, seat, remark, (), dice) or remark))
    return speeches


def _declare(me: Opinion, point: Point, said: Collection[Phrase], dice: Random) -> Speech:
    """Out of wordings, it borrows another voice: silence would tell what it meant to say."""
    used = [each.take for each in said if each.code == point.remark.code]
    borrowed = replace(point.remark, take=min(range(len(CHARACTERS) + 1), key=used.count))
    remark = _unsaid(me.board, me.seat, point.remark, said, dice) or borrowed
    return Speech(me.seat, remark, _statements(me, remark, point.stance))


def _unsaid(
    board: Board, seat: int, remark: Phrase, said: Iterable[Phrase], dice: Random
) -> Phrase | None:
    used = {each.take for each in said if each.code == remark.code}
    plain = [0, *([len(CHARACTERS) + 1, len(CHARACTERS) + 2] * (remark.code in COMMON_TOPICS))]
    dice.shuffle(plain)
    # Mostly its own words, but not the same ones in every game.
    plain.insert(dice.random() < 0.25, character(board.players[seat]).voice)
    return next((replace(remark, take=take) for take in plain if take not in used), None)


def _statements(
    me: Opinion, remark: Phrase, stance: Stance | None
) -> tuple[tuple[int, Stance], ...]:
    """An opinion never takes the place of what it said it saw."""
    if stance is None:
        return ()
    new = [
        (seat, stance)
        for seat in remark.seats
        if seat not in me.said or stance.claims_sight or not me.said[seat].claims_sight
        if stance.card or me.said.get(seat) is not stance
    ]
    return tuple(new[: room_for(me.board.statements, me.seat)])
