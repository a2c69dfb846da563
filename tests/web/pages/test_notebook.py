"""The notebook's server side: every entry is held to the rules, and the export is a true record."""

import html
import json
import re
from base64 import b64decode
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from resistance import Record, Rules, Side, replay
from resistance.game import replay_steps, setups
from resistance.game.modules import MODULES
from tests.game.playing import NAMES, random_game
from tests.game.strategies import PAIR
from tests.support.api import refusal

TEAM = {"type": "team", "team": [0, 1]}
ALL_FOR = {"type": "votes", "approve": [0, 1, 2, 3, 4]}
COMMANDER = {"special_roles": ["commander"]}


def mission(size, fails=0):
    return [TEAM | {"team": list(range(size))}, ALL_FOR, {"type": "cards", "fails": fails}]


WON = [*mission(2), *mission(3), *mission(2)]
LOST = [*mission(2, 1), *mission(3, 1), *mission(2, 2)]


def roles(names):
    return {"type": "roles", "roles": names.replace("-", "resistance").split()}


def shot(**fields):
    return {"type": "shot", "assassin": 4, "target": 0, "hit": True} | fields


@pytest.fixture
def post(server):
    def post(*entries, route="", **fields):
        notes = {"players": NAMES[:5], "started": True, "entries": entries} | fields
        return server.http.post(f"/notebook{route}", json=notes)

    return post


def exported(response):
    assert response.is_success, response.text
    return Record.from_json(b64decode(re.search(r'json;base64,([^"]+)', response.text)[1]))


def entries_of(record):
    for each in record.proposals:
        yield {"type": "team", "team": each.team, "mission": each.mission}
        yield {"type": "votes", "approve": each.approve}
        if each.fails is not None:
            yield {"type": "cards", "fails": each.fails}
        if each.check:
            yield {"type": "check", "target": each.check.target}
    if record.target is not None:
        yield shot(assassin=record.assassin, target=record.target, hit=record.winner is Side.SPIES)
    yield {"type": "roles", "roles": record.roles}


def test_any_game_can_be_noted_and_comes_out_as_it_was_played(post):
    phases = set()
    for seed in range(24):
        players = 5 + seed % 6
        rules = Rules("published" if seed % 4 else "basic", targeting=seed % 5 < 2)
        if seed % 3:
            suited = setups.named(players)["roles"].rules.special_roles
            rules = replace(rules, special_roles=suited, inquisitor=players >= 7)
        *_, (game, _, _) = random_game(players, rules, Random(seed))
        record = game.record()
        entries = list(entries_of(record))
        table = {"players": record.players, "first_leader": record.first_leader}
        for cut in {len(entries) - 2, seed % len(entries)}:
            response = post(*entries[:cut], rules=rules.to_dict(), **table)
            phases.add(re.search(r'data-phase="(\w+)"', response.text)[1])
            assert replay(exported(response)).outcome in (None, game.board.outcome)
        assert exported(post(*entries, rules=rules.to_dict(), **table)) == replace(
            record,
            proposals=tuple(replace(each, saboteurs=None) for each in record.proposals),
            assassin=None if record.target is None else record.assassin,
        )
    assert phases >= {"proposal", "vote", "mission", "check", "shot"}


def noted(record):
    """What a table with real cards enters of a game with any modules."""
    for before, after in pairwise(replay_steps(record)):
        if before.step:
            event = after.events[-1]
            option = event.option if before.step.options else None
            yield {"type": "answer", "kind": event.kind, "seats": event.seats, "option": option}
        elif before.phase.name == "proposal":
            yield {"type": "team", "team": after.team, "mission": after.mission}
        elif before.phase.name == "vote":
            yield {"type": "votes", "approve": after.proposals[-1].approve}
        elif (last := after.proposals[-1]).fails is not None:
            yield {"type": "cards", "fails": last.fails, "reverses": last.reverses}


