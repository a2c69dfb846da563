"""The files that work before Python does: the shell, and the first page in each language."""

import json
import posixpath
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, StrictUndefined

import resistance.pocket
from resistance.pocket.device import Device
from resistance.pocket.gateway import Gateway
from resistance.web.render.assets import asset_url
from resistance.wording import LANGUAGES, words_for

SHELL = Path(resistance.pocket.__file__).with_name("shell")


async def draw() -> dict[str, bytes]:
    """The application itself draws them, on a device with no games."""
    files = {each.name: each.read_bytes() for each in SHELL.iterdir()}
    files = {name: body for name, body in files.items() if name.endswith((".js", ".css"))}

    async def forget(_blocks: object) -> None:
        pass

    async def get(path: str, language: str = "en") -> bytes:
        url, headers = f"https://localhost{path}", {"accept-language": language}
        answer = await gateway.request("GET", url, headers, b"")
        assert answer.status == 200, path
        return answer.body

    async def add(path: str) -> None:
        if path[1:] not in files:
            body = files[path[1:]] = await get(path)
            for used in re.findall(rb'url\("([\w./-]+)"\)', body * path.endswith(".css")):
                await add(posixpath.normpath(f"{posixpath.dirname(path)}/{used.decode()}"))

    with TemporaryDirectory() as folder:
        device = Device(Path(folder), {}, forget)
        await device.open()
        gateway = Gateway(device, bool)
        for language in LANGUAGES:
            html = re.sub(r'<link rel="manifest".*?>', "", (await get("/", language)).decode())
            for path in re.findall(r'="(/static/[^"]+)"', html):
                await add(path)
            html = html.replace('="/static/', '="static/')
            html = html.replace("<head>", '<head><script src="bridge.js"></script>')
            files[f"first-{language}.html"] = html.encode()
        manifest = json.loads(await get(asset_url("common/app.webmanifest")))
        for icon in manifest["icons"]:
            await add(path := asset_url(f"common/{icon['src']}"))
            icon["src"] = path[1:]
        await device.close()
    manifest |= {"start_url": "./", "scope": "./"}
    return files | {"app.webmanifest": json.dumps(manifest).encode()}


def index(release: str, fetched: int) -> bytes:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    shell = jinja.from_string((SHELL / "index.html").read_text(encoding="utf-8"))
    return shell.render(
        release=release,
        megabytes=round(fetched / 1e6),
        asset=asset_url,
        languages=[words_for(language) for language in LANGUAGES],
    ).encode()
