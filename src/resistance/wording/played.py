"""Who did what, once the secrets are out: never a person for a stand-in, nor a card for its end."""

from collections.abc import Collection, Iterable
from typing import Final

from resistance.game import Board
from resistance.game.records.record import Secrets, StandInMove
from resistance.game.roles import Card
from resistance.game.sightings import fates
from resistance.wording.language import N_, Words
from resistance.wording.modules.texts import CARD_NAMES

_COUNTED: Final = {Card.FAIL: N_("Sabotage by: {names}"), Card.REVERSE: N_("Reverse by: {names}")}


def movers(
    words: Words,
    board: Board,
    seats: Iterable[int],
    stand_ins: Collection[StandInMove],
    proposal: int,
    phase: str,
) -> str:
    """The names of those who made these moves, which a bot may have made for them."""
    return ", ".join(
        words.gettext("{name} (a bot standing in)", name=board.players[seat])
        if StandInMove(proposal, phase, seat) in stand_ins
        else board.players[seat]
        for seat in seats
    )


def cards_played(
    words: Words, board: Board, secrets: Secrets, number: int, stand_ins: Collection[StandInMove]
) -> list[tuple[Card, str]]:
    """A line for the Fails and one for the Reverses in the count of this proposal, from 1, and
    one for each card that went into it as another, or was kept out. Each has the card played.
    """
    proposal = board.proposals[number - 1]
    ends = [
        (seat, *fate)
        for seat in (proposal.team if proposal.fails is not None else ())
        for fate in fates(board, number, seat, [secrets.card(seat, proposal.mission)]).items()
    ]

    def named(*seats: int) -> str:
        return movers(words, board, seats, stand_ins, number, "mission")

    lines = [
        (card, words.gettext(text, names=named(*seats)))
        for card, text in _COUNTED.items()
        if (seats := [seat for seat, played, counted in ends if played is counted is card])
    ]
    for seat, played, counted in ends:
        told = {"name": named(seat), "played": words.gettext(CARD_NAMES[played])}
        if counted and counted is not played:
            text = N_("{name} plays {played}, but it is turned into {counted}.")
            lines.append(
                (played, words.gettext(text, counted=words.gettext(CARD_NAMES[counted]), **told))
            )
        elif not counted and played is not Card.SUCCESS:
            lines.append(
                (played, words.gettext("{name} plays {played}, but it is taken out.", **told))
            )
    return lines
