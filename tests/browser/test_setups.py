"""The named set-ups, the table's role names, and who holds the shot."""

import re

import pytest
from playwright.sync_api import expect

from resistance.wording import LANGUAGES
from tests.support.api import Table
from tests.support.finished import finished
from tests.support.phones import SMALL, TV

MORGANA = "[name='rules.special_roles'][value*=false_commander]"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_form_is_short_until_it_is_opened(server, phone_at, language):
    host = phone_at(Table(server).host, size=SMALL, language=language).tab("rules")
    host.check_fit()
    assert host("#setup").bounding_box()["height"] < 400
    expect(host("#setup [aria-pressed=true]")).to_have_attribute("data-setup", "first")


def test_a_set_up_keeps_the_other_choices_and_says_what_it_changes(server, phone_at):
    table = Table(server, rules={"inquisitor": True, "targeting": True})
    host = phone_at(table.host).tab("rules")
    host("[data-setup=avalon]").click()
    expect(host("#setup-more > summary")).to_contain_text(
        "Morgana, Targeted attacks, Lady of the Lake"
    )
    assert host("#toast").inner_text() == ""
    host("#setup-more > summary").click()
    host("[name='rules.tie_approves']").check()
    expect(host("#setup [aria-pressed=true]")).to_have_count(0)
    host("[data-setup=boxed]").click()
    expect(host("#toast")).to_contain_text("you had set: A tie approves, Merlin, Percival, Morgana")
    expect(host("#setup-more > summary")).to_contain_text("On: Targeted attacks, Inquisitor")


@pytest.mark.parametrize("place", ["lobby", "/narrator", "/notebook"])
def test_taps_that_outrun_the_redraw_all_count(server, phones, phone_at, place):
    phone = phone_at(Table(server).host) if place == "lobby" else phones(server).open(place)
    expect(phone("[data-setup=avalon]")).to_be_attached()
    phone.page.evaluate(
        "taps => taps.forEach(each => document.querySelector(each).click())",
        ["[name='rules.inquisitor']", "[data-setup=avalon]", "[name='rules.targeting']"],
    )
    expect(phone("#setup-more > summary")).to_contain_text(
        "Morgana, Targeted attacks, Lady of the Lake"
    )
    expect(phone("#setup [aria-pressed=true]")).to_have_attribute("data-setup", "avalon")


def test_the_table_sets_the_names_and_a_device_may_choose_its_own(server, phones, phone_at):
    table = Table(server, rules={"inquisitor": True})
    guest, other = phone_at(table.seats[1]), phone_at(table.seats[2], language="cs")
    screen = phones(server, size=TV).open(f"/t/{table.code}/screen")
    table.host.send("configure", rules={"special_roles": ["commander"]}, avalon_names=True)
    for page in (guest, other, screen):
        expect(page("#in_force")).to_contain_text("Merlin")
    assert table.onlooker.view()["settings"]["avalon_names"] is True
    guest.tab("rules")("#in_force a").click()
    expect(guest("#in_force")).to_contain_text("Special roles: Commander")
    guest.tab("rules")("#in_force a").click()
    expect(guest("#in_force")).to_contain_text("Special roles: Merlin")
    table.host.send("configure", avalon_names=False)
    expect(guest("#in_force")).to_contain_text("Special roles: Commander")

    table.host.send("configure", avalon_names=True)
    table.start()
    shooter = next(seat for seat in table.seats if seat.view()["you"]["assassin"])
    assert "Assassin" in phone_at(shooter).role_card()
    path, _ = finished(table)
    expect(screen.open(path)("main")).to_contain_text("Merlin")


@pytest.mark.parametrize("place", ["lobby", "/narrator", "/notebook"])
def test_the_shot_falls_back_when_its_holder_is_switched_off(server, phones, phone_at, place):
    phone = phone_at(Table(server).host) if place == "lobby" else phones(server).open(place)
    if place == "lobby":
        phone.tab("rules")
    phone("[data-setup=avalon]").click()
    expect(phone("#setup-more > summary")).to_contain_text("Morgana")
    phone("#setup-more > summary").click()
    phone.page.get_by_label("Who holds the shot").select_option(label="Morgana")
    expect(phone(MORGANA)).to_have_attribute("data-say", re.compile("Assassin"))
    if place != "/notebook":
        expect(phone("main")).to_contain_text("The shot belongs to: Morgana")
    phone(".group summary").first.click()
    phone(MORGANA).uncheck()
    expect(phone("#setup-more > summary")).not_to_contain_text("Morgana")
    expect(phone("#toast")).to_contain_text("The Assassin holds the shot")
    if place == "/narrator":
        expect(phone(".deck li")).to_contain_text(["1× Assassin", "1× Minion"])
        expect(phone("#go")).to_be_enabled()
        return
    if place == "/notebook":
        phone("#start").click()
    expect(phone("main li").filter(has_text="The Assassin holds the shot")).to_have_count(1)


@pytest.mark.parametrize("place", ["lobby", "/narrator", "/notebook"])
def test_a_named_set_up_follows_the_size_and_a_choice_by_hand_does_not(
    server, phones, phone_at, place
):
    table = Table(server)
    phone = phone_at(table.host).tab("rules") if place == "lobby" else phones(server).open(place)
    summary, sizes = phone("#setup-more > summary"), iter(range(6, 11))

    def grow():
        size = next(sizes)
        if place == "lobby":
            table.host.send("add_bot")
        else:
            phone(
                "#add-player" if place == "/notebook" else f"[name=players][value='{size}']"
            ).click()
        expect(phone("#setup form").first).to_have_attribute(
            "data-command", re.compile(f'"rules_for":{size}')
        )

    phone("[data-setup=roles]").click()
    expect(summary).to_contain_text("Commander")
    for _ in range(2):
        grow()
    expect(summary).to_contain_text("Blind spy")
    expect(phone("#setup [aria-pressed=true]")).to_have_attribute("data-setup", "roles")
    phone("[name='rules.special_roles'][value*=blind_spy]").evaluate("box => box.click()")
    expect(summary).not_to_contain_text("Blind spy")
    for _ in range(3):
        grow()
    expect(summary).not_to_contain_text("Blind spy")
    expect(phone("#setup [aria-pressed=true]")).to_have_count(0)


def test_rules_in_force_name_each_module(server, phone_at):
    rules = {"trapper": True, "inquisitor": True, "special_roles": ["reverser"]}
    guest = phone_at(Table(server, rules=rules).seats[1])
    for line in ("Trapper: Teams are", "Inquisitor: ", "Reverse cards: One Reverse"):
        expect(guest("#in_force")).to_contain_text(line)
