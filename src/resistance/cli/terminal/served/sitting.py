"""A bot at a served table. It decides from its seat's view, as in the arena."""

import time
from collections import Counter
from contextlib import suppress
from typing import Final

from msgspec import to_builtins

from resistance.bots import Talk
from resistance.cli.terminal.screen import Screen
from resistance.cli.terminal.served import table_news
from resistance.cli.terminal.served.seated_bot import SeatedBot
from resistance.cli.terminal.served.seating import tell_contact
from resistance.cli.terminal.served.tempo import Tempo
from resistance.client.api import Api
from resistance.client.connection import Connection, Contact
from resistance.client.errors import Refused
from resistance.client.snapshot import Snapshot
from resistance.game.rules import MAX_PLAYERS
from resistance.wording import events
from resistance.wording.roles import role_name

# Leaves room for a number within the table's limit on names.
_LONGEST_OWN_NAME: Final = 16
# A player who hands the host's role back this quickly, this often, is taken for such a bot too.
_AT_ONCE_SECONDS: Final = 3
_MOST_RETURNS: Final = 3


def join(api: Api, bot: SeatedBot, name: str | None) -> str:
    """With no name given it takes the bot's own, numbered if that is taken."""
    own = bot.name[:_LONGEST_OWN_NAME].strip()
    *tried, last = [name] if name else [own, *(f"{own} {n + 2}" for n in range(MAX_PLAYERS))]
    for each in tried:
        try:
            api.join(each)
        except Refused as refusal:
            if refusal.reason != "name_taken":
                raise
        else:
            return each
    api.join(last)
    return last


class Sitting:
    """It prints nothing secret before a game ends, since its author may be playing too."""

    def __init__(
        self, screen: Screen, connection: Connection, bot: SeatedBot, tempo: Tempo
    ) -> None:
        self._screen, self._connection, self._bot, self._tempo = screen, connection, bot, tempo
        self._table: Snapshot | None = None
        self._answered: int | None = None
        self._played = 0
        self._passed: Counter[int] = Counter()
        self._passed_at = 0.0
        self._passed_in: int | None = None

    def play(self, games: int | None) -> None:
        while True:
            self._take(self._connection.receive())
            if games is not None and self._played >= games:
                return
            if self._table and not self._connection.has_news():
                self._pass_host(self._table)
                self._move(self._table)

    def _take(self, news: Snapshot | Contact) -> None:
        screen, words = self._screen, self._screen.words
        if isinstance(news, Contact):
            tell_contact(screen, news)
            return
        before, self._table, view = self._table, news, news.game
        if view is None:
            if before is None or before.game:
                table_news.lobby(screen, news)
        elif not view.board.outcome:
            if not (before and news.continues(before)):
                screen.say(words.gettext("A game is under way."))
        elif view.you and before and before.sent.turn != news.sent.turn:
            self._played += 1
            self._tempo.game_over([(self._bot, view)])
            outcome = view.board.outcome
            role = words.gettext(
                "The bot's role: {role}", role=role_name(words, view.you.role, view.you.assassin)
            )
            screen.say(f"{events.winner(words, outcome)}. {events.reason(words, outcome)} {role}")

    def _move(self, table: Snapshot) -> None:
        turn = table.sent.turn
        if table.me and table.me.stand_in:
            self._try("take_back")
        if not table.game or not table.awaited or turn == self._answered:
            return
        self._answered = turn
        ((move, talk),) = self._tempo.think([(self._bot, table.game)])
        if talk:
            self._speak(talk)
        if not self._connection.move(turn, move):
            line = self._screen.words.gettext("A timer or a stand-in has answered for you.")
            self._screen.warn(line)

    def _speak(self, talk: Talk) -> None:
        try:
            if talk.say:
                self._connection.send("say", text=talk.say)
            for about, stance in talk.statements.items():
                self._connection.send("state", about=about, stance=stance)
            for remark in talk.remarks:
                self._connection.send("remark", **to_builtins(remark))
        except Refused as refusal:
            self._screen.refuse(refusal)

    def _pass_host(self, table: Snapshot) -> None:
        """A bot would never start a game. The players take turns, so a person is soon reached."""
        if not table.hosting or table.sent.version == self._passed_in:
            return
        if time.monotonic() > self._passed_at + _AT_ONCE_SECONDS:
            self._passed.clear()
        people = [each.id for each in table.sent.players if not each.bot and each != table.me]
        heir = min(people, key=self._passed.__getitem__, default=None)
        if heir is not None and self._passed[heir] < _MOST_RETURNS:
            self._passed[heir] += 1
            self._passed_at, self._passed_in = time.monotonic(), table.sent.version
            self._try("make_host", player=heir)

    def _try(self, kind: str, **fields: int) -> None:
        with suppress(Refused):
            self._connection.send(kind, lambda: None, **fields)
