"""An audit's verdicts, from a fresh process that runs none of the audited code."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from pydantic import Field, computed_field

from pipeline.lean.audit.compilation import Key, result_of
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.lean.install.environment import Environment
from pipeline.lean.process.worker import Opening
from pipeline.proof.data import Data

NO_THEOREM = "error: there is no theorem to audit"
NATIVE = "native_decide"
"""In `allow`, it stands for each axiom whose computation was run again and came out true."""


class AuditedTheorem(Data):
    name: str
    ok: bool
    status: Status
    axioms: tuple[str, ...] = ()
    chains: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each unwanted axiom, the declarations that lead from the theorem to it."""
    reasons: tuple[str, ...] = ()
    """Why it is not `ok`."""
    warnings: tuple[str, ...] = ()
    line: int | None = None
    module: str | None = None
    proof: str | None = None
    """What the engine found in place of a `sorry`, with `helpers`; or its `witness` against it."""
    helpers: str = ""
    witness: str | None = None
    answers: dict[str, str] = Field(default_factory=dict)
    """The value that it gives each definition that the challenge leaves as `sorry`."""

    def refused(self, status: Status, *reasons: str) -> "AuditedTheorem":
        update = {"ok": False, "status": status, "reasons": (*reasons, *self.reasons)}
        return self.model_copy(update=update)


class AuditReport(Data):
    ok: bool
    theorems: tuple[AuditedTheorem, ...] = ()
    messages: tuple[str, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def by_axiom(self) -> dict[str, int]:
        """How many theorems rest on each axiom."""
        used = [axiom for theorem in self.theorems for axiom in theorem.axioms]
        return {axiom: used.count(axiom) for axiom in sorted(set(used))}


@dataclass(frozen=True)
class Judgement:
    theorems: dict[Key, AuditedTheorem] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def unfinished(error: Exception) -> str:
    return f"error: the kernel's replay did not finish: {error}"


def report(
    theorems: Sequence[AuditedTheorem], messages: Sequence[str], has_errors: bool
) -> AuditReport:
    """`ok` takes at least one theorem, every theorem accepted, and no error."""
    if not theorems and not has_errors:
        messages = [*messages, NO_THEOREM]
    ok = bool(theorems) and not has_errors and all(theorem.ok for theorem in theorems)
    return AuditReport(ok=ok, theorems=tuple(theorems), messages=tuple(messages))


def judge(
    checker: Checker,
    environment: Environment,
    imports: tuple[str, ...],
    constants: str,
    theorems: Sequence[Key],
    seconds: float,
    allow: Collection[str] = (),
    challenge: str | None = None,
    *,
    has_answers: bool = False,
) -> Judgement:
    """Replays `constants` on `imports`. Raises `LimitError` or `CrashError` if it can't finish.

    To print an answer, the process needs the imports' notation. It still runs none of the file.
    """
    opening = Opening(imports, elaborates=has_answers, add_lemma=False)
    with checker.pool.fresh(environment, opening) as worker:
        findings = result_of(
            worker, seconds, "audit", constants=constants, theorems=theorems, challenge=challenge
        )
    judgement, asked = Judgement(), set(theorems)
    for finding in findings:
        if finding["is_axiom"] and not finding["faults"]:
            name = finding["name"]
            judgement.notes.append(f"warning: the axiom `{name}` is declared; no theorem uses it")
            continue
        chains = {c[-1]: tuple(c) for c in finding["chains"] if c[-1] not in allow}
        reasons = [*finding["faults"], *map(_rests_on, chains.values())]
        key = tuple(finding["key"])
        if reasons or key in asked:
            judgement.theorems[key] = AuditedTheorem(
                name=finding["name"],
                ok=not reasons,
                status=Status.REJECTED if reasons else Status.PROVED,
                axioms=finding["axioms"],
                chains=chains,
                reasons=tuple(reasons),
                answers=dict(finding["answers"]),
            )
    return judgement


def _rests_on(chain: tuple[str, ...]) -> str:
    what = "`sorry`" if chain[-1] == "sorryAx" else f"the axiom `{chain[-1]}`"
    return f"it rests on {what}: {' → '.join(chain)}"
