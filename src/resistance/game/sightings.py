"""What the modules' events say of sides and of mission cards, whichever module they are from."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from resistance.game.modules import steps_in_play
from resistance.game.position import Event, Position
from resistance.game.roles import COUNTED, Card, Count


class Sighting(NamedTuple):
    """`viewer` learned the side of `subject`, `after` so many proposals."""

    after: int
    viewer: int
    subject: int


def checks(board: Position) -> list[Sighting]:
    """Every check so far, in order. A viewer's findings are in that order too."""
    steps = steps_in_play(board.rules)
    made = ((each.after, steps[each.kind].check_in(each)) for each in board.events)
    return [Sighting(after, *check) for after, check in made if check]


def shown_in_secret(board: Position, seat: int) -> list[Event]:
    """The public events that have shown this seat something: a side, or else what it picked."""
    steps = steps_in_play(board.rules)

    def viewer(event: Event) -> int | None:
        if check := steps[event.kind].check_in(event):
            return check[0]
        return event.actor if steps[event.kind].private and event.seats else None

    return [each for each in board.events if viewer(each) == seat]


def witnessed(board: Position) -> set[tuple[int | None, int | None]]:
    """Each seat that has seen another's side or card, with that other."""
    steps = steps_in_play(board.rules)
    cards = {(each.actor, steps[each.kind].card_in(each)) for each in board.events}
    return cards | {(each.viewer, each.subject) for each in checks(board)}


def looks(board: Position, seat: int) -> list[Event]:
    """The events in which this seat has seen a face-down card, alone or with everyone."""
    steps = steps_in_play(board.rules)
    return [
        each
        for each in board.events
        if (each.option or each.actor == seat) and steps[each.kind].card_in(each) is not None
    ]


def face_at(board: Position, look: Event, played: Card) -> Card | None:
    """What this event shows, if that card was played. An earlier one may have changed it."""
    owner = steps_in_play(board.rules)[look.kind].card_in(look)
    assert owner is not None
    before = replace(board, events=board.events[: board.events.index(look)])
    return fates(before, look.after, owner, [played]).get(played)


def handles_cards(board: Position) -> bool:
    """Whether any mission card has been seen, changed or taken out."""
    steps = steps_in_play(board.rules)
    return any(steps[each.kind].card_in(each) is not None for each in board.events)


def fates(
    board: Position, proposal: int, seat: int, cards: Iterable[Card], seen: Iterable[Event] = ()
) -> dict[Card, Card | None]:
    """Those of these cards that this seat can have played on this proposal, from 1, each with what
    was counted in its place. `seen` are the private events that one knows.
    """
    steps = steps_in_play(board.rules)
    shown = {replace(each, option=None): each.option for each in seen}
    now: dict[Card, Card | None] = {card: card for card in cards}
    for event in board.events:
        if event.after == proposal and (step := steps[event.kind]).card_in(event) == seat:
            face = event.option or shown.get(event)
            now = {
                played: card and step.handle(card)
                for played, card in now.items()
                if face in (None, card)
            }
    return now


def possible_counts(board: Position, cards: Mapping[int, Iterable[Card]]) -> set[Count]:
    """The counts that the latest team can show, if each seat played one of these."""
    ends = [{*fates(board, len(board.proposals), *each).values()} for each in cards.items()]
    return {tuple(map(shown.count, COUNTED)) for shown in product(*ends)}
