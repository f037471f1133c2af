"""The Python interface, for checking proofs from a program such as a training loop."""

import asyncio
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Self, TypedDict, Unpack

from pipeline.batch.ordered import in_order
from pipeline.batch.service import Asked, Service
from pipeline.lean.audit.file import AuditReport
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Verdict
from pipeline.lean.defaults import DEFAULT_MEMORY_MB


class Fields(TypedDict, total=False):
    """The other fields of a batch line, and what only a call may choose."""

    claim: str | None
    header: str | None
    formal_statement: str | None
    code: str | None
    full_code: str | None
    formal_proof: str | None
    completion: str | None
    content: str | None
    engine: bool
    all_errors: bool
    timeout: float | None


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
        checker = Checker(
            Path(project) if project else None,
            jobs,
            timeout,
            memory_mb,
            cache,
            unsafe_no_sandbox=unsafe_no_sandbox,
        )
        self._service = Service(checker, timeout)

    def check(
        self,
        statement: str | None = None,
        proof: str | None = None,
        *,
        context: str = "",
        helpers: str = "",
        **fields: Unpack[Fields],
    ) -> Verdict:
        """The verdict on a proof. With none, the engine tries to prove or refute the statement."""
        return self._service.check(_line(statement, proof, context, helpers, fields))

    def submit(self, obligation: Asked) -> "Future[Verdict]":
        """For an `Obligation`, or a batch line as a mapping. Cancelling it frees its worker."""
        return self._service.submit(obligation)

    def check_many(self, obligations: Iterable[Asked]) -> list[Verdict]:
        """The verdicts, in order, from all the workers at once."""
        return list(self.stream(obligations))

    def stream(self, obligations: Iterable[Asked]) -> Iterator[Verdict]:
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
        return self._service.submit_audit(source, challenge, strict, allow).result()

    def close(self) -> None:
        self._service.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncSession:
    """A `Session` for asyncio. No call blocks the event loop. A cancelled one frees its worker."""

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
        self._service = Session(
            project,
            jobs=jobs,
            timeout=timeout,
            memory_mb=memory_mb,
            cache=cache,
            unsafe_no_sandbox=unsafe_no_sandbox,
        )._service

    async def check(
        self,
        statement: str | None = None,
        proof: str | None = None,
        *,
        context: str = "",
        helpers: str = "",
        **fields: Unpack[Fields],
    ) -> Verdict:
        line = _line(statement, proof, context, helpers, fields)
        return await asyncio.wrap_future(self._service.submit(line))

    async def check_many(self, obligations: Iterable[Asked]) -> list[Verdict]:
        started = (asyncio.wrap_future(self._service.submit(each)) for each in obligations)
        return await asyncio.gather(*started)

    async def audit(
        self,
        source: str,
        *,
        challenge: str | None = None,
        strict: bool = False,
        allow: Collection[str] = (),
    ) -> AuditReport:
        started = self._service.submit_audit(source, challenge, strict, allow)
        return await asyncio.wrap_future(started)

    async def close(self) -> None:
        await asyncio.to_thread(self._service.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _line(
    statement: str | None, proof: str | None, context: str, helpers: str, fields: Fields
) -> Mapping[str, object]:
    if unknown := fields.keys() - Fields.__optional_keys__:
        raise TypeError(f"check() got an unexpected keyword argument {min(unknown)!r}")
    given = {"statement": statement, "proof": proof, "context": context or None, "helpers": helpers}
    return given | fields
