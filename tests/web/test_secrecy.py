"""Tables that differ only in what a viewer may not know send that viewer the same bytes."""

import json
import re
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from resistance import Deal, Role
from resistance.tables.decisions import lobby, seating
from resistance.web.browser import TOKEN_COOKIE
from tests.support import api
from tests.support.api import Table
from tests.support.box import EVERYTHING, PLOT, play_boldly, stacked
from tests.support.servers import eventually, server_thread

R, S = Role.RESISTANCE, Role.SPY
C, B, F = Role.COMMANDER, Role.BODYGUARD, Role.FALSE_COMMANDER
D, O = Role.DEEP_COVER, Role.BLIND_SPY  # noqa: E741


@pytest.fixture
def dealt(server, monkeypatch):
    # Faces are drawn on joining, before any role. Without the draw, they follow from the ids.
    for module in (lobby, seating):
        monkeypatch.setattr(module, "dealt_a_face", lambda person, _others: person)

    def start(roles, rules, assassin=None):
        special = [role for role in roles if role not in (R, S)]
        table = Table(server, len(roles), rules=rules | {"special_roles": special}, hints=True)
        monkeypatch.setattr(Deal, "draw", lambda *_, **__: Deal(roles, 0, assassin))
        return table.start()

    return start


def cookie(seat):
    return {"Cookie": f"{TOKEN_COOKIE}={seat.token}"}


def comparable(table, text):
    """Without what differs between any two tables: the code, a digest over it, and the time."""
    text = re.sub(r'"seen":"\w+"', '"seen":""', text)
    return re.sub(r"\d{10}\.\d+", "TIME", text.replace(table.code, "CODE"))


def received(table, seat):
    """All that this player, an onlooker and the shared screen can fetch."""
    http, page, me = table.server.http, f"/t/{table.code}", table.seats[seat]
    answers = [
        me.get(),
        me.get("/record"),
        table.onlooker.get(),
        http.get(page, headers=cookie(me)),
        http.post(f"{page}/role", headers=cookie(me)),
        http.get(f"{page}/screen", headers=cookie(me)),
        http.get(f"{page}/live", headers=cookie(me)),
    ]
    return [comparable(table, each.raise_for_status().text) for each in answers]


@pytest.mark.parametrize(
    ("viewer", "one", "other", "rules"),
    [
        (1, ((S, R, S, R, R), None), ((R, R, R, S, S), None), {}),
        (1, ((S, S, R, R, R), None), ((R, S, R, R, S), None), {"isolated_spies": True}),
        (1, ((S, S, C, B, R), 1), ((S, S, R, C, B), 1), {}),
        (1, ((S, C, D, R, R), 0), ((S, C, R, R, D), 4), {}),
        (1, ((C, B, F, S, R), 3), ((F, B, C, R, S), 4), {}),
        (1, ((S, O, R, R, R), None), ((R, O, R, S, R), None), {}),
        (1, ((D, F, C, R, R, O, R), 0), ((D, F, O, C, R, R, R), 2), {}),
        (1, ((S, D, R, O, R, R, R), None), ((S, D, R, R, R, R, O), None), {}),
        # Seat 4 checks seat 0, and finds a spy at one table only.
        (1, ((S, R, S, R, R), None), ((R, R, S, S, R), None), {"inquisitor": True}),
        (4, ((S, R, S, R, R), None), ((S, S, R, R, R), None), {"inquisitor": True}),
    ],
    ids="resistance spy assassin commander bodyguard blind false deep checked inquisitor".split(),  # noqa: SIM905
)
def test_other_deals_look_the_same(dealt, viewer, one, other, rules):
    tables = [dealt(roles, rules, assassin) for roles, assassin in (one, other)]
    compared = 0
    while (view := tables[0].onlooker.view())["phase"] not in ("shot", "over"):
        assert received(tables[0], viewer) == received(tables[1], viewer)
        compared += 1
        for table in tables:
            table.answer()
    assert compared >= 10, view


def test_the_whole_box_shows_a_secret_to_nobody_but_its_viewer(server, dealt):
    """The spies sit elsewhere and play other cards, and seat 9 sees none of it until the end."""
    special = ("reverser", "defector", "spy_defector")
    rules = EVERYTHING | {"special_roles": special, "inquisitor": False}
    tables = []
    for roles in ((S, S, S, R, R, R, *special, R), (R, R, R, S, S, S, *special[::-1], R)):
        with stacked(roles, plot=PLOT, defector=["switch"]):
            tables.append(Table(server, 10, rules=rules).start())
    compared = set()
    while (view := tables[0].onlooker.view())["phase"] != "over":
        if (view["phase"], view["mission"]) not in compared:
            compared.add((view["phase"], view["mission"]))
            assert received(tables[0], 9) == received(tables[1], 9)
        for table in tables:
            if view["phase"] == "mission" and view["mission"] == 1:
                # Seat 0's card is seen by two, and is then taken out.
                for seat in view["waiting_for"]:
                    table.seats[seat].move("play", sabotage=seat == 0 and table is tables[0])
            else:
                play_boldly(table, view)
        if view["phase"] == "overheard":
            knower = view["waiting_for"][0]
            same = [a == b for a, b in zip(*(received(t, knower) for t in tables), strict=True)]
            assert same == [False, True, True, True, False, True, True]
    assert {phase for phase, _ in compared} >= {*PLOT, "swap", "trap"}


