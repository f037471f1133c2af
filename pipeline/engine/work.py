"""The budget is work done, not time passed, so that a busy machine searches as an idle one does.

Work is counted in the seconds that it takes on the machine of docs/engine.md. The clock is only a
backstop. A process runs one search at a time, and so has one meter.
"""

import math
import time
from dataclasses import dataclass

# What each unit of work counts for, set against processor time on miniF2F statements.
MAKING_A_TERM = 2.5e-6
VISITING_A_TERM = 4e-7
EVALUATING_A_TERM = 2e-7
COMPUTING_A_FRACTION = 2e-6
APPROXIMATING = 2e-5
TRYING_A_VALUE = 8e-6
POLYNOMIAL_TERM = 3e-6
MATRIX_ENTRY = 1e-6
LEAN_REQUEST = 2e-3
UNCOUNTED_REQUEST = 2e-2
"""One whose answer gives no count of heartbeats."""
LEAN_HEARTBEAT = 1 / 7500

_NEVER = 1e12


class UnknownError(Exception):
    """Something cannot be computed here, or not cheaply."""


def at_most(size: float, limit: float) -> None:
    if size > limit:
        raise UnknownError


@dataclass
class Meter:
    spent: float = 0.0
    began: float = 0.0
    clock_seconds: float = math.inf

    def restart(self, clock_seconds: float) -> None:
        self.spent, self.began, self.clock_seconds = 0.0, time.monotonic(), clock_seconds

    def burn(self, work: float) -> None:
        self.spent += work

    def excuse(self, seconds: float) -> None:
        """Takes `seconds` off the clock, for a wait that was not the search's doing."""
        self.began += seconds

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.began

    @property
    def clock_left(self) -> float:
        return self.clock_seconds - self.elapsed

    @property
    def now(self) -> float:
        """The work so far. Once the backstop is reached, it is past every deadline."""
        return self.spent if time.monotonic() - self.began < self.clock_seconds else _NEVER


METER = Meter()
