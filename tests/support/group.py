"""Many people at a table that is run by hand through its own decisions, with no server."""

from resistance import Propose, Ready, Vote
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions import lobby, seating
from resistance.tables.decisions.decide import decide
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.evolve import evolve
from resistance.tables.state import Table


class Group:
    """The host has the id 1. `devices` gives each person's, if some share."""

    def __init__(self, size, devices=None, club=None):
        keys = [f"key {device}" for device in devices or range(size)]
        self.table, self.ratings, self.gone = Table(), {}, set()
        self.apply(lobby.first_events("Host", keys[0], {}, club))
        for number in range(1, size):
            self.join(f"Guest {number}", keys[number])

    def apply(self, events):
        stored = e.Entry.decode(e.Entry(1000.0, tuple(events)).encode())
        self.table = evolve(self.table, self.table.version + 1, stored)
        return events

    def situation(self):
        online = {each.key for each in self.table.people} - self.gone
        return Situation(self.table, 1000.0, online, Pace(), self.ratings)

    def join(self, name, key=None):
        self.apply(seating.join(self.situation(), name, key or name, seated=False, watching=False))

    def send(self, command, actor=None):
        now = self.situation()
        return self.apply(decide(now, actor or now.person(self.table.host), command))

    def play(self):
        """The shortest game: five teams are rejected."""
        if not self.table.game:
            self.send(c.Start(fill=True))
        seats = range(len(self.table.players))
        self.apply([e.Moved(seat, Ready()) for seat in seats])
        while self.table.running:
            board = self.table.game.board
            team = e.Moved(board.leader, Propose(tuple(seats[: board.choices[0].size])))
            self.apply([team, *(e.Moved(seat, Vote(False)) for seat in seats)])
