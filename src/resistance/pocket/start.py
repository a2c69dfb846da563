"""What the browser's worker calls, and what the build prepares for it."""

import gc
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from jinja2 import FileSystemBytecodeCache

from resistance import work
from resistance.pocket.device import Device
from resistance.pocket.gateway import Gateway
from resistance.pocket.vault import Keep
from resistance.web.render.templating import templates, use_compiled
from resistance.wording import words_for

_COMPILED: Final = Path(__file__).with_name("compiled")


async def start(
    blocks: Mapping[str, bytes], keep: Keep, tell_playing: Callable[[bool], object]
) -> Gateway:
    work.in_place()
    use_compiled(FileSystemBytecodeCache(str(_COMPILED)))
    device = Device(Path(mkdtemp()), blocks, keep)
    await device.open()
    gc.freeze()
    gc.enable()
    return Gateway(device, tell_playing)


def compile_templates() -> None:
    """They hold no translation, so one language's serve all."""
    _COMPILED.mkdir()
    use_compiled(FileSystemBytecodeCache(str(_COMPILED)))
    environment = templates(words_for("en"))
    for name in environment.list_templates(["html"]):
        environment.get_template(name)
