"""The Defectors: a pair who secretly change sides whenever a switch card is turned up."""

from typing import ClassVar, Final

from msgspec.structs import replace

from resistance.game.acts.questions import Shape
from resistance.game.modules.hooks import Hidden, Module, Step, left_in
from resistance.game.position import Event, Position, ask
from resistance.game.roles import ROLES, Role, Side
from resistance.game.rules import Rules

SWITCH, BLANK = "switch", "blank"
DECK: Final = (SWITCH, SWITCH, BLANK, BLANK, BLANK)
TURNED_AFTER_MISSIONS_PLAYED: Final = (2, 3, 4)


class Allegiance(Step, frozen=True):
    name: ClassVar[str] = "allegiance"
    shape: ClassVar[Shape] = Shape.OPTION
    options: ClassVar[tuple[str, ...]] = (SWITCH, BLANK)
    by_deal: ClassVar[bool] = True

    def announce(self, board: Position, hidden: Hidden, event: Event) -> Event:
        return replace(event, option=hidden.decks[Defector.name][len(board.options_of(self.name))])


class Defector(Module):
    name = "defector"
    steps = (Allegiance,)

    def in_play(self, rules: Rules) -> bool:
        return Role.DEFECTOR in rules.special_roles

    def deck(self, players: int) -> tuple[str, ...]:
        return DECK

    def before_proposal(self, board: Position) -> Position:
        if board.rejections or board.missions_played not in TURNED_AFTER_MISSIONS_PLAYED:
            return board
        return ask(board, Allegiance(None, only=left_in(DECK, board.options_of(Allegiance.name))))

    def side(self, board: Position, role: Role, side: Side) -> Side:
        partner = ROLES[role].partner
        if partner and board.options_of(Allegiance.name).count(SWITCH) % 2:
            return partner.side
        return side
