import csv
import re
from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from resistance import Record, Side, replay
from resistance.arena.errors import BadBot
from resistance.arena.outside.specs import BuiltIn
from resistance.arena.tournaments.chart import INK, Panel, chart
from resistance.arena.tournaments.ratings import Ratings
from resistance.arena.tournaments.standings import Standings
from resistance.arena.tournaments.tally import Result, Wins, wilson
from resistance.arena.tournaments.tournament import Lineup, Tournament
from resistance.wording import words_for
from resistance.wording.arena import percent
from tests.arena.helpers import EVERYTHING, EXAMPLES, bot_file, play, tournament


@pytest.mark.parametrize("lineup", Lineup)
@pytest.mark.parametrize(("bots", "players"), [(2, 7), (3, 10), (12, 7)])
def test_every_bot_gets_the_same_seats_roles_and_leads(bots, players, lineup):
    entered = tournament(
        *["random"] * bots, games=30 * bots, players=players, rules=EVERYTHING, lineup=lineup
    )
    held = [Counter() for _ in range(bots)]
    for seating in map(entered.seating, range(entered.games)):
        deal = seating.deal
        for seat, bot in enumerate(seating.bots):
            held[bot][seat, deal.roles[seat], seat == deal.first_leader, seat == deal.assassin] += 1
        if lineup is Lineup.SIDES:
            sides = set(zip(seating.bots, (role.side for role in deal.roles), strict=True))
            assert len(sides) == len(set(seating.bots)) == 2
    assert held[0].total() == 30 * players
    assert all(each == held[0] for each in held)


def test_one_game_is_no_guide_to_the_next():
    entered = tournament("random", "random", games=2000)
    deals = [entered.seating(game).deal.roles for game in range(2000)]
    for gap in (1, 2, 1000):
        repeats = sum(deals[game] == deals[game + gap] for game in range(1000))
        assert 60 < repeats < 140, "five players have ten deals"


def test_any_number_of_workers_and_isolation_play_the_same_games(tmp_path):
    careless = bot_file(tmp_path, "def vote(self, view, you): return random.random() < 0.7")
    entered = tournament(
        careless, "simple", games=40, players=7, rules=EVERYTHING, keep_records=True, time_limit=30
    )
    one, records = play(entered)
    for other, its_records in (play(entered, workers=3), play(replace(entered, isolate=True))):
        assert (other.to_dict(), its_records) == (one.to_dict(), records)
    winners = Counter(replay(Record.from_json(each)).outcome.winner for each in records)
    assert winners == {Side.RESISTANCE: one.tally.resistance_wins, Side.SPIES: one.tally.spy_wins}
    won = Counter(
        (name.partition(": ")[2], role.side)
        for record in map(Record.from_json, records)
        for name, role in zip(record.players, record.roles, strict=True)
        if role.side is record.winner
    )
    for row in one.rows():
        assert row.tally.resistance.wins == won[row.name, Side.RESISTANCE]
        assert row.tally.spies.wins == won[row.name, Side.SPIES]
    assert entered.seating(0) != replace(entered, seed=2).seating(0)


def test_a_better_bot_ranks_and_rates_higher():
    standings, _ = play(tournament("random", str(EXAMPLES / "careful.py"), games=400))
    best, worst = standings.rows()
    assert (best.name, worst.name) == ("careful", "random")
    assert best.tally.overall.rate().low > worst.tally.overall.rate().high
    assert best.rating.mu - best.rating.sigma > worst.rating.mu + worst.rating.sigma


@pytest.mark.parametrize(
    ("misdeed", "code"),
    [
        ("return Propose((0, 0))", "repeated_seat"),
        ("sys.exit()", "bot_crashed"),
        ("os._exit(0)", "bot_exited"),
        ("time.sleep(60)", "bot_timed_out"),
    ],
)
def test_a_bot_forfeits_its_game_and_the_run_goes_on(tmp_path, misdeed, code):
    spec = bot_file(
        tmp_path,
        f"""
        def propose(self, view, you):
            if (you.seat, view.turn) == (0, 1):
                {misdeed}
            return super().propose(view, you)
        """,
    )
    entered = tournament(spec, "random", games=10, seed=7, time_limit=0.5)
    seatings = [entered.seating(game) for game in range(10)]
    doomed = [n for n, each in enumerate(seatings) if each.deal.first_leader == each.bots[0] == 0]
    assert len(doomed) == 1
    mine, other = play(entered)[0].tally.bots
    assert [(each.game, each.fault.code) for each in mine.first_forfeits] == [
        (game, code) for game in doomed
    ]
    assert (mine.overall.games, other.overall.games, other.forfeits) == (10, 10 - len(doomed), 0)


