"""A game at this keyboard: one person against bots, or several who pass it round."""

import time
from collections.abc import Mapping
from contextlib import nullcontext

from resistance.bots import talk
from resistance.cli.terminal import commands, story
from resistance.cli.terminal.commands import Command
from resistance.cli.terminal.entries import fold, read_move, read_seat
from resistance.cli.terminal.keyboard import is_command
from resistance.cli.terminal.screen import Screen
from resistance.cli.terminal.served.seated_bot import SeatedBot, wait_until
from resistance.game import Board, Game, IllegalMove, Move, Ready, ResistanceError
from resistance.wording import N_
from resistance.wording.talk import remark


class LocalGame:
    """`bots` are by seat, and people have the other seats."""

    def __init__(
        self, screen: Screen, game: Game, bots: Mapping[int, SeatedBot], delay: float
    ) -> None:
        self._screen, self._game, self._bots, self._delay = screen, game, bots, delay
        self._names = game.board.players
        self._people = [seat for seat in range(len(self._names)) if seat not in bots]
        self._shared = len(self._people) > 1
        self._commands = [
            Command("/role" + " PLAYER" * self._shared, N_("your role, in private"), self._role),
            Command("/ask PLAYER", N_("ask a bot whom it suspects"), self._suspicions),
            *commands.of_every_game(screen, lambda: self._game.view()),
        ]

    def play(self) -> None:
        screen = self._screen
        story.begin(screen, self._game.board)
        while self._game.waiting_for:
            before = self._game
            self._people_move()
            self._bots_move(before)
            story.tell(screen, before.board, self._game.board)
            self._talk(self._game.board)
            if before.view().phase == "check" and before.waiting_for[0] in self._people:
                self._show_role(before.waiting_for[0])
        story.end(screen, self._game.view())
        if not self._shared and (outcome := self._game.outcome):
            story.verdict(screen, outcome.winner, self._game.knowledge[self._people[0]])
        for seat, bot in self._bots.items():
            bot.game_over(self._game.view(seat))

    def _people_move(self) -> None:
        view = self._game.view()
        asked = [seat for seat in view.waiting_for if seat in self._people]
        if asked and view.phase != "briefing":
            story.pose(self._screen, view)
        hidden = self._shared and view.phase in ("vote", "mission")
        if asked and hidden:
            self._screen.say(self._screen.words.gettext("What you type stays hidden."), "dim")
        with self._screen.keyboard.muted() if self._shared else nullcontext():
            for seat in asked:
                self._game = self._game.play(seat, self._ask(seat, hidden=hidden))

    def _ask(self, seat: int, *, hidden: bool) -> Move:
        screen, view = self._screen, self._game.view(seat)
        if view.phase == "briefing":
            self._show_role(seat)
            return Ready()
        prompt = f"{self._names[seat]} ({story.keys(screen, view.phase)})"
        while True:
            line = screen.ask(prompt, hidden=hidden) or ""
            try:
                if not is_command(line):
                    return read_move(view, line)
                commands.run(screen, self._commands, line)
            except ResistanceError as error:
                screen.refuse(error)

    def _bots_move(self, opened: Game) -> None:
        due = time.monotonic() + self._delay
        seats = [seat for seat in opened.waiting_for if seat in self._bots]
        for seat in seats:
            self._game = self._game.play(seat, self._bots[seat].decide(opened.view(seat)))
        if seats and opened.turn:
            wait_until(due)

    def _talk(self, board: Board) -> None:
        """Only built-in bots speak: an author's bot has its own reasons."""
        for seat in talk.speakers(
            board, [seat for seat, bot in self._bots.items() if bot.built_in]
        ):
            self._remark(seat, talk.unasked(board, seat))

    def _remark(self, seat: int, said: talk.Remark) -> None:
        story.speech(self._screen, self._names[seat], remark(self._screen.words, self._names, said))

    def _suspicions(self, typed: str) -> None:
        seat = read_seat(self._names, typed)
        if seat not in self._bots:
            raise IllegalMove("person_asked", name=self._names[seat])
        self._remark(seat, talk.suspicions(self._game.board, seat))

    def _role(self, typed: str) -> None:
        seat = read_seat(self._names, typed) if typed or self._shared else self._people[0]
        if seat in self._bots:
            raise IllegalMove("is_a_bot", name=self._names[seat])
        self._show_role(seat)

    def _show_role(self, seat: int) -> None:
        screen = self._screen
        card = story.role_card(screen, self._game.board, self._game.knowledge[seat])
        screen.say()
        if self._shared:
            self._curtain(seat)
            screen.show_secret(card)
        else:
            screen.show(card)

    def _curtain(self, seat: int) -> None:
        """It takes the seat's own number, since one Enter too many must not lift the next."""
        screen, words, name = self._screen, self._screen.words, self._names[seat]
        screen.say(words.gettext("Pass the keyboard to: {name}", name=name), "bold bright_cyan")
        prompt = words.gettext("{name}, type {key} when only you can see", name=name, key=seat + 1)
        while fold(line := screen.ask(prompt) or "") not in (str(seat + 1), fold(name)):
            try:
                if is_command(line):
                    commands.run(screen, self._commands[1:], line)
            except ResistanceError as error:
                screen.refuse(error)
