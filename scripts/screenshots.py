"""Take the README's pictures from a real game: python -m scripts.screenshots"""

import base64
import tempfile
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from resistance import Deal, Role
from resistance.web.browser import TOKEN_COOKIE
from scripts.find_browser import find_browser
from tests.support.api import Table
from tests.support.phones import TV, Phone
from tests.support.servers import server_thread

IMAGES = Path(__file__).parents[1] / "docs" / "images"
ROLES = tuple(Role.SPY if seat in (1, 4, 6) else Role.RESISTANCE for seat in range(7))
# Each proposal's team, the seats that approve it, and those that sabotage.
STORY = (
    ((0, 2), (0, 1, 2, 3, 5), ()),
    ((1, 4, 5), (1, 4, 6), ()),
    ((0, 2, 4), (0, 1, 2, 4, 6), (4,)),
    ((1, 3, 5), (1, 3, 6), ()),
)


def play(table, team, approve, saboteurs):
    table.seats[table.onlooker.view()["leader"]].move("propose", team=team)
    for seat, player in enumerate(table.seats):
        view = player.move("vote", approve=seat in approve)
    for seat in team if view["phase"] == "mission" else ():
        table.seats[seat].move("play", sabotage=seat in saboteurs)


def shoot(browser, server):
    table = Table(server, 7)
    phone = Phone(browser, server.url, (360, 720), device_scale_factor=2)
    phone.context.add_cookies(
        [{"name": TOKEN_COOKIE, "value": table.host.token, "url": server.url}]
    )
    pictures = [phone.open(f"/t/{table.code}").page.screenshot()]
    with patch.object(Deal, "draw", lambda *_, **__: Deal(ROLES)):
        table.start().play_until("proposal")
    for proposal in STORY:
        play(table, *proposal)
    table.seats[2].send("say", text="Eliška was on the mission that failed.")
    table.seats[4].send("say", text="So were you, Cyril!")
    table.seats[4].move("propose", team=[0, 4, 6])
    for seat in (1, 2, 4, 6):
        table.seats[seat].move("vote", approve=seat != 2)
    screen = Phone(browser, server.url, TV, device_scale_factor=2 / 3)
    screen.open(f"/t/{table.code}/screen").page.screenshot(path=IMAGES / "screen.png")
    phone.page.reload()
    pictures.append(phone.page.screenshot())
    table.answer()
    phone.reach("mission")
    for seat in (0, 4, 6):
        table.seats[seat].move("play", sabotage=seat == 6)
    phone("#spotlight [data-one-by-one].decided").wait_for()
    pictures.append(phone.page.screenshot())
    for proposal in (((0, 2, 3, 5), (0, 2, 3, 5), ()),) * 2:
        play(table, *proposal)
    phone.page.reload()
    pictures.append(phone.page.screenshot())

    sheet = browser.new_page(viewport={"width": 1500, "height": 720})
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}" '
        'style="width: 360px; border-radius: 20px">'
        for each in pictures
    )
    sheet.set_content(f'<body style="margin: 0; display: flex; gap: 20px">{images}')
    sheet.screenshot(path=IMAGES / "phones.png", omit_background=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        server_thread(f"sqlite:///{scratch}/tables.db", addresses=("192.168.1.20",)) as server,
        sync_playwright() as playwright,
    ):
        shoot(playwright.chromium.launch(executable_path=find_browser()), server)
