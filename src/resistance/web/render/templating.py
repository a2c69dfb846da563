"""Jinja, set up once for each language. Translations are plain text, and are escaped like names."""

import time
from collections.abc import Iterator, MutableMapping
from functools import cache, partial
from inspect import isfunction, signature
from typing import Any, Final

import msgspec
from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import Response

from resistance.bots.balance import AMONG_PEOPLE, COMPARISONS, favours, of_setup
from resistance.game import ResistanceError, Role, Side, rules, setups
from resistance.game.board import could_decide, locked_missions, team_sizes
from resistance.game.records.record import StandInMove
from resistance.game.records.verdicts import verdict
from resistance.game.roles import SHOT_ROLES, SPECIAL_ROLES
from resistance.report import hints_html
from resistance.tables import faces, keys, names
from resistance.web.browser import (
    TOKEN_COOKIE,
    chosen_names,
    device_token,
    reader_words,
    remember,
    remember_preferences,
)
from resistance.web.render import art, pieces, track
from resistance.web.render.assets import asset_url, early_script, edition, packed
from resistance.web.render.reveals import latest_reveals
from resistance.web.site import site_of
from resistance.wording import (
    LANGUAGES,
    Words,
    coaching,
    events,
    inviting,
    missions,
    modules,
    notices,
    options,
    played,
    prompts,
    remarks,
    review,
    roles,
    talk,
)
from resistance.wording.errors.messages import error_message
from resistance.wording.indentation import Unindented
from resistance.wording.modules import texts

# A template may call each of their functions (`words` is filled in), and read their constants.
_VOCABULARY: Final = (
    *(coaching, events, missions, modules, notices, options, played, prompts, roles, talk, texts),
    *(inviting, remarks, review, pieces, track),
)


_compiled: BytecodeCache | None = None


def use_compiled(compiled: BytecodeCache) -> None:
    """Before the first page, where compiling each template anew would hold up the start."""
    global _compiled
    _compiled = compiled


def _vocabulary(words: Words) -> Iterator[tuple[str, object]]:
    for module in _VOCABULARY:
        for name, value in vars(module).items():
            if name.isupper():
                yield name, value
            elif isfunction(value) and value.__module__ == module.__name__:
                speaks = [*signature(value).parameters][:1] == ["words"]
                yield name, partial(value, words) if speaks else value


class _Pages(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, since Jinja walks all of them at each import of a macro."""
        return {**self.globals, **(d or {})}


@cache
def templates(words: Words) -> Environment:
    environment = _Pages(
        loader=PackageLoader("resistance.web", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=_compiled,
        extensions=[Unindented],
    )
    environment.globals.update(
        _vocabulary(words),
        _=words.gettext,
        ngettext=words.ngettext,
        command=command,
        icon=art.icon,
        piece=art.piece,
        card=art.card,
        face=art.face,
        words=words,
        error_text=lambda code, params: error_message(words, ResistanceError(code, **params)),
        verdict=verdict,
        StandInMove=StandInMove,
        asset=asset_url,
        early_script=early_script()[0],
        edition=edition(),
        locked_missions=locked_missions,
        team_sizes=team_sizes,
        could_decide=could_decide,
        picture=art.picture,
        latest_reveals=latest_reveals,
        CARDS=art.CARDS,
        qr_code=art.qr_code,
        rulebook=rules,
        setups=setups,
        Role=Role,
        Side=Side,
        SPECIAL_ROLES=SPECIAL_ROLES,
        SHOT_ROLES=SHOT_ROLES,
        COMPARISONS=COMPARISONS,
        LANGUAGES=LANGUAGES,
        favours=favours,
        of_setup=of_setup,
        AMONG_PEOPLE=AMONG_PEOPLE,
        hints_html=partial(hints_html, words=words),
        LONGEST_NAME=names.LONGEST_NAME,
        LONGEST_LINE=names.LONGEST_LINE,
        PEOPLE_FACES=faces.PEOPLE_FACES,
        CODE_LENGTH=keys.CODE_LENGTH,
    )
    return environment


def render(words: Words, template: str | Template, /, **inputs: Any) -> Markup:
    return Markup(templates(words).get_template(template).render(inputs))


def page(
    request: Request, template: str | Template, status: int = 200, /, **inputs: Any
) -> Response:
    """An input `words` takes the place of the reader's usual ones."""
    words = inputs.get("words") or reader_words(request)
    inputs["homes"] = site_of(request).homes_for(request) if request.method == "GET" else ()
    inputs["alone"] = site_of(request).alone
    html = render(words, template, now=time.time(), chosen_names=chosen_names(request), **inputs)
    response = packed(request, html.encode(), "text/html", status)
    remember_preferences(request, response)
    # Given before any seat is, so that a double tap on Join cannot make two devices of one.
    if request.method == "GET" and not device_token(request):
        remember(request, response, TOKEN_COOKIE, keys.new_token())
    return response


def command(kind: str, /, **fields: Any) -> Markup:
    """The attribute that makes a button or a form send this command."""
    body = msgspec.json.encode({"type": kind, **fields}).decode()
    return Markup(f'data-command="{escape(body)}"')
