"""A club in real browsers, on the smallest phone."""

import json

from playwright.sync_api import expect

from tests.support.api import NAMES
from tests.support.clubs import season


def test_a_table_becomes_a_club_whose_friend_joins_and_whose_tv_has_standings(server, phones):
    ada, friend = phones(server, size=(320, 568)), phones(server, size=(320, 568), language="cs")
    code = ada.host("Ada")
    ada("[data-open=menu-dialog]").first.click()
    ada("#menu").get_by_text("Turn this table into a club").click()
    ada("[name=club]").fill("Úterý")
    ada.button("Start the club").click()
    ada.page.get_by_text("See the organiser's key").click()
    games = json.dumps(season(24, [*NAMES[:5], "W" * 20])).encode()
    file = {"name": "games.json", "mimeType": "application/json", "buffer": games}
    ada("[type=file]").set_input_files(file)
    expect(ada("#loaded")).to_have_text("Games added: 24.")
    expect(ada("#roster a")).to_have_count(6)
    ada.check_fit()
    club = "/c/" + ada("#link").inner_text().rpartition("/")[2]

    friend.open(club)
    friend.check_fit()
    friend.button("Bořek").click()
    friend(".ladder .mine").click()
    expect(friend(".rating-chart")).to_be_visible()
    friend.check_fit()
    friend.check_access()
    friend.open(club)
    friend.check_access()
    friend.button("Přidat se").click()
    expect(friend(".roster")).to_contain_text("Bořek")

    ada.open(f"/t/{code}/screen")
    expect(ada(".club-ladder li")).to_have_count(6)
