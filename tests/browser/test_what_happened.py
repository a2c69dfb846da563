"""One game with a turned Fail, as each surface tells it."""

import re

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.box import stacked
from tests.support.phones import SMALL, TV
from tests.support.servers import eventually

RULES = {
    "sergeant": True,
    "trapper": True,
    "special_roles": ["commander", "defector", "spy_defector"],
}
ROLES = ["resistance", "commander", "spy", "spy_defector", "defector"]
TURNED = "Cyril plays Fail, but it is turned into Success."


def with_a_turned_fail(server):
    with stacked(ROLES, defector=["switch"]):
        table = Table(server, rules=RULES, avalon_names=True).start()
    table.play_until("mission")
    return table


def test_a_turned_fail_and_the_assassin_are_told_alike_everywhere(server, phones, phone_at):
    table = with_a_turned_fail(server)
    phone = phone_at(table.seats[2], size=SMALL)
    expect(phone(".dock h2")).to_have_text("Play a card. It may be seen by: Ada, Bořek")
    phone.check_fit()
    phone.check_table()
    for seat in range(3):
        table.seats[seat].move("play", sabotage=seat == 2)
    table.seats[1].move("answer", seats=[2])
    table.seats[1].send("state", about=2, stance="saw_fail")
    game_id = table.play_until("over")["game_id"]

    phone.open(f"/t/{table.code}")
    expect(phone("#seat-0 .role")).to_have_text("Loyal servant")
    phone.check_table()
    phone.open(f"/games/{game_id}?proposal=1")
    expect(phone("#caption")).to_contain_text(TURNED)
    expect(phone("#caption")).not_to_contain_text("Sabotage by")
    expect(phone(".history td [aria-label='Played Fail']")).to_have_count(1)
    expect(phone(".legend")).to_contain_text("Card swapped")
    expect(phone(".legend")).to_contain_text("Card taken out")
    expect(phone("#said li .icon").first).to_have_attribute("aria-label", "True")
    expect(phone(".an-strip").filter(has_text="Cyril")).to_contain_text("Spy: Assassin")
    expect(phone("#finale")).to_contain_text("That saves mission 1.")
    phone(".awards").scroll_into_view_if_needed()
    expect(phone("#next")).to_be_in_viewport(ratio=1)
    phone("#next").click()
    expect(phone("#caption")).to_be_in_viewport()

    phone("#watching summary").click()
    phone.page.get_by_role("link", name="Without spoilers").click()
    for number in (3, 4):
        phone("#next").click()
        phone.page.wait_for_url(f"**?proposal={number}&watch=public")
        expect(phone(".seat .role")).to_have_count(5 if number == 4 else 0)

    screen = phones(server, size=TV).open(f"/t/{table.code}/screen")
    expect(screen(".legend")).to_contain_text("Card swapped")
    story = server.http.get(f"/t/{table.code}/story").text
    assert TURNED in story and "That saves mission 1." in story
    assert "<h2>Assassin</h2>" in story and "Minion" not in story


def test_a_stand_ins_card_is_not_blamed_on_the_person(server):
    with stacked(["resistance", "lunatic", "spy", "resistance", "resistance"]):
        table = Table(server, rules={"special_roles": ["lunatic"]}).start()
    table.play_until("mission")
    away = table.seats[1]
    away.send("hand_to_bot", player=away.id)
    eventually(lambda: away.view()["waiting_for"] == [0])
    away.send("take_back")
    game_id = table.play_until("over")["game_id"]
    story = server.http.get(f"/t/{table.code}/story").text
    blamed = re.findall("Sabotage by: (.*?)<", story.partition('data-chapter="Finale"')[0])
    assert blamed == ["Bořek (a bot standing in)", "Bořek", "Bořek"]
    assert blamed[0] in server.http.get(f"/games/{game_id}/step?proposal=1").text
