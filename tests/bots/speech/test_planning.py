"""Planning a team with the bots: they act on a word as it was meant, and answer what was asked."""

from random import Random

import pytest

from resistance import Answer, Deal, ExpertBot, Propose, Remark, Role, Rules, Stance, Vote
from resistance.bots.explanation import explain_moves
from resistance.game import Kind, Topic
from resistance.game.acts.moves import CARDS, VOTES
from resistance.game.roles import Card
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions import speaking
from resistance.tables.faces import dealt_a_face
from resistance.tables.state import Person
from resistance.wording import words_for
from resistance.wording.notices import line_heard, line_text
from tests.support.evening import Evening

R, S = Role.RESISTANCE, Role.SPY
ADA, ATLAS, ECHO, KOBRA, LUNA = range(5)
NO = Remark(Kind.URGE, vote="reject")
AVALON = Rules("published", special_roles=(Role.COMMANDER, Role.BODYGUARD))


def table(leader=ADA, roles=(R, R, R, S, S), rules=None, assassin=None):
    return Evening(deal=Deal(roles, leader, assassin), rules=rules, level="expert")


def run_mission(evening, team, fails=()):
    evening.apply([e.Moved(evening.game.board.leader, Propose(team))])
    evening.apply([e.Moved(seat, VOTES[True]) for seat in range(5)])
    evening.apply([e.Moved(s, CARDS[Card.FAIL if s in fails else Card.SUCCESS]) for s in team])
    return evening.listen()


def text(evening, line):
    return line_text(words_for("en"), evening.game.board.players, line)


def approvals(game, seat):
    return [ExpertBot(Random(n)).decide(game.view(seat)) == Vote(True) for n in range(100)]


def test_a_word_moves_a_vote_only_the_way_that_it_was_meant():
    game = table(ATLAS).game.play(ATLAS, Propose((ATLAS, KOBRA)))
    calm = approvals(game, ECHO)
    for against in game.state(ADA, KOBRA, Stance.SUSPECT), game.remark(ADA, NO):
        assert sum(approvals(against, ECHO)) <= sum(calm) - 10
    vouched = approvals(game.state(ADA, KOBRA, Stance.TRUST), ECHO)
    assert all(now >= before for now, before in zip(vouched, calm, strict=True))


def test_a_confessed_spy_moves_nobody():
    game = table(ATLAS).game.state(ADA, ADA, Stance.SUSPECT).play(ATLAS, Propose((ATLAS, ECHO)))
    assert approvals(game.remark(ADA, NO), ECHO) == approvals(game, ECHO)


def test_a_leader_takes_a_sound_suggestion_and_says_so():
    evening = table(ATLAS)
    evening.send(c.Say("how about me and Atlas?"))
    (answer,) = evening.listen()
    assert (answer.name, answer.phrase.code) == ("Atlas", "good_idea")
    assert evening.play_until("vote").game.board.team == (ADA, ATLAS)
    assert evening.listen()[0].phrase.code == "propose_as_suggested"
    record = evening.play_until("over").game.record()
    first = explain_moves(record, [None, *["expert"] * 4], {1})[0]
    assert (first.remark.code, first.remark.seats) == ("move_suggested", (ADA,))


def test_a_leader_says_why_it_takes_no_unsound_suggestion():
    evening = table()
    run_mission(evening, (ATLAS, KOBRA), fails=(KOBRA,))
    evening.send(c.Remark(Kind.SUGGEST, (ADA, ATLAS, KOBRA)))
    (answer,) = evening.listen()
    assert (answer.name, answer.phrase.code, answer.phrase.seats) == ("Atlas", "bad_idea", (KOBRA,))
    assert "On mission 1 my card was the only Success, and Kobra was there." in text(
        evening, answer
    )
    assert KOBRA not in evening.play_until("vote").game.board.team


ON_THE_SUBJECT = {
    Topic.SUSPECTS: ("suspect_", "cite_"),
    Topic.TRUSTED: ("vouch", "trust_nobody", "cleared"),
    Topic.TEAM: ("suggest_",),
    Topic.VOTE: ("will_",),
    Topic.WHY_TEAM: ("took", "will_"),
    Topic.WHY_VOTE: ("approve_",),
    Topic.WHY_STANCE: ("because_", "suspect_", "took", "approve_", "vouch"),
    Topic.RULES: ("state_of_play",),
}


@pytest.mark.parametrize("to", [None, ATLAS, LUNA])
@pytest.mark.parametrize("topic", Topic)
def test_every_question_gets_an_answer_on_its_subject_that_cites_the_board(topic, to):
    evening = table()
    run_mission(evening, (ATLAS, KOBRA), fails=(KOBRA,))
    evening.play_until("vote").listen()
    evening.send(c.Remark(Kind.ASK, topic=topic, to=to))
    answer = evening.listen()[0]
    assert to in (None, answer.seat)
    assert answer.phrase.code.startswith(ON_THE_SUBJECT[topic])
    assert answer.phrase.because or answer.phrase.numbers
    assert all(each.kind is not Kind.ASK for each in evening.game.record().remarks)


