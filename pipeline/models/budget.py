"""Stops a run cleanly when it has spent what the user allowed."""

import threading
import time

from pipeline.models.backend import Pause
from pipeline.models.config import Limits
from pipeline.runs.events import Usage


class LimitReached(Pause):
    """Its message names the limit."""


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._deadline = time.monotonic() + (limits.max_time or float("inf"))
        self._lock = threading.Lock()
        self._calls = 0
        self._tokens = 0
        self._cost = 0.0
        self._stopped = False

    def stop(self) -> None:
        """The run pauses at its next step."""
        self._stopped = True

    def check_time(self) -> None:
        if self._stopped:
            raise Pause("it was asked to")
        if time.monotonic() >= self._deadline:
            raise LimitReached(f"--max-time {self._limits.max_time:g} was reached")

    def admit(self) -> None:
        """Counts one more call, or raises. Calls under way may overshoot tokens or cost."""
        self.check_time()
        with self._lock:
            for flag, spent, limit in (
                ("--max-calls", self._calls, self._limits.max_calls),
                ("--max-tokens", self._tokens, self._limits.max_tokens),
                ("--max-cost", self._cost, self._limits.max_cost),
            ):
                if limit is not None and spent >= limit:
                    raise LimitReached(f"{flag} {limit:g} was reached")
            self._calls += 1

    def charge(self, usage: Usage) -> None:
        with self._lock:
            self._tokens += usage.input_tokens + usage.output_tokens
            self._cost += usage.cost or 0
