"""Has Lean try what the search proposes, and charges the work to the budget."""

import logging
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from pipeline.engine.search.scripts import Script
from pipeline.engine.terms.reading import read_term
from pipeline.engine.terms.tree import Term
from pipeline.engine.work import LEAN_HEARTBEAT, LEAN_REQUEST, METER, UNCOUNTED_REQUEST
from pipeline.lean.check.checker import Answer
from pipeline.lean.check.obligation import Obligation, Status, Verdict

LOG = logging.getLogger("pipeline.engine")

# Heartbeats do not stop all of Lean. The clock does, but at the cost of a restart, so it waits.
_GRACE_SECONDS = 1.0
_LEAST_WORK = 0.4
_LEMMAS = 4


def gist(error: str) -> str:
    """One line for the log, without the state that `grind` prints."""
    return " ".join(error.split("[grind]")[0].split())


class Lean(Protocol):
    """What the engine needs of a `Checker`, and of lemma search."""

    def check(self, obligation: Obligation, timeout: float) -> Verdict: ...

    def ask(
        self,
        op: str,
        obligation: Obligation,
        fields: Mapping[str, object] | None = None,
        *,
        timeout: float,
        cached: bool,
    ) -> Answer: ...

    def lemmas_for(self, goal: str, count: int, where: Obligation) -> list[str]: ...


class Outcome(NamedTuple):
    error: str | None
    work: float
    result: Any = None
    """What else the request was for: of a trial nothing, of an export the goal that is left."""


@dataclass(frozen=True)
class Trials:
    lean: Lean
    setting: Obligation
    """Its context and definitions are those of every trial."""
    patience: float
    """How many seconds on the clock are allowed for one of work."""

    def _timeout(self, work: float) -> float:
        slowness = max(self.patience, METER.elapsed / (METER.spent + _GRACE_SECONDS))
        return min(METER.clock_left, (max(work, 0) + _GRACE_SECONDS) * slowness)

    def _ask(self, op: str, asked: Obligation, work: float, **fields: object) -> Outcome:
        """Has Lean spend about `work` on `op`, and charges what it did spend."""
        if (timeout := self._timeout(work)) <= 0:
            return Outcome("the time is up", 0)
        # A power of two, so that the same request is found in the cache another day.
        fields["limit"] = 2 ** round(math.log2(max(work, _LEAST_WORK) / LEAN_HEARTBEAT))
        answer = self.lean.ask(op, asked, fields, timeout=timeout, cached=True)
        most = max(work, 0) + _GRACE_SECONDS
        if answer.refusal:
            spent = most if answer.refusal is Status.TIMEOUT else UNCOUNTED_REQUEST
            outcome = Outcome(" ".join(answer.messages), spent)
        else:
            counted = answer.result["heartbeats"] * LEAN_HEARTBEAT
            outcome = Outcome(answer.result["error"], min(counted, most), answer.result["result"])
        METER.burn(LEAN_REQUEST + outcome.work)
        return outcome

    def run(self, signature: str, proof: Script, work: float) -> Outcome:
        """Tries `proof` of a theorem with `signature`, in about `work`."""
        # The namespace keeps the helpers apart from whatever the context declares.
        text = "\n\n".join(["namespace Own", *proof.helpers, f"theorem trial {signature} :="])
        explain = LOG.isEnabledFor(logging.DEBUG)
        return self._ask("trial", self.setting, work, text=f"{text} {proof.term}", explain=explain)

    def left_after(self, statement: str, proof: Script, work: float) -> Term | None:
        """The one goal that `proof` leaves of `statement`."""
        asked = self.setting.model_copy(update={"statement": statement, "proof": proof.term})
        left = self._ask("export_after", asked, work).result
        return read_term(left["terms"][0]) if left else None

    def lemmas_for(self, statement: str) -> list[str]:
        """The names of the lemmas that are likeliest to prove `statement`."""
        METER.burn(UNCOUNTED_REQUEST)
        return self.lean.lemmas_for(statement, _LEMMAS, self.setting)
