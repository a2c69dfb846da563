"""The review comes first at the table, and any moment can be played again."""

from playwright.sync_api import expect

from resistance import Deal, Role
from tests.support.api import Table
from tests.support.finished import finished

R, S = Role.RESISTANCE, Role.SPY


def test_a_player_reads_their_review_and_tries_again(server, phone_at, monkeypatch):
    monkeypatch.setattr(Deal, "draw", lambda *_, **__: Deal((S, R, R, R, S), 0, None))
    table = Table(server).start()
    phone = phone_at(table.host)
    path, record = finished(table)
    phone.reach("over")
    lesson = phone("#review .lesson").first
    expect(lesson).to_be_visible()
    expect(lesson).to_contain_text("you played Success. Better: Fail.")
    phone.check_access()
    lesson.get_by_role("button", name="Try again from here").click()
    expect(phone("#notices")).to_contain_text("A second try.")
    phone.reach("mission")
    code = phone.page.url.rpartition("/")[2]
    view = server.http.get(f"/api/tables/{code}").json()
    assert [(each["name"], each["bot"]) for each in view["players"]] == [
        (name, seat > 0) for seat, name in enumerate(record.players)
    ]
    assert len(view["record"]["proposals"]) == 3

    phone.open(f"{path}?proposal=2")
    expect(phone("#review .lesson").first).to_contain_text("A missed sabotage")
    phone("#again select").select_option("2")
    expect(phone("#review")).not_to_contain_text("A missed sabotage")
    phone("#again button").click()
    expect(phone("#bar .me")).to_have_text(record.players[2])
