"""A person at a served table, from the lobby through any number of games."""

from math import ceil

from resistance.cli.terminal import commands, story
from resistance.cli.terminal.commands import SlashCommand
from resistance.cli.terminal.entries import read_move
from resistance.cli.terminal.keyboard import is_command
from resistance.cli.terminal.screen import Screen
from resistance.cli.terminal.served import table_commands, table_news
from resistance.cli.terminal.served.seating import tell_contact
from resistance.client.api import Api
from resistance.client.connection import Connection, Contact
from resistance.client.errors import Refused
from resistance.client.snapshot import Snapshot
from resistance.game import IllegalMove, MalformedInput, ResistanceError, View
from resistance.wording import N_, events

_BAD_NAMES = ("empty_name", "name_too_long", "name_taken", "hidden_character", "stacked_accents")


def join(screen: Screen, api: Api, name: str | None) -> str:
    """Asks for a name if none was given, until the table takes one."""
    while True:
        typed = name or screen.ask(screen.words.gettext("Your name")) or ""
        try:
            api.join(typed)
        except Refused as refusal:
            if name or refusal.reason not in _BAD_NAMES:
                raise
            screen.refuse(refusal)
        else:
            return typed


class RemoteGame:
    def __init__(self, screen: Screen, connection: Connection) -> None:
        self._screen, self._connection = screen, connection
        self._table: Snapshot | None = None
        self._posed: int | None = None
        self._answered: int | None = None
        shared = {each.name: each for each in commands.of_every_game(screen, self._game)}
        for name in ("/board", "/rules"):
            shared[name] = self._or_lobby(shared[name])
        self._commands = [
            SlashCommand("/role", N_("your role, in private"), lambda _: self._show_role()),
            *shared.values(),
            *table_commands.of_a_table(lambda: self.table, self._send),
        ]

    @property
    def table(self) -> Snapshot:
        assert self._table
        return self._table

    def play(self) -> None:
        """Ends only by an exception: the player leaves, or the seat is gone."""
        screen = self._screen
        while self._table is None:
            self._take(self._connection.receive())
        while True:
            # Muted, or a card typed just as news comes in would be echoed.
            with screen.keyboard.muted():
                while self._connection.has_news():
                    self._take(self._connection.receive())
                line = self._read(asked := self._asked())
            try:
                if line is not None:
                    self._act(line, asked)
            except ResistanceError as error:
                if isinstance(error, Refused) and error.seat_is_gone:
                    raise
                screen.refuse(error)

    def _read(self, asked: View | None) -> str | None:
        if asked and self._posed != self.table.sent.turn:
            self._posed = self.table.sent.turn
            story.pose(self._screen, asked)
            self._screen.out.bell()
        return self._screen.ask(
            self._prompt,
            hidden=bool(asked and asked.phase == "mission"),
            idle=not asked,
            interrupt=self._connection.has_news,
        )

    def _take(self, news: Snapshot | Contact) -> None:
        screen = self._screen
        if isinstance(news, Contact):
            tell_contact(screen, news)
            return
        before, was_asked = self._table, self._table and self._asked()
        self._table = news
        if before and not (news.sent.turn == before.sent.turn and news.awaited == before.awaited):
            screen.keyboard.drop_answer()
            if was_asked and news.continues(before):
                self._tell_answered()
        table_news.tell(screen, self._connection.api.link, before, news)
        if before and news.continues(before) and _findings(news) > _findings(before):
            screen.say(screen.words.gettext("What only you have seen is under /role."), "bold")
            # After a check by a timer or a stand-in, somebody else may be at the screen.
            if self._answered == before.sent.turn:
                self._show_role()

    def _act(self, line: str, asked: View | None) -> None:
        if is_command(line):
            commands.run(self._screen, self._commands, line)
        elif asked:
            move, turn = read_move(asked, line), self.table.sent.turn
            if asked.phase == "briefing":
                self._show_role()
            if not self._connection.move(turn, move, self._tell_delay):
                self._tell_answered()
            self._answered = turn
        elif line:
            # Never chat: it may be a card, typed just after the timer ran out.
            raise MalformedInput("no_question")

    def _asked(self) -> View | None:
        table = self.table
        return table.game if table.awaited and table.sent.turn != self._answered else None

    def _prompt(self) -> str:
        words, table = self._screen.words, self.table
        if table.game is None or table.game.board.outcome:
            if table.hosting:
                return "/rematch, /help" if table.game else "/start, /bot, /help"
            return words.gettext("Waiting for the host (/say, /help)")
        if self._asked():
            prompt = story.keys(self._screen, table.game)
        else:
            others = [seat for seat in table.game.waiting_for if seat != table.seat]
            names = events.names(table.game.board, others) or "…"
            prompt = words.gettext("Waiting for: {names}", names=names)
        if table.sent.deadline is None:
            return prompt
        seconds = max(0, ceil(self._connection.api.seconds_until(table.sent.deadline)))
        return f"{prompt} [{seconds} s]"

    def _game(self) -> View:
        if self.table.game is None:
            raise IllegalMove("not_started")
        return self.table.game

    def _or_lobby(self, command: SlashCommand) -> SlashCommand:
        def run(typed: str) -> None:
            if self.table.game:
                command.run(typed)
            else:
                table_news.lobby(self._screen, self.table)

        return command._replace(run=run)

    def _show_role(self) -> None:
        view = self._game()
        if view.you is None:
            raise IllegalMove("not_a_player")
        self._screen.show_secret(story.role_card(self._screen, view.board, view.you))

    def _send(self, kind: str, /, **fields: object) -> None:
        self._connection.send(kind, self._tell_delay, **fields)

    def _tell_delay(self) -> None:
        self._screen.warn(self._screen.words.gettext("No answer yet. Sending it again…"))

    def _tell_answered(self) -> None:
        line = self._screen.words.gettext("A timer or a stand-in has answered for you.")
        self._screen.say(line, "bold yellow")


def _findings(table: Snapshot) -> int:
    you = table.game.you if table.game else None
    return len(you.findings) + len(you.seen) if you else 0
