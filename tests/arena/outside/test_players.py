import json
import sys
import time
import tomllib
from contextlib import suppress

import psutil
import pytest

from resistance.arena.errors import BadBot, BotFailure
from resistance.arena.outside.piped_players import open_bot
from resistance.arena.outside.players import Guarded
from resistance.arena.outside.specs import BuiltIn, CommandLine, make_bot, parse_spec, parse_specs
from resistance.game.acts.moves import VOTES
from resistance.wording import words_for
from resistance.wording.arena import forfeit_reason
from tests.arena.helpers import EVERYTHING, EXAMPLES, bot_file, phases, python_command

VOTING = phases(0)[1]


def program(folder, source):
    path = folder / "program.py"
    path.write_text(f"import json, os, subprocess, sys, time\n{source}", encoding="utf-8")
    return python_command(path)


@pytest.mark.parametrize(
    "spec", [f"{EXAMPLES / 'careful.py'}:Careful", python_command(EXAMPLES / "program.py")]
)
def test_the_examples_answer_every_question(spec):
    asked = set()
    with open_bot(spec, time_limit=30) as player:
        for game in (each for seed in range(8) for each in phases(seed, 7, EVERYTHING)):
            for seat in game.waiting_for[:2]:
                asked.add(game.view(seat).phase)
                game.play(seat, player.decide(game.view(seat)))
    assert asked == {"proposal", "vote", "mission", "check", "shot"}


def test_the_example_is_found_by_its_entry_point(tmp_path, monkeypatch):
    project = tomllib.loads((EXAMPLES / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ((group, points),) = project["entry-points"].items()
    installed = tmp_path / "careful-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: careful\nVersion: 1.0\n", encoding="utf-8")
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (installed / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLES)
    assert type(make_bot(parse_spec("careful"))).__name__ == "Careful"


def test_names():
    specs = parse_specs(["random", "random", "Eliška=random", python_command("a b/bot.py")])
    assert [spec.name for spec in specs[:3]] == ["random", "random #2", "Eliška"]
    assert specs[2] == BuiltIn("Eliška", "random")
    assert specs[3].arguments == (sys.executable, "-S", "a b/bot.py")
    assert isinstance(parse_spec("resistance bot mine.py:Mine"), CommandLine)


@pytest.mark.parametrize(
    ("source", "name", "code"),
    [
        (None, ":Mine", "bot_file_unreadable"),
        ("def (", ":Mine", "bot_does_not_load"),
        ("raise SystemExit", "", "bot_does_not_load"),
        ("from resistance import Bot\nclass Mine(Bot): pass", "", "bot_does_not_load"),
        ("from resistance import RandomBot", "", "file_holds_no_bot"),
        (
            "import resistance\nclass Mine(resistance.RandomBot): pass",
            ":Mien",
            "bot_class_not_found",
        ),
        ("class Mine: pass", ":Mine", "not_a_bot"),
    ],
)
def test_a_file_that_holds_no_bot(tmp_path, source, name, code):
    if source:
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    with pytest.raises(BadBot) as refusal:
        make_bot(parse_spec(f"{tmp_path / 'mine.py'}{name}"))
    assert refusal.value.code == code


@pytest.mark.parametrize("text", ["", "exprt", "'unclosed", "x" * 5000])
def test_what_names_no_bot(text):
    with pytest.raises(BadBot, match="no_such_bot"):
        parse_spec(text)


def test_a_built_in_name_is_taken_in_any_case():
    assert parse_spec("Expert") == parse_spec("expert")


def test_a_programs_file_alone_is_told_apart_from_an_unknown_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.rb").touch()
    with pytest.raises(BadBot, match="bot_file_does_not_run"):
        parse_spec("bot.rb")


def test_a_class_fails_in_every_way_and_plays_on(tmp_path, capfd):
    spec = bot_file(
        tmp_path,
        """
        def vote(self, view, you):
            print("thinking")
            os.write(1, b"below Python\\n")
            if you.seat == 0: return 1 / 0
            if you.seat == 1: return "no"
            if you.seat == 2: os._exit(7)
            while you.seat == 3: pass
            return True
        """,
    )
    failures = []
    with open_bot(spec, time_limit=1) as player:
        for seat in range(4):
            with pytest.raises(BotFailure) as failure:
                player.decide(VOTING.view(seat))
            failures.append(failure.value)
        assert player.decide(VOTING.view(4)) == VOTES[True]
    codes = [each.code for each in failures]
    assert codes == ["bot_crashed", "bot_returned_nonsense", "bot_exited", "bot_timed_out"]
    assert failures[0].trace.splitlines()[1].endswith('mine.py", line 8, in vote')
    assert failures[2].params == {"status": 7}
    printed = capfd.readouterr()
    assert printed.out == ""
    assert printed.err.count("thinking\nbelow Python\n") == 5
    assert failures[3].trace.splitlines()[1:] == [
        f'  File "{tmp_path / "mine.py"}", line 11 in vote'
    ]


@pytest.mark.parametrize(
    ("misdeed", "code"),
    [
        ("print('hello')", "bot_sent_rubbish"),
        ("print('[true]')", "bot_sent_rubbish"),
        ("os.write(1, b'\\xff\\n')", "bot_sent_rubbish"),
        ("[print('x' * 1000, end='') for _ in iter(int, 1)]", "bot_sent_rubbish"),
        ('print(\'{"approve": "no"}\')', "bot_reply_malformed"),
        ('print(\'{"error": "lost"}\')', "bot_gave_up"),
        ("sys.exit(3)", "bot_exited"),
        ("time.sleep(60)", "bot_timed_out"),
    ],
)
def test_a_program_fails_and_plays_on(tmp_path, misdeed, code):
    source = f"""
for line in sys.stdin:
    {misdeed} if json.loads(line)["seat"] else print('{{"approve": true}}')
"""
    with open_bot(program(tmp_path, source), 0.5 if code == "bot_timed_out" else 30) as player:
        assert player.decide(VOTING.view(0)) == VOTES[True]
        with pytest.raises(BotFailure) as failure:
            player.decide(VOTING.view(1))
        assert failure.value.code == code
        assert player.decide(VOTING.view(0)) == VOTES[True]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("pass", "What the bot returned is no move: Expected True or False, got None"),
        ("raise GeneratorExit", "The bot crashed: GeneratorExit"),
    ],
)
def test_a_slip_is_named_in_its_authors_terms(tmp_path, body, reason):
    spec = parse_spec(bot_file(tmp_path, f"def vote(self, view, you): {body}"))
    with pytest.raises(BotFailure) as failure:
        Guarded(spec, None).decide(VOTING.view(0))
    assert forfeit_reason(words_for("en"), failure.value) == reason


