"""A club through the public API, and made-up evenings to load into one."""

import html
import json
import random
import re
from datetime import UTC, datetime, timedelta

from resistance import Deal, Game, Rules, Side
from resistance.game import Answer
from tests.support.api import NAMES, Seat, Table

_FIRST_EVENING = datetime(2001, 1, 2, 19, tzinfo=UTC)


class Club(Seat):
    """As its organiser. `send` and `attempt` take the organiser's commands."""

    def __init__(self, server, code=None, token=None, name="Úterý"):
        if code is None:
            code, token = server.http.post("/api/clubs", json={"name": name}).json().values()
        super().__init__(server, code, token)
        self.path, self.page = f"/api/clubs/{code}", f"/c/{code}"

    def table(self, **options):
        return Table(self.server, club=self.code, **options)

    def upload(self, content):
        return self.server.http.post(f"{self.path}/records", content=content, headers=self.headers)

    def load(self, records):
        response = self.upload("".join(json.dumps(each) + "\n" for each in records))
        assert response.status_code == 200, response.text
        return response.json()

    def records(self):
        return [json.loads(line) for line in self.get("/records").text.splitlines()]

    def member(self, name):
        return next(each for each in self.view()["members"] if each["name"] == name)

    def standings(self):
        """By name, and without what differs between two clubs of the same games."""
        members = self.view()["members"]
        return {each["name"]: each | {"id": None, "face": None} for each in members}


def made_up_game(players, dice, rules=None):
    """Random play, but for Bořek, who gives himself away: he approves only as a spy."""
    rules = rules or Rules()
    game = Game.start(players, Deal.draw(len(players), dice, rules), rules)
    while game.waiting_for:
        seat, question = game.waiting_for[0], game.view().question
        answer = Answer()
        if question.shape == "seats":
            answer = Answer(seats=tuple(dice.sample(question.options, question.count)))
        elif question.kind == "vote":
            is_spy = game.deal.roles[seat].side is Side.SPIES
            yes = is_spy if players[seat] == "Bořek" else dice.random() < 0.75
            answer = Answer(option="approve" if yes else "reject")
        elif question.shape == "option":
            answer = Answer(option=dice.choice(question.options))
        game = game.play(seat, answer)
    return game.view().record().to_dict()


def season(games, names=NAMES[:7], *, seed=1, rules=None, start=_FIRST_EVENING, days_apart=7):
    """Records of four games an evening."""
    dice, records = random.Random(seed), []
    for number in range(games):
        players = dice.sample(names, dice.randint(5, min(len(names), 8)))
        ended = start + timedelta(days=days_apart * (number // 4), minutes=40 * (number % 4))
        records.append(made_up_game(players, dice, rules) | {"club": {"ended": ended.isoformat()}})
    return records


def said(response):
    return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", response.text).split()))


def hidden_fields(response):
    """Of the page's last form."""
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)', response.text))


def organiser(browsers, club, language="en"):
    browser = browsers(language)
    assert browser.post(f"{club.page}/key", data={"key": f" {club.token}\n"}).is_success
    return browser
