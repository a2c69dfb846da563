"""Special roles, the shot and the Inquisitor, sentence by sentence."""

from collections import Counter
from random import Random

import pytest

from resistance import Check, Deal, Event, Finding, Game, Outcome, Propose, Rules, Shoot
from resistance.game.modules.inquisitor import holders
from tests.game.playing import NAMES, dealt, refused, reject, run_mission, run_missions, started

# Seats:  0   1               2          3         4         5         6 to 9
ALL = "spy false_commander deep_cover blind_spy commander bodyguard" + " resistance" * 4
FIVE = "spy deep_cover commander bodyguard resistance"


def sights(game):
    return [(known.known_spies, known.commanders) for known in game.knowledge[:7]]


def test_special_roles_replace_plain_ones_on_their_side():
    rules = Rules(special_roles=("commander", "bodyguard", "deep_cover"))
    assert Counter(Deal.draw(7, Random(0), rules).roles) == {
        "commander": 1,
        "bodyguard": 1,
        "resistance": 2,
        "deep_cover": 1,
        "spy": 2,
    }


def test_who_sees_whom():
    assert sights(dealt(ALL, assassin=0)) == [
        ((0, 1, 2), ()),
        ((0, 1, 2), ()),
        ((0, 1, 2), ()),
        ((3,), ()),
        ((0, 1, 3), ()),
        ((), (1, 4)),
        ((), ()),
    ]


def test_isolated_spies_lose_only_their_sight_of_each_other():
    assert sights(dealt(ALL, assassin=0, isolated_spies=True)) == [
        ((0,), ()),
        ((1,), ()),
        ((2,), ()),
        ((3,), ()),
        ((0, 1, 3), ()),
        ((), (1, 4)),
        ((), ()),
    ]


def test_the_third_success_opens_the_shot_with_roles_still_hidden():
    game = run_missions(started(FIVE, assassin=1), "SS")
    assert game.view().record().assassin is None
    view = run_mission(game).view()
    assert (view.phase, view.waiting_for, view.board.outcome) == ("shot", (1,), None)
    assert (view.revealed, view.record().roles, view.record().assassin) == (None, None, 1)


@pytest.mark.parametrize(
    ("target", "outcome"),
    [
        (2, Outcome("spies", "shot_hit")),
        (3, Outcome("resistance", "shot_missed")),
        (4, Outcome("resistance", "shot_missed")),
        (0, Outcome("resistance", "shot_missed")),
    ],
)
def test_only_the_commander_is_a_hit_and_a_spy_is_a_miss(target, outcome):
    game = run_missions(started(FIVE, assassin=1), "SSS").play(1, Shoot(target))
    assert game.outcome == outcome
    assert (game.view().record().assassin, game.view().record().target) == (1, target)


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, Shoot(1), "shot_self"),
        (1, Shoot(5), "no_such_seat"),
        (0, Shoot(2), "not_your_choice"),
        (1, Check(2), "wrong_phase"),
    ],
)
def test_a_bad_shot(seat, move, code):
    with refused(code):
        run_missions(started(FIVE, assassin=1), "SSS").play(seat, move)


def test_spies_who_win_anyway_take_no_shot():
    assert run_missions(started(FIVE, assassin=1), "FFF").outcome.reason == "three_failures"
    assert reject(started(FIVE, assassin=1), 5).outcome.reason == "five_rejections"


def test_no_commander_no_shot_and_absent_roles_go_unseen():
    game = started("false_commander deep_cover bodyguard resistance resistance")
    assert game.view(2).you.commanders == (0,)
    assert started("spy spy bodyguard resistance resistance").view(2).you.commanders == ()
    assert run_missions(game, "SSS").outcome == Outcome("resistance", "three_successes")


def test_any_list_that_fits_is_legal_and_public():
    game = started("blind_spy blind_spy commander commander bodyguard", assassin=1)
    assert game.view().record().to_dict()["rules"]["special_roles"] == [
        "commander",
        "commander",
        "bodyguard",
        "blind_spy",
        "blind_spy",
    ]
    assert run_missions(game, "SSS").play(1, Shoot(3)).outcome.reason == "shot_hit"


