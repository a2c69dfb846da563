"""Where a WebSocket never opens, pages poll, and the game goes on."""

import time

import pytest
from playwright.sync_api import expect

from resistance.web.live import page_socket
from tests.support.api import Table
from tests.support.phones import TV, play_until
from tests.support.servers import eventually, server_thread

# As Safari 15 does when the content policy forbids the address.
THROWING = """{
    const Real = WebSocket;
    window.WebSocket = function (address) {
        if (!window.allowSockets) throw new DOMException("Insecure", "SecurityError");
        return (window.opened = new Real(address));
    };
}"""


def without_sockets(phone, how="throwing"):
    if how == "throwing":
        phone.context.add_init_script(THROWING)
    else:
        phone.page.route_web_socket("**/live*", lambda route: route.close())
    phone.page.reload()
    return phone


def test_a_phone_and_the_shared_screen_play_a_game_with_no_socket(database, phones, phone_at):
    with server_thread(database) as server:
        table = Table(server, 1, bots=4)
        phone = without_sockets(phone_at(table.host))
        screen = without_sockets(phones(server, size=TV).open(f"/t/{table.code}/screen"))
        eventually(lambda: not server.site.limits.sockets)
        table.start()
        play_until([phone], approve=False)
        table.host.send("say", text="Well played")
        expect(phone("#chat")).to_contain_text("Well played")
        table.host.send("rematch")
        table.join("Karel")
        expect(screen("main")).to_contain_text("Karel")
        for page in (phone, screen):
            expect(page("#offline")).to_be_hidden()
        assert not server.site.limits.sockets


@pytest.mark.parametrize("how", ["throwing", "closing"])
def test_a_polling_phone_is_present_and_shows_a_lost_network(database, phone_at, how):
    with server_thread(database, away_after=2) as server:
        table = Table(server, 2)
        phone = without_sockets(phone_at(table.seats[1]), how)

        def connected():
            phone.page.evaluate("true")  # Lets Playwright run its routes.
            room = server.site.hall._rooms[table.code]
            return [room.key(seat.token) in room.presence.online for seat in table.seats]

        eventually(lambda: connected() == [False, True])
        time.sleep(2.5)
        eventually(lambda: connected() == [False, True])
        phone.context.set_offline(True)
        expect(phone("#offline")).to_be_visible()
        table.join("Karel")
        phone.context.set_offline(False)
        expect(phone("main")).to_contain_text("Karel")
        expect(phone("#offline")).to_be_hidden()


def test_polling_ends_once_a_socket_opens(server, phone_at):
    table = Table(server, 1)
    phone = without_sockets(phone_at(table.host))
    table.join("Karel")
    expect(phone("main")).to_contain_text("Karel")
    phone.page.evaluate("window.allowSockets = true; dispatchEvent(new Event('online'))")
    phone.page.wait_for_function("() => window.opened?.readyState === 1")
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    for name in ("Lenka", "Marek"):
        table.join(name)
        expect(phone("main")).to_contain_text(name)
    phone.page.wait_for_timeout(600)
    assert [url for url in asked if "/live" in url] == []


def test_a_command_whose_answer_the_socket_loses_is_posted_and_counts_once(
    server, phone_at, monkeypatch
):
    answer, asked = page_socket._answer, []

    async def losing_the_first_answer(socket, room, key, text):
        answered = await answer(socket, room, key, text)
        if text != "ping":
            asked.append(text)
        return '{"lost":true}' if len(asked) == 1 else answered

    monkeypatch.setattr(page_socket, "_answer", losing_the_first_answer)
    table, posted = Table(server, 1), []
    phone = phone_at(table.host)
    phone.page.on("request", lambda request: request.post_data and posted.append(request.post_data))
    # Only a working socket can show this.
    table.join("Bořek")
    expect(phone(".roster .name")).to_have_count(2)
    phone.tab("talk")
    phone("#chat-line").fill("Once")
    phone("#chat-line").press("Enter")
    expect(phone("#chat-line")).to_have_value("")
    assert ["Once" in each for each in asked + posted] == [True, True]
    assert len(asked) == 1
    assert [line["text"] for line in table.host.view()["chat"]].count("Once") == 1
