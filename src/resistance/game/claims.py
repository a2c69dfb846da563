"""What talk claims, given the board: which card it means, and what of it still stands."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from resistance.game.acts.remarks import Kind, Remarked
from resistance.game.acts.statements import Stance, Statement
from resistance.game.modules import steps_in_play
from resistance.game.position import Event, Position
from resistance.game.roles import Card
from resistance.game.sightings import face_at, looks


class CardClaim(NamedTuple):
    """It means the card of the speaker's latest `look` at that seat's, or with no look, that of
    the seat's latest mission. `proposal` counts from 1, and is 0 if the seat has been on none.

    If the words are true, the seat `played` this, which may have been changed before the look.
    """

    said: Statement
    proposal: int
    look: Event | None
    played: Card | None


class Claims(NamedTuple):
    """`sides` are each speaker's last word on each seat's side, and `cards` on each card."""

    sides: Mapping[tuple[int, int], Statement]
    cards: tuple[CardClaim, ...]


def card_claim(board: Position, said: Statement) -> CardClaim:
    steps = steps_in_play(board.rules)
    for look in reversed(looks(board, said.seat)):
        if look.after <= said.after and steps[look.kind].card_in(look) == said.about:
            played = (card for card in Card if face_at(board, look, card) is said.stance.card)
            return CardClaim(said, look.after, look, next(played, None))
    so_far = enumerate(board.proposals[: said.after], 1)
    went = [number for number, each in so_far if each.approved and said.about in each.team]
    return CardClaim(said, max(went, default=0), None, said.stance.card)


def on_side(board: Position, said: Statement) -> Statement | None:
    """What it says of a side. Of the cards, only a Fail that the seat itself played says any."""
    if not said.stance.card:
        return said
    accuses = card_claim(board, said).played is Card.FAIL
    return replace(said, stance=Stance.SAW_FAIL) if accuses else None


@lru_cache(maxsize=256)
def claims(board: Position, after: int | None = None) -> Claims:
    """Of all the statements, or of those up to the ones that came `after` so many proposals."""
    last = len(board.proposals) if after is None else after
    latest: dict[tuple[int, int, int | None], Statement | CardClaim] = {}
    for said in board.statements:
        if said.after <= last:
            claim = card_claim(board, said) if said.stance.card else None
            key = said.seat, said.about, claim.proposal if claim else None
            latest.pop(key, None)
            latest[key] = claim or said
    sides = {}
    for (seat, about, _), each in latest.items():
        if isinstance(each, Statement):
            sides[seat, about] = each
        elif each.played is Card.FAIL:
            sides[seat, about] = replace(each.said, stance=Stance.SAW_FAIL)
    return Claims(sides, tuple(each for each in latest.values() if isinstance(each, CardClaim)))


def standing_remarks(board: Position, kind: Kind, after: int | None = None) -> list[Remarked]:
    """Each speaker's last of this kind, the latest last, `after` so many proposals or now.

    A suggestion and an urge are about one round. Each "one of these" stands by itself.
    """
    last = len(board.proposals) if after is None else after
    first = last if kind in (Kind.SUGGEST, Kind.URGE) else 0
    latest: dict[object, Remarked] = {}
    for each in board.remarks:
        if each.kind is kind and first <= each.after <= last:
            key = (each.seat, each.seats) if kind is Kind.AMONG else each.seat
            latest.pop(key, None)
            latest[key] = each
    return list(latest.values())
