"""The modules and roles that change what becomes of mission cards."""

import pytest
from msgspec.structs import replace

from resistance import Answer, Board, Event, Question, Record, Rules, replay
from tests.game.playing import (
    NAMES,
    answer,
    cards,
    dealt,
    propose,
    refused,
    run_missions,
    started,
    vote,
)

SEVEN = "spy spy_reverser spy reverser resistance resistance resistance"


def out(game, team=None):
    return vote(propose(game, team))


def test_the_trapper_sees_one_card_of_a_larger_team_and_takes_it_out():
    game = started(trapper=True, first_leader=4)
    assert [game.board.team_size(mission) for mission in range(1, 6)] == [3, 4, 3, 4, 4]
    game = cards(out(game, (0, 1, 2)), fail=[0])
    assert (game.waiting_for, game.view().question) == (
        (4,),
        Question("trap", "seats", (0, 1, 2), 1),
    )
    with refused("wrong_seat_count"):
        answer(game)
    caught, missed = answer(game, 0), answer(game, 2)
    assert (caught.board.results[0], missed.board.results[0]) == (True, False)
    assert [view.you.seen for view in caught.views()] == [()] * 4 + [
        (Event("trap", 1, 4, (0,), "fail"),)
    ]
    assert caught.view().record().events == (Event("trap", 1, 4, (0,)),)
    assert (caught.record().proposals[0].fails, caught.record().proposals[0].saboteurs) == (0, (0,))


def test_a_trapped_team_shows_one_card_fewer():
    board = Board.start(NAMES[:5], Rules(trapper=True)).propose((0, 1, 2)).count_votes(range(5))
    board = board.collect_cards()
    with refused("impossible_fails", most=2):
        board.enter(board.event([0])).finish_mission(3)


def test_the_sergeant_is_named_before_the_vote_and_is_gone_after_a_rejection():
    game = propose(started(sergeant=True), (0, 3))
    assert game.view().question == Question("appoint", "seats", (3,), 1)
    game = answer(game, 3)
    assert (game.view().phase, game.board.holders("sergeant")) == ("vote", (3,))
    assert vote(game, yes=()).board.tokens == ()


@pytest.mark.parametrize(("fail", "pick", "fails"), [([0], (0,), 0), ([], (0,), 1), ([0], (), 1)])
def test_the_sergeant_may_turn_another_card_into_its_opposite(fail, pick, fails):
    game = cards(vote(answer(propose(started(sergeant=True), (0, 3)), 3)), fail=fail)
    assert game.view().question == Question("swap", "seats", (0,), 1, optional=True)
    game = answer(game, *pick)
    assert (game.board.proposals[0].fails, game.board.tokens) == (fails, ())
    assert [each.option for each in game.view(3).you.seen] == ["fail" if fail else "success"] * len(
        pick
    )
    assert game.view(0).you.sabotaged == (1,) * len(fail)


def test_a_swap_leaves_a_reverse_as_it_is_and_comes_before_the_trap():
    game = propose(started(SEVEN, sergeant=True, trapper=True), (0, 1, 2))
    game = cards(vote(answer(game, 2)), reverse=[1])
    assert answer(answer(game, 1), 1).view(0).you.seen[0].option == "reverse"
    assert answer(answer(game, 0), 0).view(0).you.seen[0].option == "fail"


@pytest.mark.parametrize(
    ("played", "counts", "succeeds"),
    [
        ({"reverse": [1]}, (0, 1), False),
        ({"reverse": [3], "fail": [0]}, (1, 1), True),
        ({"reverse": [1, 3]}, (0, 2), True),
        ({"reverse": [1, 3], "fail": [0]}, (1, 2), False),
        ({"reverse": [0], "fail": [1, 3]}, (0, 0), True),
    ],
)
def test_one_reverse_inverts_and_only_a_reversers_counts(played, counts, succeeds):
    game = out(run_missions(started(SEVEN), "S"), (0, 1, 3))
    assert game.view().question.options == ("success", "fail", "reverse")
    game = cards(game, **played)
    written = game.view().record().to_dict()["proposals"][1]
    assert ((written["fails"], written["reverses"]), game.board.results[1]) == (counts, succeeds)
    assert "reversers" not in written
    assert replay(game.record()) == game.board


def test_the_threshold_comes_before_the_reverse():
    game = out(run_missions(started(SEVEN, preset="published"), "SSF"), (0, 1, 2, 3))
    assert cards(game, fail=[0], reverse=[3]).board.results[3] is False
    assert cards(game, fail=[0, 2], reverse=[3]).board.results[3] is True


def test_a_lunatic_always_fails_and_a_brute_only_three_times():
    lunatic = started("lunatic spy resistance resistance resistance")
    assert run_missions(lunatic, "S").board.results[0] is False
    brute = run_missions(started("brute spy resistance resistance resistance"), "SFFF")
    assert brute.board.results == (True, False, False, True, None)
    assert brute.view(0).you.sabotaged == (2, 3)


@pytest.mark.parametrize(
    ("roles", "change", "code"),
    [
        (SEVEN, {"reverses": 1, "reversers": (0,)}, "card_against_role"),
        (SEVEN, {"reverses": 1, "reversers": (3,)}, "card_against_role"),
        (SEVEN, {"reverses": 0, "reversers": (1,)}, "count_against_cards"),
        (SEVEN, {"reverses": 2, "reversers": None}, "count_against_cards"),
        (SEVEN, {"reverses": 3, "reversers": None}, "impossible_reverses"),
        (SEVEN, {"fails": 1, "saboteurs": (1,)}, "resistance_sabotaged"),
        (5, {"reverses": 1}, "impossible_reverses"),
        ("lunatic spy" + " resistance" * 3, {"fails": 0, "saboteurs": ()}, "card_against_role"),
        ("lunatic spy" + " resistance" * 3, {"fails": 0, "saboteurs": None}, "count_against_cards"),
    ],
)
def test_a_record_is_held_to_the_cards_that_its_roles_can_play(roles, change, code):
    record = run_missions(started(roles), "S").record()
    with refused(code):
        replay(replace(record, proposals=(replace(record.proposals[0], **change),)))


def test_a_record_need_not_say_who_reversed():
    fields = cards(out(started(SEVEN)), reverse=[1]).record().to_dict()
    assert fields["proposals"][0].pop("reversers") == [1]
    assert replay(Record.from_dict(fields)).results[0] is False


def test_a_card_that_may_not_be_played_is_stored_as_the_one_that_counts():
    game = out(started(SEVEN))
    assert game.counted(0, Answer(option="reverse")) == game.counted(1, Answer(option="fail"))


def test_a_side_has_one_reverser_at_most():
    with refused("too_many_reversers"):
        dealt("spy_reverser blind_reverser resistance resistance resistance")
