"""What an installation remembers beside its database, so that its links last."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from resistance.web.tunnels.choices import Choice

_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"


def _new_name() -> str:
    return f"resistance-{''.join(secrets.choice(_LETTERS) for _ in range(4))}.local"


class Remembered(Struct, frozen=True):
    """`ports` were taken in place of the usual one, so bookmarks may name them."""

    name: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,63}\.local\Z")] = field(
        default_factory=_new_name
    )
    ports: tuple[Annotated[int, Meta(gt=0, lt=2**16)], ...] = ()
    invite: Choice | None = None


class Household:
    """With no `path`, as on PostgreSQL, it remembers only while the server runs."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self.remembered = path, Remembered()
        if path:
            with suppress(FileNotFoundError, msgspec.DecodeError):
                self.remembered = msgspec.json.decode(path.read_bytes(), type=Remembered)

    def update(self, **changes: Any) -> None:
        self.remembered = replace(self.remembered, **changes)
        if self.path:
            # A full disk must neither stop the evening nor cost the name.
            with suppress(OSError):
                draft = self.path.with_suffix(".new")
                draft.write_bytes(msgspec.json.encode(self.remembered))
                draft.replace(self.path)
