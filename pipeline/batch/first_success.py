"""Spares the samples of a problem that an earlier line has solved."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from pipeline.lean.check.obligation import Status, Verdict

Pending = Future[Verdict | None]


class FirstSuccess:
    """A sample is skipped exactly if an earlier line proved its problem, whichever ends first."""

    def __init__(self, solved: Iterable[str]) -> None:
        self._solved_at = dict.fromkeys(solved, 0)
        self._running: defaultdict[str, dict[int, Future[Verdict]]] = defaultdict(dict)
        self._lock = threading.RLock()

    def is_skipped(self, problem: str | None, line: int) -> bool:
        with self._lock:
            return problem is not None and self._solved_at.get(problem, line) < line

    def start(self, problem: str, line: int, submit: Callable[[], Future[Verdict]]) -> Pending:
        """The verdict, or None once it is no longer wanted."""
        outcome: Pending = Future()

        def ended(work: Future[Verdict]) -> None:
            with self._lock:
                running = self._running[problem]
                running.pop(line, None)
                verdict = None if work.cancelled() or work.exception() else work.result()
                if verdict and verdict.status is Status.PROVED:
                    self._solved_at[problem] = min(line, self._solved_at.get(problem, line))
                    for later in [each for number, each in running.items() if number > line]:
                        later.cancel()
                if not running:
                    self._running.pop(problem, None)
            if not work.cancelled() and work.exception():
                outcome.set_exception(work.exception())
            else:
                outcome.set_result(verdict)

        outcome.set_running_or_notify_cancel()
        with self._lock:
            if self.is_skipped(problem, line):
                outcome.set_result(None)
            else:
                work = self._running[problem][line] = submit()
                work.add_done_callback(ended)
        return outcome
