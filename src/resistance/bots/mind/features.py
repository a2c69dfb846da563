"""What a learned bot weighs about a team, in terms that fit every size of table."""

from typing import Final, NamedTuple

import numpy as np

from resistance.bots.mind.layout import Array, columns, normalised
from resistance.bots.mind.rounds import Rounds
from resistance.bots.mind.tells import Looks, best_chance
from resistance.game.rules import MISSIONS_TO_WIN, REJECTIONS_TO_LOSE

# Where `weigh` puts the figures that explanations quote.
CLEAN, SEEMS_CLEAN, BEST = 0, 14, -4
_CERTAIN: Final = 30.0
_NO_CHANCE: Final = 1e-4


class Seat(NamedTuple):
    """One decider a row."""

    seat: Array
    belief: Array  # rows, sets: its own reading, with all that it knows
    is_commander: Array


def weigh(rounds: Rounds, beliefs: Array, looks: Looks, me: Seat, teams: Array) -> Array:
    """Rows, teams, features. `teams` is rows, teams, and `beliefs` is rows, readers, sets.

    The readers go by results, by results and votes, and by the bot's own lights.
    """
    suspicion = me.belief @ rounds.layout.spy
    public = beliefs @ rounds.layout.spy
    situation = _situation(rounds, beliefs, me, suspicion, public)
    about_teams = _about_teams(rounds, looks, me, teams, suspicion, public)
    return columns(teams.shape, *about_teams, *(each[:, None] for each in situation))


def _about_teams(
    rounds: Rounds, looks: Looks, me: Seat, teams: Array, suspicion: Array, public: Array
) -> list[Array]:
    layout, rows = rounds.layout, np.arange(len(rounds))
    aboard, needed = layout.aboard[teams], rounds.needed[:, None, None].astype(np.float32)
    clean = np.einsum("bks,bs->bk", aboard < needed, me.belief)
    crowded = np.einsum("bks,bs->bk", aboard > needed, me.belief)
    appeal = clean / best_chance(rounds, me.belief)[:, None]
    seated, others = layout.seated[teams], 1 - layout.seated[1 << me.seat]
    friends, foes = normalised((1 - suspicion).clip(0) * others), suspicion * others

    def among_members(values: Array) -> Array:
        return np.asarray(np.einsum("bkn,bn->bk", seated, values))

    def among_friends(values: Array) -> Array:
        return np.asarray(np.einsum("brnk,bn->rbk", values, friends))

    fellows = among_members(foes)
    own_standing = public[rows, 1, me.seat][:, None]
    own_appeal = looks.appeal[rows, :, me.seat].swapaxes(0, 1)
    trusted = rounds.trusted[:, None]
    return [
        clean,
        appeal,
        _log(appeal),
        appeal > 0.98,
        crowded,
        fellows / 2,
        teams >> me.seat[:, None] & 1,
        teams >> rounds.leader[:, None] & 1,
        (trusted > 0) & ((trusted & ~teams == 0) | (teams & ~trusted == 0)),
        teams == rounds.previous[:, None],
        among_members(foes * public[:, 1]) - fellows * own_standing,
        among_members(friends * public[:, 1]) * 2,
        among_members(others * rounds.yes_rate) / 2,
        *looks.clean[rows, :, me.seat].swapaxes(0, 1),
        *own_appeal,
        *_log(own_appeal),
        *among_friends(looks.appeal),
        *among_friends(looks.clean),
        *among_friends((looks.appeal > 0.7).astype(np.float32)),
    ]


def _situation(
    rounds: Rounds, beliefs: Array, me: Seat, suspicion: Array, public: Array
) -> list[Array]:
    layout, rows = rounds.layout, np.arange(len(rounds))
    players = layout.players
    others = 1 - layout.seated[1 << me.seat]
    left = REJECTIONS_TO_LOSE - 1 - rounds.rejections
    wait = (me.seat - rounds.leader) % players
    coming = [(rounds.leader + step) % players for step in (0, 1, 2, left)]
    later = rounds.results == 0
    later[rows, rounds.mission] = False
    found_out = np.einsum("brs,bs->rb", beliefs, me.belief)
    fellows = np.einsum("brn,bn->rb", public, normalised(suspicion * others))
    return [
        *(rounds.successes == count for count in (1, 2)),
        *(rounds.failures == count for count in (1, 2)),
        rounds.opening,
        rounds.rejections / 4,
        *(rounds.rejections == count for count in (0, 3, 4)),
        rounds.size / layout.loyal_count,
        rounds.size == 2,
        rounds.full,
        rounds.needed - 1,
        (layout.sizes[later.argmax(1)] - rounds.size) / 2,
        (later & (rounds.thresholds > 1)).any(1),
        np.full(len(rows), players == 5),
        np.full(len(rows), (players - 5) / 5),
        np.full(len(rows), 5 * layout.loyal_count / players - 3),
        *rounds.flags.T,
        me.is_commander,
        wait == 0,
        wait == 1,
        (wait > 0) & (wait <= left),
        wait == left,
        *(suspicion[rows, seat] for seat in coming),
        *(public[rows, 1, seat] for seat in coming[:2]),
        *public[rows, :, me.seat].T,
        *fellows,
        *found_out,
        *_log(found_out),
        me.belief.max(1),
        best_chance(rounds, me.belief),
        rounds.yes_rate[rows, me.seat],
        (rounds.yes_rate * normalised((1 - suspicion).clip(0) * others)).sum(1),
        (rounds.yes_rate * normalised(suspicion * others)).sum(1),
    ]


def _log(chances: Array) -> Array:
    return np.asarray(np.log(chances + 0.01) / 3 + 0.5)


def forced(task: str, rounds: Rounds, features: Array, me: Seat) -> Array:
    """What to add to the log odds of a yes, so that no roll of the dice ever throws a game."""
    if task == "loyal_vote":
        doomed = (features[:, CLEAN] < _NO_CHANCE) & (
            ~me.is_commander | (rounds.failures == MISSIONS_TO_WIN - 1)
        )
        return np.where(rounds.last_chance, _CERTAIN, -_CERTAIN * doomed)
    if task == "spy_card":
        can_fail = features[:, CLEAN] < 1 - _NO_CHANCE
        return np.where(can_fail, _CERTAIN * (rounds.failures == MISSIONS_TO_WIN - 1), -_CERTAIN)
    return np.zeros(len(rounds))
