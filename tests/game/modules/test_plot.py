"""The plot cards, one by one."""

from collections import Counter

import pytest
from msgspec.structs import replace

from resistance import Answer, Question, Side, replay
from resistance.game.position import Token
from tests.game.playing import answer, cards, propose, refused, reject, started, vote


def plot(players, top, *given, **rules):
    """The first round, once the leader has given these seats a card each."""
    game = started(players, plot_cards=True, top=top, **rules)
    for seat in given:
        game = answer(game, seat)
    return game


def asked(game):
    return game.view().phase, game.waiting_for


@pytest.mark.parametrize(("players", "drawn"), [(5, 1), (6, 1), (7, 2), (8, 2), (9, 3), (10, 3)])
def test_the_deck_and_the_draw_fit_the_table(players, drawn):
    game = plot(players, "")
    small = {
        "strong_leader": 2,
        "no_confidence": 1,
        "close_eye": 2,
        "opinion_maker": 1,
        "take_responsibility": 1,
    }
    more = {
        "no_confidence": 2,
        "spotlight": 1,
        "opinion_maker": 1,
        "overheard": 2,
        "open_up": 1,
        "establish_confidence": 1,
    }
    assert Counter(game.deal.decks[0][1]) == Counter(small) + Counter(more if players > 6 else {})
    assert [token.seat for token in game.board.tokens] == [None] * drawn
    assert game.view().question == Question("give", "seats", tuple(range(1, players)), 1)
    assert game.view().record().decks == ()


def test_a_rejection_brings_no_new_draw_and_a_mission_does():
    game = reject(plot(5, "close_eye take_responsibility", 3))
    assert asked(game) == ("proposal", (1,))
    game = answer(cards(vote(propose(game))))
    assert (asked(game), game.board.step.about) == (("give", (2,)), "take_responsibility")


def test_a_strong_leader_takes_the_lead_and_the_second_must_wait_for_a_vote():
    game = reject(plot(7, "strong_leader strong_leader", 5, 3))
    assert game.view().question == Question("strong_leader", "option", ("play",), 1, True)
    assert (game.waiting_for, answer(game).waiting_for) == ((3,), (5,))
    game = answer(game, option="play")
    assert (asked(game), game.board.rejections) == (("proposal", (3,)), 1)
    game = reject(game)
    assert (game.board.leader, asked(game)) == (4, ("strong_leader", (5,)))
    assert asked(reject(answer(game))) == ("proposal", (5,)), "a leader is not offered it"


def test_a_strong_leader_comes_before_the_draw():
    game = cards(vote(propose(plot(5, "strong_leader", 3))))
    assert asked(answer(game, option="play")) == ("give", (3,))


def test_no_confidence_is_a_rejection_and_the_first_closes_the_window():
    game = vote(propose(reject(plot(7, "no_confidence no_confidence", 1, 4), 2)))
    assert (asked(game), asked(answer(game))) == (("no_confidence", (4,)), ("no_confidence", (1,)))
    game = answer(game, option="play")
    assert (asked(game), game.board.rejections) == (("proposal", (3,)), 3)
    assert game.board.overturned(game.board.proposals[-1])
    game = answer(vote(propose(reject(game))), option="play")
    assert game.outcome.reason == "five_rejections"
    assert replay(game.record()) == game.board


def test_opinion_makers_reveal_together_and_their_votes_stand():
    game = propose(plot(7, "opinion_maker opinion_maker", 1, 3))
    half = game.play(1, Answer(option="approve"))
    assert half.views() == game.play(1, Answer(option="reject")).views()
    game = half.play(3, Answer(option="reject"))
    assert asked(game) == ("vote", (0, 2, 4, 5, 6))
    with refused("vote_changed", seat=3):
        game.board.count_votes(range(7))
    game = vote(game, yes=(0,))
    assert game.board.proposals[0].approve == (0, 1)
    assert asked(propose(game)) == ("opinion_maker", (1, 3))


def test_the_spotlit_card_shows_once_all_have_chosen_and_no_eye_may_inspect_it():
    game = vote(propose(plot(9, "spotlight close_eye close_eye", 1, 2, 5), (0, 1, 2)))
    assert game.view().question == Question("spotlight", "seats", (0, 2), 1, True)
    game = answer(game, 0)
    assert (
        game.play(0, Answer(option="fail")).views()
        == game.play(0, Answer(option="success")).views()
    )
    game = cards(game, fail=[0])
    assert game.board.options_of("spotlit") == ["fail"]
    assert (game.waiting_for, game.view().question.options) == ((2,), (1,))
    assert (answer(game).waiting_for, answer(game).view().question.options) == ((5,), (1, 2))
    game = answer(game, 1)
    assert (game.view().question.options, game.view(2).you.seen[0].option) == ((2,), "success")
    record = answer(game).view().record()
    with refused("count_against_cards"):
        replay(replace(record, proposals=(replace(record.proposals[0], fails=0),)))


@pytest.mark.parametrize(
    ("card", "given", "actor", "offered", "pick", "viewer", "subject"),
    [
        ("overheard", (2,), 2, (1, 3), 1, 2, 1),
        ("open_up", (2,), 2, (0, 1, 3, 4, 5, 6), 5, 5, 2),
        ("establish_confidence", (), 0, (1, 2, 3, 4, 5, 6), 5, 5, 0),
    ],
)
def test_an_instant_check_shows_one_seat_one_side(
    card, given, actor, offered, pick, viewer, subject
):
    game = plot(7, f"{card} close_eye", *given)
    assert (game.waiting_for, game.view().question) == (
        (actor,),
        Question(card, "seats", offered, 1),
    )
    game = answer(game, pick)
    found = [(you.seat, each.seat, each.side) for you in game.knowledge for each in you.findings]
    assert found == [(viewer, subject, Side.SPIES)]
    assert (asked(game), game.board.tokens) == (("give", (0,)), (Token("close_eye", None),))


def test_take_responsibility_takes_any_lasting_card_from_another():
    game = plot(9, "opinion_maker close_eye take_responsibility", 1, 2, 3)
    assert game.view().question.options == ("close_eye", "opinion_maker")
    game = answer(answer(game, option="opinion_maker"), 1)
    assert set(game.board.tokens) == {Token("close_eye", 2), Token("opinion_maker", 3)}
    assert asked(plot(7, "close_eye take_responsibility", 1, 2)) == ("take_responsibility", (2,))


def test_take_responsibility_is_discarded_with_nothing_to_take():
    game = plot(7, "close_eye take_responsibility", 1, 1)
    assert (asked(game), game.board.tokens) == (("proposal", (0,)), (Token("close_eye", 1),))


def test_everything_comes_in_its_order():
    top = "strong_leader opinion_maker no_confidence spotlight close_eye overheard"
    roles = "spy spy spy_defector defector" + " resistance" * 5
    game = plot(roles, top, inquisitor=True, sergeant=True, trapper=True)
    seen = []
    while game.board.missions_played < 3:
        seen.append(game.view().phase)
        for seat in game.waiting_for:
            game = game.play(seat, game.view(seat).legal_moves()[0])
    third_round = list(dict.fromkeys(seen[seen.index("check") :]))
    assert [each for each in third_round if each != "give"] == [
        *("check", "strong_leader", "proposal", "appoint", "opinion_maker", "vote"),
        *("no_confidence", "spotlight", "mission", "close_eye", "swap", "trap"),
    ]
    kinds = [each.kind for each in game.board.events]
    assert kinds[kinds.index("check") :][:4] == ["check", "allegiance", "strong_leader", "draw"]
