"""Clumsy thumbs. The page's clock stands still, so each gap between two taps is exact."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.finished import eventful_table, finished

WATCH = """() => {
    window.counted = 0;
    document.addEventListener("click", (event) => counted += !event.target.closest("label"));
}"""


class Thumb:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self.page.wait_for_load_state()
        self.page.evaluate(WATCH)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def tap(self, target, after=1000):
        self.page.clock.run_for(after)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.point = box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2
        return self.again(after=0)

    def again(self, after=400):
        """Tap the same spot, where there must be something to tap. Returns whether it counted."""
        self.page.clock.run_for(after)
        under = "([x, y]) => document.elementFromPoint(x, y).closest('button:enabled, a, label')"
        assert self.page.evaluate(under, self.point)
        before = self.page.evaluate("counted")
        self.page.touchscreen.tap(*self.point)
        return self.page.evaluate("counted") > before


@pytest.fixture
def notebook(server, phones):
    phone = phones(server, hasty=True).open("/notebook")
    expect(phone("#start")).to_be_visible()
    thumb = Thumb(phone)
    thumb.tap(phone("#start"))
    expect(phone(".dock[data-key=entry-0]")).to_be_visible()
    for seat, after in ((0, 1000), (1, 50)):
        thumb.tap(phone(f".seats input[value='{seat}']"), after)
    assert thumb.tap(phone("[data-submit]"), after=50)
    expect(phone(".dock[data-key=entry-1]")).to_be_visible()
    return phone, thumb


def test_it_records_no_vote_and_undoes_no_second_entry(notebook):
    phone, thumb = notebook
    assert not thumb.again()
    assert thumb.again()
    expect(phone(".latest")).to_contain_text("Team rejected, 0 to 5.")
    assert thumb.tap(phone("#undo"))
    expect(phone(".dock[data-key=entry-1]")).to_be_visible()
    assert not thumb.again()
    phone("#undo").press("Enter")
    expect(phone(".dock[data-key=entry-0]")).to_be_visible()


def test_it_removes_no_second_bot_but_adds_one(server, phone_at):
    host = phone_at(Table(server, 1, bots=3).host, hasty=True)
    thumb = Thumb(host)
    assert thumb.tap(host("[data-seat='1']"))
    assert thumb.tap(host.command("remove").first)
    expect(host.command("remove")).to_have_count(2)
    host.page.touchscreen.tap(*thumb.point)
    expect(host("[data-ui-picked]")).to_have_count(0)
    assert thumb.tap(host.button("Add a bot"))
    expect(host.command("remove")).to_have_count(3)
    assert thumb.tap(host.button("Add a bot"), after=200)
    expect(host.command("remove")).to_have_count(4)


def test_it_skips_no_line_of_the_ceremony(server, phones):
    phone = phones(server, hasty=True).open("/narrator")
    phone("#reader").select_option("person")
    thumb = Thumb(phone)
    thumb.tap(phone("#go"))
    assert not thumb.again()
    assert thumb.again()
    assert not thumb.again()
    expect(phone("#progress")).to_have_text("2/4")


def test_it_lifts_no_curtain_and_answers_nothing_behind_one(server, phone_at):
    table = Table(server, 1, bots=3)
    phone = phone_at(table.host, hasty=True)
    phone("#add-here").evaluate("details => details.open = true")
    phone("#guest-name").fill("Bořek")
    phone("#guest-name").press("Enter")
    expect(phone("#bar .me")).to_contain_text("Bořek")
    table.start()
    expect(phone.button("I am Ada")).to_be_visible()
    thumb = Thumb(phone)
    assert thumb.tap(phone.button("I am Ada"))
    assert not thumb.again()
    assert thumb.tap(phone.button("I am ready"))
    expect(phone.button("I am Bořek")).to_be_visible()
    assert not thumb.again()
    expect(phone.button("I am Bořek")).to_be_visible()


def test_a_question_that_has_only_just_appeared_takes_no_answer(server, phone_at):
    table = Table(server).start()
    table.play_until("proposal")
    phone = phone_at(table.seats[1], hasty=True)
    thumb = Thumb(phone)
    table.answer()
    expect(phone.button("Approve")).to_be_visible()
    assert not thumb.tap(phone.button("Approve"), after=200)
    assert thumb.again(after=200)


def test_quick_steps_through_a_replay_all_count(server, phones):
    path, _ = finished(eventful_table(server))
    phone = phones(server, hasty=True).open(path)
    thumb = Thumb(phone)
    assert [thumb.tap(phone("#next")), thumb.again(100), thumb.again(100)] == [True] * 3
    expect(phone("#step")).to_have_value("3")
