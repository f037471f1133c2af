"""Runs each search in a process that can be killed, under the same limits as Lean's.

The checker, with its workers and its cache, stays in the calling process, which answers the
search's requests over a pipe.
"""

import contextlib
import logging
import logging.handlers
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Mapping
from multiprocessing.connection import Connection
from types import SimpleNamespace
from typing import Any

import loky
import psutil

from pipeline.engine.inquiry import Question, answer
from pipeline.engine.search.trials import LOG
from pipeline.engine.work import METER, Meter
from pipeline.errors import UnavailableError
from pipeline.lean.check.checker import Answer, Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.search import QueryError, for_goal

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1.5
"""How long after its backstop a search may take to stop by itself."""
_START_SECONDS = 120
_RECURSION_LIMIT = 4000
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")
_VARIABLES = {**_ONE_THREAD, "PYTHONHASHSEED": "0"}
"""With a fixed seed, each process runs through a set of terms in the same order."""

_idle: list["_Searcher"] = []
_lock = threading.Lock()


class _StoppedError(Exception):
    """The search's process reached a limit, or ended by itself."""


def search_apart(checker: Checker, question: Question, clock_seconds: float) -> Verdict:
    """Starting the process, and waiting for Lean to start or be free, are not on the clock."""
    with _lock:
        warm = _idle.pop() if _idle else None
    searcher = warm if warm and warm.is_alive else _Searcher()
    clock = Meter()
    clock.restart(clock_seconds)
    reusable = False
    try:
        verdict = searcher.serve(checker, question, clock)
        reusable = searcher.memory_mb < checker.memory_mb / 3
    except _StoppedError as error:
        verdict = Verdict(status=Status.FAILED, messages=(f"the engine was stopped: {error}",))
    finally:
        if reusable:
            with _lock:
                _idle.append(searcher)
        else:
            searcher.kill()
    return verdict.model_copy(update={"seconds": clock.elapsed})


class _Searcher:
    """One process, which searches for one caller at a time."""

    def __init__(self) -> None:
        self._pipe, far_end = multiprocessing.Pipe()
        # A daemon, as Dask's workers are, may have no children lest they outlive it. Ours do not.
        multiprocessing.current_process().daemon = False
        try:
            self._pool = loky.ProcessPoolExecutor(
                1, initializer=_prepare, initargs=(far_end, os.getpid()), env=_VARIABLES
            )
            self._process = psutil.Process(self._pool.submit(os.getpid).result(_START_SECONDS))
        except (OSError, loky.BrokenProcessPool) as error:
            raise UnavailableError(f"cannot start the engine's process: {error}") from error
        finally:
            far_end.close()

    @property
    def is_alive(self) -> bool:
        with contextlib.suppress(psutil.Error):
            return self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE
        return False

    @property
    def memory_mb(self) -> float:
        with contextlib.suppress(psutil.Error):
            usage = self._process.memory_info()
            return float(usage.rss - getattr(usage, "shared", 0)) / 2**20
        return 0

    def kill(self) -> None:
        self._pool.shutdown(wait=True, kill_workers=True)
        self._pipe.close()

    def serve(self, checker: Checker, question: Question, clock: Meter) -> Verdict:
        self._pool.submit(_search, question, clock.clock_left, LOG.getEffectiveLevel())
        while True:
            match self._next(checker, clock):
                case Verdict() as verdict:
                    return verdict
                case logging.LogRecord() as record:
                    LOG.handle(record)
                case ("lemmas_for", args, _):
                    # Like an import, the index is made once and is not on the clock.
                    began, names = time.monotonic(), list[str]()
                    with contextlib.suppress(QueryError):
                        names = [found.name for found in for_goal(checker, *args)]
                    self._reply(clock, names, time.monotonic() - began)
                case (str(method), args, options):
                    began = time.monotonic()
                    reply = getattr(checker, method)(*args, **options)
                    self._reply(clock, reply, max(0, time.monotonic() - began - reply.seconds))

    def _reply(self, clock: Meter, reply: object, waited: float) -> None:
        clock.excuse(waited)
        with contextlib.suppress(OSError):
            self._pipe.send((reply, waited))

    def _next(self, checker: Checker, clock: Meter) -> Any:
        while True:
            ready = self._pipe.poll(_POLL_SECONDS)
            if self.memory_mb > checker.memory_mb:
                raise _StoppedError(f"the memory limit of {checker.memory_mb} MB was reached")
            if ready:
                try:
                    return self._pipe.recv()
                except (EOFError, OSError) as error:
                    raise _StoppedError("its process ended") from error
            checker.pool.refuse_if_closed()
            if clock.clock_left < -_GRACE_SECONDS:
                raise _StoppedError("its time limit was reached")


# The rest runs in the search's process.


class _Caller:
    """The calling process's checker."""

    pipe: Connection

    def _request(self, method: str, *args: object, **options: object) -> Any:
        self.pipe.send((method, args, options))
        reply, waited = self.pipe.recv()
        METER.excuse(waited)
        return reply

    def check(self, obligation: Obligation, timeout: float) -> Verdict:
        verdict: Verdict = self._request("check", obligation, timeout)
        return verdict

    def ask(
        self,
        op: str,
        obligation: Obligation,
        fields: Mapping[str, object] | None = None,
        *,
        timeout: float,
        cached: bool,
    ) -> Answer:
        found: Answer = self._request("ask", op, obligation, fields, timeout=timeout, cached=cached)
        return found

    def lemmas_for(self, goal: str, count: int, where: Obligation) -> list[str]:
        names: list[str] = self._request("lemmas_for", goal, count, where)
        return names


def _prepare(pipe: Connection, parent: int) -> None:
    _Caller.pipe = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The numerical libraries print their own complaints, which are nothing to the user.
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.setrecursionlimit(_RECURSION_LIMIT)
    forward: Any = SimpleNamespace(put_nowait=pipe.send)
    LOG.addHandler(logging.handlers.QueueHandler(forward))
    LOG.propagate = False
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(0)


def _search(question: Question, clock_seconds: float, log_level: int) -> None:
    LOG.setLevel(log_level)
    METER.restart(clock_seconds)
    try:
        verdict = answer(_Caller(), question)
    # Whatever went wrong, it costs this statement and no other.
    except Exception as error:  # noqa: BLE001
        LOG.info("the engine broke", exc_info=True)
        verdict = Verdict(status=Status.FAILED, messages=(f"the engine broke: {error!r}",))
    _Caller.pipe.send(verdict)
