"""Reloads, sleep, a lost network, a killed server, a flat battery and a train to catch."""

import pytest
from playwright.sync_api import expect

from resistance.wording import words_for
from tests.support.api import Table, plain_move
from tests.support.phones import play_until
from tests.support.servers import eventually, server_thread


def finish(table, seat, phone):
    """The phone plays its seat, and the API plays all the others."""
    while (view := table.onlooker.view())["phase"] != "over":
        if seat in view["waiting_for"]:
            phase, key = phone.state()
            if key and key.startswith(f"{view['turn']}-"):
                phone.answer(phase, key, approve=False)
        else:
            table.answer(approve=False)
    phone.reach("over")


def test_a_reload_in_each_phase_keeps_the_seat_the_role_and_the_choice(server, phone_at):
    table = Table(server).start()
    phone = phone_at(table.host)
    card = phone.role_card()
    for phase in ("briefing", "proposal", "vote", "mission"):
        table.play_until(phase)
        phone.reach(phase)
        if phase == "proposal":
            phone(".seats input[value='3']").click()
            eventually(lambda: table.host.view()["draft"]["team"])
        question = phone.state()
        phone.page.reload()
        assert (phone.state(), phone.role_card()) == (question, card)
        expect(phone(".seat:has(:checked) .name")).to_have_text(["Dana"] * (phase == "proposal"))


def test_a_lost_network_shows_and_the_host_returns_to_the_current_state(server, phone_at):
    table = Table(server).start()
    host = phone_at(table.host)
    host.context.set_offline(True)
    expect(host("#offline")).to_be_visible()
    table.play_until("vote")
    host.context.set_offline(False)
    expect(host(".dock h2")).to_have_text("Send this team on mission 1?")
    expect(host("#offline")).to_be_hidden()


def test_a_socket_that_goes_silent_without_closing_is_replaced(server, phones):
    table = Table(server, 1)
    phone, sockets = phones(server), []
    phone.page.clock.install()

    def first_is_dead(route):
        sockets.append(route)
        if len(sockets) > 1:
            route.connect_to_server()

    phone.page.route_web_socket("**/live*", first_is_dead)
    phone.open(f"/t/{table.code}")
    table.join("Bořek")
    phone.page.clock.run_for(11_000)
    expect(phone(".roster .name")).to_have_text(["Ada", "Bořek"])
    assert len(sockets) >= 2


def test_a_card_played_before_the_scripts_have_loaded_stays_out_of_the_address(server, phone_at):
    table = Table(server).start()
    table.play_until("mission")
    phone, addresses = phone_at(table.host), []
    phone.page.on("request", lambda request: addresses.append(request.url))
    with phone.still_loading(f"/t/{table.code}"):
        phone(".dock [data-key=fail] input").click()
        phone.button("Play this card").click()
    expect(phone(".dock.asking")).to_have_count(0)
    assert [address for address in addresses if "sabotage" in address] == []
    table.seats[1].move("play", sabotage=False)
    expect(phone(".mission.lost")).to_have_count(1)


def test_phones_reconnect_by_themselves_after_sigkill(server_process, phone_at):
    server = server_process()
    table = Table(server, 1, bots=4).start()
    phone = phone_at(table.host)
    play_until([phone], "vote")
    question = phone.state()
    server.kill()
    expect(phone("#offline")).to_be_visible()
    server.start()
    expect(phone("#offline")).to_be_hidden()
    assert phone.state() == question
    play_until([phone], approve=False)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_seat_moves_to_another_device(server, phones, phone_at, language):
    table = Table(server).start()
    old, new = phone_at(table.seats[2], language=language), phones(server, language=language)
    card = old.role_card()
    old("#bar [data-open=menu-dialog]").click()
    old("[data-offer]").click()
    move_code = old("#move-code").inner_text().replace("-", "")
    old.check_access()
    new.open(f"/t/{table.code}#move={move_code}")
    expect(new("#move-code-field")).to_have_value(move_code)
    assert table.seats[2].get().is_success
    new("[data-post='offers/accept'] button").click()
    assert new.role_card() == card
    expect(old("#move-dialog")).to_be_hidden()
    expect(old("[data-peek]")).to_have_count(0)
    finish(table, 2, new)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_lost_seat_is_vetoed_once_and_then_given_back(database, phones, phone_at, language):
    with server_thread(database, claim_wait=0.5) as server:
        table = Table(server).start()
        owner, judge = (phone_at(table.seats[seat], language=language) for seat in (2, 0))
        asker = phones(server, language=language).open(f"/t/{table.code}")

        def ask():
            asker(".dock [data-open]").click()
            asker("[data-post=claims] select").select_option(label="Cyril")
            asker("[data-post=claims] button").click()
            expect(judge("#notices .notice")).to_contain_text("Cyril")

        ask()
        judge.check_access()
        owner("#notices .notice button").click()
        expect(judge("#notices .notice")).to_have_count(0)
        ask()
        judge("#notices .notice button").first.click()
        for seat in (1, 3):
            request = table.host.view()["claims"][0]["id"]
            table.seats[seat].send("answer_claim", claim=request, agree=True)
        expect(asker("#bar .me")).to_have_text("Cyril")
        expect(judge(".seat:has(.flag) .name")).to_have_text("Cyril")
        expect(owner("[data-peek]")).to_have_count(0)
        finish(table, 2, asker)


