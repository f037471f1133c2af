"""The one Protocol that every model back end meets."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pipeline.runs.events import CallKey, Fault, Usage


@dataclass(frozen=True)
class Message:
    speaker: Literal["system", "user", "assistant"]
    text: str


@dataclass(frozen=True)
class Request:
    key: CallKey
    subject: str
    """A hash of what the call is about, which does not change when its prompt is reworded."""
    messages: tuple[Message, ...]
    schema: dict[str, Any]
    """Empty if the reply is to be more than one JSON object."""
    timeout: float
    cancelled: threading.Event = field(default_factory=threading.Event)
    """Set once nobody waits for the reply, so that the back end can let go."""
    seed: int | None = None
    vet: Callable[[str], object] = field(default=lambda text: None, compare=False)
    """Raises `ValueError`, with the reason, for a reply that would be sent back."""
    raced: bool = False
    """Whether it is one of several calls that are given up once any of them succeeds."""

    @property
    def prompt(self) -> str:
        """The conversation as one text."""
        return "\n\n".join(
            f"# Your reply\n\n{message.text}" if message.speaker == "assistant" else message.text
            for message in self.messages
        )


@dataclass(frozen=True)
class Completion:
    text: str = ""
    fault: Fault | None = None
    usage: Usage | None = None
    replayed_from: str | None = None
    model: str | None = None
    """Who gave it, where that is not the back end that was asked."""
    effort: str | None = None
    """The reasoning effort that the server took."""


class Backend(Protocol):
    @property
    def name(self) -> str:
        """What the journal calls it: never a command, a path or an address."""

    def complete(self, request: Request) -> Completion:
        """The reply. Raises `UnavailableError` if no reply can be had, or `Pause`."""


class Pause(Exception):
    """The run must stop here for now. All that it has done is journalled."""


class NoModel:
    """The back end `none`: it has no reply to anything."""

    name = "none"

    def complete(self, request: Request) -> Completion:
        return Completion(fault="absent")