def test_a_wrong_reply_is_quoted(tmp_path):
    source = """for line in sys.stdin: print('{"sabotage": true}')"""
    with open_bot(program(tmp_path, source), 30) as player, pytest.raises(BotFailure) as failure:
        player.decide(VOTING.view(0))
    reason = forfeit_reason(words_for("en"), failure.value)
    assert '{"sabotage":true}' in reason
    assert "`approve`" in reason


def test_an_error_with_no_frames_is_not_told_twice(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("from resistance import Bot\nclass Mine(Bot): pass", encoding="utf-8")
    with pytest.raises(BadBot) as refusal:
        make_bot(parse_spec(str(path)))
    assert "abstract" in refusal.value.params["detail"]
    assert refusal.value.trace == ""


def test_closing_ends_a_program_and_its_children(tmp_path, capfd):
    source = """
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
print(json.dumps([os.getpid(), child.pid]), file=sys.stderr)
print('{"approve": true}')
child.wait()
"""
    with open_bot(program(tmp_path, source)) as player:
        player.decide(VOTING.view(0))
    # On a busy machine, a killed process may wait a while for its turn to die.
    deadline = time.monotonic() + 20
    for pid in json.loads(capfd.readouterr().err):
        with suppress(psutil.NoSuchProcess):
            while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.02)


@pytest.mark.parametrize("asks", [True, False])
def test_a_program_is_told_the_roles_only_if_it_asks(tmp_path, capfd, asks):
    source = f"""
for line in sys.stdin:
    print(*json.loads(line)["record"].get("roles", []), end="", file=sys.stderr)
    print(json.dumps({{"approve": True, "tell_roles": {asks}}}))
"""
    ended = phases(0)[-1]
    with open_bot(program(tmp_path, source)) as player:
        player.decide(VOTING.view(0))
        player.game_over(ended.view(0))
    assert capfd.readouterr().err == " ".join(ended.deal.roles) * asks
