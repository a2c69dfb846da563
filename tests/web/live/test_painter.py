"""A page that is kept up by small frames and shared drawings equals a freshly drawn one."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from resistance.game import Ready, Rules
from resistance.storage import Store
from resistance.tables import commands as c
from resistance.tables.decisions.situation import Pace
from resistance.tables.events import Moved
from resistance.tables.hosting.hall import Hall
from resistance.tables.keys import new_token
from resistance.web.browser import TOKEN_COOKIE, reader_words
from resistance.web.live.painter import Painter
from resistance.web.live.regions import SCREEN_REGIONS, TABLE_REGIONS, template_of
from resistance.web.live.scene import Scene
from resistance.web.render.templating import templates
from resistance.web.site import Site

EVERY_SWITCH = {name: True for name in Rules.__struct_fields__ if getattr(Rules(), name) is False}
FULL_RULES = EVERY_SWITCH | {"special_roles": ["commander"]}


class Page:
    """Applies frames as the script does."""

    def __init__(self, site, room, token, language="en", *, screen=False):
        headers = [(b"host", b"localhost"), (b"cookie", f"{TOKEN_COOKIE}={token}".encode())]
        scope = {"type": "http", "scheme": "http", "headers": headers}
        scope["query_string"] = f"lang={language}".encode()
        scope["app"] = SimpleNamespace(state=SimpleNamespace(site=site))
        self.site, self.room, self.screen = site, room, screen
        self.connection = HTTPConnection(scope)
        self.painter = Painter(self.connection, room, screen=screen)
        self.regions = {}

    def follow(self):
        frame = self.painter.changed()
        self.regions |= frame
        return frame

    def fresh(self):
        view = self.room.view(self.painter.key)
        scene = Scene(self.room.code, view, self.screen, self.site, self.connection)
        jinja, drawn = templates(reader_words(self.connection)), {}
        for region in SCREEN_REGIONS if self.screen else TABLE_REGIONS:
            name, inputs = region.__name__, region(scene)
            drawn[name] = (
                jinja.get_template(template_of(name, inputs)).render(inputs) if inputs else ""
            )
        return drawn


def at_table(database, rules, play):
    """Five people on four devices: the last two share one."""

    async def run():
        tokens = [new_token() for _ in range(4)]
        tokens.append(tokens[-1])
        hall = Hall(store, Pace(rate_limits=False))
        async with hall.running():
            room = await hall.create(tokens[0], "<Ada>", rules)
            for token, name in zip(tokens[1:], ("Bořek", "Cyril", "Dana", "Eliška"), strict=True):
                await room.join(room.key(token), name)

            async def send(seat, command):
                await room.command(room.key(tokens[seat]), command, room.table.players[seat].id)

            await play(Site(hall, 80), room, tokens, send)

    store = Store(database)
    try:
        asyncio.run(run())
    finally:
        store.close()


def random_tap(table, dice):
    seat = dice.choice(table.game.waiting_for)
    view, turn = table.game.view(seat), table.turn
    question = view.question
    if dice.random() < 0.05:
        return seat, c.Say(f"<b>{dice.random()}")
    if view.phase == "proposal":
        move = dice.choice(view.legal_moves())
        if dice.random() < 0.5:
            return seat, c.ShowDraft(turn, move.team[1:], move.mission)
        return seat, c.Propose(turn, move.team, move.mission)
    if view.phase in ("vote", "mission"):
        return seat, c.Answer(turn, option=question.options[dice.random() < 0.25])
    answer = dice.choice(list(question.answers()))
    return seat, c.Answer(turn, answer.seats or None, answer.option)


@pytest.mark.parametrize("rules", [{}, FULL_RULES], ids=["plain", "full"])
def test_pages_that_follow_a_game_equal_a_fresh_drawing_after_every_tap(database, rules):
    async def play(site, room, tokens, send):
        dice = Random(1)
        prompt = [Page(site, room, tokens[0]), Page(site, room, tokens[4], "cs")]
        slow = [Page(site, room, tokens[1]), Page(site, room, tokens[0], screen=True)]

        def compare():
            for page in prompt + [each for each in slow if dice.random() < 0.3]:
                page.follow()
                assert page.regions == page.fresh()

        await send(0, c.Configure(hints=bool(rules)))
        compare()
        await send(0, c.Start())
        while room.table.running:
            compare()
            await send(*random_tap(room.table, dice))
        for command in (c.Rematch(), c.Start()):
            compare()
            await send(0, command)
        compare()

    at_table(database, rules, play)


def test_a_move_within_a_phase_sends_a_region_only_to_its_maker(database):
    async def play(site, room, tokens, send):
        await send(0, c.Configure(first_leader=room.table.host))
        await send(0, c.Start())
        for seat in range(5):
            await send(seat, c.Ready(room.table.turn))
        leader, watcher = Page(site, room, tokens[0]), Page(site, room, new_token())

        async def sent_after(seat, command):
            await send(seat, command)
            return [set(page.follow()) for page in (leader, watcher)]

        leader.follow()
        watcher.follow()
        assert await sent_after(0, c.ShowDraft(room.table.turn, (2,))) == [set(), set()]
        both = {"seats", "dock", "recap"}
        assert await sent_after(0, c.Propose(room.table.turn, (1, 2))) == [both | {"stances"}, both]
        after_vote = await sent_after(1, c.Vote(room.table.turn, approve=True))
        assert after_vote == [set(), set()]
        after_own_vote = await sent_after(0, c.Vote(room.table.turn, approve=True))
        assert after_own_vote == [{"dock"}, set()]
        assert watcher.follow() == {}

    at_table(database, {}, play)


def test_an_answer_for_someone_who_is_away_ends_the_notice_too(database):
    async def play(site, room, tokens, send):
        await send(0, c.Start())
        page, away = Page(site, room, tokens[0]), room.table.players[1].key
        room.presence.online -= {away}
        await send(2, c.Ready(room.table.turn))
        assert page.follow().get("notices", "") == ""
        await send(0, c.Ready(room.table.turn))
        assert "Bořek is awaited" in page.follow()["notices"]
        await room.change(lambda _: [Moved(1, Ready())])
        assert page.follow()["notices"] == ""
        assert page.regions == page.fresh()

    at_table(database, {}, play)
