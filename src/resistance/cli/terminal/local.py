"""A game at this keyboard: one person against bots, or several who pass it round."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from random import Random

from msgspec.structs import replace

from resistance.arena.outside.players import with_talk
from resistance.bots import talk
from resistance.bots.phrase import Phrase
from resistance.bots.speech import cues
from resistance.bots.speech.cues import Cue
from resistance.bots.speech.listening import hear_at
from resistance.cli.terminal import commands, story
from resistance.cli.terminal.commands import SlashCommand
from resistance.cli.terminal.entries import fold, read_move, read_seat
from resistance.cli.terminal.keyboard import is_command
from resistance.cli.terminal.screen import Screen
from resistance.cli.terminal.served.seated_bot import SeatedBot
from resistance.cli.terminal.served.tempo import Tempo
from resistance.game import Answer, Game, IllegalMove, Remark, ResistanceError, Stance
from resistance.game.acts.remarks import checked_remark
from resistance.game.acts.statements import MAX_STATEMENTS
from resistance.game.talk import said, unsaid, within_limits
from resistance.hearing import Heard
from resistance.tables.names import clean_line
from resistance.wording import N_
from resistance.wording.notices import NOTICES
from resistance.wording.remarks import uttered
from resistance.wording.talk import spoken, stances, worded


class LocalGame:
    """`bots` are by seat, and people have the other seats."""

    def __init__(
        self, screen: Screen, game: Game, bots: Mapping[int, SeatedBot], tempo: Tempo, dice: Random
    ) -> None:
        self._screen, self._game, self._bots, self._tempo = screen, game, bots, tempo
        self._names = game.board.players
        self._people = [seat for seat in range(len(self._names)) if seat not in bots]
        self._shared = len(self._people) > 1
        # An author's bot has its own reasons, and its own words.
        self._talkers = [seat for seat, bot in bots.items() if bot.built_in]
        self._speaker = self._people[0]
        self._phrases: list[Phrase] = []
        self._dice = dice
        self._last_heard: dict[int, Heard] = {}
        self._commands = [
            SlashCommand(
                "/role" + " PLAYER" * self._shared, N_("your role, in private"), self._role
            ),
            *commands.of_talk(
                lambda: self._names, self._say, self._state, self._remark, self._retract
            ),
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
            self._answer(cues.after_step(before.board, self._game.board, self._talkers))
            if not self._shared:
                you = self._game.knowledge[self._people[0]]
                story.tell_side(screen, before.board, self._game.board, you)
            for seat in self._people:
                old, new = before.knowledge[seat], self._game.knowledge[seat]
                if (old.findings, old.seen) != (new.findings, new.seen):
                    self._show_role(seat)
        story.end(screen, self._game.view())
        for speech in talk.last_words(self._game.view(), self._talkers, self._dice):
            self._speak(speech)
        if not self._shared:
            story.verdict(screen, self._game.board, self._game.knowledge[self._people[0]])
        self._tempo.game_over((bot, self._game.view(seat)) for seat, bot in self._bots.items())

    def _people_move(self) -> None:
        view = self._game.view()
        asked = [seat for seat in view.waiting_for if seat in self._people]
        if asked and view.phase != "briefing":
            story.pose(self._screen, view)
        hidden = self._shared and view.sealed
        if asked and hidden:
            self._screen.say(self._screen.words.gettext("What you type stays hidden."), "dim")
        with self._screen.keyboard.muted() if self._shared else nullcontext():
            for seat in asked:
                move = self._ask(seat, hidden=hidden)
                self._game = self._game.play(seat, move)

    def _ask(self, seat: int, *, hidden: bool) -> Answer:
        screen, view, self._speaker = self._screen, self._game.view(seat), seat
        if view.phase == "briefing":
            self._show_role(seat)
            return Answer()
        prompt = f"{self._names[seat]} ({story.keys(screen, view)})"
        while True:
            line = screen.ask(prompt, hidden=hidden) or ""
            try:
                if not is_command(line):
                    return read_move(view, line)
                commands.run(screen, self._commands, line)
            except ResistanceError as error:
                screen.refuse(error)

    def _bots_move(self, opened: Game) -> None:
        seats = [seat for seat in opened.waiting_for if seat in self._bots]
        # They have heard what people said in this phase, and see none of their sealed choices.
        now = self._game.board
        talked = replace(opened.board, statements=now.statements, remarks=now.remarks)
        asked = [(self._bots[seat], replace(opened.view(seat), board=talked)) for seat in seats]
        thoughts = self._tempo.think(asked) if opened.turn else [(Answer(), None)] * len(seats)
        for seat, (move, words) in zip(seats, thoughts, strict=True):
            if words:
                was = self._game.board
                self._game = with_talk(self._game, seat, words)
                now = self._game.board
                new = [(each.about, each.stance) for each in now.statements[len(was.statements) :]]
                made = now.remarks[len(was.remarks) :]
                stated = stances(self._screen.words, self._names, seat, new, made)
                story.speech(self._screen, self._names[seat], words.say, stated)
            self._game = self._game.play(seat, move)

    def _say(self, typed: str) -> None:
        text, seat = clean_line(typed), self._speaker
        heard = hear_at(self._game.board, text, seat)
        stated, made = within_limits(self._game.board, seat, heard.statements, heard.remarks)
        kept = self._last_heard[seat] = heard._replace(statements=stated, remarks=made)
        understood = stances(self._screen.words, self._names, seat, stated, made)
        story.speech(self._screen, self._names[seat], text, understood)
        if kept != heard:
            spent, name = NOTICES["statements_spent"], self._names[seat]
            self._screen.say(self._screen.words.gettext(spent, name=name, number=MAX_STATEMENTS))
        self._hear(kept)

    def _state(self, about: int, stance: Stance) -> None:
        seat = self._speaker
        self._game.state(seat, about, stance)
        text = spoken(self._screen.words, self._names, seat, about, stance)
        story.speech(self._screen, self._names[seat], text)
        self._hear(Heard(((about, stance),)))

    def _remark(self, given: Remark) -> None:
        remark = checked_remark(given, len(self._names))
        self._game.remark(self._speaker, remark)
        text = uttered(self._screen.words, self._names, remark)
        story.speech(self._screen, self._names[self._speaker], text)
        self._hear(Heard(remarks=(remark,)))

    def _retract(self) -> None:
        heard = self._last_heard.pop(self._speaker, Heard())
        self._game = unsaid(self._game, self._speaker, heard.statements, heard.remarks)
        self._screen.say(self._screen.words.gettext("taken back"), "dim")

    def _hear(self, heard: Heard) -> None:
        board = self._game.board
        self._game = said(self._game, self._speaker, heard.statements, heard.remarks)
        self._answer(cues.after_words(board, self._speaker, heard, self._talkers))

    def _answer(self, due: Iterable[Cue]) -> None:
        queue = cues.queued((), due)
        while queue:
            speech = talk.speak(self._game.view(queue[0].seat), queue[0], self._phrases, self._dice)
            self._game, queue = talk.after(speech, self._game, queue, self._talkers)
            if speech:
                self._speak(speech)

    def _speak(self, speech: talk.Speech) -> None:
        self._phrases.append(speech.phrase)
        text = worded(self._screen.words, self._names, speech.phrase)
        story.speech(self._screen, self._names[speech.seat], text)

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
