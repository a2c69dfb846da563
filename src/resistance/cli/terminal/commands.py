"""Lines that start with a slash: those of every game, and how any is run."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from rich.table import Table

from resistance.cli.terminal.entries import read_seat, read_seats
from resistance.cli.terminal.screen import Screen
from resistance.game import Kind, MalformedInput, Remark, Role, Stance, Topic, View
from resistance.game.roles import parse_roles
from resistance.wording import N_
from resistance.wording.modules import cards_in, texts_in_play
from resistance.wording.roles import mention, role_does, role_name

_ARGUMENT: Final = re.compile(
    "|".join(
        (N_("PLAYERS"), N_("PLAYER"), N_("NAME"), N_("TEXT"), N_("ROLE"), N_("SIDE"), N_("OPTION"))
    )
)


class SlashCommand(NamedTuple):
    """`usage` starts with its name. `run` gets the rest of the line."""

    usage: str
    does: str
    run: Callable[[str], object]

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def run(screen: Screen, commands: list[SlashCommand], line: str) -> None:
    """The start of a name will do. Raises a ResistanceError, or EOFError for /quit."""
    typed, _, rest = line.partition(" ")
    name = typed.lower()
    if name in ("?", "/", "/?", "/h", "/help"):
        _help(screen, commands)
        return
    fitting = [each for each in commands if each.name == name]
    fitting = fitting or [each for each in commands if each.name.startswith(name)]
    if len(fitting) != 1:
        raise MalformedInput("unknown_command", command=typed)
    fitting[0].run(rest.strip())


def of_talk(
    names: Callable[[], Sequence[str]],
    say: Callable[[str], object],
    state: Callable[[int, Stance], object],
    remark: Callable[[Remark], object],
    retract: Callable[[], object],
) -> Iterator[SlashCommand]:
    def stating(usage: str, does: str, stance: Stance) -> SlashCommand:
        return SlashCommand(usage, does, lambda typed: state(read_seat(names(), typed), stance))

    def of_seats(kind: Kind) -> Callable[[str], object]:
        return lambda typed: remark(Remark(kind, tuple({*read_seats(names(), typed)})))

    def asking(topic: Topic) -> Callable[[str], object]:
        return lambda typed: remark(Remark(Kind.ASK, topic=topic, to=read_seat(names(), typed)))

    yield SlashCommand("/say TEXT", N_("write in the chat"), say)
    yield stating("/suspect PLAYER", N_("say that you suspect them"), Stance.SUSPECT)
    yield stating("/trust PLAYER", N_("say that you trust them"), Stance.TRUST)
    yield stating("/spy PLAYER", N_("declare that you saw a spy"), Stance.SAW_SPY)
    yield stating("/loyal PLAYER", N_("declare that you saw a loyal player"), Stance.SAW_LOYAL)
    yield stating("/success PLAYER", N_("declare that their card was Success"), Stance.SAW_SUCCESS)
    yield stating("/fail PLAYER", N_("declare that their card was Fail"), Stance.SAW_FAIL)
    yield stating("/reverse PLAYER", N_("declare that their card was Reverse"), Stance.SAW_REVERSE)
    yield SlashCommand("/suggest PLAYERS", N_("suggest them for the team"), of_seats(Kind.SUGGEST))
    yield SlashCommand("/among PLAYERS", N_("say that one of them is a spy"), of_seats(Kind.AMONG))
    yield SlashCommand(
        "/for", N_("urge everyone to approve"), lambda _: remark(Remark(Kind.URGE, vote="approve"))
    )
    yield SlashCommand(
        "/against",
        N_("urge everyone to reject"),
        lambda _: remark(Remark(Kind.URGE, vote="reject")),
    )
    yield SlashCommand(
        "/claim ROLE",
        N_("claim a special role"),
        lambda typed: remark(Remark(Kind.CLAIM, role=parse_roles([typed])[0])),
    )
    yield SlashCommand("/ask PLAYER", N_("ask whom they suspect"), asking(Topic.SUSPECTS))
    yield SlashCommand("/why PLAYER", N_("ask for their reasons"), asking(Topic.WHY_STANCE))
    yield SlashCommand(
        "/misheard", N_("take back what was heard in your line"), lambda _: retract()
    )


def of_every_game(screen: Screen, view: Callable[[], View]) -> Iterator[SlashCommand]:
    draw = screen.draw

    def board(_: str) -> None:
        screen.show(draw.board(view().board, view().waiting_for))

    def history(_: str) -> None:
        if view().board.proposals:
            screen.show(draw.history(view().board))
        else:
            screen.say(screen.words.gettext("No team has been voted on yet."))

    def rules(_: str) -> None:
        words, board = screen.words, view().board
        screen.show(draw.rules(board))
        for role in dict.fromkeys(board.rules.special_roles):
            screen.say(f"{role_name(words, role)}: {role_does(words, role)}")
        commander = mention(words, Role.COMMANDER)
        for text in texts_in_play(board.rules):
            told = (words.gettext(each, commander=commander) for each in (text.rule, *text.more))
            screen.show("", draw.text(words.gettext(text.name), "bold"), draw.text(" ".join(told)))
            for card in map(text.tokens.__getitem__, cards_in(text, len(board.players))):
                name, rule = words.gettext(card.name), words.gettext(card.rule)
                screen.show(draw.text(f"- {name}. {rule}"))

    def leave(_: str) -> None:
        raise EOFError

    yield SlashCommand("/board", N_("the missions and the players"), board)
    yield SlashCommand("/history", N_("every team and vote so far"), history)
    yield SlashCommand("/rules", N_("the rules and roles in play"), rules)
    yield SlashCommand("/quit", N_("leave; so do Ctrl-C and Ctrl-D"), leave)


def _help(screen: Screen, commands: list[SlashCommand]) -> None:
    words, text = screen.words, screen.draw.text
    summary = words.gettext(
        "The leader picks a team, everyone votes on it, and its members play Success or Fail in "
        "secret. Three successful missions win for the resistance. Three failed ones, or five "
        "rejected teams in a row, win for the spies."
    )
    listed = Table.grid(padding=(0, 2))
    for each in commands:
        usage = _ARGUMENT.sub(lambda found: words.gettext(found[0]), each.usage)
        listed.add_row(text(usage, "bold"), text(words.gettext(each.does)))
    screen.show(text(summary), "", listed)
