"""The Python interface, for checking proofs from a program such as a training loop."""

import asyncio
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self

from pipeline.batch.ordered import in_order
from pipeline.batch.request import Request
from pipeline.batch.verdicts import verdict_on
from pipeline.lean.audit.file import AuditReport, audit_file
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Verdict
from pipeline.lean.defaults import DEFAULT_MEMORY_MB, DEFAULT_TIMEOUT


class Session:
    """Warm Lean workers, safe to share between threads. They start when first needed.

    A wrong proof is a verdict, never an exception. `UnavailableError` means that Lean can't run.
    """

    def __init__(
        self,
        project: str | Path | None = None,
        *,
        jobs: int = 1,
        timeout: float | None = None,
        memory_mb: int = DEFAULT_MEMORY_MB,
        cache: bool = True,
        unsafe_no_sandbox: bool = False,
    ) -> None:
        limit = DEFAULT_TIMEOUT if timeout is None else timeout
        self._checker = Checker(
            Path(project) if project else None,
            jobs,
            limit,
            memory_mb,
            cache,
            unsafe_no_sandbox=unsafe_no_sandbox,
        )
        self._timeout = timeout
        self._threads = ThreadPoolExecutor(jobs)

    def check(
        self,
        statement: str,
        proof: str | None = None,
        *,
        context: str = "",
        helpers: str = "",
        claim: str | None = None,
    ) -> Verdict:
        """The verdict on `proof`. With none, the engine tries to prove or refute `statement`."""
        obligation = Request(
            statement=statement, proof=proof, context=context, helpers=helpers, claim=claim
        )
        return verdict_on(self._checker, obligation, self._timeout)

    def submit(self, obligation: Obligation) -> "Future[Verdict]":
        self._checker.pool.refuse_if_closed()
        return self._threads.submit(verdict_on, self._checker, obligation, self._timeout)

    def check_many(self, obligations: Iterable[Obligation]) -> list[Verdict]:
        """The verdicts, in order, from all the workers at once."""
        return list(self.stream(obligations))

    def stream(self, obligations: Iterable[Obligation]) -> Iterator[Verdict]:
        """As `check_many`, but each verdict as soon as it is ready, for input of any length."""
        return (verdict for _, verdict in in_order(obligations, self.submit))

    def audit(
        self,
        source: str,
        *,
        challenge: str | None = None,
        strict: bool = False,
        allow: Collection[str] = (),
    ) -> AuditReport:
        """A verdict for each theorem in the Lean text `source`, or for each in `challenge`."""
        checker = self._checker
        return audit_file(checker, source, challenge=challenge, strict=strict, allow=allow).report

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._checker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncSession:
    """A `Session` for asyncio. No call blocks the event loop."""

    def __init__(
        self,
        project: str | Path | None = None,
        *,
        jobs: int = 1,
        timeout: float | None = None,
        memory_mb: int = DEFAULT_MEMORY_MB,
        cache: bool = True,
        unsafe_no_sandbox: bool = False,
    ) -> None:
        self._session = Session(
            project,
            jobs=jobs,
            timeout=timeout,
            memory_mb=memory_mb,
            cache=cache,
            unsafe_no_sandbox=unsafe_no_sandbox,
        )

    async def check(
        self,
        statement: str,
        proof: str | None = None,
        *,
        context: str = "",
        helpers: str = "",
        claim: str | None = None,
    ) -> Verdict:
        obligation = Request(
            statement=statement, proof=proof, context=context, helpers=helpers, claim=claim
        )
        return await asyncio.wrap_future(self._session.submit(obligation))

    async def check_many(self, obligations: Iterable[Obligation]) -> list[Verdict]:
        started = (asyncio.wrap_future(self._session.submit(each)) for each in obligations)
        return await asyncio.gather(*started)

    async def audit(
        self,
        source: str,
        *,
        challenge: str | None = None,
        strict: bool = False,
        allow: Collection[str] = (),
    ) -> AuditReport:
        return await asyncio.to_thread(
            self._session.audit, source, challenge=challenge, strict=strict, allow=allow
        )

    async def close(self) -> None:
        await asyncio.to_thread(self._session.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
