"""The bot protocol, from both ends: a view as one line of JSON, and a move as another."""

import random
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from resistance.bots.bot import Bot, Talk
from resistance.game import (
    Answer,
    IllegalMove,
    Knowledge,
    MalformedInput,
    Move,
    Play,
    Propose,
    Question,
    Record,
    Remark,
    Side,
    Stance,
    View,
    Vote,
    replay_steps,
)
from resistance.game.acts.questions import Shape
from resistance.game.acts.spellings import spelled
from resistance.game.modules import MODULES, Shooting
from resistance.game.parsing import convert, expect
from resistance.game.phases import Over, Proposing, takes_a_turn
from resistance.game.records.record import FORMAT, secrets_of
from resistance.game.roles import COUNTED, PLAIN_HAND, parse_roles
from resistance.game.seats import Seats, check_seat, sorted_seats

Seed = int | float | str

# Any other ask is the name of its phase.
_ASKS: Final = {
    "proposal": "propose",
    "vote": "vote",
    "mission": "play",
    "shot": "shoot",
    "over": "game_over",
}


class Request(Knowledge, frozen=True, kw_only=True):
    """A seat's knowledge, and the fields that its view is rebuilt from. The record has the rest."""

    role: str  # type: ignore[assignment]
    known_spies: Seats = ()
    ask: str
    record: dict[str, Any]
    leader: int | None = None
    mission: int | None = None
    team: Seats | None = None
    seed: Seed | None = None


class _AnswerReply(Struct):
    seats: Seats | None = None
    option: str | None = None
    target: int | None = None


class _Stated(Struct):
    about: int
    stance: Stance


class _TalkReply(Struct):
    say: str | None = None
    statements: tuple[_Stated, ...] | None = None
    remarks: tuple[Remark, ...] | None = None


def write_request(view: View, seed: Seed | None = None) -> bytes:
    """The question that this view puts to its seat, or the news that the game is over."""
    board, you = view.board, view.you
    if you is None or not view.turn:
        raise IllegalMove("not_awaited")
    # Any other secret is sent only where there is one.
    always = {"seat", "role", "known_spies", "sabotaged"}
    always |= {"commanders", "assassin"} if board.rules.special_roles else set()
    always |= {"findings"} if board.rules.inquisitor else set()
    fields: dict[str, Any] = {
        "ask": _ASKS.get(view.phase, view.phase),
        **{name: known for name, known in asdict(you).items() if known or name in always},
        "record": msgspec.Raw(view.record().to_json()),
        "leader": board.leader,
        "mission": board.mission,
        "size": board.mission and board.team_size(board.mission),
    }
    if board.team:
        fields["team"] = board.team
    if board.choices:
        fields["choices"] = board.choices
    if question := _modules_question(view):
        fields["question"] = question
    if board.step:
        fields["candidates"] = board.step.candidates
    if (side := board.side_of(you.role)) is not you.role.side:
        fields["side"] = side
    if seed is not None:
        fields["seed"] = seed
    return msgspec.json.encode(fields)


def parse_request(parsed: object) -> Request:
    """Many languages write an absent field as null. Raises MalformedInput."""
    fields = expect(parsed, dict, "object", "$")
    return convert({name: value for name, value in fields.items() if value is not None}, Request)


