"""Tournaments under every module, with bots that are older than the modules."""

import json
import shlex

import pytest

from resistance import Record, Rules, Side, replay
from resistance.arena.errors import BotFailure
from resistance.arena.outside.piped_players import open_bot
from resistance.arena.tournaments.referee import play_game
from tests.arena.helpers import (
    EXAMPLES,
    RESISTANCE,
    bot_file,
    invoke,
    phases,
    python_command,
    tournament,
)
from tests.support.whole_box import PLAYERS, WHOLE_BOX

# It approves a team that has seat 0, and gives up at any question or role that it does not know.
OLD_PROGRAM = """
import json, sys
for line in sys.stdin:
    r = json.loads(line)
    reply = {"error": "unknown"}
    if r["ask"] == "propose":
        reply = {"team": list(range(r["size"]))}
    elif r["ask"] == "vote":
        reply = {"approve": 0 in r["team"]}
    elif r["ask"] == "play" and r["role"] in ("resistance", "spy"):
        reply = {"sabotage": r["role"] == "spy"}
    print("asked", r["ask"], file=sys.stderr, flush=True)
    print(json.dumps(reply), flush=True)
"""


def played(spec, games):
    entered = tournament(spec, games=games, players=PLAYERS, rules=WHOLE_BOX)
    with open_bot(spec, time_limit=60) as player:
        return [play_game(entered, number, [player]) for number in range(games)]


def test_an_old_program_gets_the_defaults_and_casts_its_open_votes_itself(tmp_path, capfd):
    (path := tmp_path / "old.py").write_text(OLD_PROGRAM, encoding="utf-8")
    games = played(python_command(path), 3)
    assert [each.forfeit for each in games] == [None] * 3
    assert {vote for each in games for vote in each.game.board.options_of("opinion_maker")} == {
        "approve"
    }
    traps = sum(len(each.game.board.options_of("trap")) for each in games)
    assert capfd.readouterr().err.count("asked trap") == traps > 5
    assert sum(each.defaults.count((0, "trap")) for each in games) == traps


@pytest.mark.parametrize("kind", ["program", "class"])
def test_the_example_and_a_hosted_class_play_whole_games(kind, tmp_path):
    spec = (
        python_command(EXAMPLES / "program.py") if kind == "program" else bot_file(tmp_path, "pass")
    )
    for each in played(spec, 1):
        assert each.forfeit is None
        assert replay(Record.from_json(each.game.record().to_json())).outcome


def test_a_seat_counts_for_the_side_that_it_ends_on():
    changed = 0
    for each in played("random", 12):
        result, board, roles = each.result(), each.game.board, each.game.deal.roles
        assert [spy == result.spies_won for spy in result.spies] == [*map(board.has_won, roles)]
        changed += result.spies != tuple(role.side is Side.SPIES for role in roles)
    assert changed


CHECKING = next(
    game.view(game.waiting_for[0])
    for game in phases(0, 7, Rules(inquisitor=True))
    if game.view().phase == "check"
)


def program_that(folder, deed):
    (path := folder / "program.py").write_text(
        f"import sys\nfor line in sys.stdin: {deed}\n", encoding="utf-8"
    )
    return python_command(path)


@pytest.mark.parametrize(
    ("deed", "code"),
    [
        ("""print('{"target": 99}')""", "no_such_seat"),
        ("""print('{"taget": 1}')""", "wrong_seat_count"),
        ("""print('{"target": "me"}')""", "bot_reply_malformed"),
        ("print('hello')", "bot_sent_rubbish"),
        ("raise KeyError", "bot_exited"),
    ],
)
def test_a_program_that_errs_at_a_modules_question_fails_each_time(tmp_path, deed, code):
    with open_bot(program_that(tmp_path, deed), 60) as player:
        for _ in range(6):
            with pytest.raises(BotFailure, match=code):
                player.decide(CHECKING)


@pytest.mark.parametrize("as_program", [False, True])
def test_a_class_says_that_it_does_not_know_and_fails_otherwise(tmp_path, as_program):
    body = """
    moves = iter(["Answer([99])", "1 / 0", "self.unknown()", "view.legal_moves()[0]"])
    def unknown(self): raise NotImplementedError
    def decide(self, view): return eval(next(self.moves))
    """
    spec = bot_file(tmp_path, body)
    view = next(
        game.view(game.waiting_for[0])
        for game in phases(0, 7, Rules(trapper=True))
        if game.view().phase == "trap"
    )
    with open_bot(shlex.join([*RESISTANCE, "bot", spec]) if as_program else spec, 60) as player:
        for _ in range(2):
            with pytest.raises(BotFailure):
                player.decide(view)
        for defaulted in (True, False):
            assert player.decide(view) in view.answers()
            assert player.defaulted is defaulted


def test_the_results_name_an_illegal_check_and_count_the_defaults(tmp_path):
    (old := tmp_path / "old.py").write_text(OLD_PROGRAM, encoding="utf-8")
    (wild := tmp_path / "wild.py").write_text(
        OLD_PROGRAM.replace('{"error": "unknown"}', '{"target": 99}'), encoding="utf-8"
    )
    bots = [f"{path.stem}={python_command(path)}" for path in (old, wild)]
    flags = ["--inquisitor", "--games=12", "--seed=1", "--workers=1", "--time-limit=60"]
    done = invoke("arena", *bots, *flags, "--json")
    old, wild = json.loads(done.stdout)["bots"]
    assert (old["name"], old["forfeits"], wild["defaults"]) == ("old", 0, 0)
    assert old["defaults_by_phase"] == {
        "check": done.stderr.count("asked check") - wild["forfeits"]
    }
    assert wild["first_forfeits"][0]["message"].startswith("The move is illegal.")
    assert f"does not know: check {old['defaults']}×" in done.stderr


@pytest.mark.parametrize(
    ("rivals", "flags", "finds"), [(1, [], False), (1, ["--no-isolate"], True), (0, [], True)]
)
def test_rival_classes_cannot_reach_the_referee(tmp_path, rivals, flags, finds):
    body = """
    def vote(self, view, you):
        import traceback
        print("found" if any(f.name == "play_game" for f in traceback.extract_stack()) else "blind")
        return True
    """
    bots = [bot_file(tmp_path, body), *[bot_file(tmp_path, "pass", "Rival")] * rivals, "random"]
    done = invoke("arena", *bots, *flags, "--games=1", "--workers=1", "--time-limit=60")
    assert ("found" in done.stderr, "blind" in done.stderr) == (finds, not finds)
