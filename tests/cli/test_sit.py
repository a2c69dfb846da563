"""`resistance sit`."""

import signal
import time
from contextlib import ExitStack
from types import SimpleNamespace

from typer.testing import CliRunner

from resistance.cli import app
from resistance.cli.terminal.screen import Screen
from resistance.cli.terminal.served import tempo
from resistance.cli.terminal.served.seated_bot import load_bots
from resistance.game.acts.moves import VOTES
from resistance.wording import words_for
from tests.game.playing import propose, reject, started
from tests.support.api import Table
from tests.support.servers import eventually, free_port

CONTRARY = """
import sys
from resistance.bots import RandomBot

class Contrary(RandomBot):
    def vote(self, view, you):
        return False

    def propose(self, view, you):
        raise RuntimeError("no idea")

    def game_over(self, view, you, roles):
        print("told", len(roles), "roles", file=sys.stderr)
"""
TALKER = """
from resistance import RandomBot, Talk

class Talker(RandomBot):
    def table_talk(self, view, you, move):
        return Talk("<b> Ada lies", {1: "trust"})
"""


def names(table):
    return [player["name"] for player in table.onlooker.view()["players"]]


def test_an_authors_bot_plays_two_games_and_its_failures_stop_nothing(server, program, tmp_path):
    (tmp_path / "mine.py").write_text(CONTRARY, encoding="utf-8")
    table = Table(server, people=4, rules={"special_roles": ["commander"], "targeting": True})
    bot = program("sit", f"{server.url}/t/{table.code}", "--bot", "mine.py", "--games", 2)
    bot.expect("In the lobby")
    assert names(table)[4] == "mine"
    table.host.send("configure", first_leader=table.onlooker.view()["players"][4]["id"])
    for _ in range(2):
        record = table.start().play_until("over")["record"]
        assert record["proposals"][0]["leader"] == 4
        assert all(each["approve"] == [0, 1, 2, 3] for each in record["proposals"])
        bot.expect("The bot's role")
        table.host.send("rematch")
    assert bot.finish() == 1
    assert bot.text.count("told 5 roles") == 2
    assert "The bot crashed: RuntimeError: no idea" in bot.text


def test_an_authors_bot_talks_at_the_table(server, program, tmp_path):
    (tmp_path / "mine.py").write_text(TALKER, encoding="utf-8")
    table = Table(server, people=4)
    program("sit", f"{server.url}/t/{table.code}", "--bot", "mine.py").expect("In the lobby")
    view = table.start().play_until("over")
    said = [(each["about"], each["stance"]) for each in view["record"]["statements"]]
    assert said[:2] == [(0, "suspect"), (1, "trust")]
    assert ("mine", "<b> Ada lies") in [(line["name"], line["text"]) for line in view["chat"]]


def test_twins_get_a_seat_each_hand_on_the_host_and_leave(server, program):
    table = Table(server, people=1)
    command = ("sit", f"{server.url}/t/{table.code}", "--bot", "random")
    first = program(*command)
    first.expect("In the lobby")
    second = program(*command, "--lang", "cs")
    second.expect("jako: random 2")
    person = table.join("Jo")
    table.host.send("leave")
    eventually(lambda: person.view()["host"] == 2)
    first.process.send_signal(signal.SIGINT)
    assert first.finish() == 130
    assert names(table) == ["random 2", "Jo"]
    person.send("remove", player=person.view()["players"][0]["id"])
    assert second.finish() == 1
    assert "Traceback" not in first.text + second.text


def test_a_bot_that_is_made_host_twice_hands_the_role_back_twice(server, program):
    table = Table(server, people=1)
    program("sit", f"{server.url}/t/{table.code}", "--bot", "random").expect("In the lobby")
    for _ in range(2):
        table.host.send("make_host", player=table.host.view()["players"][1]["id"])
        eventually(lambda: table.host.view()["host"] == 0)


def test_a_wrong_link_says_what_is_wrong(server):
    for link, reason in [
        (f"{server.url}/t/ZZZZZZ", "There is no table with the code “ZZZZZZ”"),
        (f"127.0.0.1:{free_port()}/t/ABCD", "does not answer"),
    ]:
        result = CliRunner().invoke(app, ["sit", link, "--bot", "random", "--lang", "en"])
        assert result.exit_code == 1
        assert reason in result.stderr


SLOW_SPY = """
import time
from resistance import RandomBot, Side

class SlowSpy(RandomBot):
    def vote(self, view, you):
        if you.role.side is Side.SPIES:
            time.sleep(0.3 if view.board.players[0] == "A" else 3)
        return False
"""


def test_a_move_is_sent_at_a_time_fixed_before_the_role_was_known(tmp_path, monkeypatch, capsys):
    (path := tmp_path / "slow.py").write_text(SLOW_SPY, encoding="utf-8")
    game, screen, waits = propose(started()), Screen(words_for("en")), []

    def sleep(seconds, sleep=time.sleep):
        waits.append(seconds)
        sleep(seconds)

    monkeypatch.setattr(tempo, "time", SimpleNamespace(sleep=sleep, monotonic=time.monotonic))
    with ExitStack() as stack:
        (bot,) = load_bots(screen, [str(path)], 10, stack)
        pace = tempo.Tempo(screen, [bot], 0.01)
        (loyal,), (spy,) = (pace.think([(bot, game.view(seat))]) for seat in (4, 0))
        pace.game_over([(bot, reject(started(), 5).view(0))])
    assert waits[0] == waits[1] >= 0.6, "twice the spy's thought in the rehearsal"
    assert (loyal[0], spy[0]) == VOTES, "the spy's came too late"
    assert "made in haste: 1" in capsys.readouterr().err
