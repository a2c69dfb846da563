"""The slash commands of a served table. The server judges each, and gives the reason."""

from collections.abc import Callable
from typing import Any, Final

from msgspec import to_builtins

from resistance.cli.terminal.commands import SlashCommand, of_talk
from resistance.cli.terminal.entries import fold, read_seat, read_team
from resistance.client.snapshot import Snapshot
from resistance.game import MalformedInput, Rules
from resistance.game.roles import parse_side
from resistance.game.setups import named
from resistance.wording import N_

_SET: Final = (
    "/set OPTION on|off, /set preset NAME, /set roles ROLE,ROLE, /set avalon, /set hands on|off"
)


def of_a_table(table: Callable[[], Snapshot], send: Callable[..., None]) -> list[SlashCommand]:
    def person(typed: str) -> int:
        people = table().sent.players + table().sent.onlookers
        return people[read_seat([each.name for each in people], typed)].id

    def own_or(typed: str) -> int:
        if typed:
            return person(typed)
        if (me := table().me) is None:
            raise MalformedInput("not_a_player")
        return me.id

    def draft(typed: str) -> None:
        picked = read_team(table().names, typed)
        send("draft", turn=table().sent.turn, team=sorted(set(picked.team)), mission=picked.mission)

    def hands(typed: str) -> None:
        if not typed:
            raise MalformedInput("command_usage", usage="/hands PLAYERS, /hands -")
        raised = () if typed == "-" else read_team(table().names, typed).team
        send("hands", turn=table().sent.turn, approve=sorted(set(raised)))

    def watch(watching: bool) -> Callable[[str], None]:
        return lambda typed: send(
            "watch", watching=watching, player=person(typed) if typed else None
        )

    def split(typed: str) -> None:
        if fold(typed) not in ("", "rating"):
            raise MalformedInput("command_usage", usage="/split, /split rating")
        send("split", turn=table().sent.turn, by_rating=bool(typed))

    def answer_claim(agree: bool) -> None:
        asked = [each for each in table().sent.claims if each.part in ("owner", "judge")]
        if not asked:
            raise MalformedInput("claim_closed")
        # One's own seat first: its veto is the answer that cannot wait.
        send("answer_claim", claim=min(asked, key=lambda c: c.part != "owner").id, agree=agree)

    def start(typed: str) -> None:
        send("start", fill=True, side=parse_side(typed) if typed else None)

    def plain(kind: str, **fields: Any) -> Callable[[str], None]:
        return lambda _: send(kind, **fields)

    def about(kind: str, find: Callable[[str], int] = person) -> Callable[[str], None]:
        return lambda typed: send(kind, player=find(typed))

    return [
        *of_talk(
            lambda: table().names,
            lambda typed: send("say", text=typed),
            lambda about, stance: send("state", about=about, stance=stance),
            lambda remark: send("remark", **to_builtins(remark)),
            lambda: send("retract"),
        ),
        SlashCommand("/draft PLAYERS", N_("as the leader, show a team before proposing it"), draft),
        SlashCommand(
            "/away [PLAYER]",
            N_("let a bot play for you, or for an absent player"),
            about("hand_to_bot", own_or),
        ),
        SlashCommand("/back", N_("take your seat back from the bot"), plain("take_back")),
        SlashCommand(
            "/hands PLAYERS", N_("enter a show of hands: who approves, or - for nobody"), hands
        ),
        SlashCommand(
            "/out [PLAYER]", N_("sit out from the next game, and keep the score"), watch(True)
        ),
        SlashCommand("/in [PLAYER]", N_("ask for a seat again"), watch(False)),
        SlashCommand("/pause", N_("stop the timers"), plain("pause", paused=True)),
        SlashCommand("/resume", N_("restart the timers"), plain("pause", paused=False)),
        SlashCommand("/abandon", N_("vote to end the game with no winner"), plain("abandon")),
        SlashCommand("/stay", N_("vote to play on"), plain("abandon", agree=False)),
        SlashCommand(
            "/name NAME", N_("correct your name"), lambda typed: send("rename", name=typed)
        ),
        SlashCommand("/allow", N_("agree to a request for a seat"), lambda _: answer_claim(True)),
        SlashCommand("/deny", N_("refuse a request for a seat"), lambda _: answer_claim(False)),
        SlashCommand(
            "/host [PLAYER]",
            N_("pass on the host's role, or take it from an absent host"),
            about("make_host", own_or),
        ),
        SlashCommand("/start [SIDE]", N_("host: deal, with bots up to five players"), start),
        SlashCommand(
            "/bot [LEVEL]",
            N_("host: add a bot (simple, medium or expert)"),
            lambda typed: send("add_bot", bot=typed.lower() or None),
        ),
        SlashCommand("/remove PLAYER", N_("host: remove a player"), about("remove")),
        SlashCommand(
            "/set ...",
            N_("host: change the rules; type it alone to see how"),
            lambda typed: send("configure", **_changed(table().sent.rules, typed)),
        ),
        SlashCommand("/lock", N_("host: let nobody else in"), plain("configure", locked=True)),
        SlashCommand("/unlock", N_("host: let people in again"), plain("configure", locked=False)),
        SlashCommand("/rematch", N_("host: back to the lobby after a game"), plain("rematch")),
        SlashCommand("/split [rating]", N_("host: make two tables of ten or more people"), split),
        SlashCommand(
            "/reunite",
            N_("host: bring the tables together again"),
            lambda _: send("reunite", turn=table().sent.turn),
        ),
    ]


def _changed(rules: Rules, typed: str) -> dict[str, Any]:
    match fold(typed).replace("-", "_").replace(",", " ").split():
        case ["avalon"]:
            return {"rules": named(0, rules)["avalon"].rules.to_dict(), "avalon_names": True}
        case ["hands", "on" | "off" as state]:
            return {"show_of_hands": state == "on"}
        case ["preset", name]:
            return {"rules": rules.to_dict() | {"preset": name}}
        case ["roles", *roles]:
            return {"rules": rules.to_dict() | {"special_roles": roles}}
        case [option, "on" | "off" as state]:
            return {"rules": rules.to_dict() | {option: state == "on"}}
    raise MalformedInput("command_usage", usage=_SET)
