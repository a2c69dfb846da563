"""The first page fills in the record by itself, and its own page wipes it."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.phones import SMALL


def test_a_finished_game_is_on_the_first_page_until_it_is_wiped(server, phone_at):
    table = Table(server)
    phone = phone_at(table.seats[1], size=SMALL)
    game_id = table.start().play_until("over")["game_id"]
    phone.open("/")
    expect(phone(f".record a[href^='/games/{game_id}']")).to_be_visible()
    expect(phone("#mistake:not([data-owed])")).to_contain_text("mistake")
    phone.check_fit()
    phone("#record-title a").click()
    phone("#wipe summary").click()
    phone.check_access()
    phone.button("Wipe it for good").click()
    expect(phone("[role=status]")).to_contain_text("Your record is wiped.")
    expect(phone.open("/")(".record")).to_have_count(0)
