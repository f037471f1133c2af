"""The models of a run, one for each role, and the making of a single journalled call."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import wait
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import InputError, ProveError, UnavailableError
from pipeline.models.backend import Backend, Completion, NoModel, Request
from pipeline.models.budget import Budget
from pipeline.models.command import Command
from pipeline.models.config import Limits, ModelChoice, Price
from pipeline.models.replay import Replay
from pipeline.models.secrets import redact
from pipeline.runs.events import Replied, Usage
from pipeline.runs.settings import Role
from pipeline.threads import spawn

MAX_UNUSABLE_IN_A_ROW = 15
CHARACTERS_PER_TOKEN = 4
TOKENS_PER_SECOND = 50
"""What a call that timed out is charged for. The server goes on thinking, and bills for it."""


def open_backend(choice: ModelChoice, manual: Backend, folder: Path | None = None) -> Backend:
    """The back end that `choice.model` names. Its relative paths start from `folder`."""
    spec = (choice.model or "none").strip()
    kind, _, rest = spec.partition(":")
    if kind in ("cmd", "replay") and not rest.strip():
        example = "cmd:./ask.sh" if kind == "cmd" else "replay:runs/NAME"
        raise InputError(f"--model {kind} needs more, as in --model {example}.")
    match kind:
        case "cmd":
            return Command(rest, folder, bool(choice.empty_folder))
        case "replay":
            stand_in = choice.model_copy(update={"model": choice.otherwise, "otherwise": None})
            otherwise = open_backend(stand_in, manual, folder) if choice.otherwise else None
            return Replay((folder or Path()) / Path(rest).expanduser(), otherwise)
        case "manual" if not rest:
            return manual
        case "none" if not rest:
            return NoModel()
    # The SDK takes most of a second to import.
    from pipeline.models.server import Server

    return Server(spec, choice)


@dataclass(frozen=True)
class Seat:
    backend: Backend
    timeout: float
    price: Price | None = None


class Panel:
    def __init__(self, seats: Mapping[Role, Seat], limits: Limits) -> None:
        self.seats = seats
        self.budget = Budget(limits)
        self.at_work: Counter[tuple[Role, str, str]] = Counter()
        """The calls under way, by role, purpose and step."""
        self._slots = threading.Semaphore(limits.parallel_calls)
        self._lock = threading.Lock()
        self._unusable: Counter[Role] = Counter()
        self._failure: ProveError | None = None

    def call(self, request: Request, checkpoint: Callable[[], None]) -> Replied | None:
        """The reply, or None if the back end has none. `checkpoint` raises to give the call up."""
        key = request.key
        seat, work = self.seats[key.role], Counter([(key.role, key.purpose, key.step)])
        with self._slots:
            checkpoint()
            self._require_sense(key.role)
            self.budget.admit()
            started = time.monotonic()
            with self._lock:
                self.at_work = self.at_work + work
            try:
                completion = _await(seat.backend, request, checkpoint)
            except ProveError as error:
                self._failure = error
                raise
            finally:
                with self._lock:
                    self.at_work = self.at_work - work
        if completion.fault == "absent":
            return None
        usage = _usage(request, completion, seat, time.monotonic() - started)
        self.budget.charge(usage)
        return Replied(
            key=key,
            subject=request.subject,
            model=completion.model or seat.backend.name,
            text=redact(completion.text).encode(errors="replace").decode(),
            fault=completion.fault,
            usage=usage,
            replayed_from=completion.replayed_from,
            effort=completion.effort,
        )

    def wind_down(self) -> None:
        """Gives the calls that were given up a moment to end their processes."""
        deadline = time.monotonic() + 1
        while self.at_work and time.monotonic() < deadline:
            time.sleep(0.02)

    def note(self, role: Role, usable: bool) -> None:
        with self._lock:
            self._unusable[role] = 0 if usable else self._unusable[role] + 1

    def _require_sense(self, role: Role) -> None:
        """Once a model has failed, no new call is made. Those under way are paid for, and end."""
        if self._failure:
            raise self._failure
        if self._unusable.total() >= MAX_UNUSABLE_IN_A_ROW and self._unusable[role]:
            raise UnavailableError(
                f"the {role}'s model keeps giving replies that can't be used. "
                "Resume the run with another --model."
            )


def _await(backend: Backend, request: Request, checkpoint: Callable[[], None]) -> Completion:
    deadline = time.monotonic() + request.timeout
    future = spawn(lambda: backend.complete(request))
    try:
        while not wait([future], timeout=0.1).done:
            checkpoint()
            if time.monotonic() >= deadline:
                return Completion(fault="timeout")
        return future.result()
    finally:
        request.cancelled.set()
        wait([future], timeout=0.5)


def _usage(request: Request, completion: Completion, seat: Seat, seconds: float) -> Usage:
    unseen = int(seconds * TOKENS_PER_SECOND) if completion.fault == "timeout" else 0
    usage = completion.usage or Usage(
        input_tokens=len(request.prompt) // CHARACTERS_PER_TOKEN,
        output_tokens=len(completion.text) // CHARACTERS_PER_TOKEN + unseen,
        estimated=True,
    )
    cost = seat.price.of(usage) if seat.price else None
    return usage.model_copy(update={"seconds": round(seconds, 3), "cost": cost})
