"""Before any route: pacing each address's requests, bounding their heads, counting sockets."""

import asyncio
import re
from collections.abc import Hashable
from typing import Final
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from resistance.game import ResistanceError
from resistance.tables.errors import TooFast, TryAgain
from resistance.tables.hosting.load import Load
from resistance.tables.keys import tidy_code
from resistance.web.errors import refused
from resistance.web.guards import limits
from resistance.web.guards.bodies import check_head
from resistance.web.guards.limits import Limits, address_of
from resistance.web.live.sockets import accepted

# Drawing a page is about ten times the work of any other request.
PAGE_COST: Final = 10
_HEAD_READ: Final = 500
_NO_PAGE: Final = re.compile(r"/api/|/static/|/healthz")
# Analyses, replays and clubs, which give way to moves on a full server.
_CAN_WAIT: Final = re.compile(
    r"/games/|/puzzles/|/record|/notebook/analysis|/c/|/clubs|/api/clubs|/t/[^/]*/(club|review)"
)
_TABLE: Final = re.compile(r"/(?:t|api/tables)/([^/]*)")


class Pacing:
    """A request past the rate waits its turn, so a program that plays flat out is never refused."""

    def __init__(self, app: ASGIApp, counts: Limits, load: Load) -> None:
        self._app = app
        self._limits = counts
        self._load = load
        self._lanes: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        counted: list[Hashable] = []
        try:
            if self._limits.enforced:
                await self._take_turn(scope)
            check_head(scope)
            if _CAN_WAIT.match(scope["path"]):
                await self._load.give_way()
            if scope["type"] == "websocket":
                counted = self._count_socket(scope)
        except ResistanceError as error:
            return await _refuse(error, scope, receive, send)
        try:
            await self._app(scope, receive, send)
        finally:
            for group in counted:
                self._limits.sockets[group] -= 1
                if not self._limits.sockets[group]:
                    del self._limits.sockets[group]

    async def _take_turn(self, scope: Scope) -> None:
        address, path = address_of(scope), scope["path"]
        is_command = scope.get("method") == "POST" and path.startswith("/t/")
        cost = 1 if is_command or _NO_PAGE.match(path) else PAGE_COST
        await self._limits.pace(address, cost)
        # One request of an address in each pass of the event loop. On a server that is too busy
        # for the rate to bite, a flood then queues behind itself, and not in front of the others.
        async with self._lanes.setdefault(address, asyncio.Lock()):
            await asyncio.sleep(0)

    def _count_socket(self, scope: Scope) -> list[Hashable]:
        """Returns the groups in which it counts. None is the whole server."""
        most: dict[Hashable, int] = {None: self._limits.most_sockets}
        if self._limits.enforced:
            address, table = address_of(scope), _TABLE.match(scope["path"])
            most[address] = limits.MOST_SOCKETS_OF_AN_ADDRESS
            most[address, table and tidy_code(table[1])] = (
                limits.MOST_SOCKETS_OF_AN_ADDRESS_AT_A_TABLE
            )
        for group, limit in most.items():
            if self._limits.sockets[group] >= limit:
                self._limits.refusals["too_many_sockets"] += 1
                raise (TryAgain if group is None else TooFast)("too_many_sockets", most=limit)
        self._limits.sockets.update(most.keys())
        return list(most)


async def _refuse(error: ResistanceError, scope: Scope, receive: Receive, send: Send) -> None:
    await asyncio.sleep(limits.REFUSE_AFTER_SECONDS)
    # Wording a refusal reads the head too, which may be the very thing that is too large.
    headers = [(name, value[:_HEAD_READ]) for name, value in scope["headers"]]
    scope = {**scope, "headers": headers[:100], "query_string": scope["query_string"][:_HEAD_READ]}
    if scope["type"] == "websocket":
        async with accepted(WebSocket(scope, receive, send)):
            raise error
    else:
        response = await refused(Request(scope), error)
        await response(scope, receive, send)
