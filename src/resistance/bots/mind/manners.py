"""The moves that a learned bot may choose among: those that it could give a reason for.

A team's *appeal* is its chance of being safe, as a share of the best team's. Each seat has two:
one by what it knows, and one by what it pretends to believe.
"""

from typing import Final

import numpy as np

from resistance.bots.mind.layout import TINY, Array
from resistance.bots.mind.outlook import SPY, Outlook, Seat

TOO_GOOD_TO_REJECT: Final = 0.9
HOPELESS: Final = 0.12
FIT_TO_PROPOSE: Final = 0.6
FIT_TO_TRY: Final = 0.3  # enough for a spy, and for anyone on the first mission
SHORTLIST: Final = 10
_GAMBLE: Final = 0.5
_PATIENCE: Final = 3
_SURE: Final = 0.999


def teams(now: Outlook, me: Seat, dice: np.random.Generator) -> tuple[Array, Array]:
    """Rows, `SHORTLIST`: the teams worth weighing, and which of them it may name."""
    listed = np.empty((len(now), SHORTLIST), int)
    allowed, me = np.empty(listed.shape, bool), me.in_cover(now)
    for rows, every, clean in now.by_task():
        leader = me.at(rows)
        spy = (leader.part == SPY)[:, None]
        known, seeming = (
            (chances := belief @ clean.T) / (chances.max(1, keepdims=True) + TINY)
            for belief in (leader.belief, leader.face)
        )
        may_bluff = ~now.last_straw[rows, None] * seeming
        fit = np.maximum(known, may_bluff) > FIT_TO_PROPOSE
        fit = np.where(spy | now.opening[rows, None], seeming > FIT_TO_TRY, fit)
        # It keeps to its word and to its votes, as long as any team is left.
        refused = (every[:, None] == now.refused[rows, leader.seat, None]).any(2)
        for shunned in (every & leader.accused[:, None] > 0, refused):
            fit &= ~(shunned & (fit & ~shunned).any(1, keepdims=True))
        just_enough = now.layout.aboard[every] == now.needed[rows[0]]
        useful = np.where(spy, leader.belief @ just_enough.T, known)
        # Half for their looks and half for their use, with ties broken at random.
        looks = seeming + dice.random(seeming.shape) / 30 + 10 * fit
        merit = looks + 2 * useful
        np.put_along_axis(
            merit, np.argsort(-looks, kind="stable")[:, : SHORTLIST // 2], np.inf, axis=1
        )
        # With fewer teams than that, each is listed more than once.
        chosen = np.argsort(-merit, kind="stable")[:, np.arange(SHORTLIST) % len(every)]
        listed[rows], allowed[rows] = every[chosen], np.take_along_axis(fit, chosen, axis=1)
    return listed, allowed


def votes(now: Outlook, me: Seat, team: Array) -> Array:
    """Rows, 2: whether it may reject, and whether it may approve."""
    me = me.in_cover(now)
    beliefs, spy = np.stack([me.belief, me.face], axis=1), me.part == SPY
    chances = np.einsum("bks,bs->bk", beliefs, now.layout.clean(team, now.needed))
    known, seeming = (chances / now.best_chance(beliefs)).T
    suits = np.where(spy, chances[:, 0] < 0.5, known >= TOO_GOOD_TO_REJECT)
    useless = np.where(spy, ~suits, known < HOPELESS)
    no = useless & ((seeming < HOPELESS) | now.last_straw & ~spy)
    leads = me.seat == now.leader
    # Where this team decides the game, a spy has no more use for its cover.
    no |= spy & ~leads & (chances[:, 0] > _SURE) & now.match_point
    wins = spy & now.last_straw & (chances[:, 0] < 1 - _SURE)
    no |= (team & me.denounced > 0) & ~leads
    # Only what is said after a proposal can turn its leader against it.
    yes = ~no & (leads | suits & (seeming >= TOO_GOOD_TO_REJECT) & ~may_wait(now, chances[:, 1]))
    yes = np.where(now.last_chance, yes | ~spy, yes) | wins
    return np.stack([~yes, yes | ~no], axis=1)


def may_wait(now: Outlook, chance: Array) -> Array:
    """Whether even the best team, at this chance, is worth trading for another vote to read."""
    return np.asarray((chance < _GAMBLE) & ~now.opening & (now.rejections < _PATIENCE))


def cards(now: Outlook, me: Seat, team: Array) -> Array:
    """Rows, 2: whether a spy may play Success, and whether Fail. Dice never throw a game."""
    spare = now.layout.aboard[team] - now.needed[:, None]
    too_few, crowded = ((me.belief * sets).sum(1) > _SURE for sets in (spare < 0, spare > 0))
    # With a fellow aboard, holding back may still be right.
    must = now.last_straw | now.match_point & ~crowded
    return np.stack([too_few | ~must, ~too_few], axis=1)
