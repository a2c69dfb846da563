"""The host's powers in the lobby, and who has them."""

from resistance.tables.faces import BOT_FACES, PEOPLE_FACES
from tests.support.api import Seat, Table, refusal


def names(view, field="players"):
    return [each["name"] for each in view[field]]


def test_a_code_is_short_plain_and_taken_in_any_case(server):
    table = Table(server, 1)
    assert len(table.code) == 5
    assert not set(table.code) & set("AEIOUY01L")
    assert names(Seat(server, table.code.lower()).view()) == ["Ada"]


def test_the_host_sets_the_order_and_the_first_leader(server):
    table = Table(server)
    ids = [seat.id for seat in table.seats]
    table.host.send("configure", first_leader=ids[3])
    view = table.host.send("arrange", order=ids[::-1])
    assert (names(view), view["host"]) == (["Eliška", "Dana", "Cyril", "Bořek", "Ada"], 4)
    assert table.host.send("start")["leader"] == 1


def test_the_first_leader_and_the_spies_are_random_by_default(server):
    leaders, roles = set(), set()
    while len(leaders) < 3 or len(roles) < 2:
        view = Table(server, 1, first_leader=None).host.send("start", fill=True)
        leaders.add(view["leader"])
        roles.add(view["you"]["role"])
    assert leaders <= set(range(5))


def test_a_removed_player_is_gone_and_no_longer_leads(server):
    table = Table(server, 3)
    table.host.send("configure", first_leader=table.seats[1].id)
    view = table.host.send("remove", player=table.seats[1].id)
    assert (names(view), view["settings"]["first_leader"]) == (["Ada", "Cyril"], None)
    assert refusal(table.seats[1].get()) == (401, "unknown_token")


def test_when_the_host_leaves_another_person_can_change_settings_and_start(server):
    table = Table(server, 1, bots=4)
    heir = table.join("Bořek")
    assert table.host.send("leave")["you"] is None
    assert heir.view()["host"] == 4
    heir.send("configure", rules={"targeting": True})
    view = heir.send("start")
    assert (view["phase"], view["rules"]["targeting"]) == ("briefing", True)


def test_a_table_that_everyone_left_goes_to_whoever_comes_next(server):
    table = Table(server, 1, bots=1, locked=True)
    assert table.host.send("leave")["host"] is None
    assert table.join("Bořek").view()["host"] == 1


def test_a_locked_table_lets_nobody_in(server):
    table = Table(server, 2)
    table.host.send("configure", locked=True)
    for route in ("/players", "/onlookers"):
        assert refusal(table.onlooker.post(route, {"name": "Jo"})) == (409, "table_locked")
    table.host.send("configure", locked=False)
    assert names(table.join("Jo").view()) == ["Ada", "Bořek", "Jo"]


def test_a_bot_never_takes_a_name_that_is_in_use(server):
    table = Table(server, 1)
    table.join("atlas")
    assert names(table.host.send("add_bot")) == ["Ada", "atlas", "Echo"]


def test_onlookers_join_the_next_game_in_place_of_bots_if_need_be(server):
    table = Table(server, 9, bots=1).start()
    first, _ = (table.join(name, "/onlookers") for name in ("Karel", "Lída"))
    assert first.view()["you"] is None
    assert refusal(first.attempt("ready", turn=1)) == (403, "not_a_player")
    table.play_until("over", approve=False)
    view = table.host.send("rematch")
    assert (names(view)[-2:], names(view, "onlookers")) == (["Lída", "Karel"], ["Ivana"])
    first.send("leave")
    assert table.seats[8].view()["you"]["seat"] == 9


def faces(view, *, bots):
    return [each["face"] for each in view["players"] if each["bot"] == bots]


def test_faces_are_dealt_at_random_and_differ(server):
    views = [Table(server, 4, bots=6).host.view() for _ in range(4)]
    for view in views:
        assert len(set(faces(view, bots=False)) & set(range(PEOPLE_FACES))) == 4
        assert len(set(faces(view, bots=True)) & set(range(BOT_FACES))) == 6
    assert len({tuple(faces(view, bots=False)) for view in views}) > 1


def test_a_person_picks_a_free_face_and_it_stays_their_own(server):
    table = Table(server).start()
    dealt = faces(table.host.view(), bots=False)
    free = min(set(range(PEOPLE_FACES)) - set(dealt))
    assert refusal(table.host.attempt("set_face", face=dealt[1])) == (409, "face_taken")
    assert refusal(table.host.attempt("set_face", face=PEOPLE_FACES))[0] == 422
    table.join("Karel", "/onlookers").send("set_face", face=free)
    assert faces(table.host.send("set_face", face=free), bots=False) == [free, *dealt[1:]]
    table.play_until("over", approve=False)
    *kept, karel = faces(table.host.send("rematch"), bots=False)
    assert kept == [free, *dealt[1:]]
    assert karel not in kept


def test_a_rematch_can_deal_at_once_on_the_side_that_a_lone_person_chose(server):
    table = Table(server, 1, bots=4)
    table.host.send("start", side="spies")
    for number in range(2, 7):
        over = table.play_until("over", approve=False)
        view = table.host.send("rematch", deal=True)
        assert (view["phase"], view["you"]["role"]) == ("briefing", "spy")
        assert view["turn"] > over["turn"]
        assert "spies" not in table.onlooker.view().values()
        assert f"Game {number} begins." in server.http.get(f"/t/{table.code}").text
    table.join("Karel", "/onlookers")
    table.play_until("over", approve=False)
    view = table.host.send("rematch", deal=True)
    assert (view["phase"], names(view)[-1]) == ("briefing", "Karel")
    assert "More people are playing now, so nobody chooses a side." in str(view["chat"])
