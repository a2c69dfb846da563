"""Tournaments under every module, with bots that are older than the modules."""

import pytest

from resistance import Record, Side, replay
from resistance.arena.outside.piped_players import open_bot
from resistance.arena.tournaments.referee import play_game
from tests.arena.helpers import EXAMPLES, bot_file, python_command, tournament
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
    assert capfd.readouterr().err.count("asked trap") == 5 < traps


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