@pytest.mark.parametrize(
    ("roles", "assassin_role", "code"),
    [
        ("false_commander deep_cover blind_spy", None, "too_many_spy_roles"),
        ("commander bodyguard bodyguard bodyguard", None, "too_many_resistance_roles"),
        ("commander", "deep_cover", "assassin_role_absent"),
        ("commander", "commander", "assassin_role_not_spy"),
        ("spy", None, "role_not_special"),
    ],
)
def test_a_set_up_that_does_not_fit(roles, assassin_role, code):
    with refused(code):
        Rules(special_roles=roles.split(), assassin_role=assassin_role).roles(5)


@pytest.mark.parametrize(
    ("roles", "assassin_role", "held_by"),
    [
        ("commander deep_cover", None, {"spy"}),
        ("commander deep_cover blind_spy", None, {"deep_cover", "blind_spy"}),
        ("commander blind_spy", "blind_spy", {"blind_spy"}),
    ],
)
def test_the_shot_goes_to_the_named_role_else_a_plain_spy_else_any(roles, assassin_role, held_by):
    rules = Rules(special_roles=roles.split(), assassin_role=assassin_role)
    deals = [Deal.draw(5, Random(seed), rules) for seed in range(40)]
    assert {deal.roles[deal.assassin] for deal in deals} == held_by


def test_either_plain_spy_may_get_the_shot():
    deals = [Deal.draw(5, Random(seed), Rules(special_roles=["commander"])) for seed in range(40)]
    assert {deal.assassin == deal.roles.index("spy") for deal in deals} == {True, False}


def test_only_the_holder_is_told_at_the_deal():
    game = dealt(FIVE, assassin=1)
    assert [game.view(seat).you.assassin for seat in range(5)] == [False, True, False, False, False]
    with refused("assassin_required"):
        Game.start(NAMES[:5], Deal(tuple(FIVE.split())), game.board.rules)


@pytest.mark.parametrize(("first_leader", "holder"), [(0, 6), (3, 2)])
def test_the_token_starts_at_the_first_leaders_right(first_leader, holder):
    assert holders(dealt(7, inquisitor=True, first_leader=first_leader).board) == (holder,)
    assert holders(dealt(7).board) == ()


def test_checks_follow_missions_two_three_and_four_and_pass_the_token():
    game = run_mission(started(7, inquisitor=True))
    assert game.view().phase == "proposal"
    for result, holder, target in (("F", 6, 0), ("S", 0, 4), ("F", 4, 5)):
        game = run_missions(game, result)
        assert (game.view().phase, game.waiting_for) == ("check", (holder,))
        game = game.play(holder, Check(target))
    assert game.view().board.namings == (
        Event("check", 2, 6, (0,)),
        Event("check", 3, 0, (4,)),
        Event("check", 4, 4, (5,)),
    )
    assert game.waiting_for == (4,)
    assert run_mission(game).view().phase == "over"


def test_a_check_is_compulsory_and_never_of_one_who_has_held_the_token():
    game = run_missions(run_missions(started(inquisitor=True), "SF").play(4, Check(1)), "S")
    assert game.view(1).legal_moves() == (Check(0), Check(2), Check(3))
    for target in (1, 4):
        with refused("former_inquisitor", seat=target):
            game.play(1, Check(target))
    with refused("wrong_phase"):
        game.play(3, Propose((0, 1, 2)))
    with refused("not_your_choice"):
        game.play(4, Check(0))


@pytest.mark.parametrize("isolated", [False, True])
@pytest.mark.parametrize("target", range(7))
def test_a_check_shows_the_true_side_to_the_holder_alone(target, isolated):
    before = run_missions(started(ALL, assassin=0, inquisitor=True, isolated_spies=isolated), "SF")
    game = before.play(9, Check(target))
    you = game.view(9).you
    assert you.findings == (Finding(target, "spies" if target < 4 else "resistance"),)
    assert (you.known_spies, you.briefed_spies) == ((target,) if target < 4 else (), ())
    assert game.knowledge[:9] == before.knowledge[:9]


@pytest.mark.parametrize(("last", "phase"), [("SSS", "shot"), ("FFF", "over")])
def test_no_check_once_a_side_has_three_missions(last, phase):
    game = run_missions(started(FIVE, assassin=0, inquisitor=True), last[:2]).play(4, Check(2))
    assert run_missions(game, last[2]).view().phase == phase


def test_with_targeting_checks_count_missions_played():
    game = run_mission(started(inquisitor=True, targeting=True), mission=3)
    assert game.view().phase == "proposal"
    assert run_mission(game, mission=1).view().phase == "check"
