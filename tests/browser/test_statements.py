"""Accusing, vouching and asking, by a tap or in one's own words."""

from playwright.sync_api import expect

from tests.support.api import Table

SMALLEST = (320, 568)


def test_a_tap_on_a_seat_accuses_it_and_a_bot_answers(server, phone_at):
    table = Table(server, 1, bots=4).start()
    phone = phone_at(table.host)
    expect(phone(".standing")).to_have_count(0)
    phone("#seat-3 button").click()
    expect(phone.button("I saw a spy")).to_have_count(0)
    phone.check_access()
    phone.button("I suspect").click()
    expect(phone("#seat-3 .standing")).to_have_attribute("title", "Suspected by: Ada.")
    expect(phone("#chat .from-bot .speaker").first).to_have_text("Kobra")
    phone("#seat-1 button").click()
    phone.button("Ask…").click()
    phone.button("Whom do you trust?").click()
    expect(phone("#chat")).to_contain_text("@Atlas Whom do you trust?")


def test_a_tapped_suggestion_shows_on_the_table_and_the_leader_adopts_it(server, phone_at):
    table = Table(server).start()
    leader = table.seats[table.play_until("proposal")["leader"]]
    other = next(each for each in table.seats if each is not leader)
    phone, leading = phone_at(other).tab("talk"), phone_at(leader, size=SMALLEST)
    phone.button("Have your say").click()
    phone.button("Suggest a team").click()
    expect(phone("[data-step=suggest] .primary")).to_be_disabled()
    for seat in 3, 1:
        phone(f"[data-step=suggest] [data-picks='{seat}']").click()
    phone.check_access()
    phone("[data-step=suggest] .primary").click()
    expect(leading(".suggested")).to_have_count(2)
    leading.check_table()
    leading(".adopt").click()
    leading.button("Propose this team 2/2").click()
    phone.reach("vote")
    assert table.host.view()["team"] == [1, 3]
    phone.tab("talk")
    expect(phone(".recap dd.now")).to_have_text("Bořek, Dana")
    phone.button("Have your say").click()
    phone.button("Reject this team!").click()
    expect(leading(".urge.reject")).to_have_count(1)
    leading.check_table()


def test_the_chat_shows_what_was_understood_and_says_so_only_where_bots_listen(server, phone_at):
    expect(phone_at(Table(server).start().host).tab("talk")(".ask-hint")).to_be_hidden()
    phone = phone_at(Table(server, 1, bots=4).start().host, language="cs").tab("talk")
    expect(phone(".ask-hint")).to_be_visible()
    phone("#chat-line").fill("neverim Kobre <b>")
    phone("#chat-line").press("Enter")
    expect(phone(".from-player .words")).to_have_text("neverim Kobre <b>")
    expect(phone(".heard")).to_have_text("podezření: Kobra")
    phone(".misheard").click()
    expect(phone(".heard")).to_have_text("vzato zpět")
    expect(phone("#seat-3 .standing")).to_have_count(0)


def test_a_shared_device_asks_who_speaks_each_time(server, phones):
    phone = phones(server)
    phone.host("Ada")
    phone.add_player("Bořek")
    phone.start()
    for speaker, offer in ("Bořek", "I trust"), ("Ada", "I am a spy."):
        phone("#seat-0 button").click()
        phone("#stances").get_by_role("button", name=speaker, exact=True).click()
        phone.button(offer).click()
    expect(phone("#chat .from-player")).to_have_text(["Bořek I trust Ada.", "Ada I am a spy."])


def test_after_a_check_anyone_declares_and_no_mark_covers_anything(server, phone_at):
    table = Table(server, 10, rules={"inquisitor": True}).start()
    table.play_until("check")
    table.play_until("vote")
    for player in table.seats:
        for about in range(10):
            player.send("state", about=about, stance="suspect" if about % 2 else "trust")
    phone = phone_at(table.host, size=SMALLEST)
    expect(phone(".standing")).to_have_count(10)
    phone.check_table()
    phone("#seat-4 button").click()
    phone.button("I saw a spy").click()
    expect(phone("#chat")).to_contain_text("I saw that Eliška is a spy.")


def test_two_suggestions_leave_a_small_phone_room_for_ten_seats(server, phone_at):
    table = Table(server, 10).start()
    leader = table.seats[table.play_until("proposal")["leader"]]
    others = [each for each in table.seats if each is not leader]
    for speaker, seats in zip(others, ([0, 1, 2], [3, 4, 5]), strict=False):
        speaker.send("remark", kind="suggest", seats=seats)
    phone = phone_at(leader, size=SMALLEST, language="de")
    expect(phone(".adopt:visible")).to_contain_text("Dana, Eliška, Filip")
    phone.check_fit()
    phone.check_table()
    phone.check_reach()
