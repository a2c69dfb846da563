"""A bot's turn to speak: from a cue to a line in its own character's words."""

from collections.abc import Collection, Iterable, Iterator
from random import Random
from typing import Final, NamedTuple
from zlib import crc32

from msgspec.structs import replace

from resistance.bots.phrase import Phrase
from resistance.bots.speech import lines, secrets
from resistance.bots.speech.characters import CHARACTERS, character
from resistance.bots.speech.cues import Cue, Occasion, after_bot, in_turn, queued
from resistance.bots.speech.opinion import Opinion
from resistance.bots.speech.point import Point
from resistance.game import Board, Game, Side, Stance, Statement, View
from resistance.game.acts.statements import SEEING
from resistance.game.claims import card_claim
from resistance.game.talk import Remarks, Stances, said, within_limits

# A topic has a plain line, then one in each character's voice. These have two more plain ones.
COMMON_TOPICS: Final = frozenset(
    """propose_most_trusted propose_leaves_out propose_see_votes object relent reject_suspect
    reject_left_out reject_unsure deny strike_back agree thanks vouch unsure suspect_one
    suspect_two suspect_nobody heard_you puzzled enough""".split()  # noqa: SIM905
)
# A leader tells what it made of a suggestion, though nobody asked.
_OWED: Final = ("propose_as_suggested", "bad_idea", "own_idea", "want_to_go", "confer")


class Speech(NamedTuple):
    seat: int
    phrase: Phrase
    statements: Stances = ()
    remarks: Remarks = ()


def speak(view: View, cue: Cue, before: Collection[Phrase], dice: Random) -> Speech | None:
    """`view` is the speaker's, and `before` are this game's phrases. `dice` must be secret.

    With nothing new to say it keeps quiet, unless it owes an answer.
    """
    board, me = view.board, Opinion(view.board, cue.seat)
    points = list(_points(view, me, cue, dice))
    if cue.occasion in (Occasion.WHY, Occasion.TRUSTED):
        # Asked again, it gives its next reason.
        made = {(each.code, each.seats) for each in before}
        points.sort(key=lambda each: (each.phrase.code, each.phrase.seats) in made)
    owed = cue.owed or any(each.phrase.code in _OWED for each in points[:1])
    # An answer keeps to its point, in old words if it must.
    for each in points[:1] if owed else points:
        phrase, fresh = _worded(board, cue.seat, each.phrase, before, dice)
        if not cue.asked and phrase.because in [each.because for each in [*before][-3:]]:
            phrase = replace(phrase, because=None)
        if fresh or owed:
            remarks = (each.remark,) if each.remark else ()
            stances = _statements(me, phrase, each.stance)
            return Speech(cue.seat, phrase, *within_limits(board, cue.seat, stances, remarks))
    return None


def _points(view: View, me: Opinion, cue: Cue, dice: Random) -> Iterable[Point]:
    board, you = view.board, view.you
    assert you is not None
    if cue.occasion is Occasion.CONTEST:
        return secrets.contested(me, you, cue.to, dice)
    if cue.occasion is Occasion.CONFER:
        return secrets.conferring(me, you)
    if not cue.declares:
        return lines.points(me, cue)
    assert cue.about is not None
    if cue.occasion is Occasion.CHECKED:
        stance = secrets.declared(me, you, cue.about, dice)
        topic = stance.value + "_maybe" * board.rules.checks_may_mislead
    else:
        stance = SEEING[secrets.declared_card(me, you, cue.about, dice)]
        claim = card_claim(board, Statement(len(board.proposals), cue.seat, cue.about, stance))
        topic = stance.value + "_changed" * (claim.played is not stance.card)
    return [Point(Phrase(topic, (cue.about,)), stance)]


def after(
    speech: Speech | None, game: Game, cues: tuple[Cue, ...], bots: Collection[int]
) -> tuple[Game, tuple[Cue, ...]]:
    """The game and the cues, once the first cue has led to this speech or to none."""
    if speech is None:
        return game, cues[1:]
    answers = after_bot(game.board, cues[0], speech.statements, bots)
    game = said(game, speech.seat, speech.statements, speech.remarks)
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
            phrase = Phrase("won_spy" if won else "lost_spy")
        else:
            phrase = Phrase("won_loyal") if won else Phrase("lost_loyal", spies)
        speeches.append(Speech(seat, _worded(board, seat, phrase, (), dice)[0]))
    return speeches


def takes_of(topic: str, voice: int) -> Iterator[int]:
    """A character's own line, and the plain ones that fall to it. No other uses these."""
    yield voice
    plain = [0, *([len(CHARACTERS) + 1, len(CHARACTERS) + 2] * (topic in COMMON_TOPICS))]
    for place, take in enumerate(plain):
        if 1 + (crc32(topic.encode()) + place) % len(CHARACTERS) == voice:
            yield take


def _worded(
    board: Board, seat: int, phrase: Phrase, before: Iterable[Phrase], dice: Random
) -> tuple[Phrase, bool]:
    """In its least used words, and whether those are new to this game."""
    used = [each.take for each in before if each.code == phrase.code]
    takes = list(takes_of(phrase.code, character(board.players[seat]).voice))
    take = min(takes, key=lambda each: (used.count(each), dice.random()))
    return replace(phrase, take=take), take not in used


def _statements(me: Opinion, phrase: Phrase, stance: Stance | None) -> Stances:
    """An opinion never takes the place of what it said it saw."""
    if stance is None:
        return ()
    return tuple(
        (seat, stance)
        for seat in phrase.seats
        if seat not in me.said or stance.claims_sight or not me.said[seat].claims_sight
        if stance.card or me.said.get(seat) is not stance
    )
