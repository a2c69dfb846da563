"""Is the expert easier to unmask than people are? python -m benchmarks.unmasking GAMES

GAMES is a file of people's games with roles. Experts play as many, under the same rules. A reader
and an assassin are then fitted afresh on four fifths of each lot, and tried on other games. It
needs the `training` group, and exits 1 if a target is missed.
"""

import argparse
import sys

import numpy as np

from resistance import ExpertBot, Role
from resistance.bots.mind.layout import layout_for
from resistance.bots.mind.policy import shipped
from resistance.deduction.features import LOYAL_SABOTAGE, features_of
from resistance.deduction.history import History, Past, Row
from resistance.deduction.network import fitted_weights, forward
from resistance.game.rules import MISSIONS_TO_WIN
from training.knowledge import IS_SPY, holds, true_sets
from training.reader import fit_reader
from training.setups import EXPERT
from training.simulation import Games
from training.transcripts import Transcripts, read_games

EPOCHS, RATE = 8, 0.008
MOST_MARKED, MOST_LEAD = 0.65, 0.05
_FEWEST_VOTES = 50  # of one kind, to tell what it marks


def among_experts(rng, rules, players):
    kinds = np.full((len(rules), players), EXPERT)
    networks = shipped("imitator"), shipped("expert")
    return Games(rng, fitted_weights(), networks, rules, kinds, ExpertBot.sharpness).transcripts


def habits(games):
    """What can be counted with no model."""
    history = History.of(games.rows.swapaxes(0, 1), games.roles.shape[1], int)
    spy = np.broadcast_to(IS_SPY[games.roles], history.team.shape)
    real = (np.arange(len(spy))[:, None] < games.lengths)[..., None]
    opening = real & (Past().before(history.played) == 0)
    kind = ((history.attempt * 2 + history.leader) * 2 + history.team) * 2 + history.approve
    cast = np.broadcast_to(opening, spy.shape)
    votes, by_spies = np.bincount(kind[cast]), np.bincount(kind[cast], spy[cast])
    spy_leads = (real * history.leader * spy).any(2)
    return {
        "first proposal passes": history.approved[0, :, 0],
        "spies among those against it": spy[0][history.approve[0] == 0],
        "spies, at most, behind a vote on mission 1": max(
            (np.arange(n) < k for n, k in zip(votes, by_spies, strict=True) if n >= _FEWEST_VOTES),
            key=np.mean,
        ),
        "a spy's teams with no spy": ~(history.team * spy).any(2)[spy_leads],
    }


def guesses(weights, games):
    """Whether an onlooker names all the spies after missions 1 to 3, and the assassin hits."""
    layout, spies = layout_for(games.roles.shape[1]), true_sets(games.roles)
    commander, named, by_cards, hits = holds(games.roles, Role.COMMANDER), [], [], []
    for length in np.unique(games.lengths):
        some = np.flatnonzero(games.lengths == length)
        rows = games.rows[some, :length].swapaxes(0, 1)
        features = features_of(History.of(rows, layout.players, np.float32), Past())
        scores, row = forward(weights, features, Past()), Row(*np.moveaxis(rows, 2, 0))
        early = (row.played > 0) & (row.played.cumsum(0) <= MISSIONS_TO_WIN)
        read = scores.public + 10 * LOYAL_SABOTAGE * features.loyal_fails
        for found, each in (named, read), (by_cards, features.by_results):
            best = each == each.max(2, keepdims=True)
            right = best[:, np.arange(len(some)), spies[some]] / best.sum(2)
            found.extend((right * early).sum(0) / early.sum(0))
        aim = scores.commander[-1, np.arange(len(some)), spies[some]]
        target = np.where(IS_SPY[games.roles[some]], -np.inf, aim).argmax(1)
        shot = (row.played * (row.fails < row.needed)).sum(0) == MISSIONS_TO_WIN
        hits.extend(commander[some, target][shot])
    return named, by_cards, hits


def unmasked(rng, known, unknown):
    named, by_cards, hits = guesses(fit_reader(rng, [known], [], EPOCHS, RATE), unknown)
    return {
        "the cards alone name all the spies": by_cards,
        "a fresh reader does": named,
        "a fresh assassin hits": hits,
        "the shipped assassin hits": guesses(fitted_weights(), unknown)[2],
    }


def shown(values):
    if not len(values):
        return "none"
    return f"{100 * np.mean(values):.1f} ± {196 * np.std(values) / len(values) ** 0.5:.1f}"


def compare(records, players, more):
    rng = np.random.default_rng(players)
    records = [each for each in records if len(each.players) == players and each.rules.has_shot]
    known, unknown = [each for n, each in enumerate(records) if n % 5], records[::5]
    people = habits(Transcripts.of(records))
    people |= unmasked(rng, Transcripts.of(known), Transcripts.of(unknown))
    lesson = among_experts(rng, [each.rules for each in known] * more, players)
    trial = among_experts(rng, [each.rules for each in records], players)
    experts = habits(trial) | unmasked(rng, lesson, trial)
    print(
        f"\n| {players} players, {len(records):,} games, in % | people | experts |\n|---|--:|--:|"
    )
    for name in people:
        print(f"| {name} | {shown(people[name])} | {shown(experts[name])} |", flush=True)
    fresh = ("a fresh reader does", "a fresh assassin hits")
    lead = max(np.mean(experts[name]) - np.mean(people[name]) for name in fresh)
    marked = np.mean(experts["spies, at most, behind a vote on mission 1"])
    return lead <= MOST_LEAD and marked <= MOST_MARKED


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games")
    parser.add_argument("--players", type=int, nargs="+", default=[5, 7])
    parser.add_argument("--more", type=int, default=1, help="times as many experts' games to fit")
    options = parser.parse_args()
    records = read_games(options.games)
    missed = [n for n in options.players if not compare(records, n, options.more)]
    sys.exit(f"Missed the target with so many players: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
