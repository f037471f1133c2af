"""Nested loops that test each condition as early as they can, and so are dynamic programs.

After each counter, all that the later loops need of the earlier ones is reduced to a few numbers,
the state. Python and the kernel both compute the later loops once for each state.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.engine.compute.evaluator import Evaluator
from pipeline.engine.techniques.kernel_code.loops import nested
from pipeline.engine.techniques.kernel_code.primitives import decision, natural_number
from pipeline.engine.terms.source import applied, call, fun, tupled
from pipeline.engine.terms.tree import (
    BINDERS,
    NAT,
    TRUE,
    Term,
    bind,
    in_order,
    joined,
    parts,
    replace,
    variable,
)
from pipeline.engine.work import at_most


class _Stage(NamedTuple):
    counter: Term
    span: range
    condition: Term
    """The conditions that this counter is the last of, as they were given."""
    test: Term
    """The same, in terms of the state."""
    computed: dict[Term, Term]
    """The numbers that are added to the state here."""
    state: list[Term]
    """All that the later stages use."""


def _known_parts(terms: list[Term], known: set[Term]) -> list[Term]:
    """The largest compound numbers that can be computed from `known`."""
    found: dict[Term, None] = {}

    def visit(term: Term) -> None:
        if term.type == NAT and term.args and term.free and term.free <= known:
            found[term] = None
        elif term.op not in BINDERS:
            for argument in term.args:
                visit(argument)

    for term in terms:
        visit(term)
    return list(found)


def _rearranged(source: Term, wanted: Term) -> str:
    """A function from a conjunction to another of the same parts."""

    def paths(claim: Term, path: str) -> dict[Term, str]:
        if claim.op != "∧":
            return {claim: path}
        return paths(claim[0], f"{path}.1") | paths(claim[1], f"{path}.2")

    def built(claim: Term) -> str:
        return tupled(*map(built, claim.args)) if claim.op == "∧" else known[claim]

    known = paths(source, "h") | {TRUE: "trivial"}
    return fun("h", built(wanted))


@dataclass
class Program:
    """The sum of `value` where `condition` holds, over all values of the counters of `loops`."""

    loops: tuple[tuple[Term, range], ...]
    condition: Term
    value: Term
    steps: int = 0
    """How many values of a counter have been tried."""
    _stages: list[_Stage] = field(default_factory=list)
    _totals: dict[tuple[int, ...], int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        waiting = {part: part for part in parts("∧", self.condition)}
        self._result, known = self.value, set[Term]()
        for counter, span in self.loops:
            known.add(counter)
            ready = {part: test for part, test in waiting.items() if test.free <= known}
            later = [*(test for part, test in waiting.items() if part not in ready), self._result]
            named = {
                term: variable(f"s{len(known) + index}'", NAT)
                for index, term in enumerate(_known_parts(later, known))
            }
            waiting = {p: replace(test, named) for p, test in waiting.items() if p not in ready}
            self._result = replace(self._result, named)
            known |= set(named.values())
            state = in_order(self._result.free.union(*(t.free for t in waiting.values())) & known)
            condition, test = joined("∧", ready), joined("∧", ready.values())
            computed = {name: term for term, name in named.items()}
            self._stages.append(_Stage(counter, span, condition, test, computed, state))

    def totals(self, evaluator: Evaluator, most_steps: float) -> list[int]:
        """The sum at each value of the first counter."""

        def at(depth: int, values: dict[Term, int]) -> int:
            self.steps += 1
            at_most(self.steps, most_steps)
            stage = self._stages[depth]
            if not evaluator.required(stage.test, values):
                return 0
            values |= {
                name: evaluator.required(term, values) for name, term in stage.computed.items()
            }
            if depth + 1 == len(self._stages):
                return int(evaluator.required(self._result, values))
            key = (depth, *(values[name] for name in stage.state))
            if key not in self._totals:
                counter, span = self.loops[depth + 1]
                self._totals[key] = sum(at(depth + 1, {**values, counter: k}) for k in span)
            return self._totals[key]

        first, span = self.loops[0]
        return [at(0, {first: k}) for k in span]

    def code(self) -> str:
        """The body of the outermost loop."""
        code = natural_number(self._result).code
        for stage in reversed(self._stages):
            for name, term in reversed(stage.computed.items()):
                code = call("force", natural_number(term).code, fun(name, code))
            code = call("branch", decision(stage.test).code, code, 0)
            if stage is not self._stages[0]:
                code = nested([(stage.counter, stage.span)], code)
        return code

    def proof(self, plain: str) -> list[str]:
        """Tactics that show the plain loops to be `code`. `plain` gives their body as an `if`."""
        lines, tested = ["refine Only.always ?_"], TRUE
        for stage in self._stages:
            decides = f"({fun(stage.counter, decision(stage.condition).proof)})"
            condition = bind("fun", [stage.counter], stage.condition)
            lines += [
                f"refine {applied('Only.loop', condition, decides, fun(stage.counter, '?_'))}"
            ]
            lines += ["refine Only.forced ?_"] * len(stage.computed)
            tested &= stage.condition
        same = tupled(_rearranged(self.condition, tested), _rearranged(tested, self.condition))
        fast = natural_number(self.value).proof
        leaf = applied("Only.leaf", plain, same, fast, q=self.condition, value=self.value)
        return [*lines, f"exact {leaf}"]
