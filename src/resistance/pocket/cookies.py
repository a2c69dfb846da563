"""A browser takes no cookie from a service worker, so they are kept with the games.

A seat and its table are then saved together, and move together to another phone.
"""

import sqlite3
from collections.abc import Iterable
from http.cookies import SimpleCookie


class Jar:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute(
            "CREATE TABLE IF NOT EXISTS pocket_cookies (name, path, value, UNIQUE (name, path))"
        )

    def rows(self) -> list[tuple[str, str, str]]:
        """Each name, path and value, the oldest first."""
        query = "SELECT name, path, value FROM pocket_cookies ORDER BY rowid"
        return self._database.execute(query).fetchall()

    def adopt(self, rows: Iterable[tuple[str, str, str]]) -> None:
        """Those that it lacks."""
        self._database.executemany("INSERT OR IGNORE INTO pocket_cookies VALUES (?, ?, ?)", rows)

    def sent_to(self, path: str) -> dict[str, str]:
        return {
            name: value
            for name, under, value in self.rows()
            if f"{path}/".startswith(under.rstrip("/") + "/")
        }

    def take(self, set_cookie: str) -> None:
        for name, cookie in SimpleCookie(set_cookie).items():
            key = (name, cookie["path"] or "/")
            if cookie["max-age"] == "0":
                self._database.execute(
                    "DELETE FROM pocket_cookies WHERE (name, path) = (?, ?)", key
                )
            else:
                self._database.execute(
                    "INSERT INTO pocket_cookies VALUES (?, ?, ?) ON CONFLICT (name, path) "
                    "DO UPDATE SET value = excluded.value WHERE value != excluded.value",
                    (*key, cookie.coded_value),
                )
