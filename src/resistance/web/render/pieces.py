"""What modules lay on the table, as pages draw it. It names no module."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from resistance.game import Board, Event, Rules
from resistance.game.modules import steps_in_play
from resistance.game.roles import Card
from resistance.web.render.art import CARDS, PIECES, picture
from resistance.wording import Words
from resistance.wording.events import event_line, is_pass
from resistance.wording.modules import MODULE_TEXTS, step_text, texts_in_play, token_text
from resistance.wording.modules.texts import TokenText


def token_picture(words: Words, kind: str, *, named: bool = False) -> Markup:
    text = token_text(kind)
    return picture(_picture_of(words, text), words.gettext(text.name) if named else "")


def event_art(words: Words, board: Board, event: Event) -> str:
    """The name of its picture: the one that its step names, or its option's, or its own."""
    if is_pass(board, event):
        return ""
    for name in (step_text(event.kind).picture, event.option, event.kind):
        if text := _token(name):
            return _picture_of(words, text)
        if name and (name in CARDS or name in PIECES):
            return name
    return ""


def card_in_question(board: Board, phase: str) -> str | None:
    """The token, if it has a rule, that the open step is about or is named after."""
    kind = board.step and phase == board.step.name and (board.step.about or phase)
    return kind if kind and rule_of(kind) else None


def rule_of(kind: str | None) -> str:
    """Untranslated, and empty for anything but a token that has one."""
    text = _token(kind)
    return text.rule if text else ""


@lru_cache(maxsize=1024)
def lays_cards(rules: Rules) -> bool:
    """Whether anything that needs explaining can come to lie on the table."""
    return any(
        any(each.rule for each in text.tokens.values())
        or any(each.stays for each in text.steps.values())
        for text in texts_in_play(rules)
    )


def turned_up(board: Board) -> list[Event]:
    """The events whose cards stay in the middle of the table."""
    return [each for each in board.events if step_text(each.kind).stays]


def card_changes(board: Board, proposal: int) -> list[Event]:
    """The events by which a card of this proposal, from 1, may have counted as another or none."""
    steps = steps_in_play(board.rules)
    return [
        each
        for each in board.events
        if each.after == proposal
        and steps[each.kind].card_in(each) is not None
        and steps[each.kind].handle(Card.FAIL) is not Card.FAIL
    ]


def history_marks(words: Words, board: Board) -> dict[tuple[int, int | None], list[Markup]]:
    """The pictures in the grid, by proposal and seat."""
    marks = defaultdict(list)
    for each, proposal, name in _marked(words, board):
        cell = (proposal, each.seats[0] if each.seats else each.actor)
        marks[cell].append(picture(name, event_line(words, board, each)))
    return dict(marks)


def history_legend(words: Words, board: Board) -> list[tuple[str, str]]:
    """The name of each picture that the grid shows, with what it means."""
    texts = ((name, step_text(each.kind)) for each, _, name in _marked(words, board))
    return list(dict.fromkeys((name, words.gettext(t.legend or t.name)) for name, t in texts))


def _marked(words: Words, board: Board) -> Iterator[tuple[Event, int, str]]:
    for each in board.events:
        text = step_text(each.kind)
        if text.column is not None and not is_pass(board, each):
            yield each, each.after + text.column, text.mark or event_art(words, board, each)


def _token(kind: str | None) -> TokenText | None:
    texts = MODULE_TEXTS.values()
    return next((text.tokens[kind] for text in texts if kind and kind in text.tokens), None)


def _picture_of(words: Words, text: TokenText) -> str:
    return (words.avalon and text.avalon_picture) or text.picture
