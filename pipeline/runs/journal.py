"""journal.jsonl: append-only, one writer, and the only source of truth about a run."""

import io
import json
import os
import threading
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from pydantic import ValidationError

from pipeline.errors import InputError
from pipeline.locks import become_only_writer
from pipeline.runs import events
from pipeline.runs.fold import begin, fold, is_stale
from pipeline.runs.folder import JOURNAL, journal_path
from pipeline.runs.state import State


def read_events(folder: Path) -> list[events.Event]:
    """The events of the run in `folder`, without a last line that a crash left unfinished."""
    path = journal_path(folder)
    try:
        return _parse(path.read_bytes(), path)[0]
    except OSError as error:
        raise _not_a_run(path, error) from error


def load(folder: Path) -> State:
    """The state of the run in `folder`, which may be in use."""
    return Journal(folder, read_only=True).state


class Journal:
    """The one writer of a run. Safe to share between threads."""

    def __init__(
        self, folder: Path, start: events.Started | None = None, *, read_only: bool = False
    ) -> None:
        """Opens the run in `folder`, or begins one there with `start`.

        If `read_only`, the run may be in use elsewhere, and nothing is recorded.
        """
        self.folder = folder
        self.on_event: Callable[[State], None] = lambda state: None
        self._path = folder / JOURNAL
        self._lock = threading.Lock()
        if read_only:
            self._file: BinaryIO = io.BytesIO()
            self._file.close()
            self.events = read_events(folder)
            self.state = _replay(self.events, folder)
            return
        # A shared run may hold links; writing through one would change some other file.
        flags = os.O_RDWR | os.O_APPEND | os.O_NOFOLLOW | (os.O_CREAT | os.O_EXCL if start else 0)
        try:
            self._file = os.fdopen(os.open(self._path, flags, 0o666), "r+b", buffering=0)
        except FileExistsError as error:
            raise InputError(f"{folder} already holds a run. Choose another --out.") from error
        except OSError as error:
            raise _not_a_run(self._path, error) from error
        try:
            become_only_writer(self._file, f"the run in {folder}")
            self.events = self._begin(start) if start else self._recover()
            self.state = _replay(self.events, folder)
        except InputError:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        with self._lock:
            self._file.close()

    def record(self, event: events.Event) -> None:
        """Writes `event` to disk, unless its plan or step has since been revised."""
        with self._lock:
            if self._file.closed or is_stale(self.state, event):
                return
            state = fold(self.state, event)
            self._append(_line(event))
            self.events.append(event)
            self.state = state
            self.on_event(state)

    def _begin(self, start: events.Started) -> list[events.Event]:
        try:
            self._append(_line(start))
        except InputError:
            self._path.unlink()
            raise
        return [start]

    def _recover(self) -> list[events.Event]:
        data = self._file.read()
        found, whole = _parse(data, self._path)
        if whole < len(data):
            self._file.truncate(whole)
        elif not data.endswith(b"\n"):
            self._append(b"\n")
        return found

    def _append(self, line: bytes) -> None:
        size = self._file.seek(0, os.SEEK_END)
        try:
            while line:
                line = line[self._file.write(line) :]
            os.fsync(self._file.fileno())
        except OSError as error:
            self._file.truncate(size)
            raise InputError(
                f"cannot write {self._path}: {error.strerror}. The run is safe up to here: "
                f"free some space, then run `prove resume {self.folder}`."
            ) from error


def _line(event: events.Event) -> bytes:
    return event.model_dump_json().encode() + b"\n"


def _parse(data: bytes, path: Path) -> tuple[list[events.Event], int]:
    """The events in `data`, and the length of the part that holds them."""
    found: list[events.Event] = []
    lines, whole = data.split(b"\n"), len(data)
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError) as error:
            if number == len(lines):
                whole -= len(line)
                break
            raise _damaged(path, f"line {number} is not JSON") from error
        if not found:
            _check_format(fields, path)
        try:
            found.append(events.EVENT.validate_python(fields))
        except ValidationError as error:
            raise _damaged(path, f"line {number}: {error.errors()[0]['msg']}") from error
    if not found:
        raise InputError(f"{path} holds no event: the run never began. Start it again.")
    return found, whole


def _check_format(first: object, path: Path) -> None:
    version = first.get("format") if isinstance(first, dict) else None
    if isinstance(version, int) and version > events.FORMAT:
        raise InputError(
            f"{path} has format {version}, and this prove reads up to {events.FORMAT}. "
            "Upgrade prove to open it."
        )


def _replay(found: list[events.Event], folder: Path) -> State:
    start = found[0]
    if not isinstance(start, events.Started):
        raise _damaged(folder / JOURNAL, "its first line does not start a run")
    state = begin(start)
    for number, event in enumerate(found[1:], 2):
        try:
            state = fold(state, event)
        except (LookupError, ValueError) as error:
            raise _damaged(folder / JOURNAL, f"event {number} does not fit ({error})") from error
    return state


def _damaged(path: Path, cause: str) -> InputError:
    return InputError(f"{path} is damaged: {cause}. Restore it, or cut the file before that line.")


def _not_a_run(path: Path, error: OSError) -> InputError:
    return InputError(f"cannot open {path}: {error.strerror}. Pass the folder of a run.")
