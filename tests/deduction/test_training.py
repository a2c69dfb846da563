import gzip
import json
import runpy
import subprocess
import sys
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from resistance.deduction import seat_histories
from resistance.deduction.network import fitted_weights
from resistance.deduction.training import (
    Example,
    Settings,
    batch_of,
    initial_weights,
    loss_and_gradient,
)
from resistance.game import Record, Rules, replay
from tests.deduction.games import random_game
from tests.support.outside import HUMAN_GAMES, OUTSIDE, needs_outside_data

ROOT = Path(__file__).parents[2]
RULES = Rules("published", special_roles=("commander",))


def test_the_gradient_is_the_slope_of_the_loss():
    game, dice, settings = random_game(1, 7, RULES)[-1], np.random.default_rng(0), Settings()
    batch = batch_of([Example(game.board, game.deal.roles)] * 2, np.float64)
    weights = initial_weights(batch.features, settings, dice)
    _, gradient = loss_and_gradient(weights, batch, settings)
    for name, weight in weights.items():
        nudge = 1e-6 * dice.normal(size=weight.shape)
        up, _ = loss_and_gradient(weights | {name: weight + nudge}, batch, settings)
        down, _ = loss_and_gradient(weights | {name: weight - nudge}, batch, settings)
        assert (up - down) / 2 == pytest.approx(np.sum(gradient[name] * nudge), rel=1e-4), name


def test_the_command_fits_weights_of_the_shipped_shape_and_validates(tmp_path):
    games, out, plot = tmp_path / "games.jsonl", tmp_path / "out.npz", tmp_path / "plot.svg"
    lines = [random_game(seed, 5, RULES)[-1].record().to_json() for seed in range(20)]
    games.write_text("\n".join(lines), encoding="utf-8")

    def run(action, *flags):
        command = [sys.executable, ROOT / "scripts/fit_deduction.py", action, games, *flags]
        return subprocess.run([*command, "--epochs=1"], capture_output=True, check=True).stdout

    run("fit", "--out", out)
    with np.load(out) as saved:
        shapes = {name: saved[name].shape for name in saved.files}
    assert shapes == {name: weight.shape for name, weight in fitted_weights().items()}
    assert b"| the model | 20 | 0." in run("validate", "--folds=2", "--plot", plot)
    assert ElementTree.parse(plot).findall("{*}circle")


@needs_outside_data
def test_the_shipped_weights_still_fit_the_features():
    """They were fitted on these games, so this catches drift; it measures no skill."""
    with gzip.open(HUMAN_GAMES) as file:
        games = [json.loads(line) for line in islice(file, 2000)]
    histories = seat_histories([replay(Record.from_dict(game)) for game in games])
    score = runpy.run_path(str(OUTSIDE / "bin/deduction-score"))["score"]
    figures = score(games, [{"spy_probability": each.tolist()} for each in histories])
    assert figures["all_cuts"]["log_loss"] < 0.585
    assert figures["last_cut"]["log_loss"] < 0.465
    assert figures["last_cut"]["top_k"] > 0.69
