"""Growing each list and string of a JSON value, and counting the work that reading it takes."""

import json
import sys
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec import inspect

# A letter, a stacking accent, and the character that unfolds into the most others.
FILLERS = ("a", "\u0301\u0316", "ﷺ")
RULES = {"preset": "basic", "special_roles": ["commander"], "assassin_role": "spy"}

_counting = ContextVar("counting", default=None)


@contextmanager
def counted(lines):
    """Adds to `lines[0]` each line of Python that runs for this task, and for no other."""

    def trace(_frame, _event, _argument):
        if tally := _counting.get():
            tally[0] += 1
            return trace
        return None

    token, before = _counting.set(lines), sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)
        _counting.reset(token)


def examples(kind):
    """Plain JSON values of a type, which between them hold each of its fields and alternatives."""
    match kind:
        case inspect.Metadata():
            return examples(kind.type)
        case inspect.UnionType():
            return [each for one in kind.types for each in examples(one)]
        case inspect.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
            fields = {field.encode_name: examples(field.type) for field in kind.fields}
            needed = tag | {
                f.encode_name: fields[f.encode_name][0] for f in kind.fields if f.required
            }
            return [needed] + [needed | {name: each} for name in fields for each in fields[name]]
        case inspect.CollectionType():
            return [[each] for each in examples(kind.item_type)]
        case inspect.DictType():
            return [RULES]
        case inspect.EnumType():
            return [next(iter(kind.cls)).value]
        case inspect.LiteralType():
            return [kind.values[0]]
    plain = {"Str": ["Eva"], "Int": [0], "Float": [0.5], "Bool": [True, False], "None": [None]}
    return plain[type(kind).__name__.removesuffix("Type")]


def grown(value, size, path="$"):
    """Each path in the value, with each way to make what is there `size` items long."""
    if isinstance(value, str):
        for filler in FILLERS:
            yield path, "a" + filler * (size // len(filler))
    elif isinstance(value, list) and value:
        yield f"{path}[]", [value[0]] * size
        if isinstance(value[0], int | str):
            yield f"{path}[]", [type(value[0])(number) for number in range(size)]
        if isinstance(value[0], str):
            yield f"{path}[]", [""] * size
        for place, item in grown(value[0], size, f"{path}[0]"):
            yield place, [item, *value[1:]]
    elif isinstance(value, dict):
        yield f"{path}{{}}", value | {f"k{number}": 0 for number in range(size)}
        for name in value:
            for place, item in grown(value[name], size, f"{path}.{name}"):
                yield place, value | {name: item}


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
