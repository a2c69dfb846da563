"""A second try: a new table, set to a moment of a finished game, with bots in the other seats."""

from typing import Final

from resistance.bots import DEFAULT_BOT
from resistance.review.again import Retry
from resistance.tables import events as e
from resistance.tables.archive import FinishedGame
from resistance.tables.decisions.situation import Situation
from resistance.tables.faces import dealt_a_face
from resistance.tables.keys import new_token
from resistance.tables.state import EVERYONE, Line, Person, Settings

_NOTICE: Final = "second_try"


def rewind(situation: Situation, game: FinishedGame, seat: int, retry: Retry) -> list[e.TableEvent]:
    """For a table that holds only its host."""
    table, record = situation.table, game.record
    (host,) = table.players
    players: list[Person] = []
    for number, (name, level) in enumerate(zip(record.players, game.bots, strict=True)):
        bot = Person(table.next_id + number, name, bot=level or DEFAULT_BOT)
        players.append(host if number == seat else dealt_a_face(bot, players))
    face = host.face if game.bots[seat] else game.faces[seat]
    return [
        e.Relabelled(host.id, host.name, face),
        *(e.Joined(each, seated=True) for each in players if each.bot),
        e.Arranged(tuple(each.id for each in players)),
        e.Configured(Settings(record.rules, avalon_names=game.avalon_names)),
        e.Started(new_token(), retry.deal),
        e.Rewound(retry.moves, retry.talk.statements, retry.talk.remarks),
        e.Said(Line(situation.now, host.name, notice=_NOTICE), tell=(host.key or EVERYONE,)),
    ]
