import json
from functools import partial

from tests.arena.helpers import invoke

simulate = partial(invoke, "simulate")


def test_a_seed_repeats_its_games():
    first, again, other = (
        json.loads(simulate("--players", 6, "--games", 70_000, "--seed", seed, "--json").stdout)
        for seed in (0, 0, -1)
    )
    assert list(first) == ["games", "resistance_wins", "seconds"]
    assert first["games"] == 70_000
    assert first["resistance_wins"] == again["resistance_wins"] != other["resistance_wins"]
    told = simulate("--players", 6, "--games", 70_000, "--seed", 0).stdout
    assert f"The resistance wins {first['resistance_wins']} of 70000" in told


def test_modules_are_refused_by_name():
    done = simulate("--inquisitor", "--roles", "commander")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "so not: inquisitor, commander." in done.stderr
