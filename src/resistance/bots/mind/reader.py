"""The learned reader of the table: who the spies are, and who the commander is.

A loyal player acts alike whoever the spies are, so a set of spies is as likely as its members'
conduct is. One network turns what a seat did in a proposal into a few numbers, for each way in
which spies could have stood around it. They add up over the game, and a second network judges
the sum. Judging the sum lets it see habits: a seat that always approves gives nothing away.
"""

from typing import Final

import numpy as np

from resistance.bots.mind.layout import Array, columns, softmax
from resistance.bots.mind.network import Networks
from resistance.bots.mind.rounds import ISOLATED, SHOT, Rounds
from resistance.bots.mind.tells import Looks

# Other spies on the team (none, one, more), by whether another spy leads.
COMPANIES: Final = 6
UNEXPLAINED_FAIL: Final = -12.0


def conduct(rounds: Rounds, looks: Looks, *, voted: bool) -> Array:
    """Rows, seats, features: what each seat did, or only the team if the vote is still open."""
    layout = rounds.layout
    aboard, yes = layout.seated[rounds.team], layout.seated[rounds.approve]
    leads = layout.seated[1 << rounds.leader]
    vote = (2 * yes - 1) * voted
    by_results, by_votes = looks.appeal[:, 0, :, 0], looks.appeal[:, 1, :, 0]
    liking = np.einsum(
        "bnm,bm->bn", rounds.favour, aboard / rounds.size[:, None].astype(np.float32)
    )
    shared = (
        rounds.rejections / 4,
        rounds.last_chance,
        rounds.opening,
        rounds.successes == 2,
        rounds.failures == 2,
        rounds.successes - rounds.failures,
        rounds.full,
        rounds.size == 2,
        rounds.needed - 1,
        *((rounds.fails == count) & voted for count in (0, 1)),
        (rounds.fails > 1) & voted,
        vote.mean(1),
        rounds.team >> rounds.leader & 1,
        (rounds.trusted > 0) & (rounds.trusted & ~rounds.team == 0),
        rounds.flags[:, ISOLATED],
        rounds.flags[:, SHOT],
    )
    return columns(
        aboard.shape,
        aboard,
        leads,
        vote,
        vote * aboard,
        vote * (by_results - 0.5),
        vote * (by_votes - 0.5),
        by_results,
        by_votes,
        by_results < 0.01,
        looks.clean[:, 0, :, 0],
        looks.clean[:, 1, :, 0],
        rounds.yes_rate,
        liking,
        liking * vote,
        voted,
        layout.players == 5,
        (layout.players - 5) / 5,
        *(each[:, None] for each in shared),
    )


def spy_places(rounds: Rounds) -> Array:
    """Rows, sets, spies: where to find each supposed spy's numbers in its row's traces."""
    layout = rounds.layout
    seats = layout.members
    others = layout.aboard[rounds.team][:, :, None] - layout.seated[rounds.team][:, seats]
    led = layout.spy.T[rounds.leader][:, :, None] * (seats != rounds.leader[:, None, None])
    return _places(seats, others, led)


def loyal_places(rounds: Rounds, spies: Array) -> Array:
    """Rows, seats, 1: the same for each seat as a supposed commander, given each row's spies."""
    layout = rounds.layout
    aboard, led = layout.aboard[rounds.team, spies], layout.spy[spies, rounds.leader]
    return _places(np.arange(layout.players)[:, None], aboard[:, None, None], led[:, None, None])


def _places(seats: Array, spies_aboard: Array, spy_leads: Array) -> Array:
    return np.asarray(
        seats * COMPANIES + (2 * np.minimum(spies_aboard, 2) + spy_leads).astype(np.intp)
    )


def pick_traces(traces: Array, places: Array) -> Array:
    """From rows, seats, companies × numbers to the shape of `places`, then numbers."""
    rows, seats, width = traces.shape
    starts = np.arange(rows)[:, None, None] * (seats * COMPANIES)
    return np.take(traces.reshape(-1, width // COMPANIES), np.asarray(places + starts), axis=0)


def traces_of(networks: Networks, quarry: str, conducts: Array, places: Array) -> Array:
    """`quarry` is `spy` or `commander`."""
    return pick_traces(networks[f"{quarry}_trace"](conducts), places)


def commander_traces(networks: Networks, rounds: Rounds, conducts: Array) -> Array:
    """Sets, seats, numbers: each seat's traces as a supposed commander, summed over the rows."""
    layout = rounds.layout
    traces = networks["commander_trace"](conducts)
    traces = traces.reshape(*conducts.shape[:2], COMPANIES, traces.shape[2] // COMPANIES)
    company = _places(np.array(0), layout.aboard[rounds.team], layout.spy.T[rounds.leader])
    return np.tensordot(np.eye(COMPANIES, dtype=np.float32)[company], traces, ((0, 2), (0, 2)))


def verdicts(networks: Networks, quarry: str, summed: Array) -> Array:
    """The log weight of each set, or seat, from its members' summed traces."""
    each = networks[f"{quarry}_verdict"](summed)[..., 0] + summed[..., 0]
    return np.asarray(np.einsum("...k->...", each))


def learned_belief(networks: Networks, summed: Array, tells: Array) -> Array:
    return softmax(verdicts(networks, "spy", summed) + UNEXPLAINED_FAIL * tells[:, 0])
