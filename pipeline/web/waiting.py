"""A bound on the work that waits, and an end to the work of a client that has gone."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

T = TypeVar("T")


class Queue:
    """Counts the tasks of all requests. It is used on the event loop only."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.tasks = 0

    async def results(self, request: Request, starts: Sequence[Callable[[], Future[T]]]) -> list[T]:
        """Starts them all or none, for a request whose body has been read."""
        if len(starts) > self.limit:
            raise HTTPException(413, f"a request may hold {self.limit} lines. Send fewer at once.")
        if self.tasks + len(starts) > self.limit:
            detail = f"the queue of {self.limit} is full. Send the request again shortly."
            raise HTTPException(429, detail, {"Retry-After": "1"})
        self.tasks += len(starts)
        started: list[Future[T]] = []
        gone = asyncio.ensure_future(request.receive())
        try:
            started.extend(start() for start in starts)
            work = asyncio.gather(*map(asyncio.wrap_future, started), return_exceptions=True)
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
            if not work.done():
                raise ClientDisconnect
            return [each.result() for each in started]
        finally:
            self.tasks -= len(starts)
            gone.cancel()
            for each in started:
                each.cancel()
