"""A script with all that it imports, or a style sheet with all of its, as one file.

It reads the plain forms that Biome's layout gives, and scripts/check_browsers.mjs allows no other.
"""

import posixpath
import re
from collections.abc import Callable
from typing import Final

Read = Callable[[str], str]

_IMPORT: Final = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";$', re.M)
_EXPORT: Final = re.compile(r"^export ((?:const|function|async function) (\w+))", re.M)
_COMMENT_LINES: Final = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)\n", re.M)
_SHEET_OR_URL: Final = re.compile(r'@import "([^"]+)";|url\("?([\w./-]+)"?\)')


def script(entry: str, read: Read) -> str:
    """Each module runs once, after those that it imports, in a function that gives its exports."""
    modules: dict[str, str] = {}

    def add(name: str) -> str:
        def imported(found: re.Match[str]) -> str:
            module = add(_beside(name, found[2]))
            return f"const {found[1].replace(' as ', ': ')} = {module};" if found[1] else ""

        module = f'modules["{name}"]'
        if name not in modules:
            source = without_comments(read(name))
            exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
            body = _EXPORT.sub(r"\1", _IMPORT.sub(imported, source))
            modules[name] = f"{module} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"
        return module

    add(entry)
    return '"use strict";\n{\nconst modules = {};\n' + "".join(modules.values()) + "}\n"


def style_sheet(entry: str, read: Read) -> str:
    """Addresses stay relative, so the files can be served under any path."""

    def whole(name: str) -> str:
        def placed(found: re.Match[str]) -> str:
            if found[1]:
                return whole(_beside(name, found[1]))
            up = "../" * entry.count("/")
            return f'url("{up}{_beside(name, found[2])}")'

        return _SHEET_OR_URL.sub(placed, without_comments(read(name)))

    return whole(entry)


def without_comments(source: str) -> str:
    """Only those that have their lines to themselves."""
    return _COMMENT_LINES.sub("", source)


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
