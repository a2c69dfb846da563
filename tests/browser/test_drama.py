"""What moves on the table, the role card, and the ending."""

import base64
import time

import pytest
from playwright.sync_api import expect

from resistance import Deal, Role
from tests.support.api import Table
from tests.support.phones import SMALL

R, S = Role.RESISTANCE, Role.SPY
SPECIAL = (Role.COMMANDER, Role.BODYGUARD, Role.FALSE_COMMANDER, Role.DEEP_COVER, Role.BLIND_SPY)
NOTE_MOTION = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        moved.push([this.dataset.piece ?? this.className, ...Object.keys(frames)].join(" "));
        return animate.call(this, frames, options);
    };
}"""
# A picture as someone sees it from the next chair: a few patches of colour.
BLUR = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
    brush.drawImage(image, 0, 0);
    const [width, height] = [image.width >> 1, image.height >> 2];
    return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((patch) => {
        const [left, top] = [width * (patch % 2), height * (patch >> 1)];
        const { data } = brush.getImageData(left, top, width, height);
        const sums = [0, 0, 0, 0];
        data.forEach((value, index) => (sums[index % 4] += value));
        return sums.slice(0, 3).map((sum) => sum / width / height);
    });
}"""


@pytest.fixture
def dealt(server, monkeypatch):
    def start(*roles, assassin=None):
        table = Table(
            server, len(roles), rules={"special_roles": [r for r in roles if r in SPECIAL]}
        )
        monkeypatch.setattr(Deal, "draw", lambda *_, **__: Deal(roles, 0, assassin))
        return table.start()

    return start


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_pieces_move_by_transforms_and_reduced_motion_ends_the_same(dealt, phone_at, motion):
    table = dealt(S, R, R, R, S)
    table.play_until("proposal")
    phone = phone_at(table.seats[4], reduced_motion=motion)
    phone.page.evaluate(NOTE_MOTION)
    table.answer()
    expect(phone(".on-team [data-piece=team]")).to_have_count(2)
    table.seats[2].move("vote", approve=True)
    expect(phone("[data-seat='2'] .ballot")).to_have_attribute("data-card", "back")
    table.answer()
    expect(phone("#announcer")).to_contain_text("Team approved, 5 to 0.")
    phone.reach("mission")
    table.answer(sabotage=True)
    expect(phone("#announcer")).to_contain_text("Mission 1 failed. 2 Fail cards.")
    phone.reach("proposal")
    expect(phone("[data-seat='1'] [data-piece=crown]")).to_be_visible()
    moving = {f"{thing} transform" for thing in ("team", "crown", "card ballot", "flip")}
    seen = {each.replace(" turned", "") for each in phone.page.evaluate("moved")}
    assert seen == (set() if motion == "reduce" else moving)


def test_a_deciding_mission_takes_longer_than_the_first(dealt, phone_at):
    table = dealt(R, R, R, S, S)
    table.play_until("mission")
    phone = phone_at(table.seats[4], reduced_motion="no-preference")
    # Each pause is added up instead of waited out.
    phone.page.evaluate("""() => {
        window.waited = 0;
        const later = setTimeout;
        window.setTimeout = (then, delay) => {
            if (!document.body.dataset.uiReveal?.startsWith("mission")) return later(then, delay);
            waited += delay < 4000 ? delay : 0;
            return later(then, delay < 4000 ? 0 : delay);
        };
    }""")
    lengths = []
    for mission in (1, 2, 3):
        table.play_until("mission")
        phone.reach("mission")
        phone.page.evaluate("waited = 0")
        table.answer()
        expect(phone(".mission.won")).to_have_count(mission)
        lengths.append(phone.page.evaluate("waited"))
    # The first and the third both have two cards.
    assert lengths[2] > 1.5 * lengths[0] > 0


def test_a_role_card_shows_the_faces_it_knows_and_looks_alike_for_all(dealt, phones, phone_at):
    table = dealt(*SPECIAL, S, R, R, R, R, assassin=5)
    faces = [f"p{player['face']}" for player in table.host.view()["players"]]
    boxes, blurs, known = [], [], []
    phone = phone_at(table.host, size=SMALL, language="cs")
    for seat in table.seats[:7]:
        cookie = phone.context.cookies()[0] | {"name": "resistance_device", "value": seat.token}
        phone.context.add_cookies([cookie])
        phone.page.reload()
        phone("#bar [data-peek-toggle]").press("Enter")
        card = phone("#role-card")
        expect(card.locator(".role-art")).to_be_visible()
        assert card.evaluate("card => card.scrollHeight <= card.clientHeight")
        boxes.append(card.bounding_box())
        blurs.append(phone.page.evaluate(BLUR, base64.b64encode(card.screenshot()).decode()))
        known.append(card.locator(".face").evaluate_all("all => all.map(f => f.dataset.face)"))
    assert known[0] == [faces[2], faces[4], faces[5], "unknown"]
    assert known[1] == [faces[0], faces[2], "unknown", "unknown"]
    assert known[6] == ["unknown"] * 4
    assert all(box == boxes[0] for box in boxes)
    assert max(max(patch) - min(patch) for patch in zip(*blurs, strict=True)) < 20


def test_nothing_can_be_selected_while_the_role_is_held(server, phone_at):
    phone = phone_at(Table(server).start().host)
    phone("#bar [data-peek]").hover()
    phone.page.mouse.down()
    expect(phone(".dock h2")).to_have_css("user-select", "none")
    phone.page.mouse.up()
    expect(phone(".dock h2")).to_have_css("user-select", "auto")


def test_each_learns_first_whether_they_won_however_soon_the_host_plays_again(dealt, phone_at):
    table = dealt(S, R, R, R, S)
    table.play_until("vote")
    for _ in range(8):
        table.answer(approve=False)
    spy, loyal = phone_at(table.seats[4]), phone_at(table.seats[1])
    loyal.page.clock.install()
    loyal.page.clock.pause_at(time.time() + 2)
    table.answer(approve=False)
    spy.reach("over")
    expect(spy(".ending")).to_have_text("You won The spies win. Five teams in a row were rejected.")
    expect(loyal("#spotlight")).to_be_visible()
    table.host.send("rematch")
    loyal.reach("over")
    expect(loyal(".ending h2")).to_have_text("You lost")
    loyal.page.clock.resume()
    loyal.page.clock.fast_forward(5000)
    expect(loyal("#guests")).to_contain_text("Last game: The spies win.")


def test_a_closed_mission_shows_a_lock_and_its_reason(server, phone_at):
    table = Table(server, rules={"targeting": True}).start()
    table.play_until("proposal")
    phone = phone_at(table.host, size=SMALL)
    expect(phone(".mission").last.locator("[data-piece=lock]")).to_be_visible()
    expect(phone(".heading")).to_have_text("Mission 5 opens after 2 successes.")
    for _ in range(6):
        table.answer()
    phone.page.reload()
    expect(phone("[data-piece=lock]")).to_have_count(0)
