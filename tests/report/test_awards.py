"""Awards, held to the record that they speak of."""

import pytest
from msgspec.structs import replace

from resistance.deduction.analysis import analyze
from resistance.game import Side
from resistance.game.records.record import StandInMove
from resistance.report import awards as module
from resistance.report.awards import Kind, award_texts, awards
from resistance.wording import words_for
from tests.deduction.games import random_game


@pytest.fixture(scope="module")
def games():
    records = [random_game(seed)[-1].record() for seed in range(40)]
    return [(record, analyze(record)) for record in records]


@pytest.fixture
def all_awards(monkeypatch):
    monkeypatch.setattr(module, "MOST_AWARDS", 99)


def test_each_game_has_two_or_three_in_both_languages(games):
    for record, analysis in games:
        given = awards(record, analysis)
        assert len({each.kind for each in given}) == len(given) in (2, 3)
        for each in given:
            english, czech = (
                award_texts(words_for(name), each, record.players) for name in ("en", "cs")
            )
            assert not {*english} & {*czech}
            for _, sentence in (english, czech):
                assert sentence.startswith(record.players[each.seats[0]])
                assert ":" not in sentence


def test_the_record_backs_each_fact(games, all_awards):
    seen = set()
    for record, analysis in games:
        boards = [analysis.board.at_vote(n + 1) for n in range(len(record.proposals))]
        *sides, spies = (
            {seat for seat, role in enumerate(record.roles) if board.side_of(role) is Side.SPIES}
            for board in (*boards, analysis.board)
        )
        rows, played = analysis.suspicion, record.proposals
        won = [p for p in played if p.fails is not None and analysis.board.results[p.mission - 1]]
        for award in awards(record, analysis):
            seen.add(award.kind)
            for seat in award.seats:
                match award.kind:
                    case Kind.DEAD_SHOT:
                        assert (seat, record.winner) == (record.assassin, Side.SPIES)
                    case Kind.DECOY:
                        assert (seat, record.winner) == (record.target, Side.RESISTANCE)
                    case Kind.GHOST:
                        assert seat in spies
                        assert award.chance == rows[-1][seat] == min(rows[-1][s] for s in spies)
                        assert award.chance < rows[0][seat]
                    case Kind.SCAPEGOAT:
                        assert seat not in spies.union(*sides)
                        assert award.chance == max(row[seat] for row in rows) > rows[0][seat]
                    case Kind.SHARP_EYE:
                        wrong = [
                            p
                            for p, then in zip(played, sides, strict=True)
                            if (seat in p.approve) == bool(then & {*p.team})
                        ]
                        assert seat not in spies
                        assert award.count == award.total - len(wrong) > len(wrong)
                    case Kind.WRECKER:
                        handled = {
                            (e.after, *e.seats)
                            for e in analysis.board.events
                            if e.kind in ("swap", "trap")
                        }
                        failed = [
                            p
                            for n, p in enumerate(played, 1)
                            if p.fails and p not in won and (n, seat) not in handled
                        ]
                        assert award.count == sum(seat in p.saboteurs for p in failed) > 0
                    case Kind.CAPTAIN:
                        assert award.count == sum(p.leader == seat for p in won) > 0
                    case Kind.FAVOURITE:
                        assert award.count == sum(seat in {*p.team} - {p.leader} for p in played)
                    case Kind.SCEPTIC:
                        assert award.count == sum(seat not in p.approve for p in played)
    assert seen >= set(Kind) - {Kind.DEAD_SHOT, Kind.DECOY}


def test_a_game_that_stand_ins_played_earns_nothing(games, all_awards):
    for record, analysis in games:
        moves = tuple(
            StandInMove(number, phase, seat)
            for number in range(1, len(record.proposals) + 1)
            for phase in ("proposal", "vote", "mission", "shot")
            for seat in range(len(record.players))
        )
        assert awards(replace(record, stand_in_moves=moves), analysis) == []
