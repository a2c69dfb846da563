"""Each phase in words: what is going on, what the awaited player is asked, and what to mind."""

from typing import Final

from resistance.game import Board, Role
from resistance.game.phases import Interlude
from resistance.wording.events import names
from resistance.wording.language import N_, Words
from resistance.wording.roles import mention

_STATUS: Final = {
    "briefing": N_("Everyone is looking at their role."),
    "proposal": N_("{actor} is picking a team."),
    "vote": N_("Everyone votes on the team for mission {mission}: {team}"),
    "mission": N_("On mission {mission}: {team}"),
    "check": N_("{actor} is choosing whose side to check."),
    "shot": N_("{actor} is the assassin, and gets one guess at who the {commander} is."),
    "over": N_("The game is over."),
}
_QUESTIONS: Final = {
    "briefing": N_("Look at your secret role."),
    "proposal": N_("You lead. Pick a mission and its team."),
    "vote": N_("Send this team on mission {mission}?"),
    "mission": N_("Play a card in secret."),
    "check": N_("Whose side do you want to learn?"),
    "shot": N_("Who is the {commander}?"),
}
_ADVICE: Final = {
    "briefing": N_("Keep it from your neighbours. You can look again at any time."),
    "proposal": N_("Tap the players. You may pick yourself."),
    "check": N_("Only you see the answer, and you may lie about it."),
    "shot": N_("Talk it over. Guess right, and the spies win."),
}


def status(words: Words, board: Board, phase: str) -> str:
    return words.gettext(_STATUS[phase], **_facts(words, board))


def question(words: Words, board: Board, phase: str) -> str:
    if phase == "proposal" and board.mission:
        return words.ngettext(
            "You lead. Pick {count} player for mission {mission}.",
            "You lead. Pick {count} players for mission {mission}.",
            board.team_size(board.mission),
            mission=board.mission,
        )
    return words.gettext(_QUESTIONS[phase], **_facts(words, board))


def advice(words: Words, board: Board, phase: str) -> str:
    """The same for every role, so that a glance at it tells nothing."""
    if phase == "vote":
        return names(board, board.team or ())
    if phase != "mission":
        return words.gettext(_ADVICE[phase])
    if board.rules.anyone_may_sabotage:
        return words.gettext("The resistance wants Success. A Fail counts, whoever plays it.")
    return words.gettext("The resistance wants Success, and its Fail counts as Success.")


def warning(words: Words, board: Board, phase: str) -> str:
    """What is at stake beyond the usual; empty most of the time."""
    if board.last_chance and phase in ("proposal", "vote"):
        return words.gettext("Fifth proposal: if it is rejected, the spies win.")
    if phase == "mission" and board.mission and board.fails_needed(board.mission) > 1:
        return words.gettext("This mission fails only on two Fail cards.")
    return ""


def _facts(words: Words, board: Board) -> dict[str, object]:
    actor = board.phase.actor if isinstance(board.phase, Interlude) else board.leader
    return {
        "actor": words.gettext("Assassin") if actor is None else board.players[actor],
        "mission": board.mission,
        "team": names(board, board.team or ()),
        "commander": mention(words, Role.COMMANDER),
    }
