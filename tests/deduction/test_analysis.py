from collections import Counter

import pytest
from msgspec.structs import replace

from benchmarks.longest_game import heaviest
from resistance.deduction.analysis import analyze
from resistance.deduction.evidence import patterns
from resistance.deduction.facts import Code, Fact
from resistance.deduction.worlds import Worlds
from resistance.game import IllegalRecord, Record, Rules
from resistance.game.records.record import StandInMove
from resistance.game.roles import parse_roles
from resistance.wording import words_for
from resistance.wording.evidence import sentence, turning_point
from tests.deduction.games import ALL_FAIL, played, random_game

ALL = range(5)


def with_roles(board, roles="resistance resistance resistance spy spy"):
    return replace(Record.of(board), roles=parse_roles(roles.split()))


def by_code(facts):
    return {fact.code: fact for fact in facts}


def test_what_is_certain():
    assert analyze(Record.of(played(([0, 1], ALL, 2)))).certain == (
        Fact(Code.SPIES_ON_TEAM, (0, 1), (1,), count=2),
        Fact(Code.PROVED_SPIES, (0, 1), count=2),
        Fact(Code.PROVED_LOYAL, (2, 3, 4), count=3),
        Fact(Code.SETS_LEFT, count=1, total=10),
    )


@pytest.mark.parametrize(
    ("board", "code"),
    [
        (played(([0, 1], ALL, 2), rules=Rules("basic")), Code.FAILS_PROVE_NOTHING),
        (played(([0, 1], ALL, 0)), Code.NOTHING_PROVED),
        (played(([0, 1], ALL, 2), ([2, 3, 4], ALL, 1)), Code.CONTRADICTION),
    ],
)
def test_when_nothing_is_certain_it_says_why(board, code):
    assert analyze(Record.of(board)).certain == (Fact(code),)


def test_patterns_say_what_happened():
    assert {(fact.code, fact.missions) for fact in patterns(ALL_FAIL, 3)} == {
        (Code.ON_ALL_FAILED, (1, 2, 3)),
        (Code.APPROVES_ALL_FAILED, (1, 2, 3)),
    }
    assert {(fact.code, fact.missions) for fact in patterns(ALL_FAIL, 0)} == {
        (Code.ON_FAILED, (1,)),
        (Code.LEADS_FAILED, (1,)),
        (Code.REJECTS_FAILED, (2, 3)),
    }


def test_what_a_bot_did_for_a_player_is_not_cited():
    record = with_roles(ALL_FAIL)
    assert any(fact.seats == (3,) for fact in analyze(record).evidence)
    moves = [
        StandInMove(number, phase, seat)
        for number, each in enumerate(record.proposals, 1)
        for phase, seats in (("proposal", [each.leader]), ("vote", ALL), ("mission", each.team))
        for seat in seats
    ]
    analysis = analyze(replace(record, stand_in_moves=tuple(moves)))
    assert analysis.evidence == ()
    assert "(a bot standing in) picks the team" in turning_point(words_for("en"), analysis)[0]
    assert analysis.suspicion == analyze(record).suspicion


def test_a_players_own_votes_still_count_beside_a_bots():
    own = by_code(patterns(ALL_FAIL, 4, [StandInMove(2, "vote", 4)]))
    assert own.keys() == {Code.BACKS_FAILED_FROM_OUTSIDE}
    assert own[Code.BACKS_FAILED_FROM_OUTSIDE].missions == (1, 3)


@pytest.mark.parametrize(
    "move", [(0, "vote", 0), (4, "vote", 0), (1, "vote", 5), (1, "mission", 1), (1, "nap", 0)]
)
def test_a_record_cannot_blame_a_bot_for_a_move_that_was_never_made(move):
    with pytest.raises(IllegalRecord, match="no_such_move"):
        analyze(replace(Record.of(ALL_FAIL), stand_in_moves=(StandInMove(*move),)))


