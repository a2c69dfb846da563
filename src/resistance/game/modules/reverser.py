"""The Reverser: a third card, of which one inverts a mission's result, and two cancel."""

from collections.abc import Mapping

from resistance.game.modules.hooks import Module
from resistance.game.roles import REVERSERS, Card
from resistance.game.rules import Rules


class Reverser(Module):
    name = "reverser"

    def in_play(self, rules: Rules) -> bool:
        return not REVERSERS.isdisjoint(rules.special_roles)

    def hand(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return (*cards, Card.REVERSE)

    def succeeds(self, count: Mapping[Card, int], succeeded: bool) -> bool:
        return succeeded != (count[Card.REVERSE] == 1)
