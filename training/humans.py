"""People's moves, as choices for the imitator to copy."""

import numpy as np

from resistance.bots.mind import manners
from resistance.bots.mind.policy import PARTS, odds
from resistance.deduction.history import Row
from training.tables import Tables
from training.transcripts import LONGEST, Transcripts


def positions(reader, records):
    """For games of one size: at each proposal the tables, their position, the `Row` that followed,
    and the saboteurs as a mask, which is -1 where the record does not name them.
    """
    games = Transcripts.of(records)
    missions, saboteurs = np.zeros((2, len(records), LONGEST), int)
    for game, record in enumerate(records):
        for step, each in enumerate(record.proposals):
            missions[game, step] = each.mission - 1
            saboteurs[game, step] = sum(1 << s for s in each.saboteurs or ()) or -bool(each.fails)
    tables = Tables(reader, games.rules, games.roles, games.rows[:, 0, 0])
    for step in range(games.lengths.max()):
        going = games.lengths > step
        row = Row(*games.rows[going, step].T)
        now = tables.position(missions[going, step], row.leader, row.attempt)
        yield tables, now, row, saboteurs[going, step]
        tables.read(now, row)
        tables.keep(games.lengths[going] > step + 1)


def choices(rng, reader, networks, records):
    """Each network's name, features, base scores and the options taken. Moves that the bots'
    manners forbid are left out.
    """
    for tables, now, row, saboteurs in positions(reader, records):
        seated, spy = now.layout.seated, tables.secrets.spy
        played = ((row.played > 0) & (saboteurs >= 0))[:, None]
        asked = {
            "team": seated[1 << row.leader],
            "vote": np.ones_like(spy),
            "card": seated[row.team] * spy * played,
        }
        for task, who in asked.items():
            rows, seats = np.nonzero(who)
            if not len(rows):
                continue
            there, me, teams = now[rows], tables.seat(now, rows, seats), row.team[rows, None]
            if task == "team":
                listed, allowed = manners.teams(there, me, rng)
                taken, teams = listed == teams, listed
            else:
                allowed = (manners.votes if task == "vote" else manners.cards)(
                    there, me, teams[:, 0]
                )
                answers = row.approve if task == "vote" else saboteurs
                taken = (answers[rows] >> seats & 1)[:, None] == np.arange(2)
            allowed &= (taken & allowed).any(1, keepdims=True)
            for network, some, features, base in odds(networks, task, there, me, teams, allowed)[1]:
                own = np.array([network.endswith(name) for name in PARTS.values()])[me.part[some]]
                yield network, features[own], base[own], taken[some[own]].argmax(1)
