"""Static files, served from memory under a path that changes whenever any of them does."""

import base64
import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import Final

import fontpkg  # type: ignore[import-untyped]
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.tables.errors import NotFound
from resistance.web.render import bundles

# Our own table: on Windows, `mimetypes` may call a script text/plain.
_TYPES: Final = {
    "css": "text/css",
    "js": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
    "webmanifest": "application/manifest+json",
}
_BUNDLERS: Final = {"css": bundles.style_sheet, "js": bundles.script}
_SMALLEST_WORTH_PACKING: Final = 1024
_PAGES: Final = Path(__file__).parents[1] / "pages"


@cache
def _assets() -> dict[str, bytes]:
    found = (each for each in _PAGES.rglob("*") if _suffix(each.name) in _TYPES)
    ours = {each.relative_to(_PAGES).as_posix(): each.read_bytes() for each in found}
    font = fontpkg.path("Barlow Condensed", weight=600).read_bytes()
    # Read as a file, since importing the report would load NumPy.
    analysis = (_PAGES.parents[1] / "report" / "analysis.css").read_bytes()
    return ours | {"analysis.css": analysis, "common/display.ttf": font}


@cache
def edition() -> str:
    """Names this set of files, so that a page left open can tell that the server was upgraded."""
    return hashlib.sha256(b"".join(body for _, body in sorted(_assets().items()))).hexdigest()[:10]


@cache
def _served(name: str) -> bytes:
    bundle = _BUNDLERS.get(_suffix(name))
    return bundle(name, _text).encode() if bundle else _assets()[name]


def _text(name: str) -> str:
    """Git may have given the file Windows' line ends."""
    return _assets()[name].decode().replace("\r\n", "\n")


@cache
def early_script() -> tuple[Markup, str]:
    """The one script that stands in a page, and the source by which the policy allows it."""
    lines = bundles.without_comments(_text("common/scripts/early.js")).split("\n")
    text = "\n".join(line.strip() for line in lines if line)
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return Markup(f"<script>{text}</script>"), f"'sha256-{digest}'"


def asset_url(name: str) -> str:
    if name not in _assets():
        raise KeyError(name)
    return f"/static/{edition()}/{name}"


def packed(request: Request, body: bytes, media_type: str, status: int = 200) -> Response:
    """A response that is gzipped for whoever takes that. Never for secrets: length would tell."""
    headers = {"vary": "accept-encoding"}
    if len(body) >= _SMALLEST_WORTH_PACKING and "gzip" in request.headers.get(
        "accept-encoding", ""
    ):
        body, headers["content-encoding"] = gzip.compress(body, 6, mtime=0), "gzip"
    return Response(body, status, headers, media_type)


async def asset(request: Request) -> Response:
    name = request.path_params.get("name", "common/icon.svg")
    if name not in _assets():
        raise NotFound("no_such_route")
    response = packed(request, _served(name), _TYPES[_suffix(name)])
    if request.path_params.get("edition") == edition():
        response.headers["cache-control"] = "public, max-age=31536000, immutable"
    return response


def _suffix(name: str) -> str:
    return name.rpartition(".")[2]


ROUTES: Final = [Route("/static/{edition}/{name:path}", asset), Route("/favicon.ico", asset)]
