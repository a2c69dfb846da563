"""On a shared phone, whatever a player is shown waits for that player."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.box import stacked
from tests.support.phones import SMALL
from tests.support.servers import eventually

ROLES = ["resistance", "spy", "resistance", "spy", "resistance"]


def bring_seat(phone, seat):
    move_code = seat.post("/offers").json()["move_code"]
    phone.button("Menu").click()
    phone("#move-code-field").fill(move_code)
    phone.button("Take the seat").click()


def expect_curtain(phone, name):
    eventually(lambda: phone.state() and phone("#secret-dialog").is_visible())
    expect(phone("#secrets .pass:visible")).to_have_text(f"Pass to {name}")
    expect(phone("#secrets [data-peek]:visible")).to_have_count(0)


def test_a_check_made_elsewhere_waits_through_a_move_a_reload_and_a_dismissal(server, phone_at):
    with stacked(ROLES):
        table = Table(server, rules={"inquisitor": True}).start()
    (seat,) = table.play_until("check")["waiting_for"]
    table.seats[seat].move("check", target=1)
    table.play_until("vote")
    table.seats[0].move("vote", approve=True)
    phone = phone_at(table.seats[0], size=SMALL)
    bring_seat(phone, table.seats[seat])
    expect_curtain(phone, "Eliška")
    phone.page.reload()
    expect_curtain(phone, "Eliška")
    phone.page.keyboard.press("Escape")
    expect(phone("#secret-dialog")).to_be_hidden()
    phone.tap(".dock [data-lift]")
    assert "Bořek\nSpy" in phone.secret()
    phone.page.reload()
    phone.reach("vote")
    expect(phone("#secret-dialog")).to_be_hidden()


def test_two_secrets_of_one_player_come_one_after_the_other(server, phone_at):
    with stacked(ROLES):
        table = Table(server, rules={"trapper": True}).start()
    table.play_until("trap")
    table.answer()
    for _ in range(5):
        table.play_until("vote")
        if table.onlooker.view()["leader"] == 0:
            break
        table.answer(approve=False)
    table.play_until("mission")
    table.answer(sabotage=True)
    table.host.move("answer", seats=[1])
    phone = phone_at(table.host)
    assert "Ada\nSuccess" in phone.secret()
    assert "Bořek\nFail" in phone.secret()
    expect(phone("#secret-dialog")).to_be_hidden()


def test_a_phone_is_shared_with_someone_who_sits_out_too(server, phone_at):
    table = Table(server, rules={"trapper": True})
    phone = phone_at(table.host)
    phone.add_player("Karel")
    table.host.send("watch", player=table.host.view()["players"][-1]["id"])
    table.start().play_until("trap")
    table.answer()
    expect_curtain(phone, "Ada")
    expect(phone("#bar [data-peek]")).to_have_count(0)
