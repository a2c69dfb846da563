"""A newcomer's way through the puzzles, by finger."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from resistance import puzzles
from tests.support.phones import SMALL


def test_a_newcomer_solves_the_first_three(server, phones):
    phone = phones(server, size=SMALL).open("/")
    phone("a[href='/puzzles']").click()
    for number in (1, 2, 3):
        phone("a.primary").click()
        expect(phone.button("Answer")).to_be_disabled()
        phone.check_fit()
        phone.check_access()
        for seat in puzzles.lesson(number).answer:
            phone(f"#seat-{seat} input").check()
        phone.button("Answer").click()
        expect(phone(".solved h2")).to_be_in_viewport()
        expect(phone(".solved h2")).to_have_text("Right!")
    phone.check_access()
    expect(phone("a.primary")).to_have_text("Play a game")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_day_is_the_readers_own(server, phones, zone):
    phone = phones(server, timezone_id=zone).open("/puzzles")
    today = datetime.now(ZoneInfo(zone)).date()
    expect(phone("[data-today] a")).to_have_attribute("href", f"/puzzles/daily/{today}")
