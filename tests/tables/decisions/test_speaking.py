"""When bots speak. Their timing, number and length add nothing to what the board says of a side."""

from random import Random

import pytest
from msgspec.structs import replace

from resistance import Deal, Play, Role, Rules, Side, Stance
from resistance.bots import talk
from resistance.bots.speech import secrets
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions import chores, speaking
from resistance.wording import words_for
from resistance.wording.notices import line_text
from tests.support.evening import Evening

R, S = Role.RESISTANCE, Role.SPY
# Under these rules anyone may play Fail, so one history fits every deal.
RULES = Rules.from_dict({"preset": "basic", "inquisitor": True})
DEALS = [(R, S, S, R, R), (R, R, R, S, S), (S, R, S, R, R)]


def overheard(roles, seed, monkeypatch):
    """Who speaks, when and for how long, in a game whose public moves follow from the seed."""

    def scripted(game, seat, _level):
        dice, moves = Random(f"{seed} {game.turn} {seat}"), game.view(seat).legal_moves()
        return Play(dice.random() < 0.25) if type(moves[0]) is Play else dice.choice(moves)

    monkeypatch.setattr(chores, "_decide", scripted)
    monkeypatch.setattr(speaking, "Random", lambda: Random(seed))
    # What a check is said to show is a move, and on the board.
    monkeypatch.setattr(
        secrets, "declared", lambda *_: [Stance.SAW_SPY, Stance.SAW_LOYAL][seed % 2]
    )
    evening, dice = Evening(rules=RULES, deal=Deal(roles, 0, None)), Random(seed)
    while evening.table.running:
        if evening.table.cues or 0 not in evening.game.waiting_for:
            evening.chore()
        elif dice.random() < 0.4:
            state = c.State(dice.randrange(5), dice.choice(list(Stance)))
            evening.send(dice.choice([state, c.Ask(dice.randrange(2, 6), dice.random() < 0.5)]))
        else:
            evening.apply([e.Moved(0, scripted(evening.game, 0, None))])
    names = evening.game.board.players
    return evening.game.board, [
        (line.name, line.at, [len(line_text(words_for(x), names, line)) for x in ("en", "cs")])
        for line in evening.lines
        # The last words come with every role shown.
        if line.phrase and not line.phrase.code.startswith(("won_", "lost_"))
    ]


def tells_nothing(monkeypatch, seeds=range(4)):
    games = [[overheard(roles, seed, monkeypatch) for roles in DEALS] for seed in seeds]
    assert all(lines for same_moves in games for _, lines in same_moves)
    return all(each == same_moves[0] for same_moves in games for each in same_moves)


def test_the_same_moves_bring_the_same_talk_under_any_deal(monkeypatch):
    assert tells_nothing(monkeypatch)


@pytest.mark.parametrize("tell", ["fewer", "longer"])
def test_that_fails_if_a_spy_says_less_or_says_it_at_length(tell, monkeypatch):
    def speak(view, *rest, honestly=talk.speak):
        speech = honestly(view, *rest)
        if speech and view.you.role.side is Side.SPIES and not speech.statements:
            longer = speech._replace(remark=replace(speech.remark, take=4))
            return None if tell == "fewer" else longer
        return speech

    monkeypatch.setattr(talk, "speak", speak)
    assert not tells_nothing(monkeypatch, [0])


def test_that_fails_if_a_spy_hesitates(monkeypatch):
    def hesitant(table, pace, promptly=speaking.next_line_at):
        due = promptly(table, pace)
        return due and due + 0.125 * (table.game.deal.roles[table.cues[0].seat] is S)

    monkeypatch.setattr(speaking, "next_line_at", hesitant)
    assert not tells_nothing(monkeypatch, [0])


def at_a_bots_vote(**options):
    return Evening(deal=Deal(DEALS[0], 1, None), **options).play_until("vote")


def test_bots_stay_open_to_argument_until_people_have_voted():
    evening = at_a_bots_vote()
    (pitch,) = evening.listen()
    assert chores.due_at(evening.table, evening.pace) >= pitch.at + 10
    evening.now += 3
    evening.send(c.Vote(evening.table.turn, approve=True))
    assert chores.due_at(evening.table, evening.pace) == evening.now + 1


def test_no_chatter_holds_up_their_votes_for_good():
    evening = at_a_bots_vote()
    began = evening.now
    while len(evening.game.waiting_for) > 1:
        evening.send(c.Say("Kobra, who do you suspect?"))
        evening.chore()
    assert 20 < evening.now - began <= 30


def test_with_no_delay_nothing_waits():
    evening = at_a_bots_vote(delay=0)
    began = evening.now
    evening.send(c.Say("I suspect Kobra"))
    evening.chore()
    assert (evening.now, evening.game.waiting_for, evening.table.cues) == (began, (0,), ())


def test_a_question_from_an_old_log_is_answered():
    evening = at_a_bots_vote()
    old = '{"at":1,"events":[{"type":"BotsSpoke","lines":[]},{"type":"Asked","seat":2}]}'
    evening.apply(e.Entry.decode(old).events)
    assert [(line.name, line.phrase.code) for line in evening.listen()] == [
        ("Echo", "suspect_nobody")
    ]