def test_why_one_and_not_another_names_both():
    evening = table(ATLAS)
    evening.apply([e.Moved(ATLAS, Propose((ATLAS, KOBRA)))])
    evening.listen()
    evening.send(c.Say("why Kobra and not me?"))
    (answer,) = evening.listen()
    assert (answer.name, answer.phrase.seats) == ("Atlas", (KOBRA, ADA))


def test_a_bot_votes_as_it_said_it_would():
    for seed in range(8):
        evening = Evening(seed=seed, level="expert").play_until("mission").play_until("vote")
        evening.listen()
        evening.send(c.Remark(Kind.ASK, topic=Topic.VOTE, to=LUNA))
        (urge,) = evening.listen()[0].remarks
        number = len(evening.game.board.proposals)
        while len(evening.game.board.proposals) == number:
            evening.step()
        assert (LUNA in evening.game.board.proposals[-1].approve) == (urge.vote == "approve")


def test_banter_alone_with_bots_never_meets_silence():
    evening = table()
    for line in "lovely weather today", "hi all", "hmm", "hmm":
        evening.send(c.Say(line))
        assert evening.listen()


def test_it_argues_from_the_count():
    evening = table()
    run_mission(evening, (ADA, ATLAS))
    said = run_mission(evening, (ECHO, KOBRA, LUNA), fails=(KOBRA, LUNA))
    evening.send(c.Remark(Kind.ASK, topic=Topic.TRUSTED, to=ECHO))
    (answer,) = evening.listen()
    assert "failed_counted" in [line.phrase.code for line in said]
    assert (answer.phrase.code, answer.phrase.seats) == ("cleared", (ADA, ATLAS))


def test_the_holder_of_a_role_contests_a_claim_to_it_but_the_commander_keeps_quiet():
    roles = (S, Role.COMMANDER, Role.BODYGUARD, R, S)
    for role, contests in (Role.BODYGUARD, [ECHO]), (Role.COMMANDER, []):
        evening = table(roles=roles, rules=AVALON, assassin=ADA)
        evening.send(c.Remark(Kind.CLAIM, role=role))
        assert [line.seat for line in evening.listen() if line.phrase.code == "contest"] == contests


@pytest.mark.parametrize("target", [ATLAS, ECHO, KOBRA])
def test_a_bot_assassin_follows_a_person_on_its_side(target):
    evening = table(roles=(S, Role.COMMANDER, Role.BODYGUARD, R, S), rules=AVALON, assassin=LUNA)
    for team in (ATLAS, ECHO), (ATLAS, ECHO, KOBRA), (ATLAS, ECHO):
        run_mission(evening, team)
    evening.send(c.Say(f"shoot {evening.game.board.players[target]}"))
    assert evening.play_until("over").game.board.shot.seats == (target,)


def test_at_the_shot_only_spies_confer():
    evening = table(roles=(S, Role.COMMANDER, Role.BODYGUARD, R, S), rules=AVALON, assassin=ADA)
    for team in (ATLAS, ECHO), (ATLAS, ECHO, KOBRA), (ATLAS, ECHO):
        said = run_mission(evening, team)
    assert [(line.seat, line.phrase.code) for line in said] == [(LUNA, "confer")]


def test_bots_wait_for_whoever_is_typing_but_not_for_good():
    evening = table(ATLAS)
    began, due = evening.now, speaking.moves_at(evening.table, evening.pace)
    evening.now += 1
    evening.send(c.Typing())
    assert speaking.moves_at(evening.table, evening.pace) > due + 3
    evening.now += 100
    evening.send(c.Typing())
    assert speaking.moves_at(evening.table, evening.pace) == began + 30


def test_a_leader_waits_for_a_check_to_be_declared():
    evening = table(ATLAS, rules=Rules(inquisitor=True))
    run_mission(evening, (ATLAS, ECHO))
    run_mission(evening, (ADA, ATLAS, ECHO))
    evening.apply([e.Moved(ADA, Answer((KOBRA,)))])
    evening.listen()
    assert speaking.moves_at(evening.table, evening.pace) >= evening.table.clock.phase_started + 20
    evening.send(c.State(KOBRA, Stance.SAW_SPY))
    evening.listen()
    assert speaking.moves_at(evening.table, evening.pace) < evening.table.clock.phase_started + 20


def test_a_misheard_line_is_taken_back_and_the_earlier_word_stands_again():
    evening = table()
    evening.send(c.State(KOBRA, Stance.TRUST))
    evening.listen()
    before = evening.game.board
    evening.send(c.Say("Kobra is a spy"))
    for _ in range(2):
        evening.send(c.Retract())
    assert (evening.game.board, evening.listen()) == (before, [])
    line = evening.table.chat[-1]
    assert (line.text, line_heard(words_for("en"), (), line)) == ("Kobra is a spy", "taken back")


def test_a_character_keeps_its_face():
    assert {dealt_a_face(Person(n, "Kobra", bot="expert"), ()).face for n in range(20)} == {2}
