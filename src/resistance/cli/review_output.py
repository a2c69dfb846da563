"""The two outputs of `resistance review`."""

import json
import sys

from resistance.cli.drawing import legible
from resistance.cli.games import Games, Legal, Refused
from resistance.game import Answer, IllegalMove
from resistance.review import Review, review
from resistance.wording.errors.messages import error_message
from resistance.wording.review import review_summary, review_told


def print_reviews(games: Games, seat: int, *, as_json: bool) -> None:
    for game in games:
        found = game if isinstance(game, Refused) else _reviewed(games, game, seat)
        if as_json:
            fields = {"error": found.problem} if isinstance(found, Refused) else _as_json(found)
            print(json.dumps(fields | games.file_field(game.file)))
        elif isinstance(found, Refused):
            print(legible(found.problem, sys.stderr.encoding), file=sys.stderr)
        else:
            assert isinstance(game, Legal)
            for line in _as_text(games, game, found):
                print(legible(line.rstrip(), sys.stdout.encoding))


def _reviewed(games: Games, game: Legal, seat: int) -> Review | Refused:
    try:
        return review(game.record, seat)
    except IllegalMove as error:
        games.refused += 1
        problem = f"{_title(games, game)}: {error_message(games.words, error)}"
        return Refused(game.file, game.number, problem)


def _as_json(found: Review) -> dict[str, object]:
    def spelled(move: Answer) -> object:
        return move.option or move.seats

    moments = [
        {
            "proposal": each.proposal,
            "kind": each.kind,
            "played": spelled(each.played),
            "better": spelled(each.other),
            "loss": round(each.loss, 4),
        }
        for each in found.mistakes
    ]
    return {"moments": moments}


def _as_text(games: Games, game: Legal, found: Review) -> list[str]:
    lines = [f"{_title(games, game)}: {game.record.players[found.seat]}"]
    for each in review_told(games.words, game.record, found):
        lines += [f"- {each.title} ({each.when})", f"  {each.did} {each.better}", f"  {each.why}"]
    return [*lines, review_summary(games.words, found), ""]


def _title(games: Games, game: Legal) -> str:
    return games.at(game.file, games.words.gettext("Game {game}", game=game.number))
