"""The ways in to a table and out of it, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from resistance.wording import words_for
from tests.support.api import Table
from tests.support.phones import SMALL


@pytest.fixture(params=["en", "cs"])
def language(request):
    return request.param


@pytest.fixture
def say(language):
    return words_for(language).gettext


def open_menu(phone):
    phone("#bar [data-open=menu-dialog]").click()


def test_ones_own_name_leads_to_the_seat_and_the_request_can_be_cancelled(
    server, phones, language, say
):
    table = Table(server, 3, bots=2).start()
    phone = phones(server, size=SMALL, language=language).open(f"/t/{table.code}")
    phone.check_fit()
    phone("#join input").fill("Cyril")
    phone("#join button").click()
    expect(phone("#namesake-dialog")).to_be_visible()
    phone.check_access()
    phone.button(say("No, I will pick another name")).click()
    assert table.host.view()["claims"] == []
    phone("#join button").click()
    phone.button(say("That is me")).click()
    expect(phone("#notices .notice")).to_contain_text(
        say("Waiting for: {names}", names="Ada, Bořek")
    )
    expect(phone("#join")).to_have_count(0)
    phone.button(say("Cancel the request")).click()
    expect(phone("#join")).to_be_visible()
    assert table.host.view()["claims"] == []


def test_a_guest_watches_sits_corrects_their_name_leaves_and_is_removed(
    server, phones, language, say
):
    table = Table(server)
    phone = phones(server, size=SMALL, language=language).open(f"/t/{table.code}")
    phone.check_fit()
    phone("#join input").fill("Karle")
    phone("[data-watching]").click()
    expect(phone(".dock")).to_contain_text(say("You are only watching."))
    phone.button(say("I want to play")).click()
    expect(phone(".onlooking")).to_have_count(0)
    open_menu(phone)
    phone.check_access()
    phone.page.get_by_label(say("New name")).fill("Karel")
    phone.button(say("Change the name")).click()
    expect(phone("dialog[open]")).to_have_count(0)
    assert table.host.view()["players"][5]["name"] == "Karel"

    open_menu(phone)
    phone.page.once("dialog", lambda question: question.dismiss())
    phone.button(say("Leave the table")).click()
    assert len(table.host.view()["players"]) == 6
    phone.page.once("dialog", lambda question: question.accept())
    phone.button(say("Leave the table")).click()
    expect(phone("#join input")).to_have_value("Karel")
    phone("#join button").click()
    expect(phone("#join")).to_have_count(0)

    table.host.send("remove", player=table.host.view()["players"][5]["id"])
    expect(phone(".dock")).to_contain_text(say("The host has removed you from this table."))
    phone.check_fit()


def test_an_eleventh_person_waits_in_the_queue(server, phones, language, say):
    table = Table(server, 10)
    phone = phones(server, size=SMALL, language=language).open(f"/t/{table.code}")
    phone("#join input").fill("Karel")
    phone.button(say("Wait for a seat")).click()
    full = say("You are in the queue. Seats change hands after each game.")
    expect(phone(".dock")).to_contain_text(full)


def test_a_name_typed_on_the_first_page_comes_along_with_a_code(server, phones):
    phone = phones(server).open("/")
    phone("#name").fill("Karel")
    phone("#code").fill(Table(server, 1).code)
    phone("#code").press("Enter")
    expect(phone("#join input")).to_have_value("Karel")
