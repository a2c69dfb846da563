"""Remarks in words: in their speaker's voice when tapped, and in short when heard."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from resistance.game import Board, Kind, Remark, Topic
from resistance.game.claims import standing_remarks
from resistance.game.seats import Seats
from resistance.wording import events
from resistance.wording.language import N_, Words
from resistance.wording.roles import role_name

QUESTIONS: Final = {
    Topic.SUSPECTS: N_("Whom do you suspect?"),
    Topic.TRUSTED: N_("Whom do you trust?"),
    Topic.TEAM: N_("Who should go?"),
    Topic.VOTE: N_("How will you vote?"),
    Topic.WHY_TEAM: N_("Why this team?"),
    Topic.WHY_VOTE: N_("Why that vote?"),
    Topic.WHY_STANCE: N_("Why do you think so?"),
    Topic.RULES: N_("Where do we stand?"),
}
URGES: Final = {
    "approve": N_("Approve this team!"),
    "reject": N_("Reject this team!"),
}
_UTTERED: Final = {
    Kind.SUGGEST: N_("I suggest: {names}."),
    Kind.AMONG: N_("One of these is a spy: {names}."),
    Kind.CLAIM: N_("My role: {role}."),
}
_IN_SHORT: Final = {
    Kind.SUGGEST: N_("suggests: {names}"),
    Kind.AMONG: N_("a spy among: {names}"),
    Kind.CLAIM: N_("claims the role: {role}"),
    Kind.ASK: N_("asks: {question}"),
    "approve": N_("for this team"),
    "reject": N_("against this team"),
}


class SeatTalk(NamedTuple):
    """What the table shows at a seat: its `claim`, its `urge`, and who has `suggested` it."""

    claim: str
    urge: str | None
    suggested: str


def talk_at(words: Words, board: Board, seat: int) -> SeatTalk:
    roles = [each.role for each in standing_remarks(board, Kind.CLAIM) if each.seat == seat]
    urges = [each.vote for each in standing_remarks(board, Kind.URGE) if each.seat == seat]
    by = [each.seat for each in standing_remarks(board, Kind.SUGGEST)[-1:] if seat in each.seats]
    picking = board.phase.name == "proposal" or board.missions_over
    return SeatTalk(
        "".join(role_name(words, role) + "?" for role in roles if role),
        urges[0] if urges and board.phase.name == "vote" else None,
        words.gettext("Suggested by: {names}.", names=events.names(board, by))
        * bool(by and picking),
    )


def suggestions(board: Board) -> list[tuple[int, Seats]]:
    """The latest different teams that others have suggested to the leader, with who did."""
    made = {
        e.seats: e.seat for e in standing_remarks(board, Kind.SUGGEST) if e.seat != board.leader
    }
    most = max(each.size for each in board.choices)
    return [(speaker, seats) for seats, speaker in made.items() if len(seats) <= most][-2:]


def uttered(words: Words, players: Sequence[str], remark: Remark) -> str:
    if remark.topic:
        question = words.gettext(QUESTIONS[remark.topic])
        return question if remark.to is None else f"@{players[remark.to]} {question}"
    text = URGES[remark.vote] if remark.vote else _UTTERED[remark.kind]
    return words.gettext(text, **_fields(words, players, remark))


def in_short(words: Words, players: Sequence[str], remark: Remark) -> str:
    question = uttered(words, players, remark) if remark.topic else ""
    text = _IN_SHORT[remark.vote or remark.kind]
    return words.gettext(text, question=question, **_fields(words, players, remark))


def _fields(words: Words, players: Sequence[str], remark: Remark) -> dict[str, str]:
    names = ", ".join(players[seat] for seat in remark.seats)
    return {"names": names, "role": role_name(words, remark.role) if remark.role else ""}
