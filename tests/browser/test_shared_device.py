"""Several people on one phone."""

import pytest
from playwright.sync_api import expect

from tests.support.api import NAMES, Seat
from tests.support.phones import play_until


def crowd(server, phones, count, **options):
    phone = phones(server, **options)
    code = phone.host("Ada")
    for name in NAMES[1:count]:
        phone.add_player(name)
    return phone, Seat(server, code)


@pytest.mark.parametrize(("language", "people"), [("en", 7), ("cs", 5)])
def test_one_phone_plays_to_the_end_with_a_curtain_before_each_private_step(
    server, phones, language, people
):
    phone, _ = crowd(server, phones, people, language=language)
    phone.start()
    curtained = set()

    def look(phone, phase):
        covered = phone(".dock .pass").is_visible() and not phone(".dock .behind").is_visible()
        curtained.add((phase, covered))

    play_until([phone], look=look, approve=language == "en")
    private = {"briefing", "vote", "mission"} if language == "en" else {"briefing", "vote"}
    assert curtained == {("proposal", False)} | {(phase, True) for phase in private}
    expect(phone(".ending h2")).to_have_text(
        "The resistance wins" if language == "en" else "Vítězí špioni"
    )


def test_reloading_going_back_and_switching_apps_reveal_nothing(server, phones):
    phone, _ = crowd(server, phones, 5)
    phone.start()
    page = phone.page

    def assert_covered():
        expect(phone(".dock .pass")).to_be_visible()
        expect(phone("#role-card")).to_be_empty()
        expect(phone(".dock input:checked")).to_have_count(0)

    def leave_and_go_back():
        phone.open("/rules")
        page.go_back()

    def switch_apps():
        page.evaluate("dispatchEvent(new Event('blur'))")

    expect(phone(".dock .pass")).to_have_text("Pass to Ada")
    phone.check_access()
    for interrupt in (switch_apps, page.reload, leave_and_go_back):
        phone.tap("[data-lift]:visible")
        phone(".dock [data-peek-toggle]").press("Enter")
        expect(phone("#role-card")).to_contain_text("Ada")
        interrupt()
        assert_covered()

    phone.button("Roles").click()
    phone("#role-dialog").get_by_role("button", name="I am Dana").click()
    assert phone.role_card("#role-dialog").startswith("Dana")
    phone.check_access()
    phone.button("Done").click()

    play_until([phone], "mission")
    for interrupt in (switch_apps, page.reload, leave_and_go_back):
        phone.tap("[data-lift]:visible")
        phone.tap("[data-key=fail] input")
        interrupt()
        assert_covered()


def test_a_second_tab_offers_to_add_a_player_and_both_tabs_follow(server, phones):
    phone, table = crowd(server, phones, 1)
    tab = phone.context.new_page()
    tab.goto(phone.page.url)
    expect(tab.locator("#guest-name")).to_be_visible()
    tab.locator("#guest-name").fill("Bořek")
    tab.keyboard.press("Enter")
    expect(phone("#bar .me")).to_have_text("Ada, Bořek")
    assert len(table.view()["players"]) == 2


def test_the_shared_screen_ignores_the_browsers_seats(server, phones):
    phone, table = crowd(server, phones, 1)
    phone.start()
    expect(phone(".asking")).to_be_visible()
    phone.open(f"/t/{table.code}/screen")
    expect(phone(".dock")).to_contain_text("Waiting for: Ada")
    expect(phone("main :is(button, input):visible")).to_have_count(0)
