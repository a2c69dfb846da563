"""All that the engine knows of a module. CONTRIBUTING.md shows how to write one."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.acts.moves import Answer
from resistance.game.errors import IllegalMove
from resistance.game.phases import Asking
from resistance.game.position import Event, Position
from resistance.game.roles import Card, Finding, Role, Side
from resistance.game.rules import Rules

Cards = Mapping[int, Card]


class Hidden(Struct, frozen=True):
    """The secrets that a step may look at.

    `shown` is what a check of each role would show now. `decks` are whole, as they were shuffled,
    by their module's name. `cards` lie face down on the table, by the seat that played them.
    """

    roles: tuple[Role, ...]
    assassin: int | None
    shown: Mapping[Role, Side]
    decks: Mapping[str, tuple[str, ...]]
    cards: Cards

    def finding(self, seat: int) -> Finding:
        """What a check of this seat shows. It names no more than the public list of roles does."""
        side = self.shown[self.roles[seat]]
        alike = tuple(role for role in Role if self.shown.get(role) is side)
        plain = all(role.side is side for role in alike)
        return Finding(seat, side, roles=() if plain else alike)


class Step(Asking, frozen=True):
    """A question with what follows from its answer. Only `apply` runs on a board with no roles."""

    # Whether `reveal` tells anyone anything, so that a shared device draws its curtain.
    private: ClassVar[bool] = False

    def checked(self, event: Event, players: int) -> Event:
        """The event in plain types. Raises a ResistanceError unless it can end this step."""
        if event.counts:
            raise IllegalMove("field_not_asked", field="counts")
        option = None if event.option == self.about else event.option
        answer = self.question.checked(Answer(event.seats, option), players)
        return replace(event, seats=answer.seats, option=self.about or answer.option)

    def apply(self, board: Position, event: Event) -> Position:
        """The board afterwards. It has the event already, and is in the round's own phase."""
        return board

    def opened(self, hidden: Hidden) -> Self:
        """The step with whatever becomes public when it starts."""
        return self

    def announce(self, board: Position, hidden: Hidden, event: Event) -> Event:
        """The event with what the secrets add for all to see; `by_deal`, that is its answer."""
        return event

    def reveal(self, hidden: Hidden, event: Event) -> Mapping[int, Event | Finding]:
        """What single seats learn, by seat. By default, the side or the card named below."""
        if check := self.check_in(event):
            return {check[0]: hidden.finding(check[1])}
        if self.private and (seat := self.card_in(event)) is not None:
            return {self.seat: replace(event, option=hidden.cards[seat].value)}
        return {}

    # Deduction asks the three below of past events, so they depend on the event alone.

    @staticmethod
    def check_in(event: Event) -> tuple[int, int] | None:
        """Who learns whose side."""
        return None

    @staticmethod
    def card_in(event: Event) -> int | None:
        """Whose face-down card is seen. An event that shows it has it as its option."""
        return None

    @staticmethod
    def handle(card: Card) -> Card | None:
        """What becomes of that card; None takes it out of the count."""
        return card

    @classmethod
    def handled(cls, cards: Cards, event: Event) -> Cards:
        """All the face-down cards afterwards."""
        seat = cls.card_in(event)
        after = {each: cls.handle(card) if each == seat else card for each, card in cards.items()}
        return {each: card for each, card in after.items() if card}


class Look(Step, frozen=True):
    """The actor privately sees the card of the member that they pick."""

    private: ClassVar[bool] = True

    @staticmethod
    def card_in(event: Event) -> int | None:
        return event.seats[0] if event.seats else None


def left_in(deck: tuple[str, ...], drawn: list[str | None]) -> tuple[str, ...]:
    """The kinds of card that a deck still holds."""
    return tuple(Counter[Any](deck) - Counter(drawn))


class Module:
    """Hooks, in the order of a round, then modifiers. Each does nothing until it is overridden.

    A hook gives the board back, with any steps that it `ask`s for. It runs only once all that
    was due before it is over. A modifier gets a value as it stands, and gives it back.
    """

    name: ClassVar[str]
    steps: ClassVar[tuple[type[Step], ...]] = ()

    def in_play(self, rules: Rules) -> bool:
        """By default, when the switch of its name is on."""
        return bool(getattr(rules, self.name))

    def deck(self, players: int) -> tuple[str, ...]:
        """The cards that the deal shuffles for it."""
        return ()

    def set_up(self, board: Position) -> Position:
        return board

    def before_proposal(self, board: Position) -> Position:
        return board

    def after_proposal(self, board: Position) -> Position:
        return board

    def before_vote(self, board: Position) -> Position:
        return board

    def after_vote(self, board: Position) -> Position:
        """However it went, and even if it has ended the game."""
        return board

    def before_cards(self, board: Position) -> Position:
        return board

    def after_cards(self, board: Position) -> Position:
        """They are played, and not yet counted."""
        return board

    def after_mission(self, board: Position) -> Position:
        """Even the last: a step here may change the ending."""
        return board

    def team_size(self, size: int) -> int:
        return size

    def hand(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """The cards that every member is offered. A role's row says which of them count."""
        return cards

    def side(self, board: Position, role: Role, side: Side) -> Side:
        """The side that a role is on now. Its cards, checks and victory follow."""
        return side

    def cards_counted(self, played: int) -> int:
        return played

    def most_fails(self, most: int) -> int:
        """How many fail cards can show, given how many can have been played."""
        return most

    def succeeds(self, count: Mapping[Card, int], succeeded: bool) -> bool:
        """The result of a count, given what its fails alone would make it."""
        return succeeded
