"""One game as it is told in the terminal: its start, its news, its questions and its end."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel

from resistance.cli.terminal.entries import PASS, is_yes_or_no
from resistance.cli.terminal.screen import Screen
from resistance.game import Board, Knowledge, Shape, View
from resistance.game.records.record import StandInMove
from resistance.wording import events, prompts
from resistance.wording.modules import token_text
from resistance.wording.modules.texts import CARD_NAMES
from resistance.wording.roles import briefing, role_name


def begin(screen: Screen, board: Board) -> None:
    words, draw = screen.words, screen.draw
    screen.say()
    title = words.gettext(
        "Players: {players}. Spies among them: {spies}.",
        players=len(board.players),
        spies=board.spy_count,
    )
    screen.say(title, "bold")
    screen.show(draw.rules(board), draw.board(board))
    if board.proposals:
        screen.show("", draw.history(board))
    screen.say(words.gettext("Type /role to see your role again, or /help for more."), "dim")


def tell(screen: Screen, before: Board, after: Board) -> None:
    draw = screen.draw
    screen.show(*draw.news(before, after))
    if after.results != before.results:
        screen.show(draw.missions(after))
        if not after.outcome:
            screen.show(draw.history(after))
    elif after.rejections > before.rejections:
        screen.show(draw.rejections(after))
    if after.step and (after.phase, after.events) != (before.phase, before.events):
        screen.say()
        screen.say(prompts.status(screen.words, after, after.phase.name), "bold")


def tell_side(screen: Screen, before: Board, after: Board, you: Knowledge) -> None:
    """Only for a player who has the screen to themselves."""
    if after.side_of(you.role) is not before.side_of(you.role):
        screen.say(screen.words.gettext("You have changed sides."), "bold")
        screen.show(role_card(screen, after, you))


def end(screen: Screen, view: View, stand_ins: Sequence[StandInMove] = ()) -> None:
    screen.show("", screen.draw.history(view.board), "", screen.draw.ending(view, stand_ins))


def role_card(screen: Screen, board: Board, you: Knowledge) -> RenderableType:
    """The same frame and colours for both sides, so that a glance tells nothing."""
    words, text = screen.words, screen.draw.text
    title = role_name(words, you.role, you.assassin)
    role = text(words.gettext("Your role: {role}", role=title), "bold")
    lines = Group(role, *map(text, briefing(words, board, you)))
    return Panel(lines, title=text(board.players[you.seat]), width=min(screen.out.width, 76))


def pose(screen: Screen, view: View) -> None:
    """The question, from the board and the seat alone: it cannot differ between the sides."""
    words, board, phase = screen.words, view.board, view.phase
    screen.say()
    if phase == "proposal":
        screen.show(screen.draw.seats(board))
    screen.say(
        prompts.question(words, board, phase, view.you.seat if view.you else None),
        "bold bright_cyan",
    )
    if phase == "proposal" and board.rules.targeting:
        for each in board.choices:
            line = words.gettext("{mission}: team of {size}", mission=each.mission, size=each.size)
            screen.say("  " + line)
        first = board.choices[0]
        example = f"{first.mission}: " + " ".join(str(seat + 1) for seat in range(first.size))
        screen.say(words.gettext("Type the mission, then the players: {example}", example=example))
    elif phase not in ("proposal", "briefing"):
        screen.say(prompts.advice(words, board, phase))
    step = board.step if view.turn else None
    if step and step.about:
        screen.say(words.gettext(token_text(step.about).rule), "dim")
    if step and step.shape is not Shape.CONFIRM and not is_yes_or_no(step.question):
        options = [events.option_name(words, phase, each) for each in step.only or step.options]
        screen.say(numbered(options or board.players, step.candidates or range(len(options))))
    if warning := prompts.warning(words, board, phase):
        screen.say(warning, "bold yellow")


def keys(screen: Screen, view: View) -> str:
    """What to type, as the prompt says it."""
    words = screen.words
    if view.turn and (step := view.board.step):
        if step.shape is Shape.CONFIRM:
            return words.gettext("Enter confirms")
        if is_yes_or_no(step.question):
            if step.optional:
                return words.gettext("y = yes, n = pass")
            return words.gettext("y = approve, n = reject")
        if step.shape is Shape.OPTION:
            how = words.gettext("a number")
        elif step.count == 1:
            how = words.gettext("a number or a name")
        else:
            how = words.gettext("numbers or names")
        return words.gettext("{how}, {key} = pass", how=how, key=PASS) if step.optional else how
    if view.phase == "mission":
        hand = enumerate(view.board.hand, 1)
        return ", ".join(f"{key} = " + words.gettext(CARD_NAMES[card]) for key, card in hand)
    return {
        "briefing": words.gettext("Enter shows it"),
        "proposal": words.gettext("numbers or names"),
        "vote": words.gettext("y = approve, n = reject"),
    }[view.phase]


def verdict(screen: Screen, board: Board, you: Knowledge) -> None:
    words = screen.words
    won = board.has_won(you.role)
    screen.say()
    screen.say(
        words.gettext("Your side wins.") if won else words.gettext("Your side loses."), "bold"
    )


def speech(screen: Screen, name: str, text: str, heard: str = "") -> None:
    """Always in this frame, so that nobody's words can pass for the game's own."""
    screen.show(screen.draw.text(f"  <{name}> ", "bold cyan") + screen.draw.text(text, "not bold"))
    if heard:
        screen.say(f"    ({heard})", "dim")


def numbered(names: Sequence[str], seats: Sequence[int]) -> str:
    return ", ".join(f"{seat + 1} {names[seat]}" for seat in seats)
