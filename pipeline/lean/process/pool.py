"""Warm workers, shared between threads. One that dies, hangs or grows is replaced."""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pipeline.errors import UnavailableError
from pipeline.lean.process.worker import CrashError, Launchable, Opening, Reply, Worker

_SPARE_WORKERS = 3
"""Idle workers kept beyond `jobs`, so that a few headers in turn all stay warm."""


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
        with self._slots:
            while True:
                warm = self._take_idle(opening)
                try:
                    with self._lease(environment, opening, warm, keep=True) as worker:
                        began = time.monotonic()
                        reply = worker.ask(request, seconds)
                        took = time.monotonic() - began
                        if (took > 1 or worker.requests % 256 == 0) and self._has_grown(worker):
                            worker.child.kill()
                        return {**reply, "seconds": took}
                except CrashError:
                    # Only a new worker's crash is surely this request's doing.
                    if warm is None:
                        raise

    @contextmanager
    def fresh(self, environment: Launchable, opening: Opening) -> Iterator[Worker]:
        """A new worker for the caller alone, which takes up none of the pool's jobs."""
        with self._lease(environment, opening, None, keep=False) as worker:
            yield worker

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
        worker = warm or Worker(environment, opening, self._memory_mb)
        answered = False
        try:
            with self._lock:
                self.refuse_if_closed()
                self._busy.add(worker)
            if warm is None:
                worker.open()
            yield worker
            answered = True
        except CrashError:
            self.refuse_if_closed()
            raise
        finally:
            self._give_back(worker, keep and answered and worker.child.alive)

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
