"""`resistance play`: at this keyboard, and at a served table."""

import re
import signal
import stat
from random import Random

import pytest
from typer.testing import CliRunner

from resistance import Answer, Deal, Game, Propose, Ready, ResistanceError, Rules, Vote
from resistance.cli import app
from resistance.cli.terminal.entries import read_move
from resistance.cli.terminal.served.table_news import _new_lines
from resistance.game.acts.moves import VOTES
from resistance.wording import words_for
from resistance.wording.errors.messages import error_message
from tests.support.api import Table
from tests.support.servers import eventually, free_port, server_thread
from tests.support.whole_box import eventful_game

SECRET_SCREEN = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)
# Whatever is asked, one of these answers it, and the others are refused.
ANY_ANSWER = "y\n1\n2\n3\n4\n5\n1 2\n1 2 3\n1 2 3 4\n"
NAMES = ["Ada", "Bořek", "Jan", "Jan Novák", "Jana"]


def proposing(rules=None):
    game = Game.start(NAMES, Deal.draw(5, Random(1), first_leader=0), rules or Rules())
    for seat in range(5):
        game = game.play(seat, Ready())
    return game


@pytest.mark.parametrize(
    ("typed", "team"),
    [
        ("1 2", (0, 1)),
        ("5,1", (0, 4)),
        ("BOREK a", (0, 1)),
        ("jan novak jan", (2, 3)),
        ("Jan, Jana", (2, 4)),
    ],
)
def test_a_team_is_read_by_number_or_name(typed, team):
    assert read_move(proposing().view(0), typed) == Answer(team, mission=1)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Mission 1 needs a team of 2, not 0."),
        ("2 bořek", "Seat 2 is named twice."),
        ("0 1", "Nobody here is “0”."),
        ("1 6", "Nobody here is “6”."),
        ("1 " + "9" * 5000, "Nobody here is"),
        ("1 ja", "“ja” could be any of: Jan, Jan Novák, Jana."),
        ("3: 1 2", "Mission 1 is next, not mission 3."),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_team_gets_its_reason_in_the_numbers_on_screen(typed, reason):
    with pytest.raises(ResistanceError) as refused:
        read_move(proposing().view(0), typed)
    assert error_message(words_for("en"), refused.value).startswith(reason)


def test_with_targeting_the_mission_comes_first():
    view = proposing(Rules(targeting=True)).view(0)
    assert read_move(view, "4: 1 2 jana") == Answer((0, 1, 4), mission=4)


def test_no_key_is_both_a_vote_and_a_card_or_differs_by_language():
    game = proposing().play(0, Propose((0, 1)))
    voting = game.view(0)
    for seat in range(5):
        game = game.play(seat, Vote(True))
    assert [read_move(voting, key) for key in "yAn"] == [VOTES[True], VOTES[True], VOTES[False]]
    assert [read_move(game.view(0), key) for key in "12"] == [
        Answer(option="success"),
        Answer(option="fail"),
    ]
    for view, keys in [(voting, ["1", "2", ""]), (game.view(0), ["y", "n", "s", ""])]:
        for key in keys:
            with pytest.raises(ResistanceError):
                read_move(view, key)


def test_each_line_of_chat_is_told_once_as_the_window_slides():
    assert _new_lines(list("abca"), list("bcaa")) == ["a"]
    assert _new_lines(list("abc"), list("axbcd")) == ["x", "d"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--name A --name B --side spies", "only when you play alone"),
        ("--side pirates", "no side “pirates”"),
        ("--name Jana --name jana", "too like “Jana”"),
        ("--bot nobody-at-all", "is no bot or program"),
        ("--players 5" + " --bot random" * 5, "need 6 seats"),
        ("--roles mordred,morgana,oberon", "Too many special spies"),
        ("ABCD", "is no table's link"),
        ("http://127.0.0.1:1/t/ABCD --targeting", "the host sets up"),
    ],
)
def test_bad_usage(arguments, reason):
    result = CliRunner().invoke(app, ["play", "--lang", "en", *arguments.split()])
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_alone_with_a_side_a_seed_and_bots_that_talk(program):
    def run(rounds):
        game = program("play", "--name", "[b]Jo", "--side", "spies", "--seed", 4)
        game.press("/help\n/nope\n/ask 2\n/trust echo\n/say Kobra lies\n")
        game.press("/role\n/board\n/rules\n/history\n" + ANY_ANSWER * rounds)
        game.end_input()
        assert game.finish() == 0
        return game.text

    text = run(60)
    assert text.count("Your role: Spy") == 2
    assert re.search(r"\[b\]Jo +Spy", text)
    assert re.search(r"proposes for mission \d: .*\n  <\w+> \w", text)
    assert "There is no command /nope here." in text
    assert re.search(r"<Atlas> .*\n(?s:.*)<\[b\]Jo> I trust Echo.\n  <Echo> \w", text)
    assert re.search(r"<\[b\]Jo> Kobra lies\n +\(suspects: Kobra\)\n  <Kobra> \w", text)
    assert ("The spies win" in text) == ("Your side wins." in text)
    start, unfinished, _ = run(3).partition("The game is left unfinished.")
    assert unfinished
    assert text.startswith(start)


