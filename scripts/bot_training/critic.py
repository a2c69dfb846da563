"""What the critic sees of games in progress. It judges moves in training, and never plays."""

import numpy as np

from bot_training.population import EXPERT, HABIT
from resistance.bots.mind.layout import columns, normalised
from resistance.game.rules import REJECTIONS_TO_LOSE


def hindsight(games, views):
    """What only the critic sees: the truth, and how near to it the loyal players are."""
    layout, rounds, rows = games.layout, games.rounds, np.arange(len(games.game))
    habit, expert = games.kinds == HABIT, games.kinds == EXPERT
    held = games.views[rows, :, :, games.secrets.spies]
    truth = np.where(
        habit, views[rows, :, games.secrets.spies], np.where(expert, held[:, 2], held[:, 1])
    )
    loyal, spy = (
        normalised((~games.secrets.spy).astype(np.float32)),
        games.secrets.spy / games.secrets.spy.sum(1)[:, None],
    )
    habit_views = np.where(habit[..., None], views, games.views[:, 2])
    overlap = layout.aboard[layout.set_masks[games.secrets.spies]] / layout.members.shape[1]
    caught = np.einsum("bns,bs->bn", habit_views, overlap)
    coming = (rounds.leader[:, None] + np.arange(5)) % layout.players
    fifth = coming[rows, REJECTIONS_TO_LOSE - 1 - rounds.rejections]
    public = games.beliefs[rows, :, games.secrets.spies].T
    about_loyal = (truth, np.log(truth + 1e-3) / 4, truth > 0.5, caught, expert, habit)
    about_loyal += (habit * games.habits.demands, habit * games.habits.studies)
    about_spies = (expert, habit, habit * games.habits.blunt, habit * games.habits.eagerness)
    return columns(
        rows.shape,
        *(rounds.successes == count for count in (1, 2)),
        *(rounds.failures == count for count in (1, 2)),
        rounds.rejections / 4,
        rounds.last_chance,
        layout.players == 5,
        (layout.players - 5) / 5,
        5 * layout.loyal_count / layout.players - 3,
        *rounds.flags.T,
        (rounds.thresholds * (rounds.results == 0)).max(1) > 1,
        (layout.sizes * (rounds.results == 0)).sum(1) / layout.sizes.sum(),
        *np.take_along_axis(games.secrets.spy, coming, 1).T,
        *np.take_along_axis(caught * ~games.secrets.spy, coming[:, :3], 1).T,
        games.secrets.spy[rows, fifth],
        *public,
        *np.log(public + 1e-3) / 4,
        *((each * loyal).sum(1) for each in about_loyal),
        *((each * spy).sum(1) for each in about_spies),
        np.where(games.secrets.spy, 1, caught).min(1),
        _exposure(games),
    )


def _exposure(games):
    """How much better than the other loyal players the commander has voted so far."""
    usual = (games.rightness * ~games.secrets.spy).sum(1) / games.layout.loyal_count
    return ((games.rightness - usual[:, None]) * games.secrets.commands).sum(1) / 2


def at_stage(games, rows, stage, carries=0.0):
    """The critic's inputs at a stage: 0 between moves, then team, vote and card."""
    rounds = games.rounds
    spare = (games.layout.aboard[rounds.team, games.secrets.spies] - rounds.needed)[rows]
    named = stage > 1
    extra = columns(
        rows.shape,
        *(stage == each for each in (1, 2, 3)),
        named * (spare >= 0),
        named * (spare > 0),
        named * rounds.full[rows],
        carries,
        carries * (spare >= 0),
    )
    return np.concatenate([games.state[rows], extra], axis=1)
