"""The plot: each round's first leader draws cards and hands them out. See `plot_cards.py`."""

from typing import ClassVar, Final

from msgspec.structs import replace

from resistance.game.acts.questions import Shape
from resistance.game.modules import plot_cards as cards
from resistance.game.modules.hooks import Hidden, Module, Step, left_in
from resistance.game.position import Event, Hook, Position, ask, place, take
from resistance.game.roles import PLAIN_HAND, ROLES

# How many of each card the deck holds, with up to six players and with more.
COPIES: Final[dict[type[Step], tuple[int, int]]] = {
    cards.StrongLeader: (2, 2),
    cards.NoConfidence: (1, 3),
    cards.CloseEye: (2, 2),
    cards.Spotlight: (0, 1),
    cards.OpinionMaker: (1, 2),
    cards.TakeResponsibility: (1, 1),
    cards.Overheard: (0, 2),
    cards.OpenUp: (0, 1),
    cards.EstablishConfidence: (0, 1),
}
DRAWN_EACH_ROUND: Final = {5: 1, 6: 1, 7: 2, 8: 2, 9: 3, 10: 3}
_BY_NAME: Final = {card.name: card for card in COPIES}


class Draw(Step, frozen=True):
    name: ClassVar[str] = "draw"
    shape: ClassVar[Shape] = Shape.OPTION
    options: ClassVar[tuple[str, ...]] = tuple(_BY_NAME)
    by_deal: ClassVar[bool] = True

    def announce(self, board: Position, hidden: Hidden, event: Event) -> Event:
        return replace(event, option=hidden.decks[Plot.name][len(board.options_of(self.name))])

    def apply(self, board: Position, event: Event) -> Position:
        return place(board, event.option or "", None)


class Give(Step, frozen=True):
    name: ClassVar[str] = "give"

    def apply(self, board: Position, event: Event) -> Position:
        return _hand(board, event.option or "", event.seats[0])


def _hand(board: Position, kind: str, holder: int) -> Position:
    board, card = place(take(board, kind, None), kind, holder), _BY_NAME[kind]
    return card.resolve(board, holder) if issubclass(card, cards.Instant) else board


class Plot(Module):
    name = "plot_cards"
    steps = (Draw, Give, *COPIES, cards.Spotlit, cards.WhichCard, cards.NothingToTake)

    def deck(self, players: int) -> tuple[str, ...]:
        return tuple(card.name for card, count in COPIES.items() for _ in range(count[players > 6]))

    def before_proposal(self, board: Position) -> Position:
        if not board.rejections:
            drawn = DRAWN_EACH_ROUND[len(board.players)]
            board = ask(
                board, *[Hook(self.name, "draw")] * drawn, *[Hook(self.name, "give")] * drawn
            )
        rivals = tuple(s for s in board.holders(cards.StrongLeader.name) if s != board.leader)
        return cards.StrongLeader.offer(board, rivals)

    def draw(self, board: Position) -> Position:
        left = left_in(self.deck(len(board.players)), board.options_of(Draw.name))
        return ask(board, Draw(board.leader, only=left))

    def give(self, board: Position) -> Position:
        kind = next(token.kind for token in board.tokens if token.seat is None)
        if kind == cards.EstablishConfidence.name:
            return _hand(board, kind, board.leader)
        return ask(board, Give(board.leader, board.everyone_but(board.leader), about=kind))

    def before_vote(self, board: Position) -> Position:
        if makers := board.holders(cards.OpinionMaker.name):
            return ask(board, cards.OpinionMaker(makers[0], others=makers[1:]))
        return board

    def after_vote(self, board: Position) -> Position:
        holders = board.holders(cards.NoConfidence.name) if board.team else ()
        return cards.NoConfidence.offer(board, holders)

    def before_cards(self, board: Position) -> Position:
        return cards.Spotlight.offer(board, board.holders(cards.Spotlight.name))

    def after_cards(self, board: Position) -> Position:
        own = {card for role in board.rules.special_roles for card in ROLES[role].cards}
        hand = tuple(card.value for card in PLAIN_HAND) if own <= {*PLAIN_HAND} else ()
        lit = [cards.Spotlit(seat, only=hand) for seat in board.holders(cards.SPOTLIT)]
        return ask(board, *lit, Hook(self.name, "inspect"))

    def inspect(self, board: Position) -> Position:
        return cards.CloseEye.offer(board, board.holders(cards.CloseEye.name))
