import csv
import gzip
import json
import shlex
import signal
import subprocess
from functools import partial

import psutil
import pytest

from tests.arena.helpers import ENGLISH, EXAMPLES, RESISTANCE, bot_file, invoke, python_command, run
from tests.support.servers import eventually

arena = partial(invoke, "arena")


def test_from_a_file_to_a_ranking_and_a_replay(tmp_path):
    records, chart = tmp_path / "games.jsonl.gz", tmp_path / "chart.svg"
    bots = [f"{EXAMPLES / 'careful.py'}:Careful", "[red]=random"]
    done = run("arena", *bots, "--games", 100, "--records", records, f"--chart={chart}")
    assert done.returncode == 0, done.stderr
    assert [line.split()[:2] for line in done.stdout.splitlines()[2:4]] == [
        ["1", "Careful"],
        ["2", "[red]"],
    ]
    assert ">Careful<" in chart.read_text(encoding="utf-8")
    games = gzip.decompress(records.read_bytes()).decode().splitlines()
    assert len(games) == 100
    assert sorted(tmp_path.iterdir()) == [chart, records]

    suggested = shlex.split(done.stderr.splitlines()[-1])
    assert suggested[:3] == RESISTANCE
    lost = games[int(suggested[5].removeprefix("--replay=")) - 1]
    assert invoke(*suggested[3:], "--json", "--time-limit", 0).stdout == lost + "\n"
    told, record = invoke(*suggested[3:]).stdout, json.loads(lost)
    assert told.count(" proposes for mission ") == len(record["proposals"])
    for name, role in zip(record["players"], record["roles"], strict=True):
        assert "Careful" not in name or (role == "spy") != (record["winner"] == "spies")


def test_prints_and_crashes_leave_the_json_whole(tmp_path):
    spec = bot_file(tmp_path, "def vote(self, view, you):\n    print('hm')\n    return {}['key']")
    done = run("arena", spec, "random", "--games", 6, "--json", "--workers", 1)
    result = json.loads(done.stdout)
    assert (done.returncode, result["games"], result["forfeits"]) == (0, 6, 6)
    assert [bot["name"] for bot in result["bots"]] == ["random", "Mine"]
    assert result["bots"][1]["first_forfeits"][0]["message"] == "The bot crashed: KeyError: 'key'"
    assert done.stderr.count("hm\n") == 6
    assert done.stderr.count("return {}['key']") == 1
    assert "Mine forfeits game 1 in seat" in done.stderr


def test_csv_of_a_program_under_other_rules():
    program = python_command(EXAMPLES / "program.py")
    flags = ["--avalon", "--players", 7, "--sides", "--games", 10, "--workers", 1, "--csv"]
    rows = list(csv.DictReader(arena(program, "random", *flags).stdout.splitlines()))
    seats = [(row["resistance_seats"], row["spies_seats"], row["forfeits"]) for row in rows]
    assert seats == [("20", "15", "0")] * 2


def test_ctrl_c_reports_what_was_played_and_leaves_no_process(tmp_path):
    spec = bot_file(tmp_path, "def game_over(self, *_): print('played')")
    records, pipe = tmp_path / "games.jsonl", subprocess.PIPE
    flags = ["--games", "100000000", "--workers", "1", "--json", "--records", records]
    command = [*RESISTANCE, "arena", spec, "random", *flags]
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=ENGLISH, text=True) as process:
        for _ in range(300):
            assert process.stderr.readline() == "played\n"
        workers = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    result = json.loads(out)
    assert (process.returncode, result["complete"]) == (130, False)
    assert 0 < result["games"] == len(records.read_bytes().splitlines())
    assert "Traceback" not in err
    assert [worker.is_running() for worker in workers] == [False]


@pytest.mark.parametrize(
    ("number", "flags"),
    [
        (signal.SIGTERM, []),
        (signal.SIGHUP, ["--isolate"]),
        (signal.SIGTERM, ["--isolate", "--replay", "1"]),
    ],
)
def test_a_killed_run_leaves_no_looping_bot(tmp_path, number, flags):
    spec = bot_file(tmp_path, "def vote(self, *_): print('looping'); any(iter(int, 1))")
    command = [*RESISTANCE, "arena", spec, "random", "--time-limit", "0", "--workers", "1"]
    with subprocess.Popen(
        [*command, "--seed", "1", *flags],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=partial(signal.signal, number, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline() == b"looping\n"
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"", -number)

    def gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    try:
        assert children and eventually(lambda: all(map(gone, children)))
    finally:
        for child in children:
            if not gone(child):
                child.kill()


def test_a_run_that_cannot_start_spares_the_last_runs_file(tmp_path):
    records = tmp_path / "games.jsonl"
    records.write_text("precious", encoding="utf-8")
    done = arena(bot_file(tmp_path, "def ("), "--records", records, "--workers", 1)
    assert (done.exit_code, done.stdout) == (1, "")
    assert 'mine.py", line 4' in done.stderr
    assert records.read_text(encoding="utf-8") == "precious"


def test_records_are_never_saved_over_a_bot(tmp_path):
    mine = tmp_path / "mine.py"
    mine.write_text("precious", encoding="utf-8")
    done = arena("--records", mine, "simple", "random")
    assert (done.exit_code, mine.read_text(encoding="utf-8")) == (2, "precious")
    assert "ends in .jsonl" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["exprt"], 2, "“exprt” is no bot or program"),
        (["nowhere.py:Bot"], 2, "nowhere.py cannot be read"),
        (["--json", "--csv"], 2, "not both"),
        (["--replay", 3], 2, "--replay needs the --seed"),
        (["--chart", "chart.png"], 2, "must end in .svg"),
        (["--records", "no/such/folder.jsonl"], 1, "cannot be saved"),
        (["--records", "x" * 5000 + ".jsonl"], 1, "cannot be saved"),
        (["--roles", "blind_spy,deep_cover,false_commander"], 2, "Too many special spies"),
    ],
)
def test_bad_usage_is_named(arguments, status, message):
    done = arena(*arguments)
    assert (done.exit_code, done.stdout) == (status, "")
    assert message in done.stderr
