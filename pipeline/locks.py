"""One writer at a time for a journal, an evaluation or a file of results."""

import fcntl
from typing import IO, Any

from pipeline.errors import InputError


class BusyError(InputError):
    """Another process is the writer."""


def become_only_writer(file: IO[Any], what: str) -> None:
    """Locks `file` until it is closed. Being on the file itself, the lock binds other users too."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise BusyError(f"another process is writing {what}. Wait for it, or stop it.") from error