def test_statements_at_a_served_table(server, program):
    table = Table(server, people=4)
    game = program("play", link(table), "--name", "Jo", terminal=True)
    game.expect("Waiting for the host")
    table.start().host.send("say", text="Jo is lying")
    game.expect(r"\(suspects: Jo\)")
    game.enter("/spy ada")
    game.expect("<Jo> I saw that Ada is a spy.")
    assert table.host.view()["record"]["statements"][-1]["stance"] == "saw_spy"


def test_sitting_out_and_a_show_of_hands_at_a_served_table(server, program):
    table = Table(server, people=4, show_of_hands=True)
    game = program("play", link(table), "--name", "Jo")
    game.expect("In the lobby")
    game.enter("/out")
    game.expect("You are only watching.")
    game.enter("/in")
    game.expect("In the lobby: .*5 Jo")
    table.start()
    game.expect("Look at your secret role")
    game.enter("/away")
    table.play_until("vote")
    game.expect("Ada proposes")
    game.enter("/hands ada 3")
    game.expect("Hands up: Ada, Cyril")


def test_in_czech_on_a_console_that_lacks_its_letters(program):
    game = program("play", "--lang", "cs", "--bot", "simple", PYTHONIOENCODING="ascii")
    game.press("žluť\n" + ANY_ANSWER * 60)
    assert game.finish() == 0
    assert game.text.isascii()
    assert re.search("Tvoje strana (vitezi|prohrava)", game.text)


def test_the_inquisitor_and_the_shot_under_avalons_names(program):
    names = [word for name in "ABCDE" for word in ("--name", name)]
    game = program("play", *names, "--avalon", "--inquisitor", "--seed", 1, terminal=True)
    # Ones come before twos, so every card is a success.
    game.press(("y\r" * 5 + "1\r" * 3 + "2\r3\r4\r5\r1 2\r1 2 3\r") * 40)
    game.expect("For the same deal again")
    for told in ("Your role: Merlin", "Your check: ", "Who is Merlin?", "takes the shot at"):
        assert told in game.text


@pytest.mark.parametrize("options", [{}, {"terminal": True, "TERM": "dumb"}])
def test_several_people_are_refused_where_roles_cannot_be_hidden(program, options):
    game = program("play", "--name", "Ada", "--name", "Bob", **options)
    game.expect("need a terminal that can hide")
    assert game.finish() == 2
    assert "Your role" not in game.text


def test_a_bot_that_fails_is_reported_and_the_game_goes_on(program, tmp_path):
    source = "from resistance.bots import RandomBot\nclass Mine(RandomBot):\n"
    source += "    def vote(self, view, you):\n        return 1 / 0\n"
    (tmp_path / "mine.py").write_text(source, "utf-8")
    game = program("play", "--bot", "mine.py:Mine", "--seed", 1)
    game.press(ANY_ANSWER * 60)
    assert game.finish() == 1
    assert "The bot “Mine” fails (voting)" in game.text
    assert game.text.count('mine.py", line 4, in vote') == 1
    assert "Your side" in game.text


def test_the_curtain_leaves_nothing_private_behind(program):
    termios = pytest.importorskip("termios")
    names = [word for name in "ABCDE" for word in ("--name", name)]
    game = program("play", *names, "--seed", 1, terminal=True)
    settings = termios.tcgetattr(game.device)
    for key in "12345":
        game.expect(f"type {key} when")
        game.enter()
        game.expect(f"type {key} when only you can see > \n")
        assert game.text.count("Your role") == int(key) - 1
        game.enter(key)
        game.expect("Press Enter to hide")
        game.enter()
    game.expect("numbers or names")
    game.enter("a b")
    for name in "ABCDE":
        game.expect(rf"{name} \(y = ")
        game.enter("ano")
    game.expect(r"A \(1 = ")
    game.enter("sabotaz")
    game.expect(r"B \(1 = ")
    # Neither history nor undo may bring back the last player's card.
    game.enter("\x1b[A\x1f\x19")
    game.expect("Type 1 for Success")
    game.enter("uspech")
    game.expect("(?s)Mission 1 failed.*numbers or names")
    game.enter("/role c")
    game.expect("type 3 when")
    game.enter("3")
    game.expect("Press Enter to hide")
    game.press("\x03")
    assert game.finish() == 130
    assert termios.tcgetattr(game.device) == settings
    eventually(lambda: len(SECRET_SCREEN.findall(game.raw)) == 6)
    for secret in SECRET_SCREEN.findall(game.raw):
        assert secret.partition("Your role")[2].count("\x1b[2K") == 40
    left = SECRET_SCREEN.sub("", game.raw)
    assert not re.search("Your role|Your goal|you know|ano|sabotaz|uspech|Traceback", left)


def link(table):
    return f"{table.server.url}/t/{table.code}"


