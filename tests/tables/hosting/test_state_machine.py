"""Hypothesis plays a table in any order that it likes, and watches it through the sockets."""

import json
from contextlib import ExitStack
from itertools import count

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from hypothesis.stateful import run_state_machine_as_test as run

from resistance import Record, replay
from tests.support.api import Table, plain_move, refusal
from tests.support.servers import server_thread

SEATS = st.integers(0, 4)
WATCHERS = st.integers(0, 5)  # The last is an onlooker.
ODD_COMMANDS = st.fixed_dictionaries(
    {
        "type": st.sampled_from(
            "ready propose vote play check shoot draft start rematch pause abandon say".split()  # noqa: SIM905
        ),
        "team": st.lists(st.integers(-1, 5), max_size=4),
        "target": st.integers(-1, 5),
        "mission": st.none() | st.integers(0, 6),
        "approve": st.booleans(),
        "sabotage": st.booleans(),
        "text": st.text(max_size=5),
    }
)


class Watcher:
    def __init__(self, seat):
        self.seat, self._closing = seat, ExitStack()
        self.connect()

    def connect(self):
        self.close()
        self.socket = self._closing.enter_context(self.seat.socket())
        self.socket.send(json.dumps({"token": self.seat.token}))
        self.view = json.loads(self.socket.recv(20))

    def close(self):
        self._closing.close()

    def catch_up(self, version):
        while self.view["version"] < version:
            view = json.loads(self.socket.recv(20))
            assert view["version"] > self.view["version"]
            assert view["turn"] >= self.view["turn"]
            self.view = view
        return self.view


def public(view):
    return view | {"you": None}


def machine_on(server, phases_seen):
    class TableMachine(RuleBasedStateMachine):
        watchers = ()

        @initialize(targeting=st.booleans(), modules=st.booleans())
        def sit_down(self, targeting, modules):
            rules = {"inquisitor": modules, "special_roles": ["commander"] * modules}
            self.table = Table(server, rules=rules | {"targeting": targeting}).start()
            self.watchers = [Watcher(seat) for seat in (*self.table.seats, self.table.onlooker)]
            self.latest = self.table.onlooker.view()
            self.accepted, self.ids, self.roles = [], count(), None

        def teardown(self):
            for watcher in self.watchers:
                watcher.close()

        def send(self, seat, command):
            command = command | {"id": next(self.ids)}
            answer = self.table.seats[seat].post("/commands", command)
            if answer.is_success:
                assert answer.json()["version"] == self.latest["version"] + 1
                self.accepted.append((seat, command))
                self.latest = public(answer.json())
            return answer

        @rule(pick=SEATS, choice=st.booleans())
        def one_answers(self, pick, choice):
            if awaited := self.latest["waiting_for"]:
                move = plain_move(self.latest, approve=choice, sabotage=choice)
                self.send(awaited[pick % len(awaited)], move).raise_for_status()

        @rule(turns=st.integers(1, 6), approve=st.booleans(), sabotage=st.booleans())
        def all_answer(self, turns, approve, sabotage):
            for _ in range(turns):
                for seat in (view := self.latest)["waiting_for"]:
                    move = plain_move(view, approve=approve, sabotage=sabotage)
                    self.send(seat, move).raise_for_status()

        @rule()
        def play_on(self):
            if step := {"over": "rematch", "lobby": "start"}.get(self.latest["phase"]):
                self.send(0, {"type": step}).raise_for_status()

        @rule(seat=SEATS, command=ODD_COMMANDS, late=st.booleans())
        def try_anything(self, seat, command, late):
            answer = self.send(seat, command | {"turn": self.latest["turn"] - late})
            assert answer.is_success or refusal(answer)[0] in (403, 409, 422)

        @rule(back=st.integers(1, 20))
        def send_again(self, back):
            for seat, command in self.accepted[-back:][:1]:
                post = self.table.seats[seat].post
                assert public(post("/commands", command).json()) == self.latest
                if command["type"] in ("ready", "propose", "vote", "play", "check", "shoot"):
                    assert post("/commands", command | {"id": None}).status_code == 409

        @rule(who=WATCHERS)
        def reconnect(self, who):
            self.watchers[who].connect()

        @rule(who=WATCHERS, noise=st.text(max_size=9) | st.binary(max_size=9))
        def talk_into_the_socket(self, who, noise):
            self.watchers[who].socket.send(noise)
            self.watchers[who].socket.send(json.dumps({"type": "abandon"}))

        @invariant()
        def everyone_sees_the_same_table_and_only_their_own_secrets(self):
            latest = self.table.onlooker.view()
            assert latest == self.latest, "something that was refused changed the table"
            *views, onlookers = [each.catch_up(latest["version"]) for each in self.watchers]
            assert [onlookers, *map(public, views)] == [latest] * 6
            assert [view["you"]["seat"] for view in views] == [0, 1, 2, 3, 4]
            phases_seen.add(latest["phase"])
            if latest["phase"] == "lobby":
                self.roles = None
                return
            roles, record = [view["you"]["role"] for view in views], latest["record"]
            assert roles == (self.roles or roles), "a role changed during a game"
            self.roles, spies = roles, [seat for seat in range(5) if roles[seat] == "spy"]
            assert len(spies) == 2
            for view, role in zip(views, roles, strict=True):
                assert (
                    view["you"]["known_spies"] == ([] if role == "resistance" else spies)
                    or (view["you"]["findings"])
                )
            outcome = replay(Record.from_dict(record)).outcome
            assert latest["winner"] == (outcome and outcome.winner)
            assert record.get("roles") == (roles if outcome else None)
            assert outcome or all("saboteurs" not in each for each in record["proposals"])

    return TableMachine


def test_no_order_of_commands_and_reconnections_breaks_a_table(database):
    phases_seen = set()
    options = settings(max_examples=10, stateful_step_count=30, suppress_health_check=HealthCheck)
    with server_thread(database, rate_limits=False) as server:
        run(machine_on(server, phases_seen), settings=options)
    assert phases_seen >= {"briefing", "proposal", "vote", "mission", "over"}
