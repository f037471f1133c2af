"""Text stored by key in the cache folder. It only saves time: if it is damaged, it starts anew."""

import contextlib
import sqlite3
import threading
import zlib
from pathlib import Path
from typing import Any, Self

from pipeline.lean.folders import cache_folder

_MAX_ENTRIES = 1_000_000
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SEAL_DIGITS = 8


def _seal(key: str, value: str) -> str:
    return f"{zlib.crc32(f'{key}{value}'.encode(errors='replace')):0{_SEAL_DIGITS}x}"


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
        row = self._execute("select cast(value as blob) from entries where key = ?", key)
        stored = bytes(row[0]).decode(errors="replace") if row else ""
        # SQLite does not notice a changed byte inside a value.
        seal, value = stored[:_SEAL_DIGITS], stored[_SEAL_DIGITS:]
        return value if seal == _seal(key, value) else None

    def put(self, key: str, value: str) -> None:
        self._execute(
            "insert or replace into entries values (?, ?)", key, _seal(key, value) + value
        )

    def _execute(self, statement: str, *values: str) -> Any:
        with self._lock, contextlib.suppress(sqlite3.Error, OSError, UnicodeError):
            try:
                return self._open().execute(statement, values).fetchone()
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGED:
                    raise
            self._disconnect()
            for suffix in ("", "-wal", "-shm"):
                Path(f"{self._path}{suffix}").unlink(missing_ok=True)
            return self._open().execute(statement, values).fetchone()
        return None

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
