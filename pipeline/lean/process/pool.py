"""Warm workers, shared between threads. One that dies, hangs or grows is replaced."""

import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager

from pipeline.errors import UnavailableError
from pipeline.lean.process.cancellation import stop_if_cancelled
from pipeline.lean.process.child import LimitError
from pipeline.lean.process.worker import CrashError, Launchable, Opening, Reply, Worker

_SPARE_WORKERS = 3
"""Idle workers kept beyond `jobs`, so that a few headers in turn all stay warm."""
_TRIES_AFTER_KILLS = 3
_POLL_SECONDS = 0.1


class Pool:
    def __init__(self, jobs: int, memory_mb: int) -> None:
        self._jobs = jobs
        self._memory_mb = memory_mb
        self._slots = threading.Semaphore(jobs)
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    def ask(
        self,
        environment: Launchable,
        opening: Opening,
        request: Mapping[str, object],
        seconds: float,
    ) -> Reply:
        """A warm worker's reply. Waiting for one, and its imports, are not on the clock."""
        tries = 0
        with self._slot():
            while True:
                warm = self._take_idle(opening)
                tries += warm is None
                try:
                    with self._lease(environment, opening, warm, keep=True) as worker:
                        return self._timed(worker, request, seconds)
                except CrashError as error:
                    # Only a new worker's own crash is surely this request's doing.
                    if warm is None and not (error.was_killed and tries < _TRIES_AFTER_KILLS):
                        raise

    def _timed(self, worker: Worker, request: Mapping[str, object], seconds: float) -> Reply:
        began = time.monotonic()
        try:
            return {**worker.ask(request, seconds), "seconds": time.monotonic() - began}
        finally:
            is_due = time.monotonic() - began > 1 or worker.requests % 256 == 0
            if is_due and self._has_grown(worker):
                worker.child.kill()

    @contextmanager
    def fresh(self, environment: Launchable, opening: Opening) -> Iterator[Worker]:
        """A new worker for the caller alone. It takes up one of the pool's jobs."""
        with self._slot(), self._lease(environment, opening, None, keep=False) as worker:
            yield worker

    @contextmanager
    def _slot(self) -> Iterator[None]:
        while not self._slots.acquire(timeout=_POLL_SECONDS):
            self.refuse_if_closed()
        try:
            self.refuse_if_closed()
            yield
        finally:
            self._slots.release()

    def _has_grown(self, worker: Worker) -> bool:
        """Whether what it holds on to would leave the next request too little memory."""
        return worker.child.memory_mb() > max(self._memory_mb / 3, 1.5 * worker.imports_mb)

    def _take_idle(self, opening: Opening) -> Worker | None:
        with self._lock:
            for worker in reversed(self._idle):
                if worker.opening == opening:
                    self._idle.remove(worker)
                    return worker
        return None

    @contextmanager
    def _lease(
        self, environment: Launchable, opening: Opening, warm: Worker | None, keep: bool
    ) -> Iterator[Worker]:
        worker = warm or self._started(environment, opening)
        answered = False
        try:
            self._hold(worker)
            yield worker
            answered = True
        except (LimitError, CancelledError):
            # One that is still alive has answered the plea to stop.
            answered = True
            raise
        except CrashError:
            self.refuse_if_closed()
            raise
        finally:
            self._give_back(worker, keep and answered and worker.child.alive)

    def _hold(self, worker: Worker) -> None:
        with self._lock:
            self._require_open()
            self._busy.add(worker)

    def _started(self, environment: Launchable, opening: Opening) -> Worker:
        """A worker that has its imports. If it can't start, our own builds may be damaged."""
        try:
            return self._opened(environment, opening)
        except (UnavailableError, CrashError) as error:
            self._require_open()
            if isinstance(error, CrashError) or not environment.mend():
                raise
        return self._opened(environment, opening)

    def _opened(self, environment: Launchable, opening: Opening) -> Worker:
        worker = Worker(environment, opening, self._memory_mb)
        try:
            self._hold(worker)
            worker.open()
        except BaseException:
            self._give_back(worker, reusable=False)
            raise
        return worker

    def _give_back(self, worker: Worker, reusable: bool) -> None:
        with self._lock:
            self._busy.discard(worker)
            retired: Worker | None = worker
            if reusable and not self._closed:
                self._idle.append(worker)
                crowded = len(self._idle) + len(self._busy) > self._jobs + _SPARE_WORKERS
                retired = self._idle.pop(0) if crowded else None
        if retired:
            retired.close()

    def refuse_if_closed(self) -> None:
        """Raises if the pool is closed, or if this thread's caller has given up."""
        self._require_open()
        stop_if_cancelled()

    def _require_open(self) -> None:
        if self._closed:
            raise UnavailableError("the checker has been closed. Open a new one.")

    def pids(self) -> list[int]:
        with self._lock:
            return [worker.child.pid for worker in (*self._idle, *self._busy)]

    def close(self) -> None:
        with self._lock:
            self._closed = True
            idle, busy, self._idle = self._idle, list(self._busy), []
        for worker in busy:
            worker.child.kill()
        for worker in idle:
            worker.close()
