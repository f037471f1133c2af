"""A plan: tagged steps, the scopes that they stand in, and the rules that make it a DAG."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

import networkx as nx
from pydantic import BeforeValidator, StringConstraints

from pipeline.proof.data import Data

ROOT = "root"


def statement_name(step: str) -> str:
    """What Proof.lean calls the statement of `step`."""
    return f"{step}_statement"


def step_id(value: object) -> object:
    """People and models write `3`, `s3` and `Step 3` for S3."""
    match = re.fullmatch(r"(?:step|s)?[ _]?(\d+[a-z]?)", str(value).strip().lower())
    return f"S{match[1]}" if match else value


# Ids become Lean names and file names, so their form is fixed.
StepId = Annotated[
    str, StringConstraints(pattern=r"^(S[0-9]{1,4}[a-z]?|root)$"), BeforeValidator(step_id)
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Tag(StrEnum):
    COMPUTE = "compute"
    EASY = "easy-verify"
    HARD = "hard-verify"


class ScopeKind(StrEnum):
    SUPPOSE = "suppose"
    CHOOSE = "choose"
    CASE = "case"
    WLOG = "wlog"
    INDUCTION = "induction"
    CONTRADICTION = "contradiction"

    @property
    def may_be_impossible(self) -> bool:
        """Whether a sound proof can assume this and find that it never holds."""
        return self in (ScopeKind.CASE, ScopeKind.CONTRADICTION)


class Scope(Data):
    id: Text
    kind: ScopeKind
    assumes: Text
    within: str | None = None


class Step(Data):
    id: StepId
    claim: Text
    tag: Tag = Tag.HARD
    depends_on: tuple[StepId, ...] = ()
    scope: str | None = None
    closes: tuple[str, ...] = ()
    proof: str = ""
    """The argument in prose, where it came with the plan."""
    lines: tuple[int, ...] = ()
    """The lines of someone else's proof that `proof` quotes."""


class Conclusion(Data):
    """How the steps settle the problem."""

    depends_on: tuple[StepId, ...] = ()
    proof: Text
    lines: tuple[int, ...] = ()


class PlanError(ValueError):
    """A plan breaks a rule. The message is written for its author."""


class Plan(Data):
    sketch: str = ""
    answer: str | None = None
    scopes: tuple[Scope, ...] = ()
    steps: tuple[Step, ...] = ()
    conclusion: Conclusion | None = None
    """Absent when the plan only reaches a partial result."""

    def enclosing(self, scope: str | None) -> tuple[Scope, ...]:
        """`scope` and the scopes around it, outermost first."""
        by_id = {s.id: s for s in self.scopes}
        chain: list[Scope] = []
        while scope is not None:
            if scope not in by_id:
                raise PlanError(f"scope {scope} is not declared")
            if by_id[scope] in chain:
                raise PlanError(f"scope {scope} lies within itself")
            chain.append(by_id[scope])
            scope = by_id[scope].within
        return tuple(reversed(chain))

    def closed_claim(self, step: Step) -> str:
        """The claim with its standing assumptions, so that it is true or false on its own."""
        assumptions = [scope.assumes.rstrip(". ") + "." for scope in self.enclosing(step.scope)]
        return " ".join([*assumptions, "Then:", step.claim]) if assumptions else step.claim

    def ordered(self) -> list[Step]:
        """The steps, parents first and otherwise as written."""
        position = {step.id: index for index, step in enumerate(self.steps)}
        order = nx.lexicographical_topological_sort(self._graph(), key=position.__getitem__)
        return [self.steps[position[name]] for name in order]

    def check(self, open_ended: Iterable[str] = ()) -> None:
        """Raises `PlanError` unless this is a DAG. Scopes in `open_ended` need no closing step."""
        _require_distinct("step", [step.id for step in self.steps])
        _require_distinct("scope", [scope.id for scope in self.scopes])
        steps = {step.id: step for step in self.steps}
        if ROOT in steps:
            raise PlanError("`root` names the problem itself; call the steps S1, S2, …")
        if not steps and self.conclusion is None:
            raise PlanError("the plan has neither steps nor a conclusion")
        citing = list(self.steps)
        if self.conclusion:
            citing.append(Step(id=ROOT, claim=ROOT, depends_on=self.conclusion.depends_on))
        for step in citing:
            self._check_citations(step, steps)
        if cycle := next(nx.simple_cycles(self._graph()), None):
            raise PlanError(f"the steps form a cycle: {' → '.join([*cycle, cycle[0]])}")
        for scope in self.scopes:
            self.enclosing(scope.id)
            closers = sum(scope.id in step.closes for step in self.steps)
            if closers > 1 or (closers == 0 and scope.id not in open_ended):
                raise PlanError(f"scope {scope.id} needs one step that closes it, not {closers}")

    def _check_citations(self, step: Step, steps: dict[str, Step]) -> None:
        for closed in step.closes:
            if self.enclosing(closed)[-1].within != step.scope:
                raise PlanError(f"{step.id} closes {closed}, so it must stand just outside it")
        visible = {None, *(scope.id for scope in self.enclosing(step.scope)), *step.closes}
        for parent in step.depends_on:
            if parent not in steps:
                raise PlanError(f"{step.id} depends on {parent}, which is not a step")
            if steps[parent].scope not in visible:
                raise PlanError(
                    f"{step.id} uses {parent} outside its scope {steps[parent].scope}; "
                    "only the step that closes a scope may do that"
                )

    def _graph(self) -> "nx.DiGraph[str]":
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(step.id for step in self.steps)
        graph.add_edges_from((parent, s.id) for s in self.steps for parent in s.depends_on)
        return graph


def _require_distinct(kind: str, ids: list[str]) -> None:
    if repeated := [name for name, count in Counter(ids).items() if count > 1]:
        raise PlanError(f"more than one {kind} is called {repeated[0]}")
