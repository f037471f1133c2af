"""One isolated Lean process, spoken to in JSON lines. A reply belongs to its request by id."""

import json
import math
import secrets
import shutil
import signal
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from pipeline.errors import UnavailableError
from pipeline.lean.header import components
from pipeline.lean.process.cancellation import stop_if_cancelled
from pipeline.lean.process.child import TELLS_MAPPED_FILES, Child, LimitError, out_of_time
from pipeline.lean.process.sandbox import find_sandbox

_IMPORT_SECONDS = 600
_MAX_REPLY_BYTES = 1 << 30
_NOISE_BYTES = 600
_STOP = b"stop\n"

Reply = dict[str, Any]


class CrashError(Exception):
    """The process ended with no reply. The message has what it printed."""

    def __init__(self, message: str, exit_code: int | None = None) -> None:
        super().__init__(message)
        # Bubblewrap passes a signal on as a shell would.
        self.was_killed = exit_code in (-signal.SIGKILL, 128 + signal.SIGKILL)


@dataclass(frozen=True)
class Opening:
    """What a process is started for. Requests with equal openings may share one."""

    imports: tuple[str, ...]
    own_context: str | None = None
    """A context that may run code, and so is the only one that this process ever sees."""
    elaborates: bool = True
    is_module: bool = False
    add_lemma: bool = True
    writable: Path | None = None
    fingerprint: str = ""
    """That of its environment, where one pool serves several."""


@dataclass(frozen=True)
class Launch:
    """The checker's program, the folders that it may read, and all its environment variables."""

    program: Path
    readable: tuple[Path, ...]
    variables: Mapping[str, str]


class Launchable(Protocol):
    def launch(self) -> Launch: ...

    def mend(self) -> bool:
        """Builds again what is damaged, and says whether anything was."""


class Worker:
    def __init__(self, environment: Launchable, opening: Opening, memory_mb: int) -> None:
        self.opening = opening
        self.requests = 0
        self.imports_mb = 0.0
        self._memory_mb: float = memory_mb
        launch, sandbox = environment.launch(), find_sandbox()
        # With no sandbox, at least a relative path leads nowhere that matters.
        self._folder = None if sandbox.isolates else Path(tempfile.mkdtemp(prefix="prove-"))
        writable = [opening.writable] if opening.writable else []
        command = sandbox.command([launch.program], readable=launch.readable, writable=writable)
        self.child = Child(command, launch.variables, self._folder)

    def open(self) -> None:
        """Imports. A failure here is never a verdict on a proof.

        It goes on if the caller gives up, since the next one will want the same imports.
        """
        opening = self.opening
        request = {
            "imports": [components(module) for module in opening.imports],
            "elaborates": opening.elaborates,
            "isModule": opening.is_module,
            "addLemma": opening.add_lemma and opening.elaborates,
            "ownProcess": opening.own_context is not None,
        }
        what = f"Lean could not import {', '.join(opening.imports) or 'its own library'}"
        limit = self._memory_mb
        if not TELLS_MAPPED_FILES:
            self._memory_mb = math.inf
        try:
            reply = self._exchange(request, _IMPORT_SECONDS, b"")
        except LimitError as error:
            raise UnavailableError(f"{what}: {error}. Raise --memory.") from error
        except CrashError as error:
            if error.was_killed:
                raise
            raise UnavailableError(f"{what}. {error}\nRun `prove doctor`.") from error
        if "error" in reply:
            raise UnavailableError(
                f"{what}: {reply['error']}\nA project must be built with the Lean that its "
                "lean-toolchain names: run `lake build` there, then `prove doctor`."
            )
        self.child.find_descendants()
        self.imports_mb = self.child.memory_mb()
        self._memory_mb = limit if TELLS_MAPPED_FILES else limit + self.imports_mb
        if self.imports_mb > self._memory_mb:
            raise UnavailableError(f"{what} within the memory limit of {limit} MB. Raise --memory.")

    def ask(self, request: Mapping[str, object], seconds: float) -> Reply:
        """The reply to `request`. Raises `LimitError` or `CrashError`, and may then be dead."""
        stop_if_cancelled()
        reply = self._exchange(request, seconds, _STOP)
        if self.child.was_asked_to_stop and reply.get("stopped"):
            stop_if_cancelled()
            raise out_of_time(seconds)
        return reply

    def _exchange(self, request: Mapping[str, object], seconds: float, stop: bytes) -> Reply:
        self.requests += 1
        token = secrets.token_hex(16)
        line = json.dumps({**request, "id": token}, ensure_ascii=False).encode() + b"\n"
        pending, noise = bytearray(), b""
        for chunk in self.child.exchange(line, seconds, self._memory_mb, stop):
            pending += chunk
            if b"\n" in chunk:
                *lines, pending = pending.split(b"\n")
                for received in lines:
                    if reply := _reply_to(token, received):
                        return reply
                noise = _abridged(noise + b"\n".join([*lines, b""]))
            if len(pending) > _MAX_REPLY_BYTES:
                self.child.kill()
                raise LimitError("the limit of 1 GB on Lean's output was reached")
        said = _abridged(noise + pending).decode(errors="replace").strip()
        code = self.child.exit_code()
        ending = f"Lean stopped with exit code {code}"
        raise CrashError(f"{ending}: {said}" if said else f"{ending}, and printed nothing.", code)

    def close(self) -> None:
        self.child.close()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


def _abridged(noise: bytes) -> bytes:
    """Both ends: the cause of a crash may be followed by a very long backtrace."""
    if len(noise) <= 2 * _NOISE_BYTES:
        return noise
    return noise[:_NOISE_BYTES] + b"\n[...]\n" + noise[-_NOISE_BYTES:]


def _reply_to(token: str, line: bytearray) -> Reply | None:
    if token.encode() not in line:
        return None
    try:
        reply = json.loads(line)
    except ValueError:
        return None
    return reply if isinstance(reply, dict) and reply.get("id") == token else None
