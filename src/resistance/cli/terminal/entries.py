"""What a player types, read as a move. Players count from 1 here, and from 0 in the engine."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Final

from resistance.game import (
    Answer,
    IllegalMove,
    MalformedInput,
    Propose,
    Question,
    Shape,
    View,
)
from resistance.game.acts.moves import APPROVE, CARDS, REJECT
from resistance.game.roles import Card
from resistance.wording import LANGUAGES


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", " ".join(text.split()).casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


# All languages at once, so no word may mean different things in them.
_TYPED: Final = {
    fold(word): answer
    for facts in LANGUAGES.values()
    for answer, words in facts.typed.items()
    for word in words
}
_VOTES: Final = {word: each == "yes" for word, each in _TYPED.items() if each in ("yes", "no")}
_CARDS: Final = {"1": Card.SUCCESS, "2": Card.FAIL, "3": Card.REVERSE} | {
    word: Card(each) for word, each in _TYPED.items() if word not in _VOTES
}
PASS: Final = "0"
_MOST_DIGITS: Final = 6


def read_move(view: View, line: str) -> Answer:
    """A move that the board takes. Raises a ResistanceError, which never quotes a secret."""
    try:
        return view.checked(_move(view, line))
    except IllegalMove as error:
        if "seat" in error.params:
            error.params["seat"] += 1
        raise


def read_yes(line: str) -> bool | None:
    return _VOTES.get(fold(line))


def is_yes_or_no(question: Question) -> bool:
    """A vote, or one option that may be passed."""
    if question.optional:
        return question.shape is Shape.OPTION and len(question.options) == 1
    return question.options == (APPROVE, REJECT)


def read_team(names: Sequence[str], line: str) -> Propose:
    """Players with spaces or commas between, after the mission and a colon if one is named."""
    head, colon, rest = line.partition(":")
    if colon and (mission := _number(head.strip())) is not None:
        return Propose(read_seats(names, rest), mission)
    return Propose(read_seats(names, line))


def read_seat(names: Sequence[str], line: str) -> int:
    seats = read_seats(names, line)
    if len(seats) != 1:
        raise MalformedInput("one_player")
    return seats[0]


def read_seats(names: Sequence[str], line: str) -> tuple[int, ...]:
    """Each by its number, or its name or the start of it, in any case, with or without accents."""
    # Where accents alone tell two players apart, they have to be typed.
    plain = fold if len(set(map(fold, names))) == len(names) else _fold_case
    folded, seats = [plain(name) for name in names], []
    for part in line.split(","):
        words = part.split()
        while words:
            # A name may be several words: the longest that fits whole comes first.
            runs = {plain(" ".join(words[:end])): end for end in range(min(len(words), 10), 1, -1)}
            whole = next((run for run in runs if run in folded), None)
            seats.append(folded.index(whole) if whole else _seat(names, plain, words[0]))
            del words[: runs[whole] if whole else 1]
    return tuple(seats)


def _fold_case(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _move(view: View, line: str) -> Answer:
    if view.phase == "proposal":
        return view.checked(read_team(view.board.players, line))
    if view.phase == "vote" and read_yes(line) is None:
        raise MalformedInput("vote_expected")
    if view.phase == "mission":
        if (card := _CARDS.get(fold(line))) and card in view.board.hand:
            return CARDS[card]
        if Card.REVERSE in view.board.hand:
            raise MalformedInput("card_of_three_expected")
        raise MalformedInput("card_expected")
    return _answer(view.question or view.board.refuse_step(), view.board.players, line)


def _answer(question: Question, names: Sequence[str], line: str) -> Answer:
    if question.shape is Shape.CONFIRM or (question.optional and line.strip() == PASS):
        return Answer()
    if question.shape is Shape.OPTION:
        if is_yes_or_no(question) and (yes := read_yes(line)) is not None:
            no = None if question.optional else REJECT
            return Answer(option=str(question.options[0]) if yes else no)
        number, last = _number(line.strip()), len(question.options)
        if not number or number > last:
            if is_yes_or_no(question):
                raise MalformedInput("play_expected" if question.optional else "vote_expected")
            raise MalformedInput("option_expected", last=last)
        return Answer(option=str(question.options[number - 1]))
    if question.count == 1:
        return Answer((read_seat(names, line),))
    if not (seats := read_seats(names, line)):
        # An empty answer would pass, and one Enter too many must not.
        raise IllegalMove("wrong_seat_count", expected=question.count, got=0)
    return Answer(seats)


def _seat(names: Sequence[str], plain: Callable[[str], str], typed: str) -> int:
    folded = [plain(name) for name in names]
    if (number := _number(typed)) and number <= len(names):
        return number - 1
    if (start := plain(typed)) in folded:
        return folded.index(start)
    fitting = [seat for seat, name in enumerate(folded) if start and name.startswith(start)]
    if len(fitting) > 1:
        raise MalformedInput(
            "ambiguous_player", typed=typed, names=tuple(names[s] for s in fitting)
        )
    if not fitting:
        raise MalformedInput("unknown_player", typed=typed, last=len(names))
    return fitting[0]


def _number(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= _MOST_DIGITS else None
