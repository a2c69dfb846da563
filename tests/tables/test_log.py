"""Memory is only a cache: at every step, loading the log gives the very same table."""

import asyncio
from contextlib import closing, suppress
from random import Random

import pytest
from msgspec import convert

from resistance import ResistanceError
from resistance.storage import Store
from resistance.tables.commands import Command
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.room import Room

PACE = Pace(bot_delay=600, away_after=600, rate_limits=False)


def any_command(dice, table):
    game, person = table.game, dice.choice(table.people).id
    if game and game.waiting_for and dice.random() < 0.8:
        seat = dice.choice(game.waiting_for)
        move = dice.choice(game.view(seat).legal_moves())
        fields = {name: getattr(move, name) for name in move.__struct_fields__}
        return table.players[seat], {
            "type": move.__struct_config__.tag,
            "turn": table.turn,
        } | fields
    rules = {"inquisitor": True, "special_roles": ["commander"], "targeting": dice.random() < 0.5}
    return dice.choice(table.people), dice.choice([
        {"type": "start"},
        {"type": "rematch", "deal": dice.random() < 0.5},
        {"type": "rename", "name": dice.choice("VWXYZ")},
        {"type": "set_face", "face": dice.randrange(20)},
        {"type": "say", "text": "Žluťoučký"},
        {"type": "pause", "paused": dice.random() < 0.5},
        {"type": "abandon", "agree": dice.random() < 0.2},
        {"type": "hand_to_bot", "player": person},
        {"type": "make_host", "player": person},
        {"type": "draft", "turn": table.turn, "team": [1]},
        {"type": "configure", "rules": rules, "first_leader": person, "timers": {"vote": 3000}},
        {"type": "arrange", "order": [each.id for each in reversed(table.players)]},
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_a_loaded_table_equals_the_live_one(database, seed):
    async def play(store):
        dice, hall = Random(seed), Hall(store, PACE)
        async with hall.running():
            room = await hall.create("token", "Ada", {})
            for name in "BCDE":
                await room.join(room.key(name), name)
            while sum(each.games for each in room.table.players) < 10:
                person, command = any_command(dice, room.table)
                with suppress(ResistanceError):
                    await room.command(person.key, convert(command, Command))
                    if dice.random() < 0.2:
                        loaded = Room(room.code, store, PACE, hall.uptime, hall.load)
                        await loaded.load()
                        loaded.close()
                        assert loaded.table == room.table
            # Loading starts at the latest game, and replays no earlier one.
            bodies = (await store.tail(room.code)).bodies
            assert sum('"Started"' in body for body in bodies) == 1

    with closing(Store(database)) as store:
        asyncio.run(play(store))
