"""A table played through the public API."""

import time

from websockets.sync.client import connect

NAMES = ["Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita", "Hugo", "Ivana", "Jana"]


def refusal(response):
    """The status and code of an answer that must be an error in the contract's form."""
    error = response.json()["error"]
    assert error.keys() == {"code", "message"}
    assert error["message"]
    return response.status_code, error["code"]


class Seat:
    """A player, or with no token an onlooker."""

    def __init__(self, server, code, token=None):
        self.server, self.code, self.token = server, code, token
        self.path = f"/api/tables/{code}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, route=""):
        return self.server.http.get(self.path + route, headers=self.headers)

    def post(self, route, body=None):
        return self.server.http.post(self.path + route, json=body, headers=self.headers)

    def view(self):
        return self.get().raise_for_status().json()

    def attempt(self, kind, /, **fields):
        return self.post("/commands", {"type": kind, **fields})

    def send(self, kind, /, **fields):
        response = self.attempt(kind, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def move(self, kind, **fields):
        return self.send(kind, turn=self.view()["turn"], **fields)

    def play_to_the_end(self, **choices):
        """Where bots have all the other seats."""
        while (view := self.view())["phase"] != "over":
            if view["you"]["seat"] in view["waiting_for"]:
                self.post("/commands", plain_move(view, **choices))
            else:
                time.sleep(0.02)

    def socket(self):
        return connect(f"ws://127.0.0.1:{self.server.port}{self.path}/events", proxy=None)

    @property
    def id(self):
        view = self.view()
        return view["players"][view["you"]["seat"]]["id"]


def plain_move(view, *, approve=True, sabotage=False):
    """A legal command for the seat whose view this is."""
    move = {"turn": view["turn"]}
    if view["phase"] == "proposal":
        choice = view["choices"][0]
        team = list(range(choice["size"]))
        return move | {"type": "propose", "team": team, "mission": choice["mission"]}
    if view["phase"] in ("check", "shot"):
        kind = "check" if view["phase"] == "check" else "shoot"
        return move | {"type": kind, "target": view["candidates"][0]}
    if view["phase"] not in ("briefing", "vote", "mission"):
        asked = view["question"]
        if asked["optional"] or asked["shape"] == "confirm":
            return move | {"type": "answer"}
        if asked["shape"] == "seats":
            return move | {"type": "answer", "seats": asked["options"][: asked["count"]]}
        return move | {"type": "answer", "option": asked["options"][0]}
    return (
        move
        | {
            "briefing": {"type": "ready"},
            "vote": {"type": "vote", "approve": approve},
            "mission": {"type": "play", "sabotage": sabotage},
        }[view["phase"]]
    )


class Table:
    """People in the first seats, in the order of NAMES, then bots. Seat 0 hosts and leads first."""

    def __init__(self, server, people=5, bots=0, rules=None, club=None, **settings):
        body = {"name": NAMES[0], "rules": rules, "club": club}
        created = server.http.post("/api/tables", json=body)
        assert created.status_code == 201, created.text
        self.server, self.code = server, created.json()["code"]
        self.onlooker = Seat(server, self.code)
        self.host = Seat(server, self.code, created.json()["token"])
        self.seats = [self.host]
        self.seats += [self.join(name) for name in NAMES[1:people]]
        for _ in range(bots):
            self.host.send("add_bot", bot="simple")
        self.host.send("configure", **{"first_leader": self.host.id} | settings)

    def join(self, name, route="/players"):
        return self.enter(route, {"name": name})

    def enter(self, route, body):
        joined = self.onlooker.post(route, body)
        assert joined.status_code == 201, joined.text
        return Seat(self.server, self.code, joined.json()["token"])

    def start(self):
        self.host.send("start")
        return self

    def answer(self, view=None, **choices):
        """Every awaited person answers the open turn."""
        view = view or self.onlooker.view()
        for seat in view["waiting_for"]:
            if seat < len(self.seats):
                command = plain_move(view, **choices)
                self.seats[seat].send(command.pop("type"), **command)

    def play_until(self, phase, **choices):
        for _ in range(5000):
            if (view := self.onlooker.view())["phase"] == phase:
                return view
            assert view["phase"] != "over", f"the game ended with no {phase}"
            self.answer(view, **choices)
        raise AssertionError(f"no {phase} came")
