"""Jinja, set up once for each language. Translations are plain text, and are escaped like names."""

import time
from collections.abc import MutableMapping
from functools import cache, partial
from typing import Any

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import Response

from resistance.bots.balance import AMONG_PEOPLE, COMPARISONS, favours, of_setup
from resistance.game import Board, ResistanceError, Role, Side, rules, setups
from resistance.game.board import could_decide, locked_missions, team_sizes
from resistance.game.records.record import StandInMove
from resistance.game.records.verdicts import verdict
from resistance.game.roles import SHOT_ROLES, SPECIAL_ROLES
from resistance.tables import faces, keys, names
from resistance.web.browser import (
    TOKEN_COOKIE,
    chosen_names,
    device_token,
    reader_words,
    remember,
    remember_preferences,
)
from resistance.web.render import art, pieces
from resistance.web.render.assets import asset_url, edition, packed
from resistance.web.render.constants import CallsAsFilters, add_pure_functions, kept, kept_large
from resistance.web.render.reveals import latest_reveals
from resistance.web.render.track import track_of
from resistance.wording import (
    LANGUAGES,
    Words,
    coaching,
    events,
    missions,
    modules,
    notices,
    options,
    played,
    prompts,
    roles,
)
from resistance.wording.errors.messages import error_message
from resistance.wording.indentation import Unindented
from resistance.wording.modules.texts import CARD_NAMES
from resistance.wording.talk import CARD_OFFERS, VERDICTS, spoken, standing

_SENTENCES = (
    coaching.coaching,
    events.cards_note,
    events.changed_sides,
    events.event_line,
    events.events_line,
    events.latest_event,
    events.mission_verdict,
    events.option_name,
    events.reason,
    events.seen_line,
    events.tie_note,
    events.vote_verdict,
    events.winner,
    missions.lock_reason,
    missions.mission_name,
    missions.mission_story,
    notices.line_heard,
    notices.line_text,
    notices.told_text,
    notices.timer_names,
    options.offer_text,
    options.options_on,
    options.overruled,
    options.rules_in_force,
    options.shot_holder,
    pieces.event_art,
    pieces.history_legend,
    pieces.history_marks,
    pieces.token_picture,
    played.cards_played,
    played.movers,
    prompts.advice,
    prompts.note,
    prompts.question,
    prompts.status,
    prompts.warning,
    roles.briefing,
    roles.cards_to_deal,
    roles.last_secret,
    roles.known_faces,
    roles.mention,
    roles.plate_name,
    roles.role_does,
    roles.role_name,
    roles.roles_in_play,
    roles.side_change,
    roles.side_name,
    roles.unmasked,
    spoken,
    standing,
    track_of,
)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every drawing copies these, which for Jinja's own ChainMap costs more than most draw."""
        return {**self.globals, **(d or {})}


@cache
def templates(words: Words) -> Environment:
    environment = _Environment(
        loader=PackageLoader("resistance.web", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        extensions=[Unindented, CallsAsFilters],
    )
    add_pure_functions(
        environment,
        _=words.gettext,
        ngettext=words.ngettext,
        command=command,
        icon=art.icon,
        piece=art.piece,
        card=art.card,
        face=art.face,
        kept=kept,
        kept_large=kept_large,
    )
    environment.globals.update(
        {sentence.__name__: partial(sentence, words) for sentence in _SENTENCES},
        words=words,
        error_text=lambda code, params: error_message(words, ResistanceError(code, **params)),
        names=events.names,
        texts_in_play=modules.texts_in_play,
        cards_in=modules.cards_in,
        step_text=modules.step_text,
        token_text=modules.token_text,
        CARD_NAMES=CARD_NAMES,
        CARD_OFFERS=CARD_OFFERS,
        VERDICTS=VERDICTS,
        verdict=verdict,
        StandInMove=StandInMove,
        MODULE_TEXTS=modules.MODULE_TEXTS,
        asset=asset_url,
        edition=edition(),
        locked_missions=locked_missions,
        team_sizes=team_sizes,
        could_decide=could_decide,
        picture=art.picture,
        card_changes=pieces.card_changes,
        card_in_question=pieces.card_in_question,
        latest_reveals=latest_reveals,
        rule_of=pieces.rule_of,
        turned_up=pieces.turned_up,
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
        ROLE_GROUPS=options.ROLE_GROUPS,
        hints_html=partial(_hints_html, words=words),
        OPTION_TEXTS=options.OPTION_TEXTS,
        PRESET_TEXTS=options.PRESET_TEXTS,
        SETUP_TEXTS=options.SETUP_TEXTS,
        BOT_LEVELS=notices.BOT_LEVELS,
        LONGEST_NAME=names.LONGEST_NAME,
        LONGEST_LINE=names.LONGEST_LINE,
        PEOPLE_FACES=faces.PEOPLE_FACES,
        CODE_LENGTH=keys.CODE_LENGTH,
    )
    return environment


def _hints_html(board: Board, **given: Any) -> Markup:
    from resistance.report import hints_html  # NumPy, which the first page does without.

    return hints_html(board, **given)


def render(words: Words, template: str, /, **inputs: Any) -> Markup:
    return Markup(templates(words).get_template(template).render(inputs))


def page(request: Request, template: str, status: int = 200, /, **inputs: Any) -> Response:
    """An input `words` takes the place of the reader's usual ones."""
    words = inputs.get("words") or reader_words(request)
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
