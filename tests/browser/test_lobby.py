"""Joining and setting up, by taps."""

import re

import pytest
from playwright.sync_api import expect

from resistance.wording import LANGUAGES
from tests.support.api import Table
from tests.support.phones import SMALL, TV
from tests.support.servers import eventually, server_thread


def test_a_wrong_code_is_refused_in_view_on_a_small_phone(server, phones):
    phone = phones(server, size=SMALL).open("/")
    phone("#code").fill("ZZZZZ")
    phone("#code").press("Enter")
    expect(phone(".problem")).to_be_in_viewport(ratio=1)


def test_joining_by_code_and_being_asked_for_another_name_in_czech(server, phones):
    table = Table(server, 1)
    table.join("Jana")
    phone = phones(server, size=SMALL).open("/")
    phone("#languages summary").click()
    phone.page.get_by_role("link", name="Čeština").click()
    phone.check_fit()
    phone("#code").fill(table.code.lower())
    phone.button("Přidat se").click()
    phone.page.wait_for_url("**/t/*")
    phone("#name").fill("jana")
    phone.button("Přidat se").click()
    expect(phone("#namesake-dialog")).to_contain_text("Jana už u tohoto stolu je.")
    phone.button("Ne, zvolím si jiné jméno").click()
    expect(phone("#name")).to_have_value("jana")
    phone("#name").fill("Jana K.")
    phone.button("Přidat se").click()
    expect(phone(".roster .mine .name")).to_have_text("Jana K.")


def test_a_join_tapped_before_the_scripts_have_loaded_counts_once(server, phones):
    table, phone, methods = Table(server, 1), phones(server), []
    phone.page.on("request", lambda request: methods.append(request.method))
    with phone.still_loading(f"/t/{table.code}"):
        phone("#name").fill("Jana")
        phone.button("Join").dblclick()
    expect(phone(".roster .name")).to_have_text(["Ada", "Jana"])
    assert methods.count("POST") == 1


def test_the_host_arranges_seats_bots_and_rules(server, phone_at):
    table = Table(server, 3)
    host = phone_at(table.host)
    host.page.on("dialog", lambda dialog: dialog.accept())
    for name in ("Share the link", "Add a bot"):
        expect(host.button(name)).to_be_in_viewport(ratio=1)
    host.button("Cyril").click()
    expect(host(".invitation")).to_be_hidden()
    host.tab("players")
    expect(host(".invitation")).to_be_visible()
    for name in ("Cyril", "Bořek"):
        host.button(name).click()
    expect(host(".roster .name")).to_have_text(["Ada", "Cyril", "Bořek"])
    host.button("Bořek").click()
    host.button("Remove: Bořek").click()
    host.page.get_by_label("Level of the bot").select_option(label="Easy")
    host.button("Add a bot").click()
    expect(host(".roster .name")).to_have_text(["Ada", "Cyril", "Atlas"])
    host.tab("rules")("#setup-more > summary").click()
    host.page.locator("[name=first_leader]").select_option(label="Cyril")
    host.page.get_by_label("Voting").select_option(label="1:00")
    expect(host("#in_force")).to_contain_text("Voting 1:00")

    host.page.get_by_role("button", name="As in Avalon").click()
    for group in host("#setup .group > summary").all():
        group.click()
    expect(host.page.get_by_role("checkbox", name=re.compile("^Morgana"))).to_be_checked()
    for role in ("Mordred", "Oberon"):
        host.page.get_by_role("checkbox", name=role).check()
    expect(host(".dock .warning")).to_contain_text("Too many special spies (3)")
    expect(host(".dock button")).to_be_disabled()
    host.page.get_by_role("checkbox", name="Oberon").uncheck()
    host.button("Start with 2 bots").click()
    view = eventually(lambda: (view := table.host.view())["phase"] == "briefing" and view)
    assert (view["leader"], view["players"][2]["level"]) == (1, "simple")
    assert (view["rules"]["preset"], len(view["rules"]["special_roles"])) == ("published", 4)

    host.reach("briefing")
    host.button("Menu").click()
    host.page.get_by_role("link", name="Show the usual role names").click()
    expect(host(".chips")).to_contain_text("False commander")
    expect(host.page).not_to_have_url(re.compile("names="))


def test_seats_are_arranged_by_keyboard_and_keep_the_focus(server, phone_at):
    host = phone_at(Table(server, 3).host)
    host.button("Bořek").focus()
    for key in ("Enter", "Escape", "Enter", "Tab", "Enter"):
        host.page.keyboard.press(key)
    expect(host(".roster .name")).to_have_text(["Ada", "Cyril", "Bořek"])
    expect(host.button("Cyril")).to_be_focused()


def test_a_lobby_with_special_roles_offers_avalons_names_on_the_shared_screen_too(server, phones):
    table = Table(server)
    screen = phones(server, size=TV).open(f"/t/{table.code}/screen")
    expect(screen("#in_force a")).to_have_count(0)
    table.host.send("configure", rules={"special_roles": ["commander"]})
    screen.page.get_by_role("link", name="Show Avalon's role names").click()
    expect(screen("#in_force")).to_contain_text("Special roles: Merlin")


def test_the_link_is_copied_without_a_clipboard_api_and_follows_the_address(database, phone_at):
    with server_thread(database, addresses=("192.168.1.5", "10.0.0.7")) as server:
        table = Table(server, 1)
        host = phone_at(table.host)
        host.page.get_by_text("A phone can't connect?").click()
        host.page.get_by_label("Try another address").select_option(label="10.0.0.7")
        link = f"http://10.0.0.7:{server.port}/t/{table.code}"
        expect(host("#link")).to_have_text(link)
        host.button("Share the link").click()
        expect(host("#toast")).to_have_text("Link copied.")
        host.tab("talk")("#chat-line").press("ControlOrMeta+v")
        expect(host("#chat-line")).to_have_value(link)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_and_an_error_page(server, phones, language):
    phone = phones(server, size=SMALL, language=language)
    for path in ("/rules", "/t/BBBBB"):
        phone.open(path)
        expect(phone("html")).to_have_attribute("lang", language)
        phone.check_access()
        phone.check_fit()
