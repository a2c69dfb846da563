"""The floor: bare ASGI that passes each message or posted body on to the sockets of its table.

It runs on the real server's event loop, parsers and compression, and stores and draws nothing.
"""

import sys
from collections import defaultdict

import uvicorn

from benchmarks.server.wire import HOST
from resistance.web.serving.server import WINDOW_BITS, calm_collector, uvicorn_options

_listeners = defaultdict(list)


async def relay(scope, receive, send) -> None:
    table = _listeners[scope["path"].rpartition("/")[0]]
    if scope["type"] == "http":
        message = {"type": "websocket.send", "text": (await receive())["body"].decode()}
        for listener in table:
            await listener(message)
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})
        return
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": "{}"})
    table.append(send)
    while text := (await receive()).get("text"):
        message = {"type": "websocket.send", "text": text}
        for listener in table:
            await listener(message)
    table.remove(send)


if __name__ == "__main__":
    [port] = sys.argv[1:]
    calm_collector()
    uvicorn.run(
        relay,
        host=HOST,
        port=int(port),
        lifespan="off",
        proxy_headers=False,
        **uvicorn_options(WINDOW_BITS),
    )
