"""What the critic sees of games in progress. It judges moves in training, and never plays."""

import numpy as np

from resistance.bots.mind.layout import columns, normalised
from resistance.bots.mind.outlook import EARLIER_TRIES
from resistance.deduction.features import softmax
from training.setups import EXPERT, HABIT, IMITATOR
from training.signs import SIGNS_OF_CONDUCT


def shot_chances(tables, aim=(10, 2)):
    """Games, 2: that of a hit by the reader, and by a count of right votes. `aim` softens ties."""
    secrets, rows = tables.secrets, np.arange(len(tables.anyone))
    by_reader = np.log(tables.state["commanders"][rows, secrets.spies] + 1e-9) * aim[0]
    by_votes = tables.state["rightness"][rows, :, secrets.spies] * aim[1]
    scores = np.stack([by_reader, by_votes], axis=1) - 1000 * secrets.spy[:, None]
    return (softmax(scores) * secrets.commands[:, None]).sum(2)


def hindsight(now, tables, habits, kinds, habit_views, hit):
    """The truth, who is playing, and how near to the truth the loyal players are."""
    layout, secrets, rows = now.layout, tables.secrets, np.arange(len(now))
    habit, expert = kinds == HABIT, kinds == EXPERT
    views = np.where(habit[..., None], habit_views, tables.beliefs)
    truth, usual = views[rows, :, secrets.spies], now.views[rows, :, secrets.spies]
    loyal, spy = (normalised(side.astype(np.float32)) for side in (~secrets.spy, secrets.spy))
    overlap = layout.aboard[layout.sets[secrets.spies]] / (layout.players - layout.loyal_count)
    caught = np.einsum("bns,bs->bn", views, overlap)
    coming = (now.leader[:, None] + np.arange(5)) % layout.players
    about_loyal = [truth, np.log(truth + 1e-3) / 4, truth > 0.5, usual, np.log(usual + 1e-3) / 4]
    about_loyal += [caught, expert, kinds == IMITATOR, habit]
    about_loyal += [habit * each for each in (habits.demands, habits.slips, habits.agreeable)]
    about_loyal += [habit * habits.weights[..., SIGNS_OF_CONDUCT].any(2)]
    about_spies = [expert, kinds == IMITATOR, habit]
    about_spies += [habit * each for each in (habits.blunt, habits.sly, habits.eagerness)]
    return columns(
        rows.shape,
        *(now.successes == count for count in (1, 2)),
        *(now.failures == count for count in (1, 2)),
        now.rejections / 4,
        now.last_chance,
        now.full,
        now.needed - 1,
        layout.players == 5,
        (layout.players - 5) / 5,
        5 * layout.loyal_count / layout.players - 3,
        *now.flags.T,
        secrets.guards.any(1),
        (now.thresholds * (now.results == 0)).max(1) > 1,
        *np.take_along_axis(secrets.spy, coming, 1).T,
        *np.take_along_axis(caught * ~secrets.spy, coming[:, :3], 1).T,
        secrets.spy[rows, coming[rows, EARLIER_TRIES - now.rejections]],
        now.by_results[rows, secrets.spies],
        *(np.einsum("bn,bn->b", each, loyal) for each in about_loyal),
        *(np.einsum("bn,bn->b", each, spy) for each in about_spies),
        np.where(secrets.spy, 1, caught).min(1),
        *shot_chances(tables, (1, 0.3)).T,
        *shot_chances(tables, (3, 1)).T,
        hit,
        habits.wariness[:, 0],
    )


def at_stage(state, stage, spare=-1, carries=0.0):
    """The critic's inputs at a stage: 0 between moves, then team, vote and card.

    `spare` counts the spies aboard beyond those needed, and `carries` is the chance of a yes.
    """
    stages = (stage == each for each in (1, 2, 3))
    doomed = spare >= 0
    extra = columns((len(state),), *stages, doomed, spare > 0, carries, carries * doomed)
    return np.concatenate([state, extra], axis=1)