def test_czech_evidence_is_in_the_past():
    said = [sentence(words_for("cs"), ALL_FAIL, fact) for fact in patterns(ALL_FAIL, 0)]
    assert "Ada: účast na misi 1, která selhala." in said
    assert "Ada: návrh týmu, který selhal na misi 1." in said


def test_a_vote_that_everyone_casts_is_no_evidence():
    assert list(patterns(played(([0, 1], ALL, 1), ([0, 1, 2], ALL, 1)), 4)) == []
    assert list(patterns(played(*[([0, 1], [], None)] * 5), 4)) == []
    assert list(patterns(played(*[([0, 1], [0], None)] * 5), 4)) == []
    assert list(patterns(played(([0, 1, 2], range(9), 1), players=10), 4)) == []
    (fact,) = patterns(played(*[([0, 1], [0, 1], None)] * 5), 4)
    assert fact.code is Code.REJECTS_LAST_CHANCE


def test_statements_are_cited():
    board = played().state(3, 3, "saw_spy").state(1, 4, "trust").state(1, 4, "saw_spy")
    board = board.state(0, 4, "saw_spy")
    analysis = analyze(with_roles(board.propose([0, 1]).count_votes(ALL).finish_mission(0)))
    said = {sentence(words_for("en"), board, fact) for fact in analysis.evidence}
    assert "Dana confesses to being a spy." in said
    assert "Eliška is said to have been seen as a spy. Who says so: Ada, Bořek." in said
    assert not any("trusted" in each for each in said)


def test_a_claim_that_the_cards_refute_is_cited_against_its_maker():
    board = played(([2, 3], ALL, 2), players=7).state(1, 0, "saw_spy").state(1, 4, "saw_spy")
    claim = Fact(Code.DOUBTFUL_CLAIM, (1,), count=2, others=(0, 4))
    assert claim in analyze(Record.of(board)).evidence


@pytest.mark.parametrize(
    ("language", "missions", "expected"),
    [
        ("en", (2,), "Ada goes only on mission 2, whose count shows no Fail."),
        ("en", (1, 2, 4), "Ada goes on missions 1, 2 and 4, whose counts show no Fail."),
        ("cs", (4, 5), "Ada: účast jen na misích 4 a\xa05, kde se neukázala žádná sabotáž."),
    ],
)
def test_missions_are_listed_as_in_speech(language, missions, expected):
    fact = Fact(Code.ONLY_SUCCEEDS, (0,), missions, count=len(missions))
    assert sentence(words_for(language), ALL_FAIL, fact) == expected


@pytest.mark.parametrize(
    ("roles", "misleading"),
    [("spy spy resistance resistance resistance", False), (None, None)],
)
def test_the_turning_point_is_the_biggest_shift(roles, misleading):
    board = played(([2, 3], [0], None), ([0, 1], ALL, 2), ([2, 3, 4], [2], None))
    point = analyze(with_roles(board, roles) if roles else Record.of(board)).turning_point
    assert (point.proposal, point.misleading) == (2, misleading)
    assert point.accused in (0, 1)


def test_the_deciding_proposal_is_too_late_to_be_the_turning_point():
    board = played(([0, 1], ALL, 1), ([0, 1, 2], ALL, 1), ([1, 4], ALL, 2))
    assert analyze(Record.of(board)).turning_point.proposal < 3


@pytest.mark.parametrize("seed", range(10))
def test_the_secrets_change_nothing_that_is_said_to_be_public(seed):
    game = random_game(seed)[-1]
    whole, public = analyze(game.record()), analyze(Record.of(game.board))
    for part in ("suspicion", "certain", "evidence"):
        assert getattr(whole, part) == getattr(public, part)
    assert whole.likely[:-1] == public.likely


def test_a_long_game_goes_through_its_deals_no_more_often_than_a_short_one(monkeypatch):
    sums, by_camp = Counter(), Worlds.by_camp

    def counting(self, values):
        sums[tries] += 1
        return by_camp(self, values)

    monkeypatch.setattr(Worlds, "by_camp", counting)
    for tries in (1, 5):
        analyze(heaviest(tries))
    assert 0 < sums[5] < 1.5 * sums[1]
