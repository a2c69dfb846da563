"""A browser at a club's pages: who it says that it is, and whether it holds the key."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from resistance.clubs.club import Club, Member
from resistance.clubs.clubhouse import Clubhouse
from resistance.clubs.notes import DAY_TURNS_SECONDS
from resistance.game import ResistanceError
from resistance.standings import PROVISIONAL_GAMES
from resistance.tables.keys import is_token, new_token
from resistance.web import browser
from resistance.web.clubs.access import club_of
from resistance.web.clubs.passes import Pass, keep_pass, pass_for
from resistance.web.errors import status_of
from resistance.web.render.templating import page
from resistance.web.site import site_of
from resistance.wording import Words
from resistance.wording.clubs import DONE
from resistance.wording.errors.messages import error_message
from resistance.wording.evidence import percent


@dataclass
class Visit:
    """Whatever `kept` holds when a response is made goes back into the browser's cookie."""

    request: Request
    club: Club
    kept: Pass

    @staticmethod
    async def of(request: Request) -> "Visit":
        if request.method == "POST":
            browser.check_origin(request)
        club, code = await club_of(request), request.path_params["code"]
        return Visit(request, club, pass_for(request, club.id)._replace(code=code))

    @property
    def clubs(self) -> Clubhouse:
        return site_of(self.request).clubs

    @property
    def words(self) -> Words:
        return browser.reader_words(self.request)

    @property
    def me(self) -> Member | None:
        return self.club.current(self.kept.member)

    @property
    def organising(self) -> bool:
        return self.club.is_organiser(self.kept.key)

    def page(self, template: str, error: ResistanceError | None = None, **inputs: Any) -> Response:
        words, base = self.words, f"/c/{self.kept.code}"
        site = site_of(self.request)
        done = DONE.get(self.request.query_params.get("done", ""))
        # A form's answer has an address that only takes forms.
        address = base + "/organiser" * (template == "organiser")
        response = page(
            self.request,
            f"club/{template}.html",
            status_of(error) if error else 200,
            club=self.club,
            base=base,
            address=address if self.request.method == "POST" else None,
            link=site.lasting_origin(self.request) + base,
            link_for_today=site.share_origin(self.request) + base,
            far=site.tunnel_status if site.far_origin and site.offers_names(self.request) else None,
            me=self.me,
            organising=self.organising,
            problem=error_message(words, error) if error else None,
            done=words.gettext(done) if done else None,
            day=partial(_day, words),
            percent=partial(percent, words),
            secret=new_token(),
            DAY_TURNS_SECONDS=DAY_TURNS_SECONDS,
            PROVISIONAL_GAMES=PROVISIONAL_GAMES,
            **inputs,
        )
        return self._kept_in(response)

    def redirect(self, rest: str = "") -> Response:
        return self.leave_for(f"/c/{self.kept.code}{rest}")

    def leave_for(self, path: str) -> Response:
        return self._kept_in(RedirectResponse(path, 303))

    def _kept_in(self, response: Response) -> Response:
        keep_pass(self.request, response, self.club.id, self.kept)
        return response


def number(text: str | None) -> int | None:
    """From a form or a link, where anything else stands for none."""
    return int(text) if text and text.isascii() and text.isdecimal() and len(text) < 19 else None


def secret_in(form: dict[str, str]) -> str | None:
    """Drawn with the form, so that a second tap finds what the first one made."""
    return form["secret"] if is_token(form.get("secret", "")) else None


def _day(words: Words, at: float) -> str:
    """In UTC. The page's script puts it into the reader's own time."""
    return words.day(datetime.fromtimestamp(at, UTC))
