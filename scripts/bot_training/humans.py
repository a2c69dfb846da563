"""Games played by people: as lessons for the readers, and as moves for the imitator to copy."""

import sys
from collections import defaultdict

import numpy as np

from bot_training.choices import TASKS, Choices, reinforce
from bot_training.learning import Learner
from bot_training.reading import Transcript
from resistance import Deal, Role, Side, replay
from resistance.bots.mind import reader
from resistance.bots.mind.features import Seat, weigh
from resistance.bots.mind.layout import mask_of, normalised
from resistance.bots.mind.public_history import PublicHistory
from resistance.bots.mind.tells import looks_of_all, looks_of_team, loyal_views
from resistance.files import read_records

HIDDEN = (64, 32)
# Big tables offer hundreds of teams, so only some of their proposals are kept.
_TEAM_ROWS_A_GAME = 150


def whole_records(path):
    records = (entry.unwrap() for entry in read_records(path))
    return [record for record in records if record.roles and record.proposals]


def _spies(record):
    return tuple(seat for seat, role in enumerate(record.roles) if role.side is Side.SPIES)


def transcripts(records):
    """For each size of table, one transcript of all its games."""
    parts = defaultdict(list)
    for number, record in enumerate(records):
        history = PublicHistory(replay(record))
        rounds = history.rounds[:-1]
        roles = record.roles
        commander = roles.index(Role.COMMANDER) if Role.COMMANDER in roles else -1
        parts[len(roles)].append(
            Transcript(
                np.full(len(rounds), number),
                rounds,
                reader.conduct(rounds, history.looks.at(slice(-1)), voted=False),
                history.conduct[:-1],
                history.tells[1:, 0].copy(),
                np.full(len(rounds), rounds.layout.sets.index(_spies(record))),
                np.full(len(rounds), commander),
            )
        )
    return {players: Transcript.joined(each) for players, each in parts.items()}


def _moves(record, rng):
    """Each task's decisions in one game. A bodyguard's are left out: no feature tells of them."""
    history = PublicHistory(replay(record))
    rounds, beliefs = history.rounds[:-1], history.ordinary[:-1, [0, 1, 1]]
    layout, roles = rounds.layout, np.array(record.roles)
    views = loyal_views(rounds, beliefs)
    spy = layout.seated[mask_of(_spies(record))] > 0
    deal = Deal(record.roles)
    shown = np.array([mask_of(deal.briefing(s, record.rules).known_spies) for s in range(len(spy))])
    possible = (shown[:, None] & ~layout.set_masks == 0) * np.where(spy[:, None], 1, layout.loyal)

    def seats_at(rows, seats):
        return Seat(seats, normalised(beliefs[rows, 2] * possible[seats]), commands[seats])

    commands, copied = roles == Role.COMMANDER, roles != Role.BODYGUARD
    rows, seats = np.nonzero(np.tile(copied, (len(rounds), 1)))
    looks, voting = looks_of_team(rounds, views).at(rows), rounds[rows]
    features = weigh(voting, beliefs[rows], looks, seats_at(rows, seats), voting.team[:, None])
    votes = Choices(np.arange(len(rows)), features[:, 0], voting.approve >> seats & 1)
    yield "loyal_vote", votes.where(~spy[seats] & ~voting.last_chance)
    yield "spy_vote", votes.where(spy[seats])
    # Records seldom say who played fail, so the spies on a team share its fails.
    share = voting.fails / np.maximum(layout.seated[voting.team] @ spy, 1)
    played = spy[seats] & (voting.fails >= 0) & (voting.team >> seats & 1 > 0)
    yield "spy_card", votes._replace(taken=share).where(played)
    for rows, teams, clean in rounds.by_task():
        kept = rng.random(len(rows)) * len(teams) * len(rounds) < _TEAM_ROWS_A_GAME
        rows = rows[kept & copied[rounds.leader[rows]]]
        if len(rows):
            me, offered = seats_at(rows, rounds.leader[rows]), np.tile(teams, (len(rows), 1))
            looks = looks_of_all(views[rows], clean)
            features = weigh(rounds[rows], beliefs[rows], looks, me, offered)
            named = (offered == rounds.team[rows, None]).ravel()
            options = Choices(rows.repeat(len(teams)), np.concatenate(features), named)
            by_spy = spy[me.seat].repeat(len(teams))
            yield "loyal_team", options.where(~by_spy)
            yield "spy_team", options.where(by_spy)


def fit_imitator(records, rng, epochs=6):
    """Networks that move as these people did. The last tenth of the moves only measures the fit."""
    parts = defaultdict(list)
    for record in records:
        for task, choices in _moves(record, rng):
            parts[task].append(choices)
    networks = {}
    for task in TASKS:
        choices = Choices.joined(parts.pop(task))
        count = choices.decision[-1] + 1
        edges = np.searchsorted(choices.decision, np.linspace(0, 0.9 * count, 200).astype(int))
        network = networks[task] = Learner.fresh(rng, choices.features.shape[1], *HIDDEN, 1)
        for epoch in range(epochs):
            for batch in rng.permutation(len(edges) - 1):
                reinforce(task, network, choices.where(slice(*edges[batch : batch + 2])), 1)
                network.step(0.004 * (1 - epoch / epochs), decay=0.1)
        loss = reinforce(task, network, choices.where(slice(edges[-1], None)), 0)
        print(f"{task}: {count} moves, log loss {loss:.3f} on unseen ones", file=sys.stderr)
    return networks