def read_request(request: Request) -> View:
    """The view that a request describes. Raises a ResistanceError if it describes none."""
    record = Record.from_dict({"format": FORMAT, "rules": {}, "proposals": []} | request.record)
    known = [*_ASKS.values(), *(step.name for module in MODULES for step in module.steps)]
    if request.ask not in known:
        raise MalformedInput("malformed", detail=f"Invalid enum value {request.ask!r} - at `$.ask`")
    boards = list(replay_steps(record))
    board, players = boards[-1], len(record.players)
    check_seat(request.seat, players)
    if request.leader is not None and request.ask in ("propose", "vote"):
        check_seat(request.leader, players)
        board = replace(board, leader=request.leader)
    waiting_for: Seats = (request.seat,)
    if request.ask == "vote":
        if request.team is None:
            raise MalformedInput("malformed", detail="Object missing required field `team`")
        if isinstance(board.phase, Proposing) or not record.underway:
            boards.append(board := board.propose(request.team, request.mission))
        waiting_for = tuple(range(players))
    elif request.ask == "play" and board.team:
        if request.seat not in board.team:
            raise IllegalMove("not_on_team")
        waiting_for = board.team
    elif isinstance(board.phase, Shooting):
        board = replace(board, phase=board.phase.held_by(request.seat))
    if _ASKS.get(board.phase.name, board.phase.name) != request.ask:
        board.refuse_step()
    turn = sum(takes_a_turn(each.phase) for each in boards)
    you = _knowledge(request, players)
    if isinstance(board.phase, Over):
        return View(board, turn, (), you, secrets_of(record))
    return View(board, turn, waiting_for, you, None)


def write_reply(view: View, answer: Answer) -> dict[str, Any]:
    reply = asdict(spelled(answer, view.phase))
    if not view.board.rules.targeting:
        reply.pop("mission", None)
    return reply


def read_reply(view: View, reply: object) -> Move:
    """The move in a parsed reply. Raises MalformedInput; `View.checked` holds it to the rules."""
    fields = expect(reply, dict, "object", "$")
    if view.phase == "proposal":
        return convert(fields | {"type": "propose"}, Propose)
    if view.phase == "vote":
        return convert(fields | {"type": "vote"}, Vote)
    if view.phase == "mission" and not fields.get("option"):
        return convert(fields | {"type": "play"}, Play)
    given = convert(reply, _AnswerReply)
    seats = given.seats or (() if given.target is None else (given.target,))
    return Answer(seats, given.option)


def does_not_know(view: View, reply: dict[str, Any]) -> bool:
    """Whether a reply to a module's question says so: by an error, or by giving no answer."""
    if not (question := _modules_question(view)):
        return False
    if reply.get("error"):
        return reply.get("forfeit") is not True
    return not (reply or question.optional or question.shape is Shape.CONFIRM)


def write_talk(talk: Talk) -> dict[str, Any]:
    stated = [{"about": about, "stance": stance} for about, stance in talk.statements.items()]
    fields = {"say": talk.say, "statements": stated, "remarks": msgspec.to_builtins(talk.remarks)}
    return {key: said for key, said in fields.items() if said}


def read_talk(reply: object) -> Talk | None:
    """What a parsed reply says beside its move. Raises MalformedInput."""
    read = convert(reply, _TalkReply)
    stances = {each.about: each.stance for each in read.statements or ()}
    talk = Talk(read.say or "", stances, read.remarks or ())
    return None if talk == Talk() else talk


def reseed(bot: Bot, seed: Seed) -> None:
    bot.dice.seed(seed)
    # Newcomers reach for the `random` module, and their games should repeat too.
    random.seed(bot.dice.getrandbits(64))


def wants_roles(bot: Bot) -> bool:
    return type(bot).game_over is not Bot.game_over


def tell_roles(bot: Bot, view: View) -> None:
    if view.you and view.revealed:
        bot.game_over(view, view.you, view.revealed.deal.roles)


def _modules_question(view: View) -> Question | None:
    more_cards = view.phase == "mission" and view.board.hand != PLAIN_HAND
    return view.question if view.board.step or more_cards else None


def _knowledge(request: Request, players: int) -> Knowledge:
    (role,) = parse_roles([request.role])
    own = [request.seat] if role.side is Side.SPIES else []
    for finding in request.findings:
        check_seat(finding.seat, players)
    return replace(
        Knowledge(*(getattr(request, name) for name in Knowledge.__struct_fields__)),
        role=role,
        known_spies=sorted_seats({*request.known_spies, *own}, players),
        commanders=sorted_seats(request.commanders, players),
        defectors=sorted_seats(request.defectors, players),
        assassin=request.assassin or request.ask == "shoot",
        **{row.missions: tuple(sorted(request.missions(card))) for card, row in COUNTED.items()},
    )