def test_the_menu_suggests_whoever_is_absent_and_keeps_a_pick_on_its_person(database, phone_at):
    with server_thread(database, away_after=1) as server:
        table = Table(server).start()
        host, _present = (phone_at(table.seats[seat]) for seat in (0, 1))
        host.button("Menu").click()
        away, whose = (host.page.get_by_label(label) for label in ("Who is away", "Whose seat"))
        expect(away.locator(":checked")).to_have_text("Cyril")
        expect(whose).to_have_value("")
        away.select_option(label="Dana")
        table.seats[1].send("hand_to_bot", player=table.seats[1].id)
        expect(host("#chat")).to_contain_text("Bořek lets a bot play.")
        expect(away.locator("option")).to_have_text(["Cyril", "Dana", "Eliška"])
        expect(away.locator(":checked")).to_have_text("Dana")


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_bot_steps_in_for_a_vanished_host_who_later_returns(database, phone_at, language):
    say = words_for(language).gettext
    with server_thread(database, away_after=1) as server:
        table = Table(server).start()
        table.play_until("mission")
        table.seats[1].move("play", sabotage=False)
        friend = phone_at(table.seats[3], language=language)
        missing = say("{name} is awaited, but not connected.", name="Ada")
        expect(friend("#notices .notice")).to_contain_text(missing)
        friend.check_access()
        friend("#notices .notice button").click()
        expect(friend(".mission.won, .mission.lost")).to_have_count(1)
        host = phone_at(table.host)
        host.button("I am back").click()
        expect(friend("#chat")).to_contain_text(say("{name} is back.", name="Ada"))
        host.context.close()
        table.play_until("over")
        friend.reach("over")
        friend.button(say("Take over as host")).click()
        friend.button(say("Play again")).click()
        expect(friend.tab("rules")("#setup")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "cs"])
def test_timers_finish_a_game_that_one_player_ignores(server, phone_at, language):
    table = Table(server, timers=dict.fromkeys(("briefing", "proposal", "vote", "mission"), 1))
    phone = phone_at(table.host, language=language)
    table.start()
    while (view := table.onlooker.view())["phase"] != "over":
        for seat in set(view["waiting_for"]) - {0}:
            table.seats[seat].post("/commands", plain_move(view, approve=False))
        phone.state()
    phone.reach("over")
    late = words_for(language).gettext("Time is up, so a bot decides for: {name}", name="Ada")
    expect(phone("#chat")).to_contain_text(late)


@pytest.mark.parametrize("language", ["en", "cs"])
def test_an_onlooker_is_seated_after_the_table_abandons(server, phones, phone_at, language):
    table, say = Table(server).start(), words_for(language).gettext
    host = phone_at(table.host, language=language)
    karel = phones(server, language=language).join(table.code, "Karel")
    karel.tab("talk")("#chat-line").fill("Ada looks guilty")
    karel.button(say("Send")).click()
    expect(karel("#chat")).to_contain_text("Ada looks guilty")
    for seat in (1, 2):
        table.seats[seat].send("abandon")
    expect(host("#notices .notice")).to_contain_text(
        say("Abandon the game? Votes: {agreed}, needed: {needed}.", agreed=2, needed=3)
    )
    assert "guilty" not in host.page.content()
    host.button(say("Abandon it")).click()
    expect(host("#chat")).to_contain_text(f"Karel ({say('onlooker')}) Ada looks guilty")
    expect(karel(".roster .mine .name")).to_have_text("Karel")
