"""A checker with a queue before it: what a session, the HTTP server and the MCP server share."""

from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from pipeline.batch.request import request_of, settings_of
from pipeline.batch.samples import placed
from pipeline.batch.verdicts import verdict_on
from pipeline.errors import InputError
from pipeline.lean.audit.file import AuditReport, audit_file
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.process.cancellation import cancellable
from pipeline.lean.search import Found, search, whole

T = TypeVar("T")

Asked = Obligation | Mapping[str, object]
"""A mapping has the fields of a batch line."""


class Service:
    """At most `checker.jobs` tasks of any kind are at work. The others wait their turn."""

    def __init__(self, checker: Checker, timeout: float | None = None) -> None:
        """`timeout` is the user's own limit, if any, which the engine then has too."""
        self.checker = checker
        self._timeout = timeout
        self._threads = ThreadPoolExecutor(checker.jobs)

    def start(self, task: Callable[[], T]) -> "Future[T]":
        """Cancelling the future frees the worker that the task holds."""
        self.checker.pool.refuse_if_closed()

        def run() -> T:
            self.checker.pool.refuse_if_closed()
            return task()

        return cancellable(self._threads, run)

    def check(self, asked: Asked) -> Verdict:
        """In the calling thread."""
        if not isinstance(asked, Obligation):
            try:
                asked = request_of(asked, **settings_of(asked, engine=True))
            except InputError as error:
                return placed(Verdict(status=Status.ILL_FORMED, messages=(f"{error}.",)))
        return verdict_on(self.checker, asked, self._timeout)

    def submit(self, asked: Asked) -> "Future[Verdict]":
        return self.start(partial(self.check, asked))

    def submit_audit(
        self, source: str, challenge: str | None, strict: bool, allow: Collection[str]
    ) -> "Future[AuditReport]":
        audit = partial(audit_file, challenge=challenge, strict=strict, allow=allow)
        return self.start(lambda: audit(self.checker, source).report)

    def submit_search(self, query: str, count: int, context: str) -> "Future[list[Found]]":
        """With no `context`, it looks in all that is built."""

        def run() -> list[Found]:
            where = (
                Obligation(statement="True", context=context) if context else whole(self.checker)
            )
            return search(self.checker, query, count, where)

        return self.start(run)

    def close(self) -> None:
        """What is under way, or waiting, ends in `UnavailableError`."""
        self.checker.close()
        self._threads.shutdown(wait=False)
