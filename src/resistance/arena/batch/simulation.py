"""Random play on the batch engine: any team, and a coin for each vote and each spy's card."""

from collections.abc import Iterator
from functools import cache
from math import lcm
from typing import Final, TypeVar

import numpy as np
from numpy.typing import NDArray

from resistance.arena.batch.engine import Batch
from resistance.arena.batch.lookups import Counts, Masks, tables
from resistance.game import Rules
from resistance.game.rules import MISSIONS

T = TypeVar("T", bound=np.generic)

# Large enough to spread the cost of each call, and small enough to stay in the cache.
_GAMES_A_BATCH: Final = 1 << 16


def random_games(
    games: int, players: int, rules: Rules, seed: int | None = None
) -> Iterator[tuple[int, int]]:
    """Batch by batch, how many games were played and how many the resistance won."""
    dice = np.random.default_rng(seed)
    for start in range(0, games, _GAMES_A_BATCH):
        batch = Batch.deal(min(_GAMES_A_BATCH, games - start), players, rules, dice)
        _play_at_random(batch, dice)
        yield len(batch.resistance_won), int(np.count_nonzero(batch.resistance_won))


def _play_at_random(batch: Batch, dice: np.random.Generator) -> None:
    teams, targets = _teams_by_mission(batch.players), _missions_by_mask()
    everyone = (1 << batch.players) - 1
    while batch.rows:
        if batch.rules.targeting:
            missions = _pick(targets, batch.open_missions(), dice)
            batch.propose(_pick(teams, missions, dice), missions)
        else:
            batch.propose(_pick(teams, batch.due_missions(), dice))
        batch.vote(_bits(batch.rows, dice) & everyone)
        batch.play(_bits(batch.rows, dice) & batch.live_spies)


def _pick(table: NDArray[T], rows: Counts, dice: np.random.Generator) -> NDArray[T]:
    """One entry at random from each of these rows of the table."""
    width = table.shape[1]
    columns = dice.integers(width, size=len(rows), dtype=np.uint16)
    return table.take(rows * np.uint16(width) + columns)


def _bits(count: int, dice: np.random.Generator) -> Masks:
    raw = dice.bit_generator.random_raw(-(-count // 4))
    return raw.astype("<u8", copy=False).view("<u2")[:count]


@cache
def _teams_by_mission(players: int) -> Masks:
    known = tables(players, Rules())
    teams = [known.teams[known.missions == mission].tolist() for mission in MISSIONS]
    return np.array(_evenly([[], *teams]), np.uint16)


@cache
def _missions_by_mask() -> Counts:
    masks = range(1 << len(MISSIONS))
    missions = [[each for each in MISSIONS if mask >> (each - 1) & 1] for mask in masks]
    return np.array(_evenly(missions), np.uint8)


def _evenly(rows: list[list[int]]) -> list[list[int]]:
    """Each row repeated to one common width, so that one fair draw serves them all."""
    rows = [row or [0] for row in rows]
    width = lcm(*map(len, rows))
    return [row * (width // len(row)) for row in rows]
