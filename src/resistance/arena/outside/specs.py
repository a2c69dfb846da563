"""What a user types to name a bot, worked out into something that any process can load."""

import inspect
import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections import Counter
from collections.abc import Iterable
from importlib.metadata import EntryPoint, entry_points
from itertools import count
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Final, TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from resistance.arena.errors import BadBot, bots_traceback, summary
from resistance.bots import BOTS, Bot

ENTRY_POINT_GROUP: Final = "resistance.bots"

_LABELLED: Final = re.compile(r"([^\s=/\\]+)=(.+)", re.DOTALL)
_FILE: Final = re.compile(r"(.+\.py)(?::(\w+))?")
_IMPORTED: Final = re.compile(r"\w+(\.\w+)*:\w+")
_module_numbers = count()


class BuiltIn(Struct, frozen=True, tag=True):
    name: str
    key: str


class PythonFile(Struct, frozen=True, tag=True):
    """Carries its source, so that an edit in mid-run, or another machine, changes nothing."""

    name: str
    path: str
    class_name: str | None
    source: bytes


class Imported(Struct, frozen=True, tag=True):
    name: str
    target: str


class CommandLine(Struct, frozen=True, tag=True):
    name: str
    arguments: tuple[str, ...]


ClassSpec = BuiltIn | PythonFile | Imported
BotSpec = ClassSpec | CommandLine


def parse_spec(text: str) -> BotSpec:
    """Work out a built-in name, `file.py:Class`, an entry point, `module:Class` or a command line,
    each with an optional `LABEL=` in front. Runs none of the bot's code. Raises BadBot.
    """
    if labelled := _LABELLED.fullmatch(text):
        return replace(_parse(labelled[2]), name=labelled[1])
    return _parse(text)


def parse_specs(texts: Iterable[str]) -> tuple[BotSpec, ...]:
    """Specs with distinct names: a second `simple` becomes `simple #2`."""
    seen: Counter[str] = Counter()
    specs = []
    for spec in map(parse_spec, texts):
        seen[spec.name] += 1
        repeat = seen[spec.name]
        specs.append(spec if repeat == 1 else replace(spec, name=f"{spec.name} #{repeat}"))
    return tuple(specs)


def make_bot(spec: ClassSpec) -> Bot:
    """Load and build a Python bot in this very process. Raises BadBot."""
    if isinstance(spec, BuiltIn):
        return BOTS[spec.key]()
    try:
        if isinstance(spec, PythonFile):
            found = _class_in_file(spec)
        else:
            found = EntryPoint(spec.name, spec.target, ENTRY_POINT_GROUP).load()
        if not _is_bot_class(found):
            raise BadBot("not_a_bot", name=spec.name)
        bot = found()
    except BadBot:
        raise
    except (Exception, SystemExit) as error:
        failure = BadBot("bot_does_not_load", name=spec.name, detail=summary(error))
        raise failure.traced(bots_traceback(error)) from None
    # Its own __init__ may never have called ours.
    if not isinstance(getattr(bot, "dice", None), Random):
        bot.dice = Random()
    return bot


def find_program(name: str) -> str | None:
    """Looks beside this Python too, since people run us without activating its environment."""
    return shutil.which(name) or shutil.which(name, path=sysconfig.get_path("scripts"))


def _parse(text: str) -> BotSpec:
    if (key := text.lower()) in BOTS:
        return BuiltIn(key, key)
    file = _FILE.fullmatch(text)
    if file and (os.path.isfile(file[1]) or " " not in text):  # noqa: PTH113 (never raises)
        path = Path(file[1]).expanduser()
        try:
            return PythonFile(file[2] or path.stem, str(path.resolve()), file[2], path.read_bytes())
        except OSError as error:
            raise BadBot("bot_file_unreadable", path=path, detail=error.strerror) from None
    installed = entry_points(group=ENTRY_POINT_GROUP)
    if text in installed.names:
        return Imported(text, installed[text].value)
    if _IMPORTED.fullmatch(text):
        return Imported(text.partition(":")[2], text)
    arguments = _split(text)
    if not arguments or not find_program(arguments[0]):
        if arguments and os.path.isfile(arguments[0]):  # noqa: PTH113
            raise BadBot("bot_file_does_not_run", path=arguments[0])
        raise BadBot("no_such_bot", name=text, known=(*BOTS, *sorted(installed.names)))
    return CommandLine(" ".join(Path(each).name for each in arguments), arguments)


def _split(command: str) -> tuple[str, ...]:
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.sep == "\\":
        words.escape = ""
    try:
        return tuple(words)
    except ValueError:
        return ()


def _class_in_file(spec: PythonFile) -> object:
    module = ModuleType(f"resistance_bot_{next(_module_numbers)}")
    module.__file__ = spec.path
    sys.modules[module.__name__] = module
    # Last, so that it can import its neighbours but they shadow nothing.
    sys.path.append(str(Path(spec.path).parent))
    exec(compile(spec.source, spec.path, "exec"), vars(module))
    own = {
        name: value
        for name, value in vars(module).items()
        if _is_bot_class(value) and value.__module__ == module.__name__
    }
    if spec.class_name is None:
        complete = [each for each in own.values() if not inspect.isabstract(each)]
        if len(candidates := complete or list(own.values())) == 1:
            return candidates[0]
    elif hasattr(module, spec.class_name):
        return getattr(module, spec.class_name)
    if not own:
        raise BadBot("file_holds_no_bot", path=spec.path)
    raise BadBot("bot_class_not_found", path=Path(spec.path).name, known=tuple(own))


def _is_bot_class(value: object) -> TypeGuard[type[Bot]]:
    return isinstance(value, type) and issubclass(value, Bot)
