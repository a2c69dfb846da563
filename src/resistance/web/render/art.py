"""The markup that stands for a picture. The pictures are in style sheets, so no frame has one."""

import re
from functools import lru_cache
from importlib.resources import files
from typing import Final

import segno
from markupsafe import Markup

from resistance.tables.view import Sitter

_CELLS: Final = (files("resistance.web.pages") / "art/art.css").read_text(encoding="utf-8")
CARDS: Final = frozenset(re.findall(r'data-card="(\w+)"', _CELLS))
PIECES: Final = frozenset(re.findall(r'data-piece="(\w+)"', _CELLS))


@lru_cache(maxsize=256)
def icon(name: str, label: str = "") -> Markup:
    """One of the symbols in icons.html. With no label, screen readers skip it."""
    svg = Markup('<svg class="icon {0}"{1}><use href="#i-{0}"/></svg>')
    return svg.format(name, _meaning(label) or Markup(" aria-hidden=true"))


@lru_cache(maxsize=256)
def piece(name: str, label: str = "", look: str = "") -> Markup:
    classes = f"piece {look}".strip()
    return Markup('<i class="{}" data-piece="{}"{}></i>').format(classes, name, _meaning(label))


@lru_cache(maxsize=256)
def card(name: str, label: str = "", place: str = "") -> Markup:
    return Markup('<i class="card {}" data-card="{}"{}></i>').format(place, name, _meaning(label))


def picture(name: str, label: str = "") -> Markup:
    """The card or the piece of this name, if there is one."""
    if not name:
        return Markup()
    return card(name, label) if name in CARDS else piece(name, label)


def face(member: Sitter) -> Markup:
    return Markup(f'<i class="face" data-face="{"b" if member.bot else "p"}{member.face:d}"></i>')


@lru_cache(maxsize=4096)
def qr_code(link: str) -> Markup:
    code = segno.make_qr(link, error="l")
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass=None))


def _meaning(label: str) -> Markup:
    return Markup(' role="img" aria-label="{}"').format(label) if label else Markup()
