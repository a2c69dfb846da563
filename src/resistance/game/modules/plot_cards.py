"""The nine plot cards. Each is the step that it leads to, under the card's name."""

from typing import ClassVar, Final

from msgspec.structs import replace

from resistance.game.acts.moves import APPROVE, REJECT
from resistance.game.acts.questions import Shape
from resistance.game.modules.hooks import Hidden, Look, Step
from resistance.game.phases import Voting
from resistance.game.position import Event, Position, ask, overturn, place, take
from resistance.game.roles import Card
from resistance.game.seats import Seats

PLAY: Final = "play"
SPOTLIT: Final = "spotlit"


class Held(Step, frozen=True):
    """A card that waits for one use. Its holders decide once each: `later` are still to come."""

    optional: ClassVar[bool] = True
    first_closes: ClassVar[bool] = False

    later: Seats = ()

    @classmethod
    def offer(cls, board: Position, holders: Seats) -> Position:
        for at, holder in enumerate(holders, 1):
            targets = cls.targets(board, holder)
            if targets or cls.shape is Shape.OPTION:
                return ask(board, cls(holder, targets, later=holders[at:]))
        return board

    @staticmethod
    def targets(board: Position, holder: int) -> Seats:
        return ()

    def apply(self, board: Position, event: Event) -> Position:
        if event.seats or event.option:
            board = self.played(take(board, self.name, self.seat), event)
            if self.first_closes:
                return board
        return self.offer(board, self.later)

    def played(self, board: Position, event: Event) -> Position:
        return board


class _Seizing(Held, frozen=True):
    shape: ClassVar[Shape] = Shape.OPTION
    options: ClassVar[tuple[str, ...]] = (PLAY,)
    first_closes: ClassVar[bool] = True


class StrongLeader(_Seizing, frozen=True):
    name: ClassVar[str] = "strong_leader"

    def played(self, board: Position, event: Event) -> Position:
        return replace(board, leader=self.seat)


class NoConfidence(_Seizing, frozen=True):
    name: ClassVar[str] = "no_confidence"

    def played(self, board: Position, event: Event) -> Position:
        return overturn(board)


class Spotlight(Held, frozen=True):
    name: ClassVar[str] = "spotlight"

    @staticmethod
    def targets(board: Position, holder: int) -> Seats:
        return board.team_without(holder)

    def played(self, board: Position, event: Event) -> Position:
        return place(board, SPOTLIT, event.seats[0])


class Spotlit(Step, frozen=True):
    """The actor's card is shown to all."""

    name: ClassVar[str] = SPOTLIT
    shape: ClassVar[Shape] = Shape.OPTION
    options: ClassVar[tuple[str, ...]] = tuple(card.value for card in Card)
    by_deal: ClassVar[bool] = True

    @staticmethod
    def card_in(event: Event) -> int | None:
        return event.actor

    def announce(self, board: Position, hidden: Hidden, event: Event) -> Event:
        return replace(event, option=hidden.cards[self.seat].value)

    def apply(self, board: Position, event: Event) -> Position:
        return take(board, SPOTLIT, self.seat)


class CloseEye(Held, frozen=True):
    name: ClassVar[str] = "close_eye"
    private: ClassVar[bool] = True
    card_in = staticmethod(Look.card_in)

    @staticmethod
    def targets(board: Position, holder: int) -> Seats:
        now = [each for each in board.events if each.after == len(board.proposals)]
        shown = [Spotlit.card_in(each) for each in now if each.kind == Spotlit.name]
        inspected = [CloseEye.card_in(each) for each in now if each.kind == CloseEye.name]
        return board.team_without(holder, *shown, *inspected)


class OpinionMaker(Step, frozen=True):
    name: ClassVar[str] = "opinion_maker"
    shape: ClassVar[Shape] = Shape.OPTION
    options: ClassVar[tuple[str, ...]] = (APPROVE, REJECT)

    def apply(self, board: Position, event: Event) -> Position:
        assert isinstance(board.phase, Voting)
        cast = (*board.phase.cast, (self.seat, event.option == APPROVE))
        return replace(board, phase=replace(board.phase, cast=cast))


class Instant(Step, frozen=True):
    """A card that is resolved as soon as it is given. It lies at the actor's seat until then."""

    @classmethod
    def resolve(cls, board: Position, holder: int) -> Position:
        return ask(board, cls(holder, board.everyone_but(holder)))

    def apply(self, board: Position, event: Event) -> Position:
        return take(board, self.name, self.seat)


class Overheard(Instant, frozen=True):
    name: ClassVar[str] = "overheard"
    private: ClassVar[bool] = True

    @classmethod
    def resolve(cls, board: Position, holder: int) -> Position:
        neighbours = sorted((holder + step) % len(board.players) for step in (-1, 1))
        return ask(board, cls(holder, tuple(neighbours)))

    @staticmethod
    def check_in(event: Event) -> tuple[int, int]:
        assert event.actor is not None
        return event.actor, event.seats[0]


class OpenUp(Instant, frozen=True):
    name: ClassVar[str] = "open_up"
    private: ClassVar[bool] = True

    @staticmethod
    def check_in(event: Event) -> tuple[int, int]:
        assert event.actor is not None
        return event.seats[0], event.actor


class EstablishConfidence(OpenUp, frozen=True):
    name: ClassVar[str] = "establish_confidence"


LASTING: Final = tuple(
    card.name for card in (StrongLeader, NoConfidence, CloseEye, Spotlight, OpinionMaker)
)


class TakeResponsibility(Instant, frozen=True):
    """From whom the card that it is `about` is taken."""

    name: ClassVar[str] = "take_responsibility"

    @classmethod
    def resolve(cls, board: Position, holder: int, card: str | None = None) -> Position:
        owners = {kind: sorted({*board.holders(kind)} - {holder}) for kind in LASTING}
        kinds = (card,) if card else tuple(kind for kind in LASTING if owners[kind])
        if len(kinds) == 1:
            return ask(board, cls(holder, tuple(owners[kinds[0]]), about=kinds[0]))
        return ask(board, WhichCard(holder, only=kinds) if kinds else NothingToTake(holder))

    def apply(self, board: Position, event: Event) -> Position:
        assert self.about
        board = take(super().apply(board, event), self.about, event.seats[0])
        return place(board, self.about, self.seat)


class WhichCard(Step, frozen=True):
    name: ClassVar[str] = "which_card"
    shape: ClassVar[Shape] = Shape.OPTION
    options: ClassVar[tuple[str, ...]] = LASTING

    def apply(self, board: Position, event: Event) -> Position:
        return TakeResponsibility.resolve(board, self.seat, event.option)


class NothingToTake(Step, frozen=True):
    name: ClassVar[str] = "nothing_to_take"
    shape: ClassVar[Shape] = Shape.CONFIRM
    by_deal: ClassVar[bool] = True

    def apply(self, board: Position, event: Event) -> Position:
        return take(board, TakeResponsibility.name, self.seat)
