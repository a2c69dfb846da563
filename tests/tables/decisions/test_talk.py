"""Chat, and the leader's team as it is being picked."""

import pytest

from resistance import IllegalMove, Stance
from resistance.game.acts.statements import MAX_STATEMENTS
from resistance.tables import commands as c
from tests.support.api import Table, refusal
from tests.support.evening import Evening


def lines(seat):
    return [(line["name"], line["text"]) for line in seat.view()["chat"]]


def test_everyone_sees_the_draft_until_it_is_proposed(server):
    table = Table(server).start()
    table.play_until("proposal")
    table.host.move("draft", team=[4, 2])
    view = table.onlooker.view()
    assert (view["phase"], view["team"], view["draft"]["team"]) == ("proposal", None, [2, 4])
    assert table.host.move("propose", team=[0, 1])["draft"] is None
    assert table.play_until("proposal", approve=False)["draft"]["team"] == []


def test_chat_has_a_rate_limit_for_each_person(server):
    table = Table(server, 2)
    for number in range(5):
        table.host.send("say", text=f"line {number}")
    assert refusal(table.host.attempt("say", text="more")) == (429, "chat_too_fast")
    table.seats[1].send("say", text="<i>ahoj</i>")
    assert lines(table.onlooker)[-2:] == [("Ada", "line 4"), ("Bořek", "<i>ahoj</i>")]


def test_an_onlookers_line_shows_in_nothing_that_players_get_until_the_end(server):
    table = Table(server).start()
    karel, lida = (table.join(name, "/onlookers") for name in ("Karel", "Lída"))
    table.host.send("say", text="Trust me")
    before = [seat.view() for seat in (table.host, table.onlooker, lida)]
    karel.send("say", text="Ada is a spy")
    assert [table.host.view(), table.onlooker.view()] == before[:2]
    assert lines(lida) == [("Ada", "Trust me"), ("Karel", "Ada is a spy")]
    assert lida.view()["version"] > before[2]["version"]
    assert table.host.move("ready")["version"] == before[0]["version"] + 1
    table.play_until("over", approve=False)
    assert lines(table.host) == [("Ada", "Trust me"), ("Karel", "Ada is a spy")]


def test_a_bots_answer_outlives_its_game_and_names_the_same_people(server):
    table = Table(server, 1, bots=4).start()
    ids = [each["id"] for each in table.host.view()["players"]]
    table.host.send("ask", player=ids[1])
    table.play_until("over")
    said = lines(table.host)
    assert "Atlas" in dict(said)
    table.host.send("rematch")
    table.host.send("arrange", order=ids[::-1])
    table.host.send("remove", player=ids[2])
    assert lines(table.host) == said


def test_a_tap_and_an_understood_line_make_statements(server):
    table = Table(server).start()
    table.seats[1].send("state", about=3, stance="saw_spy")
    view = table.host.send("say", text="jsem špion a Bořek taky")
    assert view["record"]["statements"] == [
        {"after": 0, "seat": 1, "about": 3, "stance": "saw_spy"},
        {"after": 0, "seat": 0, "about": 0, "stance": "suspect"},
        {"after": 0, "seat": 0, "about": 1, "stance": "suspect"},
    ]
    assert [(line["text"], line["kind"], line["heard"]) for line in view["chat"]] == [
        ("I saw that Dana is a spy.", "player", ""),
        ("jsem špion a Bořek taky", "player", "confesses to spying; suspects: Bořek"),
    ]


def test_only_players_in_a_running_game_make_statements(server):
    table = Table(server)
    suspicion = {"about": 1, "stance": "suspect"}
    assert refusal(table.host.attempt("state", **suspicion)) == (409, "not_started")
    table.host.send("say", text="Bořek is a spy")
    karel = table.start().join("Karel", "/onlookers")
    assert refusal(karel.attempt("state", **suspicion)) == (403, "not_a_player")
    assert table.host.attempt("state", about=5, stance="trust").status_code == 409
    karel.send("say", text="Bořek is a spy")
    view = table.play_until("over")
    assert "statements" not in view["record"]
    assert [line["heard"] for line in view["chat"]] == ["", ""]
    assert refusal(table.host.attempt("state", **suspicion)) == (409, "game_over")


def test_past_the_limit_a_line_is_kept_and_the_table_says_why_it_does_not_count():
    evening = Evening()
    for _ in range(MAX_STATEMENTS - 1):
        evening.send(c.State(1, Stance.TRUST))
    evening.send(c.Say("I suspect Echo and Kobra"))
    said, notice = evening.lines[-2:]
    assert (said.statements, notice.notice) == (((2, "suspect"),), "statements_spent")
    with pytest.raises(IllegalMove, match="too_many_statements"):
        evening.send(c.State(1, Stance.TRUST))
