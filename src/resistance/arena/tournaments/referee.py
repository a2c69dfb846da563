"""Plays a tournament's games, and hands each bot nothing but its own seat's view."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from resistance.arena.errors import BotFailure, Fault
from resistance.arena.outside.players import Contender, with_talk
from resistance.arena.tournaments.ratings import RATED_GAMES
from resistance.arena.tournaments.tally import Forfeit, Result, Tally
from resistance.arena.tournaments.tournament import Seating, Tournament
from resistance.bots import Talk
from resistance.game import Game, Record, Side
from resistance.game.acts.moves import CONFIRM
from resistance.game.rules import MAX_PLAYERS

# A bot's name would give away its side when one bot plays a whole side.
_ANONYMOUS: Final = tuple(f"Seat {seat}" for seat in range(MAX_PLAYERS))


class Played(Struct, frozen=True):
    """A game as far as it went. `defaults` has the bot and the phase of each default given."""

    game: Game
    seating: Seating
    forfeit: Forfeit | None
    defaults: list[tuple[int, str]]

    def result(self) -> Result:
        side_of = self.game.board.side_of
        sides = tuple([side_of(role) is Side.SPIES for role in self.seating.deal.roles])
        if self.forfeit:
            return Result(self.seating.bots, sides, None, self.forfeit.bot)
        assert self.game.outcome is not None
        return Result(self.seating.bots, sides, self.game.outcome.winner is Side.SPIES)

    def record(self, tournament: Tournament) -> Record:
        return replace(self.game.record(), players=seat_names(tournament, self.seating))


class Report(Struct, frozen=True):
    """A run of games, summed up where they were played, so that the parent has little to do."""

    tally: Tally
    rated: list[Result]
    records: list[str]
    seconds: float
    isolated: bool = False


def seat_names(tournament: Tournament, seating: Seating) -> tuple[str, ...]:
    return tuple(f"{seat}: {tournament.bots[bot].name}" for seat, bot in enumerate(seating.bots))


def play_games(
    tournament: Tournament,
    numbers: range,
    roster: Sequence[Contender],
    heartbeat: Callable[[float], None],
) -> Report:
    """`heartbeat` gets the time after each phase."""
    started = perf_counter()
    tally, rated, records = Tally.empty(len(roster)), [], []
    for number in numbers:
        played = play_game(tournament, number, roster, lambda *_: heartbeat(perf_counter()))
        result = played.result()
        tally.count(number, result, played.forfeit)
        for bot, phase in played.defaults:
            tally.bots[bot].count_defaults(phase)
        if number < RATED_GAMES:
            rated.append(result)
        if tournament.keep_records:
            records.append(played.record(tournament).to_json())
    return Report(tally, rated, records, perf_counter() - started)


def play_game(
    tournament: Tournament,
    number: int,
    roster: Sequence[Contender],
    on_phase: Callable[[Game, Game], None] | None = None,
    on_talk: Callable[[int, Talk], None] = lambda seat, talk: None,
) -> Played:
    """`roster` has a player for each of the tournament's bots. `on_phase` gets before and after."""
    seating = tournament.seating(number)
    for bot in sorted(set(seating.bots)):
        roster[bot].reseed(tournament.dice_seed(number, bot))
    seated = [roster[bot] for bot in seating.bots]
    game = Game.start(_ANONYMOUS[: len(seated)], seating.deal, tournament.rules)
    for seat in game.waiting_for:
        game = game.play(seat, CONFIRM)
    defaults: list[tuple[int, str]] = []
    try:
        while game.waiting_for:
            # Sealed choices are made together: all see the game as the phase opened.
            opened = game
            for seat in opened.waiting_for:
                move = seated[seat].decide(opened.view(seat))
                if seated[seat].defaulted:
                    defaults.append((seating.bots[seat], opened.board.phase.name))
                if talk := seated[seat].talk:
                    game = with_talk(game, seat, talk)
                    on_talk(seat, talk)
                game = game.play(seat, move)
            if on_phase:
                on_phase(opened, game)
        for seat, player in enumerate(seated):
            if player.wants_roles:
                player.game_over(game.view(seat))
    except BotFailure as failure:
        phase = game.board.phase.name
        forfeit = Forfeit(number, seating.bots[seat], seat, phase, Fault.of(failure))
        return Played(game, seating, forfeit, defaults)
    return Played(game, seating, None, defaults)
