"""Print a small database as SQL, with every kind of event: python -m scripts.sample_database

Each sample in tests/storage/databases stays as it was written, and must open for ever. A release
that adds an event or a migration adds a sample beside them.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing

from resistance.tables.keys import new_token
from tests.support.api import Seat, Table
from tests.support.box import stacked
from tests.support.clock import HandClock
from tests.support.servers import eventually, server_thread
from tests.support.watching import watching

CLOCK = HandClock()
RULES = {"inquisitor": True, "special_roles": ["commander"]}


def hand_seats_over(table):
    dana, eliska = table.seats[3].id, table.seats[4].id
    offer = table.seats[3].post("/offers").json()
    table.seats[3] = table.enter("/offers/accept", offer)
    table.enter("/claims", {"player": eliska})
    (claim,) = table.host.view()["claims"]
    with watching(table.host), watching(table.seats[4]):
        CLOCK.advance(10)
        eventually(lambda: table.host.view()["claims"][0]["needed"] == 1)
    table.host.send("answer_claim", claim=claim["id"], agree=True)
    table.seats[4].send("answer_claim", claim=claim["id"], agree=False)
    table.host.send("make_host", player=dana)
    table.seats[3].send("make_host", player=table.host.id)


def play(server):
    """A finished game, and at the same table a running one. Returns the table."""
    table = Table(server, rules=RULES)
    filip = table.join("Filip")
    filip.send("set_face", face=min({*range(7)} - {p["face"] for p in filip.view()["players"]}))
    filip.send("leave")
    table.host.send("arrange", order=[seat.id for seat in table.seats])
    hand_seats_over(table)
    table.first_game = table.start().play_until("over")["game_id"]
    table.host.send("rematch")
    club = table.host.post("/club", {"name": "Úterý"}).json()
    table.club = club["code"]
    table.host.send("add_bot", bot="simple")
    table.host.send("configure", timers={"vote": 3600})
    table.start().answer()
    eventually(lambda: table.host.view()["phase"] == "proposal")
    table.host.send("pause")
    table.seats[1].send("hand_to_bot", player=table.seats[1].id)
    table.seats[1].send("take_back")
    table.seats[2].send("abandon")
    CLOCK.advance(60)
    eventually(lambda: table.host.view()["abandon_vote"] is None)
    table.host.send("say", text="Příliš žluťoučký kůň's", id="hello")
    table.host.send("ask", player=table.host.view()["players"][5]["id"])
    eventually(lambda: table.host.view()["chat"][-1]["kind"] == "bot")
    table.host.move("draft", team=[0])
    table.host.move("propose", team=[0, 5])
    table.host.move("vote", approve=False)
    eventually(lambda: table.host.view()["waiting_for"] == [1, 2, 3, 4])
    return table


def crowd(server):
    """Twelve people at another table: a show of hands, sitting out, a swap, a split, a reunion."""
    table = Table(server, people=10, rules={"trapper": True}, show_of_hands=True)
    for name in ("Karel", "Lída"):
        table.join(name, "/onlookers")
    table.start().play_until("vote")
    table.host.move("hands", approve=[0])
    table.seats[1].send("watch")
    table.play_until("trap")
    table.host.move("answer", seats=[1])
    table.play_until("over", approve=False)
    table.host.move("split")
    table.host.move("reunite")
    table.seats[1].send("leave")
    table.join("Bořekk", "/onlookers").send("rename", name="Bořek")


def plot(server):
    """A plot card that is handed out and set to pass."""
    with stacked(plot=["no_confidence"]):
        table = Table(server, rules={"plot_cards": True}).start()
    table.play_until("proposal")
    table.seats[1].send("set_to_pass", card="no_confidence")


def second_try(server, table):
    """From the first table's finished game, with talk that is taken back."""
    path = f"/games/{table.first_game}/again"
    cookie = {"cookie": f"resistance_device={(token := new_token())}"}
    sent = server.http.post(path, data={"seat": 0, "proposal": 2, "kind": "vote"}, headers=cookie)
    player = Seat(server, sent.headers["location"].removeprefix("/t/"), token)
    player.send("typing")
    player.send("say", text="Cyril is a spy")
    player.send("retract")
    player.send("remark", kind="urge", vote="reject")
    eventually(lambda: player.view()["chat"][-1]["kind"] == "bot")


def main():
    with tempfile.TemporaryDirectory() as folder:
        with server_thread(f"sqlite:///{folder}/sample.db", clock=CLOCK, away_after=10) as server:
            table = play(server)
            crowd(server)
            plot(server)
            second_try(server, table)
            # Which files the finished game in that device's logbook.
            cookie = f"resistance_device={table.host.token}; resistance_tables={table.code}"
            server.http.get("/record", headers={"cookie": cookie}).raise_for_status()
            seat, role = table.host, table.host.view()["you"]["role"]
        with closing(sqlite3.connect(f"{folder}/sample.db")) as connection:
            statements = list(connection.iterdump())[1:-1]
    sys.stdout.reconfigure(encoding="utf-8")
    print(f"-- Table {table.code}, where the made-up token {seat.token} has the role {role}")
    print(f"-- Its club has the made-up code {table.club}")
    # The schema first, and each row after those that it refers to, as PostgreSQL needs.
    statements.sort(
        key=lambda line: (line.startswith("INSERT"), 'INTO "log"' in line, 'INTO "club_' in line)
    )
    print("\n".join(statements).replace(" \n", "\n"))


if __name__ == "__main__":
    main()
