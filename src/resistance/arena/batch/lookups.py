"""The engine's own answers, laid out as arrays for the batch engine to look up."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from resistance.arena.errors import ArenaError
from resistance.game import Board, Role, Rules
from resistance.game.modules import in_play
from resistance.game.roles import sight
from resistance.game.rules import MISSIONS, MISSIONS_TO_WIN, OPTIONS, SWITCHES
from resistance.game.seats import seat_sets

Masks = NDArray[np.uint16]
Counts = NDArray[np.uint8]
Flags = NDArray[np.bool_]

# Progress has bit m - 1 set if mission m succeeded, and this many bits higher if it failed.
FAILED_SHIFT: Final = len(MISSIONS)


def mask(seats: Iterable[int]) -> int:
    """Seats as one number, with bit s set for seat s."""
    return sum(1 << seat for seat in seats)


class Tables(NamedTuple):
    # By mission, from 1.
    team_size: Counts
    fails_needed: Counts
    # By progress.
    open_missions: Counts
    due: Counts
    # Every proposal that a game can hold, and every deal.
    missions: Counts
    teams: Masks
    deals: Masks
    votes_needed: int
    resistance_may_sabotage: bool
    spies_see_spies: bool


@cache
def tables(players: int, rules: Rules) -> Tables:
    """Raises ArenaError if the rules use a module, and IllegalMove if they don't fit the table."""
    modules = [each for each in SWITCHES if each not in OPTIONS and getattr(rules, each)]
    if modules := [*modules, *rules.special_roles] or [each.name for each in in_play(rules)]:
        raise ArenaError("batch_lacks_module", modules=tuple(map(str, modules)))
    board = Board.start([""] * players, rules)
    open_missions, due = np.zeros((2, 1 << 2 * FAILED_SHIFT), np.uint8)
    for results in product((None, True, False), repeat=len(MISSIONS)):
        if max(results.count(True), results.count(False)) < MISSIONS_TO_WIN:
            progress = mask(
                place + FAILED_SHIFT * (not result)
                for place, result in enumerate(results)
                if result is not None
            )
            choices = replace(board, results=results).choices
            open_missions[progress] = mask(choice.mission - 1 for choice in choices)
            due[progress] = choices[0].mission
    proposals = [
        (mission, mask(team))
        for mission in MISSIONS
        for team in seat_sets(players, board.team_size(mission))
    ]
    return Tables(
        team_size=np.array([0, *map(board.team_size, MISSIONS)], np.uint8),
        fails_needed=np.array([0, *map(board.fails_needed, MISSIONS)], np.uint8),
        open_missions=open_missions,
        due=due,
        missions=np.array([mission for mission, _ in proposals], np.uint8),
        teams=np.array([team for _, team in proposals], np.uint16),
        deals=np.array([mask(each) for each in seat_sets(players, board.spy_count)], np.uint16),
        votes_needed=rules.votes_needed(players),
        resistance_may_sabotage=rules.may_sabotage(Role.RESISTANCE),
        spies_see_spies=Role.SPY in sight(Role.SPY, isolated_spies=rules.isolated_spies).spies,
    )
