"""A finished game's page, its steps and its record."""

import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from resistance import Deal, Game, Play, Record, Role, Rules, Side, Stance, Statement, Vote
from resistance.bots.explanation import explain_moves
from resistance.deduction.analysis import analyze
from resistance.tables.archive import FinishedGame
from resistance.web.browser import LAST_TABLE_COOKIE, TOKEN_COOKIE
from resistance.wording import words_for
from resistance.wording.events import event_line, names
from resistance.wording.evidence import percent
from resistance.wording.talk import worded
from tests.support.api import Table, refusal
from tests.support.finished import eventful_table, finished
from tests.support.servers import eventually, server_thread
from tests.support.whole_box import PLAYERS, eventful_game

LAST = 6


@pytest.fixture(scope="module")
def game(server):
    return finished(eventful_table(server, ["<b>Jo</b>", 'Q"; x=y', "Dana", "Eliška"]))


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def caption(server, path, number, **query):
    page = server.http.get(f"{path}/step", params={"proposal": number, **query}).text
    return text_of(page.partition('id="caption"')[2].partition(">")[2].partition("</div>")[0])


def test_statements_show_where_they_were_made_and_whether_they_were_true(server):
    table = eventful_table(server, ["<b>Jo</b>", "Cyril", "Dana", "Eliška"])
    table.seats[2].send("state", about=1, stance="saw_spy")
    path, record = finished(table)
    before, then = (server.http.get(f"{path}/step?proposal={n}").text for n in (1, 2))
    said = then.partition('id="said"')[2].partition("</ul>")[0]
    assert "Cyril : I saw that <b>Jo</b> is a spy." in text_of(said)
    assert ("Untrue" in said) == (record.roles[1].side is Side.RESISTANCE)
    assert 'id="said"' not in before


def test_a_bots_move_for_a_person_is_marked_once_the_game_is_over(server, game):
    assert "stand_in_moves" not in server.http.get(f"{game[0]}/record").json()
    assert "bot stood in" not in server.http.get(game[0], params={"proposal": LAST}).text
    table = Table(server, bots=1).start()
    table.play_until("vote")
    away = table.seats[1]
    for seat in table.seats[2:]:
        seat.move("vote", approve=True)
    away.send("hand_to_bot", player=away.id)
    eventually(lambda: away.view()["waiting_for"] == [0])
    away.send("take_back")
    view = table.host.move("vote", approve=True)
    assert "stand_in_moves" not in view["record"]

    path, record = finished(table)
    assert record.to_dict()["stand_in_moves"] == [{"proposal": 1, "phase": "vote", "seat": 1}]
    assert server.http.get(f"{path}/record").json() == record.to_dict()
    assert table.host.send("rematch")["record"] == record.to_dict()
    marked = [n for n in range(4) if "A bot moved for: Bořek" in caption(server, path, n)]
    assert marked == [1]
    page = server.http.get(path, params={"proposal": 2}).text
    assert page.count("A bot voted") == 1
    assert "stand_in_moves" not in finished(table.start())[1].to_dict()


def test_each_proposal_tells_what_happened(server, game):
    path, record = game
    assert caption(server, path, 0).startswith("The roles are dealt. Ada leads first.")
    assert caption(server, path, 1) == "Proposal 1 of 5 Ada proposes a team. Team rejected, 0 to 5."
    assert "2 Fail cards. Sabotage by: Ada, <b>Jo</b>" in caption(server, path, 2)
    found = "Spy" if record.roles[0].side is Side.SPIES else "Resistance"
    assert caption(server, path, 3).endswith(
        f"Eliška checks the side of Ada The check shows: {found}"
    )


def test_each_seat_shows_the_suspicion_of_the_analysis(server, game):
    path, record = game
    for number, row in enumerate(analyze(record).suspicion):
        page = server.http.get(f"{path}/step?proposal={number}").text
        shown = re.findall(r"Suspicion: </span>(.*?)<", page)
        assert list(map(html.unescape, shown)) == [percent(words_for("en"), each) for each in row]


def test_the_shared_link_names_the_moment_and_never_localhost(database):
    with server_thread(database, addresses=("10.0.0.7",)) as server:
        path, _ = finished(Table(server).start())
        page = server.http.get(f"{path}?proposal=2", headers={"host": "localhost"}).text
        assert f">http://10.0.0.7:{server.port}{path}?proposal=2<" in page


