"""More people than seats, and fewer phones than people."""

from playwright.sync_api import expect

from resistance.tables.decisions import splitting
from resistance.web.browser import TOKEN_COOKIE
from tests.support.api import Seat, Table
from tests.support.phones import SMALL, play_until
from tests.support.servers import eventually, server_thread


def test_a_shared_phone_follows_a_split_and_its_table_votes_by_hand(database, phones, monkeypatch):
    def the_last_five_go(groups, _):
        people = [person for group in groups for person in group]
        return people[:5], people[5:]

    monkeypatch.setattr(splitting, "_halves", the_last_five_go)
    with server_thread(database, hands_wait=0.1) as server:
        table = Table(server, people=5, show_of_hands=True)
        phone = phones(server, size=SMALL).join(table.code, "Karel")
        for name in ("Lída", "Marek", "Nela", "Ota"):
            phone.add_player(name)
        phone.context.set_offline(True)
        table.host.move("split")
        phone.context.set_offline(False)
        expect(phone(".parted")).to_contain_text(f"and the other {table.code}")
        expect(phone("#bar .me")).to_have_text("Karel, Lída, Marek, Nela, Ota")
        second = phone.page.url.rpartition("/")[2]

        phone.start()
        play_until([phone], "vote")
        expect(phone(".dock.curtain")).to_have_count(0)
        phone.button("Everyone").click()
        phone("[form=hands][value='3']").click()
        phone.check_fit()
        phone.check_access()
        phone.button("Enter: 4 for").click()
        record = f"/api/tables/{second}/record"
        (vote,) = eventually(lambda: server.http.get(record).json()["proposals"])
        assert vote["approve"] == [0, 1, 2, 4]

        phone.open(f"/t/{table.code}")
        expect(phone("[data-follow]")).to_have_text(f"Go to table {second}")
        phone.button("Come back here").click()
        expect(phone("body")).to_contain_text(f"A game is on at table {second}.")
        token = next(c["value"] for c in phone.context.cookies() if c["name"] == TOKEN_COOKIE)
        Seat(server, second, token).send("abandon")
        phone.button("Come back here").click()
        expect(phone("#bar .me")).to_have_text("Karel, Lída, Marek, Nela, Ota")
        assert Seat(server, second).view()["players"] == []
