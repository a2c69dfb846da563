"""The shared screen: its fit, its sound and its story; and the awards on a phone."""

import re

import pytest
from playwright.sync_api import expect

from resistance.wording import LANGUAGES
from tests.support.api import Table, refusal
from tests.support.finished import eventful_table, finished
from tests.support.phones import SMALL, TV
from tests.support.whole_box import WHOLE_BOX

CUT_OFF = """[...document.querySelectorAll(".side, .side > *, .scroller, .foot, .bar, .finale")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1
        || each.scrollHeight > each.clientHeight + 3
        || each.getBoundingClientRect().bottom > innerHeight + 1)
    .map((each) => each.id || each.className)"""


def test_ten_long_names_and_the_longest_history_fit_in_play_and_in_each_chapter(server, phones):
    rules = {"inquisitor": True, "special_roles": ["commander"]}
    table = Table(server, people=1, rules=rules, hints=True, timers={"vote": 600})
    table.seats += [table.join(f"{letter}řemysl Žluťoučkýýýý") for letter in "BCDFGHJKL"]
    screen = phones(server, size=TV, language="cs").open(f"/t/{table.code}/screen")

    def check():
        for width, height in (TV, (1280, 720)):
            screen.page.set_viewport_size({"width": width, "height": height})
            if not screen(".finale").count():
                screen.check_table()
            assert screen.page.evaluate(CUT_OFF) == []

    check()
    screen.page.goto("about:blank")
    table.start()
    for mission in range(5):
        for approve in (False, False, False, False, True):
            table.play_until("vote")
            table.answer(approve=approve)
        if mission < 4:
            table.answer(sabotage=mission % 2 == 1)
    for seat in table.seats[:3]:
        seat.send("say", text="Tomu nevěřím ani slovo. " * 12)
    screen.open(f"/t/{table.code}/screen")
    expect(screen(".history thead [scope=col]")).to_have_count(25)
    expect(screen("[data-ui-chance]")).to_have_count(10)
    check()

    rounds = len({each.mission for each in finished(table)[1].proposals})
    screen.page.reload()
    screen("#pause").click()
    expect(screen("#chapters button")).to_have_count(4 + rounds)
    for chapter in screen("#chapters button").all():
        chapter.click()
        check()


def test_the_story_tells_itself_until_it_is_paused_or_the_next_game_comes(server, phones):
    table = eventful_table(server)
    assert refusal(server.http.get(f"/t/{table.code}/story")) == (404, "no_such_game")
    finished(table)
    screen = phones(server, size=(1280, 720))
    chapter = screen("#chapters [aria-current=true]")
    with screen.time_stopped():
        screen.open(f"/t/{table.code}/screen")
        expect(screen("#story")).to_be_visible()
        screen.page.clock.fast_forward(6000)
        expect(chapter).to_have_text("Unmasked")
        expect(screen(".seat.lit.spies")).to_have_count(1)  # The assassin comes apart.
        screen.button("Score").click()
        expect(screen(".standings li")).to_have_count(5)
        screen.page.clock.fast_forward(10_000)
        expect(chapter).to_have_text("Unmasked")
        screen.button("Finale").click()
        screen.button("Pause").click()
        screen.page.clock.fast_forward(7000)
        expect(screen("#tale h2")).to_have_text(re.compile("wins?$"))
        expect(screen(".finale")).to_contain_text("takes the shot at")
        assert screen(".finale").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    screen.check_access()
    table.host.send("rematch")
    expect(screen(".qr")).to_be_visible()
    expect(screen("#story")).to_be_hidden()
    expect(screen(".exhibit, .told")).to_have_count(0)


@pytest.mark.parametrize("ending", ["muted", "closed"])
def test_phones_keep_quiet_only_while_a_screen_is_heard(server, phones, phone_at, ending):
    table = Table(server)
    phone, screen = phone_at(table.host), phones(server, size=TV).open(f"/t/{table.code}/screen")
    quiet = phone("[data-screen-sounds]")
    table.join("Filip")
    for page in (phone, screen):
        expect(page(".roster .name")).to_have_count(6)
    expect(quiet).to_have_count(0)
    screen.button("Click for sound").click()
    expect(quiet).to_have_count(1)
    if ending == "muted":
        screen("#cues").uncheck()
    else:
        screen.page.close()
    expect(quiet).to_have_count(0)


def test_a_phone_gets_the_awards_with_the_ending(server, phone_at):
    table = eventful_table(server)
    usual, small = phone_at(table.host), phone_at(table.seats[1], size=SMALL)
    expect(usual("#tab-awards")).to_be_hidden()
    finished(table)
    for phone in (usual, small):
        phone.reach("over")
    expect(small("#tab-review")).to_have_css("background-color", "rgb(242, 189, 75)")
    small.check_access()
    for phone in (usual, small):
        phone.tab("awards")
        expect(phone(".awards li").nth(1)).to_be_in_viewport()
        expect(phone(".standings li")).to_have_count(5)
    table.host.send("rematch")
    expect(usual("#tab-awards")).to_be_hidden()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_box_leaves_room_for_the_code_and_full_names_for_the_question(
    server, phones, language
):
    rules = WHOLE_BOX.to_dict() | {"targeting": True}
    table = Table(server, people=1, rules=rules, hints=True, timers={"vote": 600})
    table.seats += [table.join(f"{letter}{'W' * 9} {'M' * 9}") for letter in "BCDFGHJKL"]
    table.host.send("configure", first_leader=table.seats[1].id)
    screen = phones(server, size=(1280, 720), language=language).open(f"/t/{table.code}/screen")
    screen.check_table()
    assert screen("#qr .qr").bounding_box()["height"] >= 200
    assert screen.page.evaluate(CUT_OFF) == []
    expect(screen("#in_force .chips")).to_be_in_viewport(ratio=1)

    screen.page.goto("about:blank")
    view = table.start().play_until("proposal")
    widest = max(view["choices"], key=lambda choice: choice["size"])
    table.seats[1].move("propose", team=[*range(1, widest["size"] + 1)], mission=widest["mission"])
    table.play_until("vote")
    screen.open(f"/t/{table.code}/screen").check_table()
    prompt, foot = screen(".prompt").bounding_box(), screen(".foot").bounding_box()
    assert foot["y"] <= prompt["y"] + 1
    assert prompt["height"] <= foot["height"] + 1
    assert screen(".prompt").evaluate("each => each.scrollHeight <= each.clientHeight + 3")


@pytest.mark.parametrize("size", [TV, SMALL])
def test_a_screen_that_comes_late_finds_its_link(server, phones, size):
    table = Table(server, locked=True).start()
    late = phones(server, size=size).open(f"/t/{table.code}")
    if size == SMALL:
        late("#bar [data-key=menu]").click()
    link = late.page.get_by_role("link", name="Shared screen")
    expect(link).to_have_attribute("href", f"/t/{table.code}/screen")