def test_the_shot_shows_its_targets_role_by_either_name(server, game):
    path, record = game
    usual, avalon = {
        Role.COMMANDER: ("is the commander.", "is Merlin."),
        Role.SPY: ("The target's role: Spy", "The target's role: Minion"),
        Role.RESISTANCE: ("role: Resistance member", "role: Loyal servant"),
    }[record.roles[record.target]]
    assert caption(server, path, LAST).endswith(usual)
    assert avalon in caption(server, path, LAST, names="avalon")


def test_after_a_rejection_the_crown_stays_with_who_proposed(server, game):
    page = server.http.get(f"{game[0]}/step?proposal=1").text
    seats = re.findall(r'data-seat="\d".*?</li>', page, re.DOTALL)
    assert ['"crown"' in seat for seat in seats] == [True, False, False, False, False]
    assert all('aria-label="Reject"' in seat for seat in seats)


@pytest.mark.parametrize(
    ("given", "shown"), [("99", LAST), ("-1", 0), ("x", 0), ("9" * 5000, 0)], ids=range(4)
)
def test_a_damaged_link_still_opens_the_game(server, game, given, shown):
    assert caption(server, game[0], given) == caption(server, game[0], shown)


def test_the_page_has_the_analysis_and_names_stay_text(server, game):
    page = server.http.get(f"{game[0]}?proposal={LAST}").text
    assert "Suspicion through the game" in page
    assert "takes the shot at" in page.partition("What decided the game")[2].partition("</ol>")[0]
    assert "What is certain" not in page
    assert "&lt;b&gt;Jo" in page
    assert "<b>Jo" not in page
    assert "Back to table" not in page


def test_a_replay_leads_back_to_its_own_table_and_tells_its_code_to_nobody_else(server):
    played, other = Table(server).start(), Table(server)
    path = f"/games/{played.play_until('over', approve=False)['game_id']}"

    def seen_from(table):
        cookies = f"{TOKEN_COOKIE}={table.host.token}; {LAST_TABLE_COOKIE}={other.code}"
        page = server.http.get(path, headers={"Cookie": cookies}).text
        return played.code in page, other.code in page

    assert (seen_from(played), seen_from(other)) == ((True, False), (False, False))


def test_the_record_downloads_under_a_safe_name(server, game):
    path, record = game
    response = server.http.get(f"{path}/record")
    assert Record.from_json(response.content) == record
    disposition = response.headers["content-disposition"]
    assert re.fullmatch(r'attachment; filename="resistance-[\w-]{8}\.json"', disposition)


@pytest.mark.parametrize("route", ["", "/step", "/record"])
def test_an_unknown_game_is_not_found(server, route):
    assert refusal(server.http.get(f"/games/{'a' * 22}{route}")) == (404, "no_such_game")


def test_every_move_of_a_bot_is_explained_at_its_step(server):
    path, record = finished(Table(server, people=3, bots=2).start())
    shown = {3: [], 4: []}
    for number in range(len(record.proposals) + 2):
        page = server.http.get(f"{path}/step?proposal={number}").text
        for who, said in re.findall(
            r"<dt>.*?<bdi>(.*?)</bdi>.*?<dd.*?>(.*?)</dd>", page, re.DOTALL
        ):
            shown[record.players.index(who)].append(text_of(said))
    for seat, said in shown.items():
        moves = [each for each in explain_moves(record, ["simple"] * 10) if each.seat == seat]
        assert len(moves) >= 3
        assert said == [text_of(worded(words_for("en"), record.players, m.remark)) for m in moves]


def test_the_link_outlives_a_rematch_and_a_restart(database):
    with server_thread(database) as server:
        table = Table(server).start()
        path, record = finished(table)
        table.host.send("rematch")
    with server_thread(database) as server:
        assert Record.from_json(server.http.get(f"{path}/record").content) == record


def test_readers_share_one_analysis_and_the_server_answers_meanwhile(server, game, monkeypatch):
    begun, released, calls = threading.Event(), threading.Event(), []

    def slow_chart(analysis, words, faces):
        calls.append(analysis.board.players)
        begun.set()
        return "thought through" if released.wait(20) else "held up the server"

    monkeypatch.setattr("resistance.web.pages.replay.thinking.chart_html", slow_chart)
    with ThreadPoolExecutor(3) as readers:
        pages = [readers.submit(server.http.get, game[0]) for _ in range(3)]
        assert begun.wait(20)
        assert server.http.get("/healthz").is_success
        released.set()
        assert all("thought through" in page.result().text for page in pages)
    assert calls == [game[1].players]


