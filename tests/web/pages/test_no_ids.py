"""Players read names and sentences: never an id, a code, or a name from the other set."""

import html
import json
import re
from random import Random

import pytest

from resistance import Deal, Game, ResistanceError, Role, Rules, Side
from resistance.game.roles import ROLES, SPECIAL_ROLES
from resistance.web.browser import TOKEN_COOKIE
from resistance.wording import LANGUAGES, words_for
from resistance.wording.errors.messages import MESSAGES, error_message
from resistance.wording.roles import briefing
from tests.support.api import NAMES, Table
from tests.support.box import EVERYTHING, PLOT, play_boldly, stacked
from tests.support.finished import finished

ID = r"\b[a-z]+_[a-z_]+\b|\{\w+\}|\b(?:None|True|False(?! comm)|null|Role\.\w+|Side\.\w+)\b"
ENGLISH = r"\b(?:spy|spies|commander|bodyguard|resistance|basic|published|simple|briefing)\b"
NOT_AVALON = (
    r"(?i:\bthe (?:Merlin|Percival|Morgana)|commander|bodyguard|inquisitor|deep cover|blind spy"
    r"|velitel|strážce|inkvizitor|krtek)"
)


def read(page):
    """What a page shows or says, tags and other attributes left out."""
    page = re.sub(r"(?s)<script>.*?</script>", "", page)
    spoken = re.findall(r'(?:aria-label|title|placeholder|data-(?:say|announce))="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *spoken]))


@pytest.mark.parametrize("value", [*Role, *Side, (Role.DEEP_COVER, Role.BLIND_SPY)])
def test_no_error_gives_a_role_or_a_side_by_its_id(value):
    for code, message in MESSAGES.items():
        params = dict.fromkeys(re.findall(r"\{(\w+)", message), value) | {"known": "…"}
        given = error_message(words_for("cs"), ResistanceError(code, **params))
        blank = error_message(words_for("cs"), ResistanceError(code, **dict.fromkeys(params, "")))
        assert re.findall(f"{ID}|{ENGLISH}", given) == re.findall(f"{ID}|{ENGLISH}", blank), code


@pytest.mark.parametrize("role", SPECIAL_ROLES)
def test_no_briefing_shows_an_id(role):
    rules = Rules(special_roles=tuple(filter(None, (role, ROLES[role].partner))))
    game = Game.start(NAMES, Deal.draw(len(NAMES), Random(0), rules), rules)
    for seat in range(len(NAMES)):
        lines = briefing(words_for("cs"), game.board, game.view(seat).you)
        assert re.findall(f"{ID}|{ENGLISH}", " ".join(lines)) == []


@pytest.mark.parametrize("avalon", [False, True])
def test_no_page_shows_an_id_in_any_phase(server, avalon):
    aliased = [*SPECIAL_ROLES[:5], "defector", "spy_defector"]
    rules = EVERYTHING | (
        {"special_roles": aliased, "assassin_role": "deep_cover"} if avalon else {}
    )
    table = Table(server, 5, rules=rules, avalon_names=avalon, hints=True, timers={"check": 600})

    def check(path, seat=table.host, method="GET", names="table", **options):
        for language in LANGUAGES:
            cookie = f"{TOKEN_COOKIE}={seat.token}; resistance_lang={language}"
            headers = {"Cookie": f"{cookie}; resistance_names={names}"}
            page = server.http.request(method, path, headers=headers, **options).raise_for_status()
            banned = [ID] + [ENGLISH] * (language == "cs") + [NOT_AVALON] * avalon
            assert re.findall("|".join(banned), read(page.text)) == [], (path, language)

    here = f"/t/{table.code}"
    check(here)  # Five are too few for these roles, and the page says so.
    table.seats += [table.join(name) for name in NAMES[5:]]
    with stacked(plot=PLOT):
        table.start()
    asked = set()
    while (view := table.onlooker.view())["phase"] != "shot":
        if view["phase"] not in asked:
            asked.add(view["phase"])
            check(here, table.seats[view["waiting_for"][0]])
        play_boldly(table, view)
    assert asked >= {*PLOT, "give", "appoint", "swap", "trap", "check"}
    check(here, table.seats[view["waiting_for"][0]])
    check(f"{here}/screen")
    for seat in table.seats:
        check(f"{here}/role", seat, "POST")
    game, _ = finished(table)
    for path in (
        here,
        game,
        f"{here}/story",
        f"{here}/awards",
        f"{game}?proposal=3",
        f"{game}?proposal=99",
    ):
        check(path)
    check("/rules", names="avalon" if avalon else "table")
    check("/narrator", params={"players": 10, "rules": json.dumps(rules), "avalon_names": avalon})
    for started in (False, True):
        notes = {"players": [""] * 10, "rules": rules, "started": started, "avalon_names": avalon}
        check("/notebook", method="POST", json=notes)


def test_the_rules_page_says_what_a_table_would_have_to_ask(server):
    page = read(server.http.get("/rules").text)
    for fact in ("A majority approves", "first leader is drawn", "token starts", "fail mission 4"):
        assert fact in page
