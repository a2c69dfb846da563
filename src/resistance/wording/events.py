"""What happens in a game, as sentences that pages and the terminal share."""

from collections.abc import Iterable
from typing import Final

from resistance.game import Board, Naming, Outcome, Proposal, Reason, Side
from resistance.wording.language import N_, Words

_WINNERS: Final = {Side.RESISTANCE: N_("The resistance wins"), Side.SPIES: N_("The spies win")}
_REASONS: Final = {
    Reason.THREE_SUCCESSES: N_("Three missions succeeded."),
    Reason.THREE_FAILURES: N_("Three missions failed."),
    Reason.FIVE_REJECTIONS: N_("Five teams in a row were rejected."),
    Reason.SHOT_HIT: N_("Three missions succeeded, but the final shot found its mark."),
    Reason.SHOT_MISSED: N_("Three missions succeeded, and the final shot missed."),
}
_NAMINGS: Final = {
    "check": N_("{actor} checks the side of: {target}"),
    "shot": N_("{actor} takes the shot at: {target}"),
}


def names(board: Board, seats: Iterable[int]) -> str:
    return ", ".join(board.players[seat] for seat in seats)


def winner(words: Words, outcome: Outcome) -> str:
    return words.gettext(_WINNERS[outcome.winner])


def reason(words: Words, outcome: Outcome) -> str:
    return words.gettext(_REASONS[outcome.reason])


def naming(words: Words, board: Board, event: Naming) -> str:
    actor = words.gettext("Assassin") if event.actor is None else board.players[event.actor]
    return words.gettext(_NAMINGS[event.phase], actor=actor, target=board.players[event.target])


def vote_verdict(words: Words, board: Board, proposal: Proposal) -> str:
    yes = len(proposal.approve)
    no = len(board.players) - yes
    if proposal.approved:
        return words.gettext("Team approved, {yes} to {no}.", yes=yes, no=no)
    return words.gettext("Team rejected, {yes} to {no}.", yes=yes, no=no)


def tie_note(words: Words, board: Board, proposal: Proposal) -> str:
    """Why a tied vote went as it did; empty for any other vote."""
    if 2 * len(proposal.approve) != len(board.players):
        return ""
    if proposal.approved:
        return words.gettext("Under these rules, a tie approves.")
    return words.gettext("Under these rules, a tie rejects.")


def mission_verdict(words: Words, board: Board, proposal: Proposal) -> str:
    if board.results[proposal.mission - 1]:
        return words.gettext("Mission {mission} succeeded.", mission=proposal.mission)
    return words.gettext("Mission {mission} failed.", mission=proposal.mission)


def cards_note(words: Words, board: Board, proposal: Proposal) -> str:
    """The count of fail cards, and why a mission survived one."""
    if not proposal.fails:
        return words.gettext("No Fail cards.")
    if board.results[proposal.mission - 1]:
        return words.gettext("One Fail card, but this mission needs two to fail.")
    return words.ngettext("{count} Fail card.", "{count} Fail cards.", proposal.fails)