def test_a_game_with_every_module_is_told_in_order_with_its_secrets(server, monkeypatch):
    game, words = eventful_game()[-1], words_for("en")
    board, record = game.board, game.record()
    turncoat, last = record.roles.index(Role.DEFECTOR), len(record.proposals)
    said = tuple(Statement(after, 0, turncoat, Stance.SUSPECT) for after in (0, last))

    async def kept(_):
        return FinishedGame(
            replace(record, statements=said), ("random",) * PLAYERS, (*range(PLAYERS),)
        )

    monkeypatch.setattr(server.site.hall, "finished_game", kept)
    pages = [server.http.get(f"/games/any/step?proposal={n}").text for n in range(last + 2)]
    told = [
        text_of(page.partition('id="caption"')[2].partition('class="history')[0]) for page in pages
    ]
    rest = " ".join(told)
    for event in board.events:
        _, line, rest = rest.partition(event_line(words, board, event) or " ")
        assert line, event
    for you in game.knowledge:
        for seen in you.seen:
            assert f"{board.players[you.seat]} sees: {seen.option.title()}" in told[seen.after]
    for number, each in enumerate(record.proposals, 1):
        assert ("Reverse by" in told[number]) == bool(each.reverses)
        assert not each.reverses or f"Reverse by: {names(board, each.reversers)}" in told[number]
    assert 'aria-label="Sergeant"' in pages[1].partition('class="middle"')[0]
    assert "but it is turned into" in " ".join(told)
    assert f"{board.players[turncoat]} : Dealt loyal, now a spy" in told[-1]
    for number, side, verdict in ((0, "resistance", "Untrue"), (last, "spies", "True")):
        assert re.search(f'class="seat {side}[^>]*data-seat="{turncoat}"', pages[number])
        assert f'aria-label="{verdict}"' in pages[number].partition('id="said"')[2]


def served(server, monkeypatch, record):
    async def kept(_):
        players = len(record.players)
        return FinishedGame(record, (None, *["simple"] * (players - 1)), (*range(players),))

    monkeypatch.setattr(server.site.hall, "finished_game", kept)


def one_of_two_endings(roles, saboteur, missions):
    """Mission 1 is the same to all but the spies. The spies then win in so many missions."""
    rules = Rules("published", inquisitor=True)
    game = Game.start("ABCDE", Deal(tuple(map(Role, roles))), rules)
    while game.waiting_for:
        seat, board = game.waiting_for[0], game.board
        view = game.view(seat)
        move = view.legal_moves()[0] if view.phase != "vote" else Vote(approve=True)
        if view.phase == "mission":
            move = Play(seat == saboteur and (board.mission == 1 or board.mission > missions - 2))
        game = game.play(seat, move)
    return replace(game.record(), statements=(Statement(1, 0, 1, Stance.SUSPECT),))


@pytest.mark.parametrize(
    ("watch", "alike"), [("public", True), ("3", True), ("x", True), ("0", False), ("", False)]
)
def test_games_that_a_watcher_cannot_yet_tell_apart_give_the_same_pages(
    server, monkeypatch, watch, alike
):
    seen = []
    for record in (
        one_of_two_endings(["spy", "resistance", "spy", "resistance", "resistance"], 0, 3),
        one_of_two_endings(["resistance", "spy", "resistance", "resistance", "spy"], 1, 5),
    ):
        served(server, monkeypatch, record)
        paths = (f"/games/any{part}?proposal={n}" for part in ("", "/step") for n in (0, 1))
        seen.append(
            [server.http.get(f"{path}&watch={watch}").raise_for_status().text for path in paths]
        )
    assert [a == b for a, b in zip(*seen, strict=True)] == [alike] * 4


def test_a_seat_is_shown_its_own_secrets_and_the_ending_shows_all(server, monkeypatch):
    game = eventful_game()[-1]
    record, last = game.record(), len(game.board.proposals) + 1
    served(server, monkeypatch, record)
    you = max(game.knowledge, key=lambda each: len(each.seen))
    *pages, ending = (
        text_of(server.http.get(f"/games/any/step?proposal={n}&watch={you.seat}").text)
        for n in range(last + 1)
    )
    told = " ".join(pages)
    assert re.findall(r"(\S+) sees: ", told) == [record.players[you.seat]] * len(you.seen) != []
    assert told.count("The check shows") == len(you.findings)
    assert not re.search("Sabotage by|Reverse by|That saves|That sinks|Played Fail", told)
    assert "Dealt loyal, now a spy" in ending
