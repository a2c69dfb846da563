"""What outside programs can name, a line each. This runs on the released code too."""

import inspect
import json
from enum import Enum
from unittest.mock import MagicMock

import typer

import resistance
import resistance.pettingzoo
from resistance.cli import app
from resistance.web.app import create_app
from tests.promises.playthroughs import call


def surface(port):
    return sorted({*_python(), *_command_line(), *_routes(), *_commands(port)})


def _python():
    for module in (resistance, resistance.pettingzoo):
        for name in module.__all__:
            thing, path = getattr(module, name), f"python {module.__name__}.{name}"
            if not inspect.isclass(thing):
                yield path + _signature(thing)
            elif issubclass(thing, Enum):
                yield from (f"{path}.{each.name} = {each.value}" for each in thing)
            else:
                ours = [each for each in thing.__mro__ if each.__module__.startswith("resistance")]
                yield path + _signature(thing)
                yield from (
                    f"{path} is {b.__name__}" for b in ours[1:] if b.__name__ in module.__all__
                )
                for member in {key for each in ours for key in vars(each) if key[0] != "_"}:
                    yield f"{path}.{member}{_signature(getattr(thing, member))}"


def _signature(thing):
    if not (inspect.isroutine(thing) or inspect.isclass(thing)):
        return ""
    parameters = []
    for each in inspect.signature(thing).parameters.values():
        simple = each.default is each.empty or isinstance(each.default, int | str | tuple | None)
        bare = each.replace(annotation=each.empty, default=each.default if simple else ...)
        parameters.append(("keyword " if each.kind is each.KEYWORD_ONLY else "") + str(bare))
    return f"({'; '.join(parameters)})".replace("Ellipsis", "...")


def _command_line():
    main = typer.main.get_command(app)
    for name, command in {"resistance": main, **main.commands}.items():
        yield f"cli {name}"
        for each in command.params:
            flags = [flag for flag in (*each.opts, *each.secondary_opts) if flag.startswith("-")]
            yield from (f"cli {name} {flag}" for flag in flags)
            if each.envvar:
                yield f"cli {name} ${each.envvar}"


def _routes():
    for route in create_app(MagicMock()).routes:
        if not route.path.startswith("/static/"):  # Only our own pages name these.
            for method in getattr(route, "methods", None) or ["WebSocket"]:
                yield f"route {route.path} {method}"


def _commands(port):
    for schema in json.loads(call(port, "/api/openapi.json"))["components"]["schemas"].values():
        fields = schema.get("properties", {})
        for kind in fields.get("type", {}).get("enum", ()):
            listed = [name if name in schema["required"] else f"{name}=..." for name in fields]
            yield f"command {kind}({'; '.join(f'keyword {name}' for name in listed)})"


def keeps(old, new):
    """Whether every use of the old line works with the new one."""
    (name, _, before), (new_name, _, after) = old.partition("("), new.partition("(")
    if name != new_name or bool(before) != bool(after):
        return False
    before, after = (text[:-1].split("; ") if text[:-1] else [] for text in (before, after))
    # A parameter may gain a default, and a new one must have one.
    after = [each.partition("=")[0] if each.partition("=")[0] in before else each for each in after]
    in_order = [each for each in before if not each.startswith(("keyword ", "**"))]
    added = set(after) - set(before)
    return (
        after[: len(in_order)] == in_order
        and set(before) <= set(after)
        and all("=" in each or each.startswith("*") for each in added)
    )
