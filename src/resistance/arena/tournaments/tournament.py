"""A tournament as a plain value. Each of its games follows from the seed and its number alone."""

from enum import StrEnum
from functools import cache
from hashlib import blake2b
from math import gcd
from random import Random

from msgspec import Struct

from resistance.arena.outside.players import TIME_LIMIT
from resistance.arena.outside.specs import BotSpec, Imported, PythonFile
from resistance.game import Deal, Rules, Side


class Lineup(StrEnum):
    MIXED = "mixed"
    SIDES = "sides"


class Seating(Struct, frozen=True):
    """One game's deal, and the place in `Tournament.bots` of the bot in each seat."""

    deal: Deal
    bots: tuple[int, ...]


class Tournament(Struct, frozen=True, kw_only=True):
    """As in duplicate bridge, each deal is played once for each bot, and the bots move on by one
    place each time. So every bot gets the same seats, roles and first leads as every other.
    """

    bots: tuple[BotSpec, ...]
    games: int
    seed: int
    players: int = 5
    rules: Rules = Rules()
    lineup: Lineup = Lineup.MIXED
    time_limit: float | None = TIME_LIMIT
    isolate: bool | None = None
    keep_records: bool = False

    @property
    def classes(self) -> list[BotSpec]:
        """The Python bots that are not built in."""
        return [spec for spec in self.bots if isinstance(spec, PythonFile | Imported)]

    @property
    def isolated(self) -> bool:
        """Unless `isolate` decides, rivals share no process: one could find the deal there."""
        return len(self.classes) > 1 if self.isolate is None else self.isolate

    def seating(self, game: int) -> Seating:
        """`game` counts from 0."""
        bots = len(self.bots)
        deals = -(-self.games // bots)
        # Each pass takes the deals in another order, so one game is no guide to the next.
        rotation, place = divmod(game, deals)
        stride, offset = _order(self._secret("order", rotation), deals)
        dice = Random(self._secret("deal", (stride * place + offset) % deals))
        deal = Deal.draw(self.players, dice, self.rules)
        places = self._places(deal, dice)
        return Seating(deal, tuple([(each + rotation) % bots for each in places]))

    def dice_seed(self, game: int, bot: int) -> int:
        """A one-way hash, so that neither the deal nor another bot's dice follow from it."""
        return self._secret("dice", game, bot)

    def _places(self, deal: Deal, dice: Random) -> list[int]:
        places = list(range(len(self.bots)))
        dice.shuffle(places)
        if self.lineup is Lineup.SIDES:
            return [places[-(role.side is Side.SPIES)] for role in deal.roles]
        places = (places * self.players)[: self.players]
        dice.shuffle(places)
        return places

    def _secret(self, *purpose: object) -> int:
        return int.from_bytes(blake2b(repr((self.seed, *purpose)).encode(), digest_size=8).digest())


@cache
def _order(secret: int, count: int) -> tuple[int, int]:
    """A stride and an offset that visit each of `count` places once."""
    stride, offset = divmod(secret, count)
    while gcd(stride, count) != 1:
        stride += 1
    return stride % count, offset
