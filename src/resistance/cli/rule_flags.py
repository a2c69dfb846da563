"""The flags by which any command takes any rules.

@takes_rules
def demo(rules: Rules, players: PlayersOption = 5) -> None:
    require_fit(rules, players)
"""

import inspect
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Annotated, Any, Final, NoReturn

import typer

from resistance.cli.console import fail, refuse_both, words_in
from resistance.game import ResistanceError, Rules
from resistance.game.roles import SPECIAL_ROLES
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, SWITCHES
from resistance.game.setups import AVALON
from resistance.wording import Words
from resistance.wording.errors.messages import error_message
from resistance.wording.options import OPTION_TEXTS

PlayersOption = Annotated[
    int, typer.Option("--players", min=MIN_PLAYERS, max=MAX_PLAYERS, help="How many play.")
]

_PANEL: Final = "Rules (--no-tie-approves and so on turn an option off)"


def _flag(name: str, kind: Any, flag: str, explanation: str, **more: Any) -> inspect.Parameter:
    option = typer.Option(
        flag, help=explanation, rich_help_panel=_PANEL, show_default=False, **more
    )
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option]
    )


def _switch(name: str) -> Iterator[inspect.Parameter]:
    flag = name.replace("_", "-")
    yield _flag(name, bool | None, f"--{flag}", OPTION_TEXTS[name].when_on)
    # Listed side by side, both forms would be cut short in 80 columns.
    yield _flag(f"no_{name}", bool | None, f"--no-{flag}", "", hidden=True)


_FLAGS: Final = (
    _flag(
        "preset", str | None, "--preset", f"{' or '.join(PRESETS)}. Default: basic.", metavar="NAME"
    ),
    *(flag for name in SWITCHES for flag in _switch(name)),
    _flag(
        "special_roles",
        list[str] | None,
        "--roles",
        f"Special roles, with commas between: {', '.join(SPECIAL_ROLES)}, or Avalon's names.",
        metavar="ROLES",
    ),
    _flag(
        "assassin_role",
        str | None,
        "--assassin-role",
        "The spy role that holds the final shot.",
        metavar="ROLE",
    ),
    _flag(
        "avalon",
        bool | None,
        "--avalon",
        "The published preset with Merlin, Percival, Morgana and an assassin. "
        "Other flags apply on top, and --roles adds to these.",
    ),
)


def takes_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the rule flags in place of its `rules` parameter.

    A command that also has a parameter `avalon` is told whether --avalon was given, so that it
    can use Avalon's names. Errors are worded in its `language` or `lang`, if it has one.
    """
    own = inspect.signature(command, eval_str=True).parameters

    @wraps(command)
    def with_flags(**given: Any) -> None:
        flags = {flag.name: given.pop(flag.name, None) for flag in _FLAGS}
        if "avalon" in own:
            given["avalon"] = bool(flags["avalon"])
        words = words_in(given.get("language") or given.get("lang"))
        try:
            rules = _rules(words, **flags)
        except ResistanceError as error:
            _refuse(error, words)
        command(rules=rules, **given)

    parameters = [*(each for name, each in own.items() if name not in ("rules", "avalon")), *_FLAGS]
    with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_flags


def require_fit(rules: Rules, players: int, words: Words | None = None) -> None:
    """Exit with the reason, as bad usage, unless this many can play by these rules."""
    try:
        rules.roles(players)
    except ResistanceError as error:
        _refuse(error, words or words_in(None))


def _rules(
    words: Words, avalon: bool | None, special_roles: list[str] | None, **flags: Any
) -> Rules:
    for name in SWITCHES:
        if flags.pop(f"no_{name}"):
            if flags[name]:
                flag = name.replace("_", "-")
                refuse_both(words, f"--{flag}", f"--no-{flag}")
            flags[name] = False
    fields = {name: value for name, value in flags.items() if value is not None}
    names = [name for each in special_roles or () for name in each.split(",") if name.strip()]
    roles = Rules.from_dict({"special_roles": names}).special_roles
    if avalon:
        fields.setdefault("preset", AVALON.preset)
        roles += tuple(role for role in AVALON.special_roles if role not in roles)
    return Rules(**fields, special_roles=roles)


def _refuse(error: ResistanceError, words: Words) -> NoReturn:
    fail(error_message(words, error), exit_code=2)