def test_every_module_can_be_noted_and_its_record_is_legal_at_any_moment(post):
    special = [*PAIR, "reverser", "spy_reverser", "lunatic"]
    rules = Rules(special_roles=special, plot_cards=True, trapper=True, sergeant=True)
    phases = set()
    for seed in range(4):
        *_, (game, _, _) = random_game(9, rules, Random(seed))
        record = game.record()
        table = {
            "players": NAMES[:9],
            "first_leader": record.first_leader,
            "rules": rules.to_dict(),
        }
        entries = list(noted(record))
        for cut, entry in enumerate(entries):
            kind = entry.get("kind", entry["type"])
            if kind not in phases or kind == "cards":
                phases.add(kind)
                page = post(*entries[:cut], **table)
                assert replay(exported(page)).outcome is None
                if kind == "cards":
                    reverses = f', "reverses": {entry["reverses"]}' * bool(entry["reverses"])
                    assert f"""'{{"fails": {entry["fails"]}{reverses}}}'""" in page.text
        whole = exported(post(*entries, {"type": "roles", "roles": record.roles}, **table))
        assert (replay(whole), whole.roles) == (replay(record), record.roles)
    rare = {"check", "shot", "nothing_to_take", "which_card"}
    assert phases | rare >= {step.name for module in MODULES for step in module.steps}


def test_a_vote_that_was_cast_openly_is_entered_already(post):
    steps = [("draw", [], "opinion_maker"), ("give", [3], None), ("opinion_maker", [], "approve")]
    draw, give, vote = ({"type": "answer", "kind": k, "seats": s, "option": o} for k, s, o in steps)
    page = post(draw, give, TEAM, vote, rules={"plot_cards": True}).text
    assert re.findall(r'name="approve" value="(\d)"[^>]* disabled checked', page) == ["3"]


@pytest.mark.parametrize(
    ("entries", "rules", "code"),
    [
        ([TEAM | {"team": [0]}], {}, "wrong_team_size"),
        ([TEAM | {"team": [0, 7]}], {}, "no_such_seat"),
        ([TEAM], {"targeting": True}, "mission_required"),
        ([TEAM | {"mission": 5}], {"targeting": True}, "mission_locked"),
        ([ALL_FOR], {}, "wrong_phase"),
        (mission(2, 3), {}, "impossible_fails"),
        ([*WON[:6], {"type": "check", "target": 4}], {"inquisitor": True}, "former_inquisitor"),
        ([*WON[:6], shot()], {"inquisitor": True}, "wrong_phase"),
        ([*WON, {"type": "check", "target": 0}], COMMANDER, "wrong_phase"),
        ([*WON, shot(target=4)], COMMANDER, "shot_self"),
        ([*WON, shot(assassin=5)], COMMANDER, "no_such_seat"),
        ([*WON, TEAM], {}, "game_over"),
        ([roles("spy spy - - -")], {}, "wrong_phase"),
        ([ALL_FOR, TEAM], {}, "entries_misfit"),
        ([], {"special_roles": ["deep_cover"] * 3}, "too_many_spy_roles"),
    ],
)
def test_the_engine_refuses_a_wrong_entry(post, entries, rules, code):
    assert refusal(post(*entries, rules=rules)) == (409, code)


@pytest.mark.parametrize(
    ("entries", "rules", "told"),
    [
        ([*WON, roles("spy - - - -")], {}, "cards in play: 2× Spy, 3× Resistance member."),
        ([*WON, shot(), roles("- - - spy spy")], COMMANDER, "1× Commander"),
        (
            [*LOST, roles("spy - - - spy")],
            {"preset": "published"},
            "team of mission 3 cannot have played",
        ),
        ([*WON, shot(), roles("commander spy spy - -")], COMMANDER, "Eliška takes the shot, but"),
        ([*WON, shot(), roles("- commander - spy spy")], COMMANDER, "shot went. Its target: Ada"),
    ],
)
def test_roles_that_cannot_be_true_are_refused_in_the_tables_terms(post, entries, rules, told):
    assert told in post(*entries, rules=rules).json()["error"]["message"]


def test_the_roles_are_asked_for_by_the_names_on_the_cards(post):
    avalon = {"rules": COMMANDER, "avalon_names": True}
    page = post(*WON, shot(), **avalon).text
    assert set(re.findall(r'value="spy">(\w+)', page)) == {"Assassin", "Minion"}
    refused = post(*WON, shot(), roles("- - - spy spy"), **avalon).json()["error"]["message"]
    assert "1× Assassin, 1× Minion" in refused


def test_the_assassin_need_not_be_noted(post):
    record = exported(post(*WON, shot(assassin=None, hit=False), rules=COMMANDER))
    assert replay(record).outcome.reason == "shot_missed"


