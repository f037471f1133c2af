"""Decides each constraint, pass or fail, by a theorem that the kernel checks."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial

from pipeline.errors import InputError, UnavailableError
from pipeline.gate.evaluation import Evaluation, IncompleteError, ZeroDivisor
from pipeline.gate.expressions import parse
from pipeline.gate.numbers import TooLargeError
from pipeline.gate.spec import Constraint, Spec, read_answer
from pipeline.lean.audit.file import audit_source
from pipeline.lean.check.checker import Checker
from pipeline.markdown import one_line
from pipeline.proof.data import Data
from pipeline.threads import gather, spawn

GATE_FILE = "Gate.lean"
MAX_OBLIGATIONS = 20_000
_AXIOMS = {"propext", "Quot.sound"}
_HEADER = "/-! Each decision of the gate, with every number scaled to an integer. -/\n"


class Feasibility(StrEnum):
    """Worst last."""

    FEASIBLE = "feasible"
    INCOMPLETE = "incomplete"
    INFEASIBLE = "infeasible"


class Outcome(Data):
    name: str
    expr: str
    status: Feasibility
    detail: str = ""
    obligations: int = 0


class Decision(Data):
    status: Feasibility
    constraints: tuple[Outcome, ...]
    values: dict[str, str]
    """Each metric, as an exact fraction."""
    lean: str

    @property
    def faults(self) -> list[str]:
        failing = (c for c in self.constraints if c.status is not Feasibility.FEASIBLE)
        return [f"{c.name} ({c.expr}): {c.detail}" for c in failing]


def decide(checker: Checker, spec: Spec, answer: str, name: str) -> Decision:
    """`answer` is JSON text, which messages call `name`."""
    fields = read_answer(answer, name) | read_answer(spec.given, "given")
    outcomes, theorems, values = [], [], {}
    try:
        for number, constraint in enumerate(spec.constraint, 1):
            outcome, own = _constraint(number, constraint, fields)
            outcomes.append(outcome)
            theorems += own
        for metric in spec.metric:
            try:
                values[metric.name] = str(
                    Evaluation(parse(metric.expr, condition=False), fields).value()
                )
            except (IncompleteError, ZeroDivisor) as error:
                detail = str(error) if isinstance(error, IncompleteError) else "it divides by zero"
                missing = Feasibility.INCOMPLETE
                outcomes.append(
                    Outcome(name=metric.name, expr=metric.expr, status=missing, detail=detail)
                )
    except TooLargeError as error:
        raise InputError(f"{name}: {error}.") from error
    if len(theorems) > MAX_OBLIGATIONS:
        raise InputError(f"{name} makes over {MAX_OBLIGATIONS:,} obligations. Split the spec.")
    lean = "\n".join([_HEADER, *theorems])
    if theorems:
        # The theorems are independent, so each worker takes a share of a long file.
        shares = min(checker.jobs, 1 + len(theorems) // 100)
        gather([spawn(partial(_confirm, checker, theorems[n::shares])) for n in range(shares)])
    status = max((outcome.status for outcome in outcomes), key=list(Feasibility).index)
    return Decision(status=status, constraints=tuple(outcomes), values=values, lean=lean)


def _constraint(
    number: int, constraint: Constraint, fields: Mapping[str, object]
) -> tuple[Outcome, list[str]]:
    def outcome(status: Feasibility, detail: str, obligations: int) -> Outcome:
        about = constraint.model_dump(include={"name", "expr"})
        return Outcome(**about, status=status, detail=detail, obligations=obligations)

    def theorem(name: str, proposition: str) -> str:
        return f"theorem c{number}_{name} : {proposition} := by decide +kernel\n"

    evaluation = Evaluation(parse(constraint.expr, condition=True), fields, constraint.tolerance)
    try:
        claims = evaluation.claims()
    except IncompleteError as error:
        return outcome(Feasibility.INCOMPLETE, str(error), 0), []
    except ZeroDivisor as zero:
        theorems, detail = [theorem("divides_by_zero", zero.fact.lean)], "it divides by zero"
    else:
        theorems = [
            theorem(f"{n}_holds", claim.lean)
            if claim.holds
            else theorem(f"{n}_fails", (~claim).lean)
            for n, claim in enumerate(claims)
        ]
        failed = [str(n) for n, claim in enumerate(claims) if not claim.holds]
        where = f" at entry {', '.join(failed[:10])}, counting from 0" if len(claims) > 1 else ""
        detail = f"it is violated{where}" if failed else ""
    theorems += [theorem(f"divisor_{n}", fact.lean) for n, fact in enumerate(evaluation.divisors)]
    theorems[0] = f"-- {one_line(constraint.name)}: {one_line(constraint.expr)}\n{theorems[0]}"
    status = Feasibility.INFEASIBLE if detail else Feasibility.FEASIBLE
    return outcome(status, detail, len(theorems)), theorems


def _confirm(checker: Checker, theorems: list[str]) -> None:
    report = audit_source(checker, "\n".join(theorems))
    sound = [t for t in report.theorems if t.ok and set(t.axioms) <= _AXIOMS]
    if not report.ok or len(sound) != len(theorems):
        reasons = [*report.messages, *(why for t in report.theorems for why in t.reasons)]
        raise UnavailableError(
            f"Lean did not confirm the gate's arithmetic, so nothing is decided: {reasons[:1]}. "
            "Split any very long constraint, or run `prove doctor`."
        )
