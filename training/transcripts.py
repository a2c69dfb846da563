"""Finished games of one size of table, as arrays: people's from a file, or bots' from play."""

import sys
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from resistance import ResistanceError, replay
from resistance.deduction.history import Row, rows_of
from resistance.files import read_records
from resistance.game.rules import MISSIONS, REJECTIONS_TO_LOSE
from resistance.wording import words_for
from resistance.wording.errors.messages import error_message
from training.knowledge import ROLES

LONGEST = len(MISSIONS) * REJECTIONS_TO_LOSE


class Transcripts(NamedTuple):
    rules: list
    roles: np.ndarray  # games, seats
    rows: np.ndarray  # games, `LONGEST`, fields of `Row`
    lengths: np.ndarray

    @classmethod
    def blank(cls, rules, roles):
        rows = np.zeros((len(roles), LONGEST, len(Row._fields)), int)
        return cls(rules, roles, rows, np.zeros(len(roles), int))

    @classmethod
    def of(cls, records):
        roles = np.array([[ROLES.index(role) for role in each.roles] for each in records])
        games = cls.blank([each.rules for each in records], roles)
        for game, record in enumerate(records):
            rows = rows_of(record.rules, roles.shape[1], replay(record).proposals)
            games.rows[game, : len(rows)], games.lengths[game] = rows, len(rows)
        return games


def read_games(file):
    """The records that can teach something: with roles and proposals, and no loyal saboteur."""
    records, seen = [], 0
    try:
        for seen, entry in enumerate(read_records(file), 1):  # noqa: B007
            record = entry.unwrap()
            replay(record)
            if record.roles and len(record.proposals) > 1 and not record.rules.anyone_may_sabotage:
                records.append(record)
    except ResistanceError as error:
        sys.exit(f"After reading {seen} games: {error_message(words_for('en'), error)}")
    if not records:
        sys.exit("No game has roles, two proposals, and rules under which only spies sabotage.")
    print(f"Using {len(records):,} of {seen:,} games.", file=sys.stderr)
    return records


def by_size(records):
    groups = defaultdict(list)
    for record in records:
        groups[len(record.players)].append(record)
    return [groups[players] for players in sorted(groups)]
