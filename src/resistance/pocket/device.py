"""One device's site: opening it on what the browser has kept, and on a file in place of that."""

from collections.abc import Mapping
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from resistance.game import ResistanceError
from resistance.pocket.cookies import Jar
from resistance.pocket.page import routes
from resistance.pocket.vault import Keep, Vault
from resistance.storage import Store, restore
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.hall import Hall
from resistance.web.app import create_app
from resistance.web.browser import LAST_TABLE_COOKIE
from resistance.web.guards.limits import Limits
from resistance.web.site import Site


class Device:
    """`folder` need last no longer than it does."""

    def __init__(self, folder: Path, blocks: Mapping[str, bytes], keep: Keep) -> None:
        self._path = folder / "resistance.db"
        self._opened = AsyncExitStack()
        self.vault = Vault(self._path, blocks, keep)

    async def open(self) -> None:
        """Migrates what an earlier version kept. Raises CannotOpen."""
        store = self._opened.enter_context(closing(Store(f"sqlite:///{self._path}")))
        self.jar = Jar(self.vault.open())
        self._opened.callback(self.vault.close)
        self._hall = Hall(store, Pace(rate_limits=False))
        limits = Limits(enforced=False)
        site = Site(self._hall, 443, limits=limits, alone=True, more_pages=routes.TITLES)
        self.app = create_app(site)
        self.app.router.routes += routes.ROUTES
        self.app.state.device = self
        await self._opened.enter_async_context(self.app.router.lifespan_context(self.app))

    async def close(self) -> None:
        await self._opened.aclose()

    async def load(self, backup: bytes) -> None:
        """Raises CannotOpen, and has then changed nothing."""
        backup = _checked(backup)
        before, cookies = self.vault.image(), self.jar.rows()
        await self.close()
        for part in self._path.parent.glob(f"{self._path.name}*"):
            part.unlink()
        self._path.write_bytes(backup)
        self.vault.replaced = before
        await self.open()
        self.jar.adopt(cookies)

    async def is_playing(self) -> bool:
        """Whether a game is on at the table that was opened last."""
        if code := self.jar.sent_to("/").get(LAST_TABLE_COOKIE):
            with suppress(ResistanceError):
                return (await self._hall.room(code)).table.running
        return False


def _checked(backup: bytes) -> bytes:
    """As `resistance restore` would put it in place: sound, and migrated."""
    with TemporaryDirectory() as folder:
        given, checked = Path(folder, "given.db"), Path(folder, "checked.db")
        given.write_bytes(backup)
        restore(f"sqlite:///{checked}", given)
        return checked.read_bytes()
