"""Results of concurrent work, in the order of its input."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import TypeVar

from pipeline.threads import spawn

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 512
"""How far the work may run ahead of the results, which keeps memory flat on endless input."""


def finished(result: Result) -> "Future[Result]":
    future: Future[Result] = Future()
    future.set_result(result)
    return future


def in_order(
    items: Iterable[Item], start: Callable[[Item], "Future[Result]"]
) -> Iterator[tuple[Item, Result]]:
    """Each result as soon as it and those before it are ready, even while `items` is waiting."""
    started: queue.SimpleQueue[tuple[Item, Future[Result]] | None] = queue.SimpleQueue()
    room = threading.Semaphore(_AHEAD)
    abandoned = threading.Event()

    def feed() -> None:
        try:
            for item in items:
                room.acquire()
                if abandoned.is_set():
                    break
                started.put((item, start(item)))
        finally:
            started.put(None)

    fed = spawn(feed)
    try:
        while entry := started.get():
            yield entry[0], entry[1].result()
            room.release()
        fed.result()
    finally:
        abandoned.set()
        room.release()
        while not started.empty():
            if entry := started.get():
                entry[1].cancel()
