"""Each phase in words: what is going on, what the awaited player is asked, and what to mind."""

from typing import Final

from resistance.game import Board, Role, Shape
from resistance.game.exposure import watchers
from resistance.game.roles import ROLES
from resistance.wording.events import actor_name, names, option_name
from resistance.wording.language import N_, Words
from resistance.wording.modules import step_text
from resistance.wording.roles import mention

_STATUS: Final = {
    "briefing": N_("Everyone is looking at their role."),
    "proposal": N_("{actor} is picking a team."),
    "vote": N_("Everyone votes on the team for mission {mission}: {team}"),
    "mission": N_("On mission {mission}: {team}"),
    "over": N_("The game is over."),
}
_QUESTIONS: Final = {
    "briefing": N_("Look at your secret role."),
    "proposal": N_("You lead. Pick a mission and its team."),
    "vote": N_("Send this team on mission {mission}?"),
    "mission": N_("Play a card in secret."),
}
_ADVICE: Final = {
    "briefing": N_("Keep it from your neighbours. You can look again at any time."),
    "proposal": N_("Tap the players. You may pick yourself."),
}


def status(words: Words, board: Board, phase: str) -> str:
    return words.gettext(_STATUS.get(phase) or step_text(phase).status, **_facts(words, board))


def question(words: Words, board: Board, phase: str, seat: int | None = None) -> str:
    """`seat` is who is asked. It matters only where a card may be seen, which is public."""
    if phase == "mission" and seat is not None and (seen_by := watchers(board, seat)):
        if seen_by == board.everyone_but(seat):
            return words.gettext("Play a card. Everyone will see it.")
        return words.gettext("Play a card. It may be seen by: {names}", names=names(board, seen_by))
    if phase == "proposal" and board.mission:
        return words.ngettext(
            "You lead. Pick {count} player for mission {mission}.",
            "You lead. Pick {count} players for mission {mission}.",
            board.team_size(board.mission),
            mission=board.mission,
        )
    return words.gettext(_QUESTIONS.get(phase) or step_text(phase).question, **_facts(words, board))


def note(words: Words, board: Board) -> str:
    """A module's question, to whoever keeps the notebook."""
    step = board.step or board.refuse_step()
    text, facts = step_text(step.name), _facts(words, board)
    # Sealed answers are noted one by one.
    facts["actor"] = actor_name(words, board, step.actor)
    return words.gettext(text.note or text.status, **facts)


def advice(words: Words, board: Board, phase: str) -> str:
    """The same for every role, so that a glance at it tells nothing."""
    if phase == "vote":
        return names(board, board.team or ())
    if phase != "mission":
        return words.gettext(_ADVICE.get(phase) or step_text(phase).advice, **_facts(words, board))
    rows = [ROLES[role] for role in board.rules.special_roles]
    if any(row.cards or row.fails_on_first for row in rows):
        if board.rules.anyone_may_sabotage:
            return words.gettext("A card counts as played, unless your role card says otherwise.")
        return words.gettext("A loyal Fail counts as Success. Your role card has any other limit.")
    if board.rules.anyone_may_sabotage:
        return words.gettext("The resistance wants Success. A Fail counts, whoever plays it.")
    return words.gettext("The resistance wants Success, and its Fail counts as Success.")


def warning(words: Words, board: Board, phase: str) -> str:
    """What is at stake beyond the usual; empty most of the time."""
    if _may_end_the_game(board, phase) or (board.last_chance and phase != "over"):
        return words.gettext("Fifth proposal: if it is rejected, the spies win.")
    if phase == "mission" and board.mission and board.fails_needed(board.mission) > 1:
        return words.gettext("This mission fails only on two Fail cards.")
    return ""


def _may_end_the_game(board: Board, phase: str) -> bool:
    step = board.step
    if step is None or step.name != phase or step.by_deal or step.shape is not Shape.OPTION:
        return False
    return any(
        board.enter(board.event((), each.option)).outcome for each in step.question.answers()
    )


def _facts(words: Words, board: Board) -> dict[str, object]:
    step = board.step
    actors = names(board, (step.seat, *step.others)) if step and step.others else None
    return {
        "actor": actors or actor_name(words, board, step.actor if step else board.leader),
        "mission": board.mission,
        "team": names(board, board.team or ()),
        "option": step and step.about and option_name(words, step.name, step.about),
        "commander": mention(words, Role.COMMANDER),
    }
