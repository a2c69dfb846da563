"""The ceremony's lines, and the set-up that the narrator shows."""

import json
from contextlib import suppress
from itertools import combinations, product

import pytest

from resistance import Deal, IllegalMove, Rules
from resistance.game.roles import Eyes
from resistance.wording import words_for
from resistance.wording.ceremony import ceremony, showings
from tests.game.strategies import BUNDLES, PAIR
from tests.support.api import refusal

CLASSIC = ("commander", "bodyguard", "false_commander", "deep_cover", "blind_spy")
SHUT, LOOK = "Eyes shut, all of you.", "Everybody may look now."
SPIES_MEET = ["Spies only: look up and find your partners.", "Spies, eyes shut again."]
COMMANDER_LOOKS = [
    "Spies: thumbs up, eyes still shut.",
    "Commander only: look up and find the thumbs.",
    "Commander, eyes shut again.",
    "All thumbs down.",
]


def lines(players=10, language="en", avalon=False, **rules):
    return [line.text for line in ceremony(words_for(language, avalon), Rules(**rules), players)]


def every_set_up():
    """Every mix of the roles that differ in sight, and each other role beside a commander."""
    apart = [PAIR, *((role,) for role in CLASSIC), ("wraith",), ("blind_reverser",)]
    role_lists = [sum(each, ()) for size in range(9) for each in combinations(apart, size)]
    role_lists += [(*bundle, "commander") for bundle in BUNDLES]
    role_lists += [("bodyguard", "bodyguard", "commander"), ("blind_spy",) * 2]
    for special, isolated, players in product(role_lists, (False, True), (5, 7, 10)):
        with suppress(IllegalMove):
            rules = Rules(special_roles=special, isolated_spies=isolated)
            yield rules, rules.roles(players)


def test_the_plain_ceremony_is_four_lines():
    assert lines() == [SHUT, *SPIES_MEET, LOOK]
    assert lines(language="cs", special_roles=["blind_spy"]) == [
        "Zavřete všichni oči.",
        "Osamělý špion se nedívá.",
        "Jen špioni: rozhlédněte se a najděte své komplice.",
        "Špioni, oči zase zavřete.",
        "Teď se můžete dívat všichni.",
    ]


def test_the_ceremony_with_avalons_roles():
    assert lines(special_roles=CLASSIC) == [
        SHUT,
        "Blind spy, keep yours shut.",
        *SPIES_MEET,
        "Deep cover, your thumb stays down.",
        "Blind spy, the next call is for you too.",
        *COMMANDER_LOOKS,
        "Commander and false commander: thumbs up, eyes still shut.",
        "Bodyguard only: look up and find the thumbs.",
        "Bodyguard, eyes shut again.",
        "All thumbs down.",
        LOOK,
    ]
    avalon = lines(special_roles=CLASSIC, avalon=True)
    assert "Merlin and Morgana: thumbs up, eyes still shut." in avalon


def test_isolated_spies_lose_only_their_own_steps():
    assert lines(isolated_spies=True) == [SHUT, LOOK]
    with_roles = lines(isolated_spies=True, special_roles=["commander", "blind_spy"])
    assert with_roles == [SHUT, *COMMANDER_LOOKS, LOOK]


def test_a_wraith_is_shown_to_nobody_and_a_defector_only_by_a_thumb():
    assert lines(special_roles=["commander", "wraith", *PAIR]) == [
        SHUT,
        "Wraith, keep yours shut.",
        "Spy defector, on the next call: thumb up, eyes still shut.",
        SPIES_MEET[0],
        "Spies, eyes shut again, and the thumb down.",
        "Wraith, your thumb stays down.",
        "Spy defector, the next call is for you too.",
        *COMMANDER_LOOKS,
        LOOK,
    ]
    assert lines(5, special_roles=["wraith", *PAIR]) == [SHUT, LOOK]


def test_a_false_commander_alone_is_called_by_name():
    called = lines(special_roles=["bodyguard", "false_commander"])
    assert called[3] == "False commander: thumbs up, eyes still shut."


def test_the_page_says_what_to_lay_out_and_what_roles_must_do_themselves(server):
    rules = {"plot_cards": True, "special_roles": ["lunatic", "troublemaker", "brute", "reverser"]}
    page = server.http.get("/narrator", params={"rules": json.dumps(rules)}).text
    for shown in (
        "2×&nbsp;Strong Leader, 1×&nbsp;No Confidence",
        "Give each member a Reverse card too.",
        "Lunatic may play only: Fail",
        "Brute may play Fail only on the first 3 missions.",
        "Troublemaker shows the other side to any check.",
    ):
        assert shown in page
    assert "Overheard" not in page


def test_a_role_with_nobody_to_see_is_not_called():
    assert lines(special_roles=["bodyguard"]) == lines()


def test_each_player_sees_just_what_a_dealt_game_would_tell_them():
    set_ups = list(every_set_up())
    assert len(set_ups) > 500
    for rules, roles in set_ups:
        steps = showings(rules, len(roles))
        for seat, role in enumerate(roles):
            # Only spies look together.
            mine = [step for step in steps if role in step.viewers]
            visible = [s.thumbs | (s.viewers if s.eyes is Eyes.SPIES else set()) for s in mine]
            seen = {other for other, its in enumerate(roles) if any(its in v for v in visible)}
            told = Deal(roles).briefing(seat, rules)
            assert seen - {seat} == {*told.known_spies, *told.commanders} - {seat}, (rules, role)
            thumbs = {its for s in mine if s.eyes is Eyes.SPIES for its in s.thumbs}
            assert {roles[other] for other in told.defectors} == thumbs
        called = ceremony(words_for("cs"), rules, len(roles))
        assert sum(line.looking for line in called) == len(steps) + 1


def test_the_page_shows_the_cards_and_refuses_what_does_not_fit(server):
    rules = json.dumps({"preset": "published", "special_roles": ["morgana", "mordred", "oberon"]})
    fits = server.http.get("/narrator", params={"players": 10, "rules": rules}).text
    for shown in ("1× Deep cover", "1× Spy", "6× Resistance", "only on two Fail", SHUT):
        assert shown in fits
    misfit = server.http.get("/narrator", params={"players": 6, "rules": rules}).text
    assert "Too many special spies (3): a game of 6 has room for 2." in misfit
    assert SHUT not in misfit


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"players": "4"}, (409, "wrong_player_count")),
        ({"players": "[5]"}, (422, "malformed")),
        ({"rules": "{"}, (400, "invalid_json")),
        ({"rules": "[]"}, (422, "malformed")),
        ({"rules": '{"targetting": true}'}, (422, "unknown_option")),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(server, query, expected):
    assert refusal(server.http.get("/narrator", params=query)) == expected
