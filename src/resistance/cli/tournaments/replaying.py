"""One game of a tournament played again, with the bots' prints between its moves."""

import sys
from contextlib import ExitStack, redirect_stdout

from msgspec.structs import replace
from rich.console import Console, Group

from resistance.arena.errors import ArenaError
from resistance.arena.outside.piped_players import open_bot
from resistance.arena.outside.players import Contender, Guarded
from resistance.arena.outside.specs import BotSpec, Imported, PythonFile
from resistance.arena.tournaments.referee import play_game, seat_names
from resistance.arena.tournaments.tournament import Tournament
from resistance.bots import Talk
from resistance.cli.console import console
from resistance.cli.drawing import Drawing
from resistance.cli.tournaments.reporting import tell_forfeit
from resistance.cli.tournaments.running import refuse
from resistance.game import Game
from resistance.wording import Words
from resistance.wording.roles import unmasked
from resistance.wording.talk import stances


def replay_game(words: Words, tournament: Tournament, number: int, *, as_json: bool) -> None:
    out = console()
    out.file = stdout = sys.stdout
    out.quiet = as_json
    story = _Story(out, words, tournament, number)
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))
        try:
            roster = [stack.enter_context(_player(tournament, spec)) for spec in tournament.bots]
        except ArenaError as error:
            refuse(words, error)
        story.begin()
        played = play_game(tournament, number, roster, story.tell, story.quote)
    story.end(played.game)
    if played.forfeit:
        tell_forfeit(words, tournament, played.forfeit)
    if as_json:
        stdout.buffer.write(played.record(tournament).to_json().encode() + b"\n")


def _player(tournament: Tournament, spec: BotSpec) -> Contender:
    # With no time limit to enforce, the bot runs right here, where a debugger can reach it.
    here = tournament.classes[:1] if tournament.isolated else tournament.classes
    debugged = spec in here and not (tournament.time_limit or tournament.isolate)
    if debugged and isinstance(spec, PythonFile | Imported):
        return Guarded(spec, None)
    return open_bot(spec, tournament.time_limit)


class _Story:
    def __init__(self, out: Console, words: Words, tournament: Tournament, number: int) -> None:
        self._out, self._words, self._draw = out, words, Drawing(out, words)
        self._seating = tournament.seating(number)
        self._names = seat_names(tournament, self._seating)

    def begin(self) -> None:
        deal = self._seating.deal
        for seat, name in enumerate(self._names):
            role = unmasked(self._words, deal.roles[seat], seat == deal.assassin)
            self._out.print(self._draw.text(f"{name} ({role})"))

    def tell(self, before: Game, after: Game) -> None:
        for line in self._draw.news(self._named(before).board, self._named(after).board):
            self._out.print(line)

    def quote(self, seat: int, talk: Talk) -> None:
        stated = stances(self._words, self._names, seat, talk.statements.items(), talk.remarks)
        line = f"  <{self._names[seat]}> {talk.say}" + f" ({stated})" * bool(stated)
        self._out.print(self._draw.text(line))

    def end(self, game: Game) -> None:
        game = self._named(game)
        self._out.print(Group("", self._draw.history(game.board)))
        if game.outcome:
            self._out.print(Group("", self._draw.ending(game.view())))

    def _named(self, game: Game) -> Game:
        return replace(game, board=replace(game.board, players=self._names))
