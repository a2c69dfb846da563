"""Whether a statement was true, once the secrets are out."""

from enum import StrEnum, auto

from msgspec.structs import replace

from resistance.game.acts.statements import Statement
from resistance.game.board import Board
from resistance.game.claims import card_claim
from resistance.game.modules import steps_in_play
from resistance.game.records.record import Secrets
from resistance.game.roles import Side
from resistance.game.sightings import face_at


class Verdict(StrEnum):
    TRUE = auto()
    UNTRUE = auto()
    # Just what the speaker was shown, though that was not so, or is so no longer.
    AS_SHOWN = auto()
    # A record does not tell whether the words came before a change of sides, or after it.
    EITHER = auto()


def verdict(board: Board, secrets: Secrets, said: Statement) -> Verdict:
    """A claim of sight is held to what the speaker saw, and anything else to the facts."""
    if said.stance.card:
        return _of_card(board, secrets, said)
    role = secrets.deal.roles[said.about]
    claimed = Side.SPIES if said.stance.accuses else Side.RESISTANCE
    sides = {board.at_vote(said.after + later).side_of(role) for later in (0, 1)}
    shown = _side_shown(board, secrets, said) if said.stance.claims_sight else None
    if shown is claimed:
        return Verdict.TRUE if sides == {claimed} else Verdict.AS_SHOWN
    if shown or claimed not in sides:
        return Verdict.UNTRUE
    return Verdict.TRUE if sides == {claimed} else Verdict.EITHER


def _side_shown(board: Board, secrets: Secrets, said: Statement) -> Side | None:
    """By the speaker's latest check of that seat, or else at the deal."""
    steps = steps_in_play(board.rules)
    for at, event in reversed(list(enumerate(board.events))):
        if event.after <= said.after and steps[event.kind].check_in(event) == (
            said.seat,
            said.about,
        ):
            then = replace(board, events=board.events[:at])
            return then.shown_by_check(secrets.deal.roles[said.about])
    briefed = secrets.deal.briefing(said.seat, board.rules).known_spies
    return Side.SPIES if said.about in briefed and said.about != said.seat else None


def _of_card(board: Board, secrets: Secrets, said: Statement) -> Verdict:
    claim = card_claim(board, said)
    if not claim.proposal:
        return Verdict.UNTRUE
    played = secrets.card(said.about, board.proposals[claim.proposal - 1].mission)
    face = face_at(board, claim.look, played) if claim.look else played
    if face is not said.stance.card:
        return Verdict.UNTRUE
    return Verdict.TRUE if face is played else Verdict.AS_SHOWN
