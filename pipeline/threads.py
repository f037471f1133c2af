"""Work side by side, on threads that never keep a stopped command alive."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")


def spawn(task: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(task())
        except BaseException as error:  # noqa: BLE001 (whoever reads the future gets it)
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def gather(futures: Iterable[Future[T]], mild: type[BaseException] | None = None) -> list[T]:
    """All the results. Everything runs to its end before an error is raised, `mild` ones last."""
    futures = list(futures)
    wait(futures)
    errors = [error for future in futures if (error := future.exception())]
    if errors:
        raise min(errors, key=lambda error: mild is not None and isinstance(error, mild))
    return [future.result() for future in futures]
