"""A child process under a wall clock and a memory cap, which never outlives its parent."""

import contextlib
import os
import select
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path

import pexpect
import psutil
from pexpect.fdpexpect import fdspawn

from pipeline.errors import UnavailableError
from pipeline.lean.process.cancellation import is_cancelled, stop_if_cancelled

_POLL_SECONDS = 0.05
_RECOUNT_SECONDS = 0.2
_CHUNK_BYTES = 1 << 16
_GRACE_SECONDS = 0.5
"""How long a child that was asked to stop has to do so."""
TELLS_MAPPED_FILES = hasattr(psutil.Process().memory_info(), "shared")
"""Whether the system tells them from private memory. macOS does not."""


class LimitError(Exception):
    """The child reached its time or memory limit. It was killed, unless it stopped when asked."""


def out_of_time(seconds: float) -> LimitError:
    return LimitError(f"the time limit of {seconds:g} s was reached")


class Child:
    """Its stdout and stderr arrive as one stream, over pipes: a pty would cut long lines."""

    def __init__(
        self, argv: Sequence[str], variables: Mapping[str, str], cwd: Path | None = None
    ) -> None:
        started: Future[subprocess.Popen[bytes]] = Future()

        # Linux signals a child when the *thread* that started it ends, so each gets its own.
        def attend() -> None:
            try:
                process = subprocess.Popen(
                    argv,
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    env=variables,
                    cwd=cwd,
                    start_new_session=True,
                )
            except OSError as error:
                started.set_exception(UnavailableError(f"cannot start {argv[0]}: {error}."))
            else:
                started.set_result(process)
                process.wait()
                # Only bubblewrap takes a child's own children with it.
                with contextlib.suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)

        threading.Thread(target=attend, daemon=True).start()
        self._process = started.result()
        assert self._process.stdin and self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        os.set_blocking(self._stdin.fileno(), False)
        self._output: fdspawn[bytes] = fdspawn(self._stdout, use_poll=True)
        self._family: list[psutil.Process] = []
        self.was_asked_to_stop = False

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    def find_descendants(self) -> None:
        """This reads all of /proc, so it is not done for each measurement."""
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(self.pid)
            self._family = [root, *root.children(recursive=True)]

    def memory_mb(self) -> float:
        """Private memory, descendants included. Imports are mapped files, and do not count."""
        total = 0
        for member in self._family:
            with contextlib.suppress(psutil.Error):
                usage = member.memory_info()
                total += usage.rss - getattr(usage, "shared", 0)
        return total / 2**20

    def exchange(
        self, data: bytes, seconds: float, memory_mb: float, stop: bytes = b""
    ) -> Iterator[bytes]:
        """Sends `data`, and yields output until it ends. Raises `LimitError` at a limit.

        A child that has a word for `stop` is sent it at the time limit, or when its caller gives
        up, and is killed only if it goes on.
        """
        unsent = memoryview(data)
        began = measured = time.monotonic()
        deadline, self.was_asked_to_stop = began + seconds, False
        counted = began if self._family else began - _RECOUNT_SECONDS + _POLL_SECONDS
        while True:
            if unsent:
                unsent = unsent[self._send(unsent) :]
            try:
                yield self._output.read_nonblocking(_CHUNK_BYTES, 0 if unsent else _POLL_SECONDS)
            except pexpect.TIMEOUT:
                pass
            except pexpect.EOF:
                return
            now = time.monotonic()
            if stop and not self.was_asked_to_stop and (now > deadline or is_cancelled()):
                unsent = memoryview(bytes(unsent) + stop)
                deadline, self.was_asked_to_stop = now + _GRACE_SECONDS, True
            if now > deadline:
                self.kill()
                stop_if_cancelled()
                raise out_of_time(seconds)
            if now - counted >= _RECOUNT_SECONDS:
                counted = now
                self.find_descendants()
            if now - measured >= _POLL_SECONDS:
                measured = now
                if self.memory_mb() > memory_mb:
                    self.kill()
                    raise LimitError(f"the memory limit of {memory_mb:g} MB was reached")

    def _send(self, data: memoryview) -> int:
        room = select.poll()
        room.register(self._stdin, select.POLLOUT)
        try:
            return os.write(self._stdin.fileno(), data) if room.poll(_POLL_SECONDS * 1000) else 0
        except BlockingIOError:
            return 0
        except BrokenPipeError:
            return len(data)

    def exit_code(self) -> int:
        """How the child ended, once its output has."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self.kill()
        return self._process.wait()

    def kill(self) -> None:
        """Safe from any thread."""
        if self.alive:
            self.find_descendants()
            for member in reversed(self._family):
                with contextlib.suppress(psutil.Error):
                    member.send_signal(signal.SIGKILL)
            self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        self._stdin.close()
        self._stdout.close()


def run_to_end(
    argv: Sequence[str],
    variables: Mapping[str, str],
    cwd: Path | None,
    seconds: float,
    memory_mb: float,
    on_output: Callable[[], None] = lambda: None,
) -> tuple[int, str]:
    """The exit code of `argv`, and the end of its output."""
    with contextlib.closing(Child(argv, variables, cwd)) as child:
        output = b""
        for chunk in child.exchange(b"", seconds, memory_mb):
            output = (output + chunk)[-(1 << 20) :]
            on_output()
        return child.exit_code(), output.decode(errors="replace").strip()
