"""Stepping through a finished game."""

from playwright.sync_api import expect

from resistance import Record
from tests.support.api import Table
from tests.support.finished import eventful_table, finished
from tests.support.phones import SMALL

LONG_NAMES = [f"{letter}řemysl Žluťoučkýýýý" for letter in "BCDFG"]


def test_from_the_table_through_the_game_and_back(server, phone_at):
    table = eventful_table(server)
    path, record = finished(table)
    laptop = phone_at(table.host, size=(1280, 800))
    laptop(f"#dock a[href='{path}']").click()
    caption = laptop("#caption")
    expect(caption).to_contain_text("The roles are dealt.")
    expect(laptop(".seat.spies")).to_have_count(2)
    laptop.page.wait_for_load_state()

    laptop("#next").click()
    expect(caption).to_contain_text("Ada proposes a team.")
    for _ in range(2):
        laptop.page.keyboard.press("ArrowRight")
    laptop.page.keyboard.press("ArrowLeft")
    expect(caption).to_contain_text("Sabotage by: Ada, Bořek")
    expect(laptop("#next")).to_be_focused()
    assert laptop.page.url.endswith(f"{path}?proposal=2")
    laptop.page.reload()
    expect(laptop(".mission.lost")).to_have_count(1)
    laptop.check_access()

    laptop("#step").press("End")
    expect(caption).to_contain_text("takes the shot at")
    expect(laptop("#next")).to_have_attribute("aria-disabled", "true")
    citation = laptop("#rounds a").first
    number = citation.get_attribute("href").removeprefix("?proposal=")
    citation.click()
    expect(caption).to_contain_text(f"Proposal {number} of 5")
    expect(caption).to_be_in_viewport()
    laptop.check_table()
    laptop.button("Share this moment").click()
    expect(laptop("#toast")).to_have_text("Link copied.")
    assert laptop.page.evaluate("String(getSelection())") == laptop.page.url
    with laptop.page.expect_download() as download:
        laptop("a[download]").click()
    assert Record.from_json(download.value.path().read_bytes()) == record

    laptop(".bar").get_by_label(f"Back to table {table.code}").click()
    expect(laptop("#bar .me")).to_have_text("Ada")


def test_long_names_and_bots_in_czech_on_a_small_phone(server, phones):
    table = Table(server, people=1, rules={"special_roles": ["commander"]})
    table.seats += [table.join(name) for name in LONG_NAMES]
    for _ in range(4):
        table.host.send("add_bot", bot="simple")
    path, _ = finished(table.start())
    phone = phones(server, size=SMALL, language="cs").open(path)
    places = set()
    for step in range(1, 4):
        phone("#next").click()
        expect(phone("#caption")).to_contain_text(f"Návrh {step} z")
        phone.check_table()
        phone.check_fit()
        places.add(round(phone("#next").bounding_box()["y"]))
    assert len(places) == 1, "Next must stay under the thumb"

    phone("#previous").click()
    expect(phone("#reasons h2")).to_have_text("Boti vysvětlují")
    assert phone("#reasons dd").count() >= 4
    phone.check_access()
    phone(".bar a[href='#analysis']").click()
    expect(phone("#analysis .ending")).to_be_in_viewport()


def test_back_returns_to_the_link_in_the_analysis(server, phones):
    path, _ = finished(eventful_table(server))
    phone = phones(server, size=SMALL).open(path)
    phone(".bar a[href='#analysis']").click()
    link = phone("#rounds a").first
    link.scroll_into_view_if_needed()
    top = link.bounding_box()["y"]
    moment = f"Proposal {link.get_attribute('href').removeprefix('?proposal=')} of"
    link.click()
    expect(phone("#caption")).to_contain_text(moment)
    phone.page.go_back()
    expect(link).to_be_focused()
    assert abs(link.bounding_box()["y"] - top) < 2
    phone.page.go_forward()
    expect(phone("#caption")).to_contain_text(moment)
    expect(phone("#caption")).to_be_in_viewport()