def test_names_are_tidied_told_apart_and_stay_text(post):
    response = post(players=["  Ada  ", "", "<b>Jo</b>", " ", "Eliška"])
    assert exported(response).players == ("Ada", "Player 2", "<b>Jo</b>", "Player 4", "Eliška")
    assert "<b>Jo" not in response.text
    assert "<b>Jo" not in post(players=["<b>Jo</b>"] * 5, started=False).text
    assert refusal(post(players=["Jana", "JANA", "", "", ""])) == (409, "name_taken")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"players": ["Ada"], "started": False}, (409, "wrong_player_count")),
        ({"first_leader": 5}, (409, "no_such_seat")),
        ({"entries": [{"type": "dance"}]}, (422, "malformed")),
        ({"rules": {"preset": "house"}}, (422, "unknown_preset")),
        ({"entries": [TEAM] * 1000}, (413, "body_too_large")),
    ],
)
def test_damaged_notes_are_refused(post, fields, expected):
    assert refusal(post(**fields)) == expected


def test_the_analysis_uses_the_roles_once_they_are_entered(post):
    assert "What is certain" in post(route="/analysis").text
    assert "The real spies" not in post(*LOST, route="/analysis").text
    assert "The real spies" in post(*LOST, roles("spy spy - - -"), route="/analysis").text


AGAINST = {"type": "votes", "approve": [0]}
ROLES = roles("- - - spy spy")


def mend(post, entries, undone, entry, **fields):
    """The entries and those still taken back, and the words on what was left out."""
    response = post(*entries, undone=undone, mend=entry, **fields)
    assert response.is_success, response.text
    lists = json.loads(html.unescape(re.search('data-lists="([^"]+)', response.text)[1]))
    said = re.search("left out: ([^<]+)", response.text)
    return lists["entries"], lists["undone"], said and said[1]


def test_a_mended_entry_keeps_all_the_later_ones_that_fit(post):
    game, other = [*WON, ROLES], TEAM | {"team": [1, 2]}
    assert mend(post, [], game, other) == ([other, *game[1:]], [], None)
    with_a_spy = TEAM | {"team": [0, 4]}
    game = [with_a_spy, ALL_FOR, {"type": "cards", "fails": 1}, *mission(3), *mission(2)]
    game += [*mission(3), ROLES]
    mended = mend(post, [], game, other, rules={"anyone_may_sabotage": False})
    assert mended == ([other, *game[1:-1]], [], "Roles")
    assert refusal(post(undone=game, mend=ALL_FOR))[0] == 409


def test_later_rounds_wait_until_a_mended_one_is_whole_again(post):
    entries, undone, _ = mend(post, WON[:1], WON[1:], AGAINST)
    assert (entries, len(undone)) == ([TEAM, AGAINST], 7)
    entries, undone, _ = mend(post, entries, undone, TEAM)
    entries, undone, left_out = mend(post, entries, undone, ALL_FOR)
    assert (len(entries), len(undone), left_out) == (4, 6, "Round 1: Mission cards")
    assert mend(post, entries, undone, WON[2]) == ([TEAM, AGAINST, *WON], [], None)


def test_a_game_that_a_mended_entry_ends_sooner_keeps_its_shot_and_names_the_rest(post):
    end = [shot(), roles("commander - - spy spy")]
    game = [*mission(2, 1), *mission(3), *mission(2), *mission(3), *end]
    assert mend(post, game[:2], game[2:], WON[2], rules=COMMANDER) == (
        [*WON, *end],
        [],
        "Round 4: Team, Vote, Mission cards",
    )


def test_the_notes_come_back_from_a_cookie_that_only_our_own_page_sets(server, post):
    def kept(cookie):
        page = server.http.get("/notebook", headers={"cookie": cookie}).text
        return html.unescape(re.search('data-kept="([^"]*)', page)[1])

    cookie = post(*WON).headers["set-cookie"]
    assert "HttpOnly" in cookie
    notes = json.loads(kept(cookie.partition(";")[0]))
    assert notes == {"players": list(NAMES[:5]), "started": True, "entries": WON}
    assert kept("resistance_notebook=damaged") == ""
    for path in "/notebook", "/kept":
        foreign = server.http.post(path, json={}, headers={"origin": "http://example.org"})
        assert refusal(foreign) == (403, "foreign_origin")
