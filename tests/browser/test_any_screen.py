"""Getting in: few requests, a link that drops some, an old TV, and a browser older still."""

import json
import struct
from collections import Counter
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.phones import TV
from tests.support.servers import eventually

# This Chromium then rewrites the style sheets, as one of 2019 does.
OLD_TV = """
    CSS.supports = () => false;
    delete Array.prototype.at;
    delete Element.prototype.replaceChildren;
"""
BOXES = """() => [...document.querySelectorAll("main *")].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [each.id || each.getAttribute("class"), x, y, width, height];
})"""
SHEETS = """[...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("")"""


@pytest.mark.parametrize("page", ["", "/screen"])
def test_a_cold_page_makes_at_most_fifteen_requests(server, phones, page):
    table = Table(server, 5, rules={"inquisitor": True}).start()
    phone, asked = phones(server), []
    phone.page.on("request", lambda request: asked.append(request.url))
    with phone.page.expect_websocket():
        phone.open(f"/t/{table.code}{page}")
    phone.page.wait_for_load_state("networkidle")
    # A headless browser leaves out the icon and the manifest.
    assert len([*asked, "socket", "icon", "manifest"]) <= 15, asked


def test_scripts_and_styles_that_fail_are_retried_and_the_tap_on_join_counts(server, phones):
    table, phone, tries = Table(server, 1), phones(server), Counter()
    failing = True

    def answer(route):
        tries[route.request.url] += 1
        route.fulfill(status=429) if failing else route.continue_()

    phone.page.route("**/*.{js,css}", answer)
    phone.open(f"/t/{table.code}")
    phone("#dock #name").fill("Olga")
    phone("#dock form button").click()
    failing = False
    expect(phone("#bar .me")).to_have_text("Olga")
    phone.page.wait_for_function("""() => [...document.querySelectorAll("[rel=stylesheet]")]
        .every((link) => link.sheet?.cssRules.length)""")
    assert min(tries.values()) >= 2


def test_an_old_tv_follows_the_game_and_lays_it_out_like_a_new_one(server, phones):
    table = Table(server, 7, hints=True).start()
    new, old = phones(server, size=TV), phones(server, size=TV)
    old.context.add_init_script(OLD_TV)
    for screen in (new, old):
        screen.open(f"/t/{table.code}/screen")
    table.play_until("mission")
    for screen in (new, old):
        screen.reach("mission")
    old.page.wait_for_function(f"() => !/:has\\(|:is\\(|clamp\\(/.test({SHEETS})")
    expect(old("#too-old")).to_be_hidden()

    def misplaced():
        pairs = zip(new.page.evaluate(BOXES), old.page.evaluate(BOXES), strict=False)
        return [(a, b) for a, b in pairs if a[1:] != pytest.approx(b[1:], abs=3)]

    eventually(lambda: not misplaced())


@pytest.mark.parametrize(
    ("page", "lack"), [("", "CSS.supports = () => false"), ("/screen", "delete Promise.allSettled")]
)
def test_an_older_browser_is_told_so_in_its_language(server, phones, page, lack):
    phone = phones(server, language="cs").open(f"/t/{Table(server, 1).code}{page}")
    expect(phone("#too-old")).to_be_hidden()
    phone.context.add_init_script(lack)
    phone.page.reload()
    expect(phone("#too-old")).to_be_visible()
    expect(phone("#too-old")).to_contain_text("příliš starý")


def test_the_manifest_starts_at_the_first_page_and_its_icons_are_their_size(server, phones):
    phone = phones(server).open("/rules")
    found = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{phone.origin}/")
    for icon in json.loads(found["data"])["icons"]:
        picture = server.http.get(urljoin(urlsplit(found["url"]).path, icon["src"])).content
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