def test_a_bot_that_exits_on_import_is_named(tmp_path):
    with pytest.raises(BadBot, match="bot_exited_on_load"):
        play(tournament(bot_file(tmp_path, "os._exit(0)"), "random"))


def test_a_bot_sees_no_names_and_gets_the_roles_only_at_the_end(tmp_path, capfd):
    spec = bot_file(
        tmp_path,
        """
        def vote(self, view, you):
            assert view.revealed is None and view.board.players[you.seat] == f"Seat {you.seat}"
            return True
        def game_over(self, view, you, roles):
            print(you.seat, *roles)
        """,
    )
    entered = tournament(spec, "random", games=2)
    assert play(entered)[0].to_dict()["forfeits"] == 0
    assert capfd.readouterr().err.splitlines() == [
        f"{seat} {' '.join(seating.deal.roles)}"
        for seating in map(entered.seating, range(2))
        for seat, bot in enumerate(seating.bots)
        if bot == 0
    ]


def test_wilson_interval():
    assert wilson(0.5, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert wilson(0.0, 10) == pytest.approx((0.0, 0.0, 0.2775), abs=1e-4)


def test_intervals_cover_the_truth_although_seats_win_together():
    dice, covered = Random(0), 0
    for _ in range(400):
        wins = Wins()
        for seats in dice.choices((1, 2, 5), k=150):
            wins.count(seats, seats * (dice.random() < 0.3))
        covered += wins.rate().low <= 0.3 <= wins.rate().high
    assert 0.92 < covered / 400 < 0.98


def test_a_share_is_written_as_each_language_does():
    assert [percent(words_for(each), 0.572) for each in ("en", "cs")] == ["57.2%", "57,2\u00a0%"]


def test_two_games_prove_little():
    wins = Wins()
    wins.count(2, 1)
    wins.count(3, 2)
    assert wins.rate() == wilson(0.6, 5)


def test_a_chart_of_one_column_fits_a_phone():
    note = "Games: 1000. Players: 5. Seed: 1592456613083203. The resistance wins 28.6% ±2.9."
    svg = chart("", note, ["simple", "random"], [Panel("", INK, [None] * 2)] * 3, abreast=1)
    assert int(re.search(r'width="(\d+)"', svg)[1]) < 420
    assert note not in svg
    assert note in " ".join(re.findall(r">([^<]+)</text>", svg))


def test_the_edge_of_a_side_is_not_taken_for_skill():
    ratings, dice = Ratings(3), Random(0)
    for _ in range(1500):
        bots = tuple(dice.choices(range(3), k=5))
        ratings.count(Result(bots, (True, True, False, False, False), dice.random() < 0.8))
    skills = [ratings[bot].mu for bot in range(3)]
    assert max(skills) - min(skills) < 2.5


def test_names_stay_text_in_a_spreadsheet_and_a_chart():
    names = ["=1+1", "-2", "@x", "007", "TRUE", 'a,"b"\n', "<b>Žofie</b>"]
    entered = Tournament(bots=tuple(BuiltIn(name, "random") for name in names), games=1, seed=0)
    rows = csv.DictReader(Standings(entered).to_csv().splitlines())
    expected = ["'=1+1", "'-2", "'@x", "'007", "'TRUE", 'a,"b"\\n', "'<b>Žofie</b>"]
    assert [row["name"] for row in rows] == expected
    svg = chart("", "", [*names, "\0"], [Panel("", INK, [None] * 8)])
    assert "<b>Žofie</b>" in ElementTree.fromstring(svg).itertext()
