"""Take the README's pictures from a real game, on a quiet machine:

.venv/bin/uv run --inexact --group pictures python -m scripts.screenshots
"""

import base64
import tempfile
from contextlib import contextmanager
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from resistance import Deal, Role
from resistance.web.browser import TOKEN_COOKIE
from scripts.find_browser import find_browser
from tests.support.api import Table
from tests.support.phones import TV, Phone
from tests.support.servers import server_thread

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE, GAP = (375, 760), 30
FRAME_SECONDS = 1 / 16
ROLES = tuple(Role.SPY if seat in (1, 4, 6) else Role.RESISTANCE for seat in range(7))
FACES = (0, 3, 7, 10, 13, 16, 5)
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


def phone_of(browser, seat, **options):
    phone = Phone(browser, seat.server.url, PHONE, **options)
    phone.context.add_cookies([{"name": TOKEN_COOKIE, "value": seat.token, "url": phone.origin}])
    phone.context.add_init_script("localStorage.setItem('resistance.tips', 'off')")
    return phone.open(f"/t/{seat.code}")


def picture(phone, wait=500):
    phone.page.wait_for_timeout(wait)
    return Image.open(BytesIO(phone.page.screenshot())).convert("RGBA")


@contextmanager
def filmed(phone, path):
    camera, frames = phone.context.new_cdp_session(phone.page), []

    def keep(frame):
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        at = frame["metadata"]["timestamp"]
        if not frames or at - frames[-1][0] >= FRAME_SECONDS:
            frames.append((at, frame["data"]))

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    yield
    camera.send("Page.stopScreencast")
    first, *rest = (Image.open(BytesIO(base64.b64decode(data))) for _, data in frames)
    lengths = [round(1000 * (b - a)) for (a, _), (b, _) in pairwise(frames)]
    first.save(path, save_all=True, append_images=rest, duration=[*lengths, 1500], quality=70)


def shoot(browser, server):
    table = Table(server, 7)
    for _ in range(2):  # A face that someone else was dealt is free the second time.
        for seat, face in zip(table.seats, FACES, strict=True):
            seat.attempt("set_face", face=face)
    phone = phone_of(browser, table.host, device_scale_factor=1.5)
    pictures = [picture(phone)]
    with patch.object(Deal, "draw", lambda *_, **__: Deal(ROLES)):
        table.start().play_until("proposal")
    spy = phone_of(browser, table.seats[4], device_scale_factor=1.5)
    spy("#bar [data-peek]").hover()
    spy.page.mouse.down()
    pictures.append(picture(spy))
    spy.context.close()
    for proposal in STORY:
        play(table, *proposal)
    screen = Phone(browser, server.url, TV, device_scale_factor=2 / 3)
    screen.open(f"/t/{table.code}/screen")
    phone.page.reload()
    table.seats[4].move("propose", team=[0, 4, 6])
    for seat in (1, 2, 4):
        table.seats[seat].move("vote", approve=seat != 2)
    table.seats[2].send("say", text="Eliška was on the mission that failed.")
    pictures.append(picture(phone))
    picture(screen, 0).save(IMAGES / "screen.webp", quality=88)
    screen.context.close()
    phone.context.close()

    live = phone_of(browser, table.host, reduced_motion="no-preference")
    live.page.wait_for_timeout(1000)
    with filmed(live, IMAGES / "round.webp"):
        for seat in (6, 3, 5, 0):
            live.page.wait_for_timeout(450)
            table.seats[seat].move("vote", approve=seat != 3)
        live("[data-phase=mission]").wait_for()
        for seat in (4, 6, 0):
            live.page.wait_for_timeout(450)
            table.seats[seat].move("play", sabotage=seat == 6)
        live("[data-phase=proposal]").wait_for()
        live.page.wait_for_timeout(1200)
    live.context.close()
    for proposal in (((0, 2, 3, 5), (0, 2, 3, 5), ()),) * 2:
        play(table, *proposal)
    pictures.append(picture(phone_of(browser, table.host, device_scale_factor=1.5), 1500))
    side_by_side(pictures).save(IMAGES / "phones.webp", quality=88)
    laptop = Phone(browser, server.url, (1100, 900))
    laptop.open(f"/games/{table.host.view()['game_id']}")
    laptop(".an-report").evaluate("report => scrollBy(0, report.getBoundingClientRect().top - 56)")
    picture(laptop).save(IMAGES / "analysis.webp", quality=88)


def side_by_side(pictures):
    width, height = pictures[0].size
    sheet = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), GAP, fill=255)
    for number, each in enumerate(pictures):
        sheet.paste(each, (number * (width + GAP), 0), corners)
    return sheet


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        server_thread(f"sqlite:///{scratch}/tables.db", addresses=("192.168.1.20",)) as server,
        sync_playwright() as playwright,
    ):
        shoot(playwright.chromium.launch(executable_path=find_browser()), server)
