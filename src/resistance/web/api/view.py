"""A table as the public API shows it to one caller."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from resistance.game import (
    Knowledge,
    View,
)
from resistance.game.modules.inquisitor import holders
from resistance.tables.api_view import ChatLine, Onlooker, Player, TableSettings, TableView, You
from resistance.tables.hosting.room import Room
from resistance.tables.view import DeviceView, Sitter, knowledge
from resistance.wording import Words
from resistance.wording.notices import line_heard, line_text


def view_json(room: Room, key: str | None, words: Words) -> bytes:
    device = room.view(key)
    table, settings = device.table, device.table.settings
    you = None
    if device.mine and (seat := device.mine[0].seat) is not None:
        you = _you(seat, knowledge(room.table, room.table.players[seat]), device)
    record = table.record()
    names = [player.name for player in table.players]
    view = TableView(
        version=device.version,
        turn=table.turn,
        phase=table.phase,
        host=table.host.seat if table.host else None,
        rules=settings.rules,
        players=[_player(each) for each in table.players],
        you=you,
        record=record.to_dict() if record else None,
        draft=table.draft if table.phase == "proposal" else None,
        deadline=table.clock.deadline,
        paused=table.clock.paused,
        settings=msgspec.convert(settings, TableSettings, from_attributes=True),
        onlookers=[
            Onlooker(
                each.name,
                each.id,
                each.watching,
                each.id in table.next_to_sit,
                each.wins,
                each.games,
                each == table.host,
                each in device.mine,
            )
            for each in table.onlookers
        ],
        claims=device.claims,
        abandon_vote=table.abandon_vote,
        chat=[
            ChatLine(
                each.name, line_text(words, names, each), each.kind, line_heard(words, names, each)
            )
            for each in device.chat
            # Only a page needs that mark: programs have `phase`, and the terminal tells the deal.
            if each.notice != "game_begins"
        ],
        game_id=table.game_id,
        hands=table.hands,
        moved_to=device.moved_to,
        **(_game_fields(table.game) if table.game else {}),
    )
    return msgspec.json.encode(view)


def _player(member: Sitter) -> Player:
    fields = asdict(member) | {"bot": member.bot is not None, "level": member.bot}
    return msgspec.convert(fields, Player)


def _you(seat: int, known: Knowledge | None, device: DeviceView) -> You:
    game = device.table.game
    if known is None or game is None:
        return You(seat)
    passing = tuple(each.kind for each in device.passing if each.seat == seat)
    return You(**asdict(known), side=game.board.side_of(known.role), passing=passing)


def _game_fields(game: View) -> dict[str, Any]:
    board, outcome = game.board, game.board.outcome
    mission = None if game.phase == "briefing" else board.mission
    return {
        "waiting_for": game.waiting_for,
        "question": game.question,
        "tokens": board.tokens,
        "leader": board.leader,
        "mission": mission,
        "size": mission and board.team_size(mission),
        "team": board.team,
        "choices": board.choices if game.phase == "proposal" else None,
        "rejections": board.rejections,
        "winner": outcome and outcome.winner,
        "reason": outcome and outcome.reason,
        "candidates": board.step.candidates if board.step and game.turn else None,
        "inquisitor": held[-1] if (held := holders(board)) else None,
    }
