"""Work that its caller can give up while it runs, which frees the worker that it holds."""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_given_up: ContextVar[threading.Event | None] = ContextVar("given_up", default=None)


def is_cancelled() -> bool:
    """Whether nobody waits any longer for what this thread is doing."""
    event = _given_up.get()
    return event is not None and event.is_set()


def stop_if_cancelled() -> None:
    if is_cancelled():
        raise CancelledError


def cancellable(threads: Executor, task: Callable[[], T]) -> "Future[T]":
    """As `threads.submit(task)`, but `cancel()` works until the very end."""
    outcome: Future[T] = Future()
    given_up = threading.Event()
    # A task that is given up stays in the executor's queue, so it lets go of its text.
    unstarted = [task]

    def run() -> None:
        token = _given_up.set(given_up)
        with contextlib.suppress(InvalidStateError):
            try:
                for started in unstarted[:]:
                    outcome.set_result(started())
            except BaseException as error:  # noqa: BLE001 (whoever reads the future gets it)
                outcome.set_exception(error)
        _given_up.reset(token)

    def ended(_: "Future[T]") -> None:
        unstarted.clear()
        if outcome.cancelled():
            given_up.set()
            outcome.set_running_or_notify_cancel()

    outcome.add_done_callback(ended)
    threads.submit(run)
    return outcome
