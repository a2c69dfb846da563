"""Outside bots make statements, and hear those of others."""

import json

import pytest

from resistance import Play, Stance, Talk
from resistance.arena.errors import BotFailure
from resistance.arena.outside.piped_players import open_bot
from resistance.arena.outside.players import checked_talk
from resistance.bots import protocol
from tests.arena.helpers import invoke, phases, python_command

CLASS = """
from resistance import RandomBot, Talk

class Mine(RandomBot):
    def table_talk(self, view, you, move):
        if len(view.board.proposals) == 0:
            return Talk("[red]I suspect Seat 1", {2: "trust"})
"""
PROGRAM = """
import json, sys
for line in sys.stdin:
    heard = len(json.loads(line)["record"].get("statements", []))
    stated = [{"about": 3, "stance": sys.argv[1]}]
    print(json.dumps({"approve": True, "say": f"heard {heard}", "statements": stated}), flush=True)
"""


def at_a_vote():
    return next(game for game in phases(0) if game.view().phase == "vote")


@pytest.mark.parametrize("flags", [(), ("--isolate",)])
def test_in_the_arena_its_line_is_heard_and_its_statements_are_recorded(flags, tmp_path):
    (tmp_path / "mine.py").write_text(CLASS, encoding="utf-8")
    arguments = [tmp_path / "mine.py", "random", "--seed", 1, "--replay", 1, *flags]
    record = json.loads(invoke("arena", *arguments, "--json").stdout)
    assert {(each["about"], each["stance"]) for each in record["statements"]} == {
        (1, "suspect"),
        (2, "trust"),
    }
    assert "> [red]I suspect Seat 1 (" in invoke("arena", *arguments).stdout


def test_a_program_hears_statements_and_makes_them(tmp_path):
    (tmp_path / "talker.py").write_text(PROGRAM, encoding="utf-8")
    view = at_a_vote().state(1, 0, "suspect").view(0)
    with open_bot(python_command(tmp_path / "talker.py", "saw_spy")) as player:
        player.decide(view)
        assert player.talk == Talk("heard 1", {3: Stance.SAW_SPY})
        assert protocol.read_talk(protocol.write_talk(player.talk)) == player.talk
    with (
        open_bot(python_command(tmp_path / "talker.py", "hate")) as player,
        pytest.raises(BotFailure, match="bot_reply_malformed"),
    ):
        player.decide(view)


@pytest.mark.parametrize(
    "talk",
    [
        Talk("\x1b[2J"),
        Talk("a" * 301),
        Talk("", {9: "trust"}),
        Talk("", {"Ada": "trust"}),
        Play(True),
    ],
)
def test_talk_that_no_table_would_take_is_a_failure(talk):
    with pytest.raises(BotFailure):
        checked_talk(at_a_vote().view(0), talk)
