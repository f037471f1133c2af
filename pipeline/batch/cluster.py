"""Sends obligations to Dask workers, each of which keeps a warm pool of Lean processes."""

import os
import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pipeline.batch.lines import Submit
from pipeline.batch.ordered import finished
from pipeline.batch.verdicts import KnownVerdicts, verdict_on
from pipeline.errors import InputError, ProveError, UnavailableError
from pipeline.lean.cache import Store
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.folders import announce

_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Settings:
    project: Path | None
    """A path on each worker's machine."""
    timeout: float | None
    memory_mb: int
    cache: bool
    unsafe_no_sandbox: bool = False

    @classmethod
    def of(cls, checker: Checker) -> "Settings":
        cache, unsafe = checker.cache is not None, checker.unsafe_no_sandbox
        return cls(checker.project, checker.timeout, checker.memory_mb, cache, unsafe)

    def open(self, jobs: int) -> Checker:
        return Checker(jobs=jobs, **asdict(self))


_lock = threading.Lock()
_checkers: dict[tuple[Settings, str], Checker] = {}


def _fingerprint(settings: Settings) -> str:
    with settings.open(1) as checker:
        return checker.environment.fingerprint


def _check_on_worker(settings: Settings, fingerprint: str, obligation: Obligation) -> Verdict:
    """Runs on a worker. Its pool outlives the batch, and ends with the worker."""
    with _lock:
        if (settings, fingerprint) not in _checkers:
            # Dask's own threads bound how many Lean processes are at work.
            checker = settings.open(os.cpu_count() or 1)
            if checker.environment.fingerprint != fingerprint:
                raise UnavailableError(
                    "the cluster's workers differ in Lean, prove or the project. Give them all "
                    "the same, and compare the fingerprints that `prove doctor` prints."
                )
            _checkers[settings, fingerprint] = checker
    return verdict_on(_checkers[settings, fingerprint], obligation, settings.timeout)


def connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise UnavailableError(
            "--cluster needs Dask. In prove's source folder, run `pip install '.[cluster]'`."
        ) from error
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except ValueError as error:
        raise InputError(f"{address} is not an address like tcp://HOST:8786: {error}") from error
    except OSError as error:
        raise UnavailableError(f"no Dask scheduler answers at {address}. Start one.") from error


def result_of(task: Any) -> Any:
    from distributed import KilledWorker

    try:
        return task.result()
    except KilledWorker:
        return Verdict(status=Status.TIMEOUT, messages=("each worker that took it up died",))
    except ProveError:
        raise
    except Exception as error:
        # Dask raises whatever a worker or the connection did.
        raise UnavailableError(
            f"the cluster failed: {error!r}. Check that the scheduler runs and that each worker "
            "has this version of prove, then run the batch again."
        ) from error


@contextmanager
def open_cluster(address: str, settings: Settings) -> Iterator[Submit]:
    """Dask gives a lost worker's obligations to another, and each has one future here."""
    with connect(address) as client, Store("verdicts") as store:
        if not client.nthreads():
            announce(f"waiting for a worker to join {address}")
        fingerprint = result_of(client.submit(_fingerprint, settings, pure=False))
        if not isinstance(fingerprint, str):
            raise UnavailableError("workers died setting Lean up. Run `prove setup` on each.")
        remembered = KnownVerdicts(store if settings.cache else None, fingerprint)
        batch = uuid.uuid4().hex
        running: dict[str, Any] = {}
        count = 0

        def submit(obligation: Obligation) -> "Future[Verdict]":
            nonlocal count
            if known := remembered.recall(obligation):
                return finished(known)
            verdict: Future[Verdict] = Future()
            verdict.set_running_or_notify_cancel()

            def deliver(task: Any) -> None:
                try:
                    result = result_of(task)
                    remembered.remember(obligation, result)
                    verdict.set_result(result)
                except ProveError as error:
                    verdict.set_exception(error)
                finally:
                    del running[task.key]

            count += 1
            key = f"check-{batch}-{count}"
            try:
                task = client.submit(
                    _check_on_worker, settings, fingerprint, obligation, key=key, priority=-count
                )
            except Exception as error:
                # Dask raises a bare Exception once its connection is gone.
                raise UnavailableError(f"lost {address}: {error}. Run the batch again.") from error
            running[key] = task
            task.add_done_callback(deliver)
            return verdict

        yield submit
