"""How a server's tunnel is doing."""

from enum import StrEnum

from msgspec import Struct

from resistance.web.tunnels.choices import Way


class Stage(StrEnum):
    CLOSED = "closed"
    OPENING = "opening"
    OPEN = "open"
    REOPENING = "reopening"
    FAILED = "failed"


class Status(Struct, frozen=True):
    """`link` is the last that worked, and `moved` says that friends were given another before.

    `said` is the end of what the program printed, while it does not work.
    """

    stage: Stage = Stage.CLOSED
    way: Way | None = None
    link: str | None = None
    moved: bool = False
    said: str = ""

    @property
    def wanted(self) -> bool:
        return self.stage not in (Stage.CLOSED, Stage.FAILED)
