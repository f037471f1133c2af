"""A back end whose prompts wait in this process, until an agent or a person answers them."""

import itertools
import threading
from dataclasses import dataclass

from pipeline.errors import InputError
from pipeline.models.backend import Completion, Pause, Request

_POLL_SECONDS = 0.1


class RefusedReply(InputError):
    """The reply can't be used. Its prompt still waits, and no try was spent."""


@dataclass
class Prompt:
    id: int
    request: Request
    reply: str | None = None


class Inbox:
    """Safe to share between threads. `name` is what the journal calls whoever answers."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._changed = threading.Condition()
        self._waiting: dict[int, Prompt] = {}
        self._ids = itertools.count(1)
        self._closed = False

    def complete(self, request: Request) -> Completion:
        with self._changed:
            prompt = Prompt(next(self._ids), request)
            self._waiting[prompt.id] = prompt
            self._changed.notify_all()
            while prompt.reply is None and not (self._closed or request.cancelled.is_set()):
                self._changed.wait(_POLL_SECONDS)
            self._waiting.pop(prompt.id, None)
        if prompt.reply is None:
            raise Pause("nobody is there to answer its prompts")
        return Completion(prompt.reply)

    def prompts(self, wait: float = 0) -> list[Prompt]:
        """Those that await a reply, oldest first. With none, it waits that many seconds for one."""
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed, wait)
            return [] if self._closed else list(self._waiting.values())

    def answer(self, id: int, reply: str) -> None:
        """Hands `reply` to the run, or raises `RefusedReply` with what is wrong with it."""
        prompt = self._find(id)
        try:
            prompt.request.vet(reply)
        except ValueError as error:
            raise RefusedReply(f"the reply was not used: {error}. Send it again.") from error
        with self._changed:
            self._waiting.pop(self._find(id).id).reply = reply
            self._changed.notify_all()

    def _find(self, id: int) -> Prompt:
        with self._changed:
            if id not in self._waiting:
                raise InputError(f"prompt {id} is not waiting for a reply. List the prompts again.")
            return self._waiting[id]

    def close(self) -> None:
        """Each prompt, now or later, pauses the run."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
