"""A table run by hand through its own decisions and chores, with no server and no waiting."""

from random import Random

from resistance import Deal, Ready, Rules
from resistance.bots import BOTS
from resistance.tables import events as e
from resistance.tables.decisions import chores
from resistance.tables.decisions.decide import decide
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.evolve import evolve
from resistance.tables.names import BOT_NAMES
from resistance.tables.state import Person, Settings, Table


class Evening:
    """Ada, in seat 0, against bots. `lines` are all that was said."""

    def __init__(self, players=5, seed=0, *, rules=None, deal=None, level="medium", delay=2):
        rules, self.dice = rules or Rules(), Random(seed)
        people = [Person(n + 2, BOT_NAMES[n], bot=level) for n in range(players - 1)]
        self.table = Table(players=(Person(1, "Ada", "key"), *people), settings=Settings(rules))
        self.pace, self.now, self.lines = Pace(bot_delay=delay, rate_limits=False), 1000.0, []
        self.apply([e.Started("game", deal or Deal.draw(players, self.dice, rules))])
        self.apply([e.Moved(seat, Ready()) for seat in range(players)])

    @property
    def game(self):
        return self.table.game

    def apply(self, events):
        stored = e.Entry.decode(e.Entry(self.now, tuple(events)).encode())
        self.table = evolve(self.table, self.table.version + 1, stored)
        for event in events:
            self.lines += [event.line] if isinstance(event, e.Said) else getattr(event, "lines", ())

    def situation(self):
        return Situation(self.table, self.now, {"key"}, self.pace)

    def send(self, command):
        self.apply(decide(self.situation(), self.table.players[0], command))

    def chore(self):
        self.now = max(self.now, chores.due_at(self.table, self.pace))
        plan = chores.think(self.table, self.pace, self.now)
        self.apply(chores.carry_out(self.situation(), plan))

    def listen(self):
        """The bots' lines, until they have none left."""
        start = len(self.lines)
        while self.table.cues:
            self.chore()
        return self.lines[start:]

    def step(self):
        """Ada hears the bots out, and then moves as a bot would."""
        if 0 in self.game.waiting_for and not self.table.cues:
            moved = [e.Moved(0, BOTS["medium"](self.dice).decide(self.game.view(0)))]
            self.apply(moved + chores.speaking.last_words(self.situation(), moved))
        else:
            self.chore()

    def play_until(self, phase):
        while self.game.view().phase not in (phase, "over"):
            self.step()
        return self
