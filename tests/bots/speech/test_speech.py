"""What bots say, and that they act on it."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from resistance import Deal, Propose, Role, Rules, Side, Stance, Vote
from resistance.bots.phrase import Phrase, percent
from resistance.bots.speech import secrets
from resistance.bots.speech.characters import CHARACTERS, character
from resistance.bots.speech.opinion import Opinion
from resistance.bots.talk import COMMON_TOPICS
from resistance.game import Kind, Topic
from resistance.game.acts.moves import VOTES
from resistance.game.deal import Finding, Knowledge
from resistance.game.roles import SPECIAL_ROLES
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.names import BOT_NAMES
from resistance.wording import LANGUAGES, words_for
from resistance.wording.characters import FORMER_TOPICS, TOPICS
from resistance.wording.talk import worded
from tests.support.evening import Evening

R, S = Role.RESISTANCE, Role.SPY
EVERYTHING = Rules.from_dict({"inquisitor": True, "special_roles": ["commander"]})
ADA, ATLAS, ECHO, KOBRA, LUNA = range(5)


def quiet_table():
    return Evening(deal=Deal((R, R, R, S, S), 0, None))


@cache
def heckled(seed):
    """A game in which Ada keeps accusing, asking and lying."""
    evening = Evening(5 + seed % 3, seed, rules=EVERYTHING)
    dice, seats = evening.dice, range(len(evening.table.players))
    while evening.table.running:
        if dice.random() < 0.25:
            bot = dice.choice(evening.table.players[1:])
            state = c.State(dice.choice(seats), dice.choice(list(Stance)))
            ask = c.Ask(bot.id, why=dice.random() < 0.7)
            some = tuple(dice.sample(seats, dice.choice([2, 3])))
            vote, role = dice.choice(["approve", "reject"]), dice.choice(SPECIAL_ROLES[:3])
            made = c.Remark(dice.choice(list(Kind)), some, vote, role, dice.choice(list(Topic)))
            evening.send(dice.choice([state, state, ask, made, made, c.Say(f"hello {bot.name}")]))
            evening.listen()
        if evening.table.running:
            evening.step()
    return evening


def test_each_topic_has_a_line_for_each_voice():
    for topic, lines in TOPICS.items():
        assert len(lines) == 1 + len(CHARACTERS) + 2 * (topic in COMMON_TOPICS), topic
    assert {character(name) for name in BOT_NAMES[:5]} == set(CHARACTERS)


@pytest.mark.parametrize("seed", range(6))
def test_no_two_characters_share_a_line_and_each_reads_in_both_languages(seed, caplog):
    evening = heckled(seed)
    said = [line for line in evening.lines if line.phrase]
    assert len(said) > 10
    voices = {(line.phrase.code, line.phrase.take, character(line.name)) for line in said}
    assert max(Counter(each[:2] for each in voices).values()) == 1
    for line in said:
        for take in range(len(TOPICS[line.phrase.code])):
            other = replace(line.phrase, take=take)
            texts = {worded(words_for(x), evening.game.board.players, other) for x in LANGUAGES}
            assert len(texts) == len(LANGUAGES)
    assert not caplog.records


@pytest.mark.parametrize("seed", range(6))
def test_the_facts_that_it_cites_are_true(seed):
    evening = heckled(seed)
    played = {p.mission: p for p in evening.game.board.proposals if p.fails is not None}
    phrases = [(line, line.phrase) for line in evening.lines if line.phrase]
    cited = [(line, said.because) for line, said in phrases if said.because]
    assert cited
    for line, said in phrases + cited:
        code, seats, numbers = said.code, said.seats, said.numbers
        if code in ("cite_clean", "cite_opposed"):
            mission = played[numbers[0]]
            assert bool(mission.fails) == (code == "cite_opposed")
            assert seats[0] not in mission.approve if mission.fails else seats[0] in mission.team
        if code in ("because_failed", "reject_failed_member", "cite_failed", "cite_only_left"):
            assert played[numbers[0]].fails
            assert seats[0] in played[numbers[0]].team
        if code in ("because_backed", "cite_backed"):
            assert played[numbers[0]].fails
            assert seats[0] in played[numbers[0]].approve
        if code == "clean_record":
            assert not played[numbers[0]].fails
            assert line.seat in played[numbers[0]].team


def test_an_accused_bot_defends_itself_and_another_weighs_in():
    evening = quiet_table()
    evening.send(c.Say("Kobra is a spy"))
    defence, comment = evening.listen()[:2]
    assert (defence.name, defence.statements) == ("Kobra", ((ADA, Stance.SUSPECT),))
    assert comment.name != "Kobra"
    assert comment.at - defence.at >= 3


def test_a_false_claim_of_sight_is_called_a_lie():
    evening = quiet_table()
    evening.send(c.State(ATLAS, Stance.SAW_SPY))
    assert evening.listen()[0].phrase.code == "framed"


def test_a_claim_to_a_check_that_never_happened_is_noticed():
    evening = quiet_table()
    evening.send(c.Say("I checked Luna and she is loyal"))
    evening.send(c.Say("I checked Atlas and he is a spy"))
    assert "never_checked" in [line.phrase.code for line in evening.listen()]


def test_taking_ones_own_suspect_along_is_noticed():
    evening = quiet_table()
    evening.send(c.State(KOBRA, Stance.SUSPECT))
    evening.listen()
    evening.send(c.Propose(evening.table.turn, (ADA, KOBRA)))
    (said,) = [line.phrase for line in evening.listen()]
    assert (said.code, said.seats) == ("inconsistent", (ADA, KOBRA))


def test_a_confession_keeps_its_maker_off_the_missions():
    evening = quiet_table()
    evening.send(c.Say("I am a spy"))
    assert [line.phrase.code for line in evening.listen()] == ["confession"]
    evening.send(c.Propose(evening.table.turn, (ADA, ATLAS)))
    evening.play_until("proposal")
    assert not evening.game.board.proposals[0].approved


def test_asked_again_and_again_it_still_answers():
    evening = quiet_table()
    for _ in range(7):
        evening.send(c.Say("Echo, who do you suspect?"))
        assert [(line.name, line.phrase.code) for line in evening.listen()] == [
            ("Echo", "suspect_nobody")
        ]


def test_it_neither_takes_nor_approves_whom_it_has_declared_a_spy():
    game = quiet_table().game.state(ADA, ECHO, Stance.SAW_SPY)
    mended = secrets.true_to_its_word(game.view(ADA), lambda _: Propose((ADA, ECHO)))
    assert ADA in mended.seats
    assert ECHO not in mended.seats
    with_echo = game.play(ADA, Propose((ADA, ECHO))).view(ADA)
    assert secrets.true_to_its_word(with_echo, lambda _: Vote(True)) == VOTES[False]
    own = game.play(ADA, mended).view(ADA)
    assert secrets.true_to_its_word(own, lambda _: Vote(False)) == VOTES[True]


def test_a_loyal_bot_declares_what_it_saw_and_a_spy_often_lies():
    me, dice = Opinion(quiet_table().game.board, ATLAS), Random(0)

    def lies(role, side):
        you = Knowledge(ATLAS, role, (), findings=(Finding(ECHO, side),))
        said = [secrets.declared(me, you, ECHO, dice) for _ in range(200)]
        return sum(each.accuses != (side is Side.SPIES) for each in said) / len(said)

    assert lies(R, Side.SPIES) == lies(R, Side.RESISTANCE) == 0
    assert 0 < lies(S, Side.RESISTANCE) < lies(S, Side.SPIES) < 1


@pytest.mark.parametrize("seed", range(6))
def test_bots_declare_their_checks_and_have_the_last_word(seed):
    evening = heckled(seed)
    board = evening.game.board
    declared = {(each.seat, each.about) for each in board.statements if each.stance.claims_sight}
    assert {(n.actor, *n.seats) for n in board.events if n.kind == "check" and n.actor} <= declared
    assert evening.lines[-1].phrase.code.startswith(("won_", "lost_"))


def test_a_stand_in_says_nothing_in_a_persons_name():
    evening = quiet_table()
    evening.apply([e.StandIn(1, playing=True)])
    while evening.table.running:
        evening.chore()
    assert {line.name for line in evening.lines} == set(BOT_NAMES[:4])
    assert ADA not in {each.seat for each in evening.game.board.statements}


def test_stored_remarks_outlive_their_codes():
    for code in FORMER_TOPICS:
        assert len(worded(words_for("cs"), BOT_NAMES, Phrase(code, (1,), (2,)))) > 10
    assert worded(words_for("cs"), BOT_NAMES, Phrase("from_another_version")) == "…"


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
