"""What happens in a game, as sentences that pages and the terminal share."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Final

from resistance.game import Board, Event, Outcome, Proposal, Reason, Side
from resistance.game.modules import steps_in_play
from resistance.wording.language import N_, Words
from resistance.wording.modules import step_text, texts_in_play

_WINNERS: Final = {Side.RESISTANCE: N_("The resistance wins"), Side.SPIES: N_("The spies win")}
_REASONS: Final = {
    Reason.THREE_SUCCESSES: N_("Three missions succeeded."),
    Reason.THREE_FAILURES: N_("Three missions failed."),
    Reason.FIVE_REJECTIONS: N_("Five teams in a row were rejected."),
    Reason.SHOT_HIT: N_("Three missions succeeded, but the final shot found its mark."),
    Reason.SHOT_MISSED: N_("Three missions succeeded, and the final shot missed."),
}
_REVERSES: Final = {
    1: N_("One Reverse card turns the result round."),
    2: N_("Two Reverse cards cancel each other."),
}


def names(board: Board, seats: Iterable[int]) -> str:
    return ", ".join(board.players[seat] for seat in seats)


def winner(words: Words, outcome: Outcome) -> str:
    return words.gettext(_WINNERS[outcome.winner])


def reason(words: Words, outcome: Outcome) -> str:
    return words.gettext(_REASONS[outcome.reason])


def actor_name(words: Words, board: Board, actor: int | None) -> str:
    """Only the holder of the shot can be unknown."""
    return words.gettext("Assassin") if actor is None else board.players[actor]


def option_name(words: Words, kind: str, option: str) -> str:
    return words.gettext(step_text(kind).options[option])


def event_line(words: Words, board: Board, event: Event) -> str:
    """Empty for a pass that is not worth a line."""
    text = step_text(event.kind)
    return _narrate(words, board, text.passed if is_pass(board, event) else text.told, event)


def is_pass(board: Board, event: Event) -> bool:
    return steps_in_play(board.rules)[event.kind].optional and not (event.seats or event.option)


def events_line(words: Words, board: Board, events: Sequence[Event]) -> str:
    """Events of one kind as one sentence, with all their options."""
    if len(events) == 1:
        return event_line(words, board, events[0])
    options = [option_name(words, each.kind, each.option) for each in events if each.option]
    actor = actor_name(words, board, events[0].actor)
    return words.gettext(step_text(events[0].kind).told, actor=actor, option=", ".join(options))


def seen_line(words: Words, board: Board, event: Event) -> str:
    """A private event, for the seat that has seen it."""
    return _narrate(words, board, step_text(event.kind).seen, event)


def changed_sides(words: Words, board: Board) -> str:
    """Empty while everyone is on the side that they were dealt."""
    if not board.sides_changed:
        return ""
    texts = [each.changed_sides for each in texts_in_play(board.rules)]
    return " ".join(words.gettext(each) for each in texts if each)


def latest_event(words: Words, board: Board) -> str:
    """The last line since the last vote, unless a mission's result has come after it."""
    since = [e for e in board.events[board.counted_at :] if e.after == len(board.proposals)]
    lines = (events_line(words, board, run) for run in reversed(told_together(board, since)))
    return next(filter(None, lines), "")


def told_together(board: Board, events: Iterable[Event]) -> list[tuple[Event, ...]]:
    """Each event alone, but for the cards that the deal turns up in one go."""
    steps = steps_in_play(board.rules)
    runs: list[tuple[Event, ...]] = []
    for (kind, _), run in groupby(events, lambda each: (each.kind, each.after)):
        alike = tuple(run)
        runs += [alike] if steps[kind].by_deal else [(each,) for each in alike]
    return runs


def _narrate(words: Words, board: Board, text: str, event: Event) -> str:
    option = step_text(event.kind).options.get(event.option or "")
    return text and words.gettext(
        text,
        actor=actor_name(words, board, event.actor),
        target=names(board, event.seats),
        option=option and words.gettext(option),
        counts=event.counts,
        mission=board.proposals[event.after - 1].mission if event.after else None,
    )


def vote_verdict(words: Words, board: Board, proposal: Proposal) -> str:
    yes = len(proposal.approve)
    no = len(board.players) - yes
    if proposal.approved:
        return words.gettext("Team approved, {yes} to {no}.", yes=yes, no=no)
    if board.overturned(proposal):
        return words.gettext("Team overturned, though approved {yes} to {no}.", yes=yes, no=no)
    return words.gettext("Team rejected, {yes} to {no}.", yes=yes, no=no)


def tie_note(words: Words, board: Board, proposal: Proposal) -> str:
    """Why a tied vote went as it did; empty for any other vote."""
    if 2 * len(proposal.approve) != len(board.players):
        return ""
    if board.rules.tie_approves:
        return words.gettext("Under these rules, a tie approves.")
    return words.gettext("Under these rules, a tie rejects.")


def mission_verdict(words: Words, board: Board, proposal: Proposal) -> str:
    if board.results[proposal.mission - 1]:
        return words.gettext("Mission {mission} succeeded.", mission=proposal.mission)
    return words.gettext("Mission {mission} failed.", mission=proposal.mission)


def cards_note(words: Words, board: Board, proposal: Proposal) -> str:
    """The count of the cards, and why the result is not what the fails alone would suggest."""
    if not proposal.fails:
        note = words.gettext("No Fail cards.")
    elif proposal.fails < board.fails_needed(proposal.mission):
        note = words.gettext("One Fail card, but this mission needs two to fail.")
    else:
        note = words.ngettext("{count} Fail card.", "{count} Fail cards.", proposal.fails)
    return note + " " + words.gettext(_REVERSES[proposal.reverses]) if proposal.reverses else note
