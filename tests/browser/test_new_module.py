"""The pages play a module that only a test knows."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_notebook import at_entry, enter, pick
from tests.support.api import NAMES, Table
from tests.support.oracle import RULES
from tests.support.phones import SMALL, TV, play_until

pytestmark = pytest.mark.usefixtures("oracle")


def test_a_phone_and_the_tv(server, phones, phone_at):
    table = Table(server, rules=RULES).start()
    table.answer()
    ada, tv = phone_at(table.host, size=SMALL), phones(server, size=TV)
    tv.open(f"/t/{table.code}/screen")
    expect(tv(".dock h2")).to_have_text("Ada raises a glass.")
    expect(ada(".latest")).to_contain_text("The omen:")
    ada.button("Confirm").click()
    ada.reach("proposal")
    table.host.move("propose", team=[0, 1])

    borek = phone_at(table.seats[1], size=SMALL)
    expect(borek(".dock h2")).to_have_text("Bet on this team?")
    borek.check_fit()
    borek.button("Risky").click()
    expect(tv("#awaited")).to_have_text("Waiting for: Eliška")
    assert "Risky" not in tv.page.content()
    table.seats[4].move("answer")
    expect(tv(".latest")).to_have_text("Bořek bets: Risky")

    table.answer()
    table.answer(sabotage=True)
    ada.reach("peek")
    expect(ada(".seats input")).to_have_count(2)
    pick(ada, 1)
    ada.tap("[data-submit]")
    ada.reach("honour")
    assert "You saw: Bořek – Fail" in ada.secret()

    borek.reach("honour")
    pick(borek, 2, 3)
    borek.check_fit()
    borek.tap("[data-submit]")
    tv.reach("toast")
    expect(tv(".seat:has([aria-label=Medal]) .name")).to_have_text(["Cyril", "Dana"])
    expect(tv(".history")).to_contain_text("Ada sees the card of: Bořek")
    assert "You saw" not in tv.page.content() + borek.role_card()


def test_a_shared_device_draws_its_curtain_for_what_is_sealed_or_private(server, phone_at):
    phone = phone_at(Table(server, people=1, rules=RULES).host)
    for name in NAMES[1:5]:
        phone.add_player(name)
    phone.start()
    play_until([phone], "toast")
    expect(phone(".dock .pass")).to_have_count(0)
    phone.button("Confirm").click()
    play_until([phone], "bet")
    for answer in ("Safe", "Pass"):
        expect(phone(".dock .behind")).to_be_hidden()
        phone.tap(".dock [data-lift]")
        phone.button(answer).click()
    play_until([phone], "peek")
    expect(phone(".dock .behind")).to_be_hidden()
    phone.tap(".dock [data-lift]")
    phone(".seats input").first.click()
    phone.tap("[data-submit]")
    phone.reach("honour")
    assert "You saw:" in phone.secret()


def test_the_notebook(server, phones):
    phone = phones(server, size=SMALL).open(f"/notebook?rules={json.dumps(RULES)}")
    expect(phone("[name='rules.isolated_spies']")).to_be_checked()
    phone("#start").click()
    at_entry(phone, 0)
    expect(phone(".dock h2")).to_have_text("Which omen is drawn?")
    enter(phone, ".dock button:text-is('Moon')")
    enter(phone)
    pick(phone, 0, 1)
    enter(phone)
    phone.check_fit()
    enter(phone, ".dock button:text-is('Safe')")
    enter(phone, ".dock button:text-is('Pass')")
    phone.tap("#everyone")
    enter(phone)
    pick(phone, 1)
    enter(phone)
    enter(phone, ".fails button >> nth=1")
    pick(phone, 3, 4)
    enter(phone)
    expect(phone(".history p.small:not(.legend)")).to_have_text(
        [
            "Player 2 honours: Player 4, Player 5",
            "Player 1 sees the card of: Player 2",
            "Player 2 bets: Safe",
            "Player 1 drinks.",
            "The omen: Moon",
        ]
    )
