"""What a page's script wants to last. Safari clears its storage after a week away, but leaves a
cookie that a server has set, which `recall` in `dom.js` then reads.
"""

from typing import Annotated, Final
from urllib.parse import quote

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.web import browser
from resistance.web.guards.bodies import read_json

# In a key such as "narrator.setup", the first part is the only page that needs it.
_Key = Annotated[str, Meta(pattern=r"^[a-z]{1,12}(\.[a-z_-]{1,12})?\Z")]
_Values = Annotated[dict[_Key, Annotated[str, Meta(min_length=1)]], Meta(max_length=10)]


async def keep(request: Request) -> Response:
    browser.check_origin(request)
    values: dict[str, str] = await read_json(request, _Values)
    response = Response(status_code=204)
    for key, value in values.items():
        name, path = f"resistance.{key}", "/" + key.rpartition(".")[0]
        browser.remember(request, response, name, quote(value, safe=""), path=path, hidden=False)
    return response


ROUTES: Final = [Route("/kept", keep, methods=["POST"])]