def test_a_role_card_has_one_length_however_much_it_holds(server, monkeypatch):
    monkeypatch.setattr(api, "NAMES", ["&" * 19 + str(seat) for seat in range(10)])
    with stacked(plot=PLOT):
        table = Table(server, 10, rules=EVERYTHING).start()
    while (view := table.onlooker.view())["phase"] != "shot":
        play_boldly(table, view)
    cards = [server.http.post(f"/t/{table.code}/role", headers=cookie(s)) for s in table.seats]
    assert {len(card.content) for card in cards} == {8192}
    for seat, card in zip(table.seats, cards, strict=True):
        you = seat.view()["you"]
        briefing = card.text.partition('class="news"')[0]
        assert briefing.count(" – ") == len(you["findings"]) + len(you["seen"])
    assert max(card.text.count(" – ") for card in cards) > 3


def test_the_comparison_would_see_a_difference(dealt):
    loyal, spy = dealt((S, R, S, R, R), {}), dealt((S, S, R, R, R), {})
    same = [a == b for a, b in zip(received(loyal, 1), received(spy, 1), strict=True)]
    # Only the own view and the role card differ: the page itself is the same for both sides.
    assert same == [False, True, True, True, False, True, True]


def test_sealed_votes_and_cards_show_in_no_answer_and_no_frame(dealt):
    tables = [dealt((S, R, S, R, R), {}) for _ in range(2)]
    with ExitStack() as stack:
        sockets = []
        for table in tables:
            table.play_until("vote")
            address = f"ws://127.0.0.1:{table.server.port}/t/{table.code}/live"
            socket = connect(address, additional_headers=cookie(table.seats[4]), proxy=None)
            sockets.append(stack.enter_context(socket))

        def compare():
            frames = [comparable(t, s.recv(10)) for t, s in zip(tables, sockets, strict=True)]
            assert "marks" in json.loads(frames[0].replace("TIME", "0"))
            assert frames[0] == frames[1]
            assert received(tables[0], 4) == received(tables[1], 4)

        compare()
        tables[0].host.move("vote", approve=True)
        tables[1].host.move("vote", approve=False)
        compare()


def test_a_show_of_hands_tells_nothing_of_a_vote_that_is_sealed(dealt):
    tables = [dealt((S, R, S, R, R), {}) for _ in range(2)]
    for table, approve in zip(tables, (True, False), strict=True):
        table.host.send("configure", show_of_hands=True)
        table.play_until("vote")
        table.host.move("vote", approve=approve)
        table.seats[4].move("hands", approve=[0, 1])
        table.seats[4].move("hands", approve=None)
    assert received(tables[0], 4) == received(tables[1], 4)


def test_a_mission_shows_only_the_count_whoever_sabotaged_and_in_whatever_order(dealt):
    tables = [dealt((S, S, R, R, R), {}) for _ in range(2)]
    for table, order in zip(tables, ([0, 1], [1, 0]), strict=True):
        table.play_until("mission")
        table.seats[order[0]].move("play", sabotage=order[0] == 0)
        table.seats[order[1]].move("play", sabotage=order[0] == 1)
    tables.append(dealt((S, S, R, R, R), {}))
    tables[2].play_until("mission")
    tables[2].seats[1].move("play", sabotage=True)
    tables[2].host.move("play", sabotage=False)
    assert received(tables[0], 3) == received(tables[1], 3) == received(tables[2], 3)


def test_every_role_card_has_the_same_length_and_is_never_cached(dealt):
    table = dealt((S, D, F, O, C, B, R, R, R, R), {}, 0)
    cards = [
        table.server.http.post(f"/t/{table.code}/role", headers=cookie(s)) for s in table.seats
    ]
    assert len({card.text for card in cards}) == 10
    assert {card.headers["content-length"] for card in cards} == {"8192"}
    assert {card.headers["cache-control"] for card in cards} == {"no-store"}


def test_the_database_holds_no_token(database, tmp_path):
    with server_thread(database) as server:
        table = Table(server).start()
        move_code = table.host.post("/offers").json()["move_code"]
        table.host.send("say", text="a marker", id="1")
        stored = eventually(lambda: b"".join(p.read_bytes() for p in tmp_path.glob("tables.db*")))
    assert b"a marker" in stored
    for secret in (move_code, *(seat.token for seat in table.seats)):
        assert secret.encode() not in stored
