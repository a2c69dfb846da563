"""A review judges by what the seat knew, names what was better, and ignores noise."""

import json
from random import Random

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from resistance import Deal, ExpertBot, Game, Record, Role, Rules, Side
from resistance.bots.selfplay import play_out
from resistance.cli import app
from resistance.game.records.record import StandInMove
from resistance.review import Slip, review
from resistance.review.again import retry
from resistance.wording import LANGUAGES, words_for
from resistance.wording.review import review_told
from tests.deduction.games import played, random_game
from tests.support.whole_box import eventful_game

ALL = range(5)
# Ada sees Dana fail beside her, and then lets her go again.
FORGETFUL = played(([0, 3], ALL, 1), ([0, 1, 2], ALL, 0), ([2, 3], [0, 2, 3], 1))


def with_roles(board, roles="resistance resistance resistance spy spy"):
    return Record.from_dict(
        Record.of(board).to_dict()
        | {"roles": roles.split(), "rules": {"preset": board.rules.preset}}
    )


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], env={"RESISTANCE_LANG": "en"})


def found(record, seat):
    return [(each.proposal, each.slip) for each in review(record, seat).mistakes]


def test_a_yes_to_a_known_spy_is_told_with_the_better_team_and_the_fact():
    record = with_roles(FORGETFUL)
    lesson = review_told(words_for("en"), record, review(record, 0))[0]
    assert (lesson.title, lesson.did) == ("A yes to a risky team", "You approved Cyril and Dana.")
    assert lesson.better == "Better: reject."
    assert "it was 0% safe, against" in lesson.why
    assert "Dana is on the team that fails mission 1." in lesson.why


def test_a_leader_is_given_a_team_by_name():
    worst = review(with_roles(FORGETFUL), 2).mistakes[0]
    assert (worst.slip, worst.played.seats) == (Slip.RISKY_TEAM, (2, 3))
    assert 2 in worst.other.seats
    assert 3 not in worst.other.seats


def test_nothing_is_judged_by_hindsight():
    """Neither the others' true roles nor what came later change a verdict."""
    told = review(with_roles(FORGETFUL), 0).mistakes
    assert (
        review(with_roles(FORGETFUL, "resistance spy resistance spy resistance"), 0).mistakes
        == told
    )
    lucky = played(([0, 3], ALL, 1), ([0, 1, 2], ALL, 0), ([2, 3], ALL, 0))
    assert review(with_roles(lucky), 0).mistakes == told


def test_an_ordinary_opening_is_no_mistake():
    record = with_roles(played(([0, 3], ALL, 0)))
    assert [found(record, seat) for seat in range(3)] == [[]] * 3


def test_a_commander_is_held_to_what_a_commander_sees():
    board = played(([0, 1], ALL, 0), ([1, 2, 3], ALL, 1), ([2, 4], ALL, 1))
    assert (3, Slip.RISKY_TEAM) in found(
        with_roles(board, "resistance resistance commander spy spy"), 2
    )


def test_a_no_to_the_fifth_proposal_is_always_a_mistake():
    board = played(*[([0, 1], [], None)] * 4, ([0, 3], [0, 2, 3, 4], 1))
    assert found(with_roles(board), 1) == [(5, Slip.FATAL_REJECTION)]


def test_cards_are_judged_for_a_spy_and_for_a_loyal_saboteur():
    record = with_roles(played(([0, 1], ALL, 0), ([0, 1, 2], ALL, 0), ([0, 3], ALL, 0)))
    assert found(record, 3)[0] == (3, Slip.HELD_BACK)
    record = with_roles(played(([0, 1], ALL, 1), rules=Rules("basic")))
    record = replace(record, proposals=(replace(record.proposals[0], saboteurs=(0,)),))
    assert (found(record, 0), found(record, 1)) == ([(1, Slip.WRONG_CARD)], [])


def test_a_stand_ins_move_is_not_judged():
    record = replace(with_roles(FORGETFUL), stand_in_moves=(StandInMove(3, "vote", 0),))
    assert found(record, 0) == []


def test_talk_can_be_what_gave_a_spy_away():
    board = played(([0, 1], ALL, 0)).state(4, 4, "suspect")
    tell = review(with_roles(board.propose([0, 1, 2]).count_votes(ALL).finish_mission(0)), 4).tell
    assert (tell.kind, tell.proposal) == ("talk", 1)
    assert tell.with_it > tell.without + 0.3


@pytest.mark.parametrize("seed", range(8))
def test_any_game_is_reviewed_in_three_moments_at_most(seed):
    record = random_game(seed)[-1].record()
    for seat in 0, 3:
        told = review(record, seat)
        assert all(0 < each.loss <= 1 and each.other != each.played for each in told.mistakes)
        for language in LANGUAGES:
            assert len(review_told(words_for(language), record, told)) <= 3


def test_the_command_prints_a_line_a_game(tmp_path):
    (file := tmp_path / "games.jsonl").write_text(f"{with_roles(FORGETFUL).to_json()}\n" * 2)
    lines = [
        json.loads(line) for line in run("review", file, "--seat", 0, "--json").stdout.splitlines()
    ]
    (moment,) = lines[0]["moments"]
    assert lines[1] == lines[0]
    assert 0 < moment.pop("loss") < 1
    assert moment == {"proposal": 3, "kind": "vote", "played": "approve", "better": "reject"}
    assert "- A yes to a risky team" in run("review", file, "--seat", 0).stdout
    refused = run("review", file, "--seat", 7, "--json")
    assert (refused.exit_code, [*json.loads(refused.stdout.splitlines()[0])]) == (1, ["error"])


def resumed(record, seat, proposal, seed, kind="vote"):
    again = retry(record, seat, proposal, kind, Random(seed))
    game = Game.start(record.players, again.deal, record.rules)
    for mover, move in again.moves:
        game = game.play(mover, move)
    return game


def test_a_second_try_deals_afresh_only_what_the_seat_did_not_know():
    rules = Rules("published", special_roles=(Role.COMMANDER,))
    record = play_out(
        Game.start("ABCDEFG", Deal.draw(7, Random(1), rules), rules), ExpertBot(Random(1))
    ).record()
    for role in Role.RESISTANCE, Role.SPY:
        seat = record.roles.index(role)
        games = [resumed(record, seat, 3, seed) for seed in range(12)]
        assert len({(game.board, game.knowledge[seat]) for game in games}) == 1
        assert len({game.deal.roles for game in games}) > 1
        sides = {tuple(each.side is Side.SPIES for each in game.deal.roles) for game in games}
        assert (len(sides) == 1) == (role is Role.SPY)


def test_a_second_try_works_under_every_module_and_reshuffles_the_decks():
    states = eventful_game()
    record = states[-1].record()
    number = len(record.proposals) // 2
    then = next(
        g for g in states if g.view().phase == "vote" and len(g.board.proposals) == number - 1
    )
    for seat in 0, 5:
        game = resumed(record, seat, number, seat)
        assert game.view(seat) == then.view(seat)
        assert game.deal.decks != then.deal.decks
