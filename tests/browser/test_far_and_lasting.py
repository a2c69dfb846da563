"""Half the table far away, and a club's link in another flat."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Table, refusal
from tests.support.clubs import Club, season
from tests.support.phones import HOME_HOST, SMALL
from tests.support.servers import eventually, server_thread

# Headless Chromium shows no notification and never hides a tab.
HIDDEN_TAB = """
    Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
    const get = () => localStorage.allowed ?? "default";
    Object.defineProperty(Notification, "permission", { get });
    Notification.requestPermission = async () => (localStorage.allowed = "granted");
    window.shown = [];
    ServiceWorkerRegistration.prototype.showNotification = async (...told) => shown.push(told);
"""


def test_the_hosts_call_is_everyones_button_and_only_https(server, phone_at):
    table = Table(server)
    host, guest = (phone_at(seat, size=SMALL) for seat in table.seats[:2])
    host.tab("players")("#invite summary").first.click()
    host("#invite [name=call_link]").fill("https://meet.test/abc?x=1&y=2")
    host("#invite").get_by_role("button", name="Save").click()
    call = guest.page.get_by_role("link", name="Join the call")
    expect(call).to_have_attribute("href", "https://meet.test/abc?x=1&y=2")
    table.start().play_until("vote")
    guest.reach("vote")
    guest.check_table()
    for link in ("http://meet.test", "javascript:alert(1)", "https://meet.test@other.test/"):
        assert refusal(table.host.attempt("configure", call_link=link))[1] == "bad_call_link"
    table.host.send("configure", call_link="")
    expect(call).to_have_count(0)


def test_a_nudge_reaches_whoever_is_awaited_once_and_until_they_move(server, phone_at):
    table = Table(server).start()
    table.play_until("proposal")
    leader, other = (phone_at(seat, size=SMALL) for seat in table.seats[:2])
    other.button("Nudge whoever is awaited").click()
    expect(leader("#notices")).to_contain_text("Bořek nudges you")
    expect(other("#notices")).to_be_empty()
    before = table.host.view()["chat"]
    assert table.seats[2].move("nudge")["chat"] == before
    table.answer()
    expect(leader("#notices")).to_be_empty()


def test_a_hidden_tab_is_asked_once_and_told_the_same_whatever_the_question(server, phones):
    table, phone = Table(server, 4), phones(server, origin=server.url)
    phone.context.add_init_script(HIDDEN_TAB)
    phone.join(table.code, "Eliška").button("Yes").click()
    phone.page.reload()
    expect(phone("#notify-offer")).to_be_hidden()
    eventually(lambda: phone.page.evaluate(ACTIVE))
    phone.page.evaluate("window.away = true")
    table.start()
    phone.reach("briefing")
    phone.answer(*phone.state())
    table.play_until("vote")
    eventually(lambda: phone.page.evaluate("shown.length") == 2)
    told = ["Resistance", {"body": "Your turn", "data": f"{server.url}/t/{table.code}"}]
    assert phone.page.evaluate("shown") == [told, told]
    expect(phones(server).join(table.code, "Filip")("#notify-offer")).to_be_hidden()


ACTIVE = "async () => Boolean((await navigator.serviceWorker.getRegistrations())[0]?.active)"


@pytest.fixture
def flat(database):
    with server_thread(database, addresses=("127.0.0.1",), name=HOME_HOST) as server:
        yield server


def test_a_phone_that_finds_the_name_goes_there_with_what_it_had(flat, phones):
    club, phone = Club(flat), phones(flat, origin=flat.url)
    lasting = f"http://{HOME_HOST}:{flat.port}"
    phone.context.route(f"{lasting}/**", lambda route: route.abort())
    phone.context.route("http://localhost:*/**", lambda route: route.abort())
    phone.context.request.post(f"{flat.url}{club.page}/key", form={"key": club.token})
    phone.open(club.page)("#name").fill("Ada")
    phone.button("Join the club").click()
    expect(phone("#link")).to_have_text(lasting + club.page)
    phone.context.unroute_all()
    phone.open(club.page).page.wait_for_url(lasting + club.page)
    expect(phone(".you")).to_contain_text("Ada")
    phone.page.goto(f"{lasting}{club.page}/organiser")
    expect(phone("main")).to_contain_text(club.token)


def test_a_ticket_works_once_and_leads_nowhere_else(flat):
    asked = {"origin": flat.site.homes[0], "to": "//other.test"}
    left = flat.http.get("/moving/leave", params=asked, headers={"cookie": "resistance_lang=cs"})
    arrive = left.headers["location"].removeprefix(flat.site.homes[0])
    answers = [flat.http.get(arrive, headers={"cookie": ""}) for _ in range(2)]
    assert [each.headers["location"] for each in answers] == ["/other.test"] * 2
    assert ["set-cookie" in each.headers for each in answers] == [True, False]
    elsewhere = flat.http.get("/moving/leave", params={"origin": "http://other.test"})
    assert elsewhere.headers["location"] == "/"


def test_a_phone_that_cannot_is_one_tap_from_its_name(flat, server, phones):
    club = Club(flat)
    club.load(season(4))
    table, phone = club.table(people=1), phones(flat, origin=flat.url, size=SMALL)
    phone.context.route("**/favicon.ico", lambda route: route.abort())
    phone.open(f"/t/{table.code}")
    expect(phone("#known-names")).not_to_contain_text("Ada")
    phone("#known-names").get_by_role("button", name="Dana").click()
    expect(phone("#bar .me")).to_have_text("Dana")
    assert phone.page.url.startswith(flat.url)
    public = Club(server)
    public.load(season(4))
    assert server.http.get(f"/t/{public.table(people=1).code}/club/names").json() == []


def test_the_standings_are_saved_as_a_picture(server, phones):
    club = Club(server)
    club.load(season(8))
    phone = phones(server, language="cs").open(club.page)
    with phone.page.expect_download() as saved:
        phone.button("Uložit jako obrázek").click()
    picture = saved.value.path().read_bytes()
    rows = phone("#standings :is(li, h3)").count()
    assert (saved.value.suggested_filename[-4:], picture[1:4]) == (".png", b"PNG")
    assert int.from_bytes(picture[20:24]) == 360 + 84 * rows
