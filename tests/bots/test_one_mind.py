"""What a bot does, the reason that it gives, and what the analysis says of it all agree."""

from functools import cache
from random import Random

from resistance import Deal, ExpertBot, Game, Rules
from resistance.bots.explanation import explain_moves
from resistance.bots.selfplay import play_out
from resistance.review import review

ROLES = ((), ("commander", "bodyguard", "false_commander"), ("commander", "blind_spy"))
FOR = {"team_safest", "team_good_enough", "vote_to_learn", "vote_running_out", "vote_own_team"}
FOR |= {"vote_spies_aboard", "vote_last_chance", "vote_last_chance_spy", "vote_yes_in_cover"}
AGAINST = {"vote_safer_team", "vote_no_in_cover", "vote_no_spies", "vote_to_end_it"}
AGAINST |= {"vote_to_wait"}


@cache
def games():
    dice, played = Random(0), []
    for number in range(18):
        players = (5, 7)[number % 2]
        rules = Rules(special_roles=ROLES[number % 3], inquisitor=number % 4 == 0)
        game = Game.start("ABCDEFG"[:players], Deal.draw(players, dice, rules), rules)
        if number % 5 < 2:
            game = game.state(0, 1, "suspect").state(2, 3, "trust")
        record = play_out(game, ExpertBot(dice)).record()
        explained = explain_moves(record, ["expert"] * players)
        played.append((record, [[e for e in explained if e.seat == s] for s in range(players)]))
    return played


def test_each_reason_argues_for_the_move_that_was_made():
    for each in (each for _, seats in games() for own in seats for each in own):
        code, numbers = each.remark.code, each.remark.numbers
        assert code != "move_unexplained"
        if each.phase == "vote" and code != "vote_persuaded":
            assert code in (FOR if each.move.option == "approve" else AGAINST)
        if code in ("vote_safer_team", "vote_no_in_cover"):
            assert numbers[0] < numbers[1]
        if code == "vote_to_wait":
            assert numbers[0] <= 50
        if each.phase == "mission":
            assert (each.move.option == "fail") == (code in ("card_decisive", "card_worth_it"))


def test_a_leader_backs_its_own_team():
    assert all(each.leader in each.approve for record, _ in games() for each in record.proposals)


def test_the_review_never_faults_the_experts_shot():
    shots = [record for record, _ in games() if record.target is not None]
    assert shots
    for record in shots:
        assert "shot" not in [each.kind for each in review(record, record.assassin).mistakes]
