"""All that the engine knows of a module. CONTRIBUTING.md shows how to write one."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.acts.moves import Answer, NameSeat
from resistance.game.errors import IllegalMove
from resistance.game.phases import Asking
from resistance.game.position import Event, Naming, Position, Proposal
from resistance.game.roles import Card, Finding, Role, Side
from resistance.game.rules import Rules

Cards = Mapping[int, Card]


class Hidden(Struct, frozen=True):
    """The secrets that a step may look at.

    `shown` is what a check of each seat would show now. `decks` are whole, as they were shuffled,
    by their module's name. `cards` lie face down on the table, by the seat that played them.
    """

    roles: tuple[Role, ...]
    assassin: int | None
    shown: tuple[Side, ...]
    decks: Mapping[str, tuple[str, ...]]
    cards: Cards


class Step(Asking, frozen=True):
    """A question with what follows from its answer. Only `apply` runs on a board with no roles."""

    # Whether `reveal` tells anyone anything, so that a shared device draws its curtain.
    private: ClassVar[bool] = False

    def checked(self, event: Event, players: int) -> Event:
        """The event in plain types. Raises a ResistanceError unless it can end this step."""
        if event.counts:
            raise IllegalMove("field_not_asked", field="counts")
        answer = self.question.checked(Answer(event.seats, event.option), players)
        return replace(event, seats=answer.seats)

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
        """What single seats learn, by seat."""
        return {}

    def handle(self, cards: Cards, event: Event) -> Cards:
        """The face-down cards afterwards."""
        return cards


class NamingStep(Step, frozen=True):
    """One of the two steps that have a move of their own, and a place in `board.namings`."""

    move: ClassVar[type[NameSeat]]
    on_hit: ClassVar[str | None] = None

    def apply(self, board: Position, event: Event) -> Position:
        naming = Naming(event.kind, event.after, event.actor, event.seats[0])
        return replace(board, namings=(*board.namings, naming))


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

    def most_fails(self, board: Position, most: int) -> int:
        """How many fail cards can show, given how many can have been played."""
        return most

    def succeeds(self, proposal: Proposal, succeeded: bool) -> bool:
        """The result of a count."""
        return succeeded
