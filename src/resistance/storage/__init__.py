"""Each table's log in SQL. Entries are opaque text: this package knows nothing of the game."""

from resistance.storage.backup import back_up, restore
from resistance.storage.database import default_url, is_shared
from resistance.storage.errors import CannotOpen, Conflict, StorageDown
from resistance.storage.peers import News
from resistance.storage.server_lock import ServerLock
from resistance.storage.store import Store, Tail
from resistance.storage.writer import Append, Archived

__all__ = [
    "Append",
    "Archived",
    "CannotOpen",
    "Conflict",
    "News",
    "ServerLock",
    "StorageDown",
    "Store",
    "Tail",
    "back_up",
    "default_url",
    "is_shared",
    "restore",
]
