"""Text stored by key in the cache folder. It only saves time: if it is broken, nothing is found."""

import contextlib
import sqlite3
import threading
from typing import Self

from pipeline.lean.folders import cache_folder

_MAX_ENTRIES = 1_000_000


class Store:
    """Safe to share between threads and processes. The oldest entries make room for new ones."""

    def __init__(self, name: str) -> None:
        self._path = cache_folder() / f"{name}.sqlite"
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            connection.executescript(f"""
                pragma journal_mode = wal;
                pragma synchronous = normal;
                create table if not exists entries (key text primary key, value text not null);
                delete from entries
                where rowid <= (select max(rowid) from entries) - {_MAX_ENTRIES};
            """)
            self._connection = connection
        return self._connection

    def get(self, key: str) -> str | None:
        with self._lock, contextlib.suppress(sqlite3.Error, OSError):
            row = self._open().execute("select value from entries where key = ?", [key]).fetchone()
            return str(row[0]) if row else None
        return None

    def put(self, key: str, value: str) -> None:
        with self._lock, contextlib.suppress(sqlite3.Error, OSError):
            self._open().execute("insert or replace into entries values (?, ?)", [key, value])

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