def test_whole_games_at_a_served_table_as_its_new_host(server, program):
    table = Table(server, people=1)
    game = program("play", link(table), "--lang", "cs")
    game.enter("ada")
    game.enter("Žofie")
    game.expect("U stolu .* jako: Žofie")
    table.host.send("say", text="[b]ahoj")
    game.expect(r"<Ada> \[b\]ahoj")
    game.enter("/start")
    game.expect(words_for("cs").gettext("Only the host can do that."))
    game.enter("/say čau")
    eventually(lambda: table.onlooker.view()["chat"][-1]["text"] == "čau")
    table.host.send("leave")
    game.expect("Jsi hostitel")
    game.enter("/set inquisitor on")
    eventually(lambda: table.onlooker.view()["rules"]["inquisitor"])
    game.enter("/start spies")
    game.press(ANY_ANSWER * 60)
    game.expect("Tvoje role: Špion")
    game.expect("/games/" + eventually(lambda: table.onlooker.view()["game_id"], 60))
    game.process.kill()
    game.finish()

    again = program("play", link(table))
    again.expect("Back at table .* as: Žofie")
    again.expect("Games won: Žofie [01]/1")
    again.enter("/rematch")
    again.expect("In the lobby")
    again.enter("/start resistance")
    again.enter()
    again.expect("Your role: Resistance")
    again.end_input()
    assert again.finish() == 0
    assert table.onlooker.view()["players"][0]["name"] == "Žofie"


def test_a_seat_outlives_the_server_and_the_program(database, program, tmp_path):
    port = free_port()
    with server_thread(database, port=port) as server:
        table = Table(server, people=4)
        game = program("play", link(table), "--name", "Jo", terminal=True)
        game.expect("Waiting for the host")
        game.press("/say half")
        game.expect("half")
        table.start().answer()
        game.expect("Enter shows it")
        game.enter(" and half")
        game.expect("<Jo> half and half")
        game.enter()
        game.expect("Press Enter to hide")
        game.enter()
        table.play_until("vote")
        game.expect("y = approve")
    game.expect("The connection is lost")
    game.enter("n")
    game.expect("Sending it again")
    with server_thread(database, port=port) as restarted:
        for seat in (table.onlooker, *table.seats):
            seat.server = restarted
        game.expect("Connected again")
        table.answer()
        game.expect("Against: Jo")
        game.press("\x04")
        assert game.finish() == 0
        game.expect("Your seat is kept")
        assert "Your role" not in SECRET_SCREEN.sub("", game.raw)
        (kept,) = tmp_path.rglob("seats/*")
        assert stat.S_IMODE(kept.stat().st_mode) == 0o600

        again = program("play", link(table))
        again.expect("Back at table .* as: Jo")
        again.expect("/help for more")
        jo = table.onlooker.view()["players"][4]["id"]
        table.onlooker.post("/claims", {"player": jo})
        again.expect("Someone asks for YOUR seat")
        again.enter("/deny")
        again.expect("Jo is still here")
        for seat in table.seats[:3]:
            seat.send("abandon")
        again.expect("In the lobby")
        again.process.send_signal(signal.SIGINT)
        assert again.finish() == 130
        assert len(table.onlooker.view()["players"]) == 4
        assert not kept.exists()
        assert "Traceback" not in game.text + again.text


def test_a_timer_answers_and_a_late_answer_goes_nowhere(server, program):
    table = Table(server, people=4, timers={"vote": 1})
    game = program("play", link(table), "--name", "Jo", terminal=True)
    game.expect("Waiting for the host")
    table.start().answer()
    game.expect("Enter shows it")
    game.press("\r\r")
    table.play_until("vote")
    table.answer()
    game.expect(r"y = approve, n = reject \[\d s\]")
    game.expect("A timer or a stand-in has answered for you.")
    game.enter("n")
    game.expect("Nothing is asked of you now")
    assert [line["kind"] for line in table.onlooker.view()["chat"]] == ["notice"]


def test_a_check_at_a_served_table_is_shown_only_to_one_who_is_there(server, program):
    table = Table(server, people=4, rules={"inquisitor": True})
    game = program("play", link(table), "--name", "Jo")
    game.expect("In the lobby")
    game.enter("/draft 1")
    game.expect("The game has not started")
    table.start()
    game.expect("Look at your secret role")
    game.enter("/away")
    game.expect("A bot plays your seat")
    # The token starts in the last seat.
    table.play_until("over")
    game.expect("What only you have seen is under /role.")
    game.expect("Games won")
    assert "Your role" not in game.text
    game.enter("/role")
    game.expect("Your check: ")


@pytest.mark.parametrize(
    ("phase", "typed", "option"),
    [
        ("mission", "3", "reverse"),
        ("mission", "Zvrat", "reverse"),
        ("opinion_maker", "n", "reject"),
        ("strong_leader", "y", "play"),
        ("strong_leader", "n", None),
    ],
)
def test_a_modules_answer_is_typed_as_a_card_or_a_vote_is(phase, typed, option):
    game = next(each for each in eventful_game() if each.view().phase == phase)
    assert read_move(game.view(game.waiting_for[0]), typed) == Answer(option=option)
