"""The user's cache folder, which holds toolchains, builds and verdicts."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from pipeline.errors import UnavailableError

# A prefix can't be moved into place, as its programs have its path built in.
_COMPLETE = ".complete"
_UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    chosen = os.environ.get("PROVE_CACHE_DIR")
    return (Path(chosen) if chosen else platformdirs.user_cache_path("lean-prove")).resolve()


def is_installed(prefix: Path) -> bool:
    return (prefix / _COMPLETE).is_file()


def mark_installed(prefix: Path) -> None:
    (prefix / _COMPLETE).touch()


def mark_used(entry: Path) -> None:
    if os.access(entry, os.W_OK):
        os.utime(entry)


def unused(entries: Iterable[Path]) -> list[Path]:
    """Those that may be removed, since `mark_used` has not been called on them for a month."""
    return [entry for entry in entries if time.time() - entry.stat().st_mtime > _UNUSED_SECONDS]


def announce(message: str) -> None:
    print(f"prove: {message}", file=sys.stderr, flush=True)


@contextmanager
def exclusively(folder: Path, doing: str) -> Iterator[None]:
    """Holds the lock on `folder`, a place in the cache, against other threads and processes."""
    from filelock import FileLock, Timeout

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_name(folder.name + ".lock"))
        try:
            lock.acquire(timeout=1)
        except Timeout:
            announce(f"waiting for another prove that is {doing}")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise UnavailableError(
            f"{error.filename or folder}: {error.strerror}, while {doing}. "
            "Set PROVE_CACHE_DIR to a writable folder with 5 GB free."
        ) from error
