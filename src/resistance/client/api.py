"""Single requests to one table."""

import json
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Any, Final
from urllib import request

import msgspec
from msgspec import Struct

from resistance.client.errors import ClientError, Refused, Unreachable
from resistance.client.link import Link
from resistance.client.snapshot import Snapshot

SECONDS_TO_ANSWER: Final = 10.0
LONGEST_ANSWER: Final = 1 << 20
_SKEW_IGNORED: Final = 2.0


class _Problem(Struct):
    code: str
    message: str


class _Error(Struct):
    error: _Problem


class _Joined(Struct):
    token: str


class Api:
    """With no `token`, the caller is an onlooker. Methods raise ClientError."""

    def __init__(self, link: Link, language: str = "en", token: str | None = None) -> None:
        self.link, self.language, self.token = link, language, token
        self._skew = 0.0
        # No handler for redirects, which could lead a token to another host or out of https.
        self._opener = request.OpenerDirector()
        self._opener.add_handler(request.ProxyHandler({} if link.nearby else None))
        self._opener.add_handler(request.HTTPHandler())
        self._opener.add_handler(request.HTTPSHandler())
        self._opener.addheaders = [("User-Agent", "resistance"), ("Accept-Language", language)]

    def view(self) -> Snapshot:
        return Snapshot.from_json(self._call(""))

    def join(self, name: str) -> None:
        """Take a seat, or wait as an onlooker for the next game if there is none."""
        try:
            answer = self._call("/players", {"name": name})
        except Refused as refusal:
            if refusal.reason not in ("already_started", "table_full"):
                raise
            answer = self._call("/onlookers", {"name": name})
        try:
            self.token = msgspec.json.decode(answer, type=_Joined).token
        except msgspec.MsgspecError as error:
            raise ClientError("unreadable_view", detail=str(error)) from None

    def command(self, command: dict[str, Any], seconds: float = SECONDS_TO_ANSWER) -> None:
        self._call("/commands", command, seconds)

    def seconds_until(self, deadline: float) -> float:
        """By the server's clock, which may differ from ours."""
        return deadline - time.time() - self._skew

    def _call(self, route: str, body: object = None, seconds: float = SECONDS_TO_ANSWER) -> bytes:
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        asked = request.Request(self.link.api + route, data, headers)
        try:
            with self._opener.open(asked, timeout=seconds) as response:
                answer: bytes = response.read(LONGEST_ANSWER)
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", None) or error
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise ClientError("bad_certificate", detail=cause.verify_message) from None
            detail = getattr(cause, "strerror", None) or str(cause)
            raise Unreachable("unreachable", server=self.link.server, detail=detail) from None
        self._read_clock(response.headers.get("Date"))
        if response.status < 300:
            return answer
        refusal = refusal_in(answer)
        busy = response.status == 429 and not (refusal and refusal.reason == "chat_too_fast")
        if busy or response.status >= 500:
            detail = refusal.params["message"] if refusal else f"HTTP {response.status}"
            raise Unreachable("unreachable", server=self.link.server, detail=detail)
        if moved := response.headers.get("Location"):
            raise ClientError("redirected", address=moved)
        raise refusal or ClientError(
            "not_our_server", server=self.link.server, status=response.status
        )

    def _read_clock(self, date: str | None) -> None:
        with suppress(ValueError):
            # The header drops the fraction of its second.
            skew = parsedate_to_datetime(date or "").timestamp() + 0.5 - time.time()
            self._skew = skew if abs(skew) > _SKEW_IGNORED else 0.0


def refusal_in(answer: str | bytes) -> Refused | None:
    try:
        problem = msgspec.json.decode(answer, type=_Error).error
    except msgspec.MsgspecError:
        return None
    return Refused("refused", reason=problem.code, message=problem.message)
