"""Chat, and the leader's team as it is being picked."""

from tests.support.api import Table, refusal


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
