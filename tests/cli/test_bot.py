import json
import subprocess

import psutil

from resistance.bots import BOTS, protocol
from tests.arena.helpers import ENGLISH, EVERYTHING, RESISTANCE, bot_file, invoke, phases, run

OPTIONAL = ("choices", "sabotaged", "seed", "candidates")


def test_the_expert_answers_each_line_at_once_and_outlives_bad_ones():
    command, pipe = [*RESISTANCE, "bot", "expert"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=ENGLISH) as bot:

        def ask(line):
            bot.stdin.write(line + b"\r\n")
            bot.stdin.flush()
            return json.loads(bot.stdout.readline())

        for bad in (b"hello", b"\xff", b"[]", b"{}", b"[" * 100_000):
            assert set(ask(bad)["error"]) == {"code", "message"}
        assert ask(b" " * 3_000_000 + b"{}")["error"]["code"] == "body_too_large"
        for game in [*phases(1)[:-1], *phases(1, 7, EVERYTHING)[:-1]]:
            view = game.view(game.waiting_for[-1])
            fields = json.loads(protocol.write_request(view))
            bare = {field: value for field, value in fields.items() if field not in OPTIONAL}
            game.play(view.you.seat, protocol.read_reply(view, ask(json.dumps(bare).encode())))
            seeded = protocol.write_request(view, seed=7)
            assert ask(seeded) == ask(seeded)
        if psutil.LINUX:
            assert psutil.Process(bot.pid).num_threads() == 1, "NumPy's threads would spin"
        bot.stdin.close()
        assert (bot.stdout.read(), bot.wait()) == (b"", 0)


def test_a_class_keeps_its_prints_and_tracebacks_out_of_the_dialogue(tmp_path):
    spec = bot_file(tmp_path, "print('hi')\ndef vote(self, view, you): return 1 / you.seat > 0")
    requests = [protocol.write_request(phases(0)[1].view(seat)).decode() for seat in (0, 1)]
    done = run("bot", spec, input="\n\n".join(requests))
    crash, vote = map(json.loads, done.stdout.splitlines())
    assert (crash["error"]["code"], vote) == ("bot_crashed", {"approve": True})
    assert done.stderr.startswith("hi\nTraceback")


def test_an_unknown_bot_is_bad_usage():
    done = invoke("bot", "exprt")
    assert (done.exit_code, done.stdout) == (2, "")
    assert ", ".join(BOTS) in done.stderr
