import msgspec
import pytest

from resistance import IllegalMove, Side
from resistance.arena.outside.specs import parse_spec
from resistance.arena.tournaments.balance import balance_chart, plan, to_json
from resistance.bots.balance import (
    COMPARISONS,
    VARIANTS,
    Balance,
    Measure,
    favours,
    measured,
    of_setup,
)
from resistance.game import setups
from resistance.game.rules import OPTIONS, PRESETS, SPIES
from resistance.wording import words_for
from tests.arena.helpers import ROOT, invoke


def test_every_preset_and_option_has_a_hint():
    assert set(COMPARISONS) >= {*PRESETS, *OPTIONS}
    hints = {favours(choice, players) for choice in COMPARISONS for players in SPIES}
    assert hints <= {Side.RESISTANCE, Side.SPIES, None}
    with pytest.raises(IllegalMove):
        favours("targeting", 4)


def test_hints_that_follow_from_the_rules_themselves():
    assert favours("tie_approves", 7) is None
    assert favours("two_fails_on_mission_four", 6) is None


def test_a_hint_tells_whom_turning_the_option_on_helps():
    even, low = Measure(1000, 500, 0, 0, 0), Measure(1000, 300, 0, 0, 0)
    changed = dict.fromkeys(("no tie_approves", "targeting", "published", "commander"), low)
    balance = Balance("", 0, {6: dict.fromkeys(VARIANTS, even) | changed})
    hints = {choice: side for choice in COMPARISONS if (side := balance.favours(choice, 6))}
    assert hints == {
        **dict.fromkeys(("basic", "tie_approves", "bodyguard", "deep_cover"), Side.RESISTANCE),
        **dict.fromkeys(("published", "targeting", "commander"), Side.SPIES),
    }


def test_all_sizes_together_speak_for_a_size_that_leans_the_same_way():
    def size(wins):
        even, other = Measure(100, 50, 0.5, 0, 0), Measure(100, wins, wins / 100, 0, 0)
        return dict.fromkeys(VARIANTS, even) | dict.fromkeys(
            ("targeting", "no tie_approves"), other
        )

    balance = Balance("", 0, {players: size(48 if players == 10 else 62) for players in SPIES})
    hints = [balance.favours("targeting", players) for players in (5, 9, 10)]
    assert hints == [Side.RESISTANCE, Side.RESISTANCE, None]
    assert [balance.favours("tie_approves", players) for players in (5, 6)] == [None, Side.SPIES]


def test_a_size_at_which_both_rules_win_alike_gets_no_hint():
    even, high = Measure(1000, 500, 0.5, 0, 0), Measure(1000, 600, 0.6, 0, 0)
    alike = dict.fromkeys(VARIANTS, even)
    balance = Balance("", 0, dict.fromkeys(SPIES, alike | {"published": high}) | {5: alike})
    assert [balance.favours("basic", players) for players in (5, 6)] == [None, Side.SPIES]
    assert balance.favours("published", 5) is None


def test_the_docs_chart_shows_the_data_that_the_hints_come_from():
    drawn = (ROOT / "docs/balance.svg").read_text(encoding="utf-8")
    assert drawn == balance_chart(words_for("en"), measured())


@pytest.mark.parametrize(
    ("games", "wins", "expected"),
    [
        (1000, 600, Side.RESISTANCE),
        (1000, 400, Side.SPIES),
        (1000, 530, None),
        (10**6, 505_000, None),
    ],
)
def test_an_effect_must_be_both_sure_and_worth_telling(games, wins, expected):
    assert Measure(games, wins, 0, 0, 0).favours(Measure(games, games // 2, 0, 0, 0)) is expected


def test_variants_that_are_the_same_game_are_played_once():
    planned = plan(parse_spec("random"), [5, 8], games=1, seed=1)
    shared = [names for names in planned.values() if len(names) > 1]
    assert shared == [[(5, "basic"), (5, "no tie_approves"), (5, "two_fails_on_mission_four")]]


def test_the_command_saves_its_data_and_chart(tmp_path):
    data, chart = tmp_path / "data.json", tmp_path / "chart.svg"
    flags = ["--bot", "random", "--players", 5, "--games", 30, "--workers", 1]
    done = invoke("balance", *flags, "--data", data, "--chart", chart)
    assert done.exit_code == 0, done.stderr
    balance = msgspec.json.decode(data.read_bytes(), type=Balance)
    assert set(balance.measures[5]) == set(VARIANTS)
    assert data.read_text(encoding="utf-8") == to_json(balance)
    assert chart.read_text(encoding="utf-8") == balance_chart(words_for("en"), balance)
    assert f"{100 * balance.measures[5]['commander'].wins / 30:.1f}" in done.stdout


def test_every_named_set_up_is_measured_at_every_size_from_enough_games():
    games = {of_setup(name, players).games for players in SPIES for name in setups.named(players)}
    assert min(games) >= 2000


@pytest.mark.parametrize(
    ("rate", "ahead"), [(0.44, Side.SPIES), (0.46, None), (0.55, None), (0.56, Side.RESISTANCE)]
)
def test_a_side_is_favoured_above_55_percent(rate, ahead):
    assert Measure(100, round(100 * rate), rate, 0, 1).ahead is ahead
