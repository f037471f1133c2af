"""Quantified facts, and their instances."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.engine.compute.matching import Binding, match
from pipeline.engine.compute.polynomials import constant_term, leaves
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.reductions import Proven
from pipeline.engine.search.scheduler import Search
from pipeline.engine.search.scripts import exact
from pipeline.engine.terms.printing import argument
from pipeline.engine.terms.source import BY_KERNEL, applied, fun
from pipeline.engine.terms.tree import (
    BINDERS,
    COMPARISONS,
    CONNECTIVES,
    NAT,
    Term,
    bind,
    find,
    implies,
    is_discrete,
    number,
    replace,
    telescope,
    variable,
)

_NOT_PATTERNS = (*CONNECTIVES, *COMPARISONS, *BINDERS, "var", "+", "-", "*", "neg", "cast")


def is_application(term: Term) -> bool:
    return term.op == "app" and term[0].op in ("var", "const")


def membership(claim: Term) -> tuple[Term, Term, Term] | None:
    """`s`, `x` and `p`, of `∀ x, x ∈ s ↔ p` where `s` is a variable."""
    bound, premises, body = telescope(claim)
    if premises or body.op != "↔" or body[0].op != "∈":
        return None
    x, members = body[0].args
    return (members, x, body[1]) if bound == [x] and members.op == "var" else None


def definition(claim: Term) -> tuple[Term, Term] | None:
    """What `x = e`, `∀ x, f x = e` or `∀ x, x ∈ s ↔ p` defines, and as what."""
    bound, premises, body = telescope(claim)
    if (described := membership(claim)) and described[0].type.startswith("Set "):
        name, _, condition = described
        value = Term("setOf", name.type, (bind("fun", bound, condition),))
    elif premises or body.op != "=":
        return None
    elif bound:
        left, right = body.args
        if left.op != "app" or list(left.args[1:]) != bound:
            return None
        name, value = left[0], bind("fun", bound, right)
    else:
        name, value = body.args if body[0].op == "var" else body.args[::-1]
    return (name, value) if name.op == "var" and name not in (*value.free, *bound) else None


def _with_offset(index: Term) -> tuple[Term | None, int]:
    """`index` as a term plus a numeral, by steps that hold by definition."""
    if index.op == "num":
        return None, int(index.text)
    if index.op in ("+", "-", "*") and index.type == NAT:
        (a, i), (b, j) = map(_with_offset, index.args)
        if index.op != "*" and b is None and (index.op == "+" or i >= j or a is None):
            return a, max(0, i + j if index.op == "+" else i - j)
        if index.op == "*" and a is None:
            return b and number(i) * b, i * j
    return index, 0


def tidied(term: Term) -> Term:
    """Writes `f (2 * (n + 1) - 1)` as `f (2 * n + 1)`, which Lean takes for the same term."""
    term = term.over(map(tidied, term.args))
    if not is_application(term):
        return term
    indices = (_with_offset(arg) if arg.type == NAT else (arg, 0) for arg in term.args)
    return term.over((base + k if k else base) if base else number(k) for base, k in indices)


@dataclass(frozen=True)
class Rule:
    fact: Fact
    steps: tuple[Term, ...]
    """Its variables and premises, in order. The variables have names that no goal has."""
    unknowns: tuple[Term, ...]
    conclusion: Term

    @staticmethod
    def of(fact: Fact) -> "Rule":
        steps, unknowns, claim = [], list[Term](), fact.claim
        while (
            claim.op == "∀"
            or (claim.op == "→" and claim[1].has("∀"))
            or (claim.op == "→" and unknowns)
        ):
            step, claim = claim.args
            if step.type != "Prop" or step.op == "var":
                unknowns.append(variable(f"?{len(unknowns)}", step.type))
                step, claim = unknowns[-1], replace(claim, {step: unknowns[-1]})
            steps.append(step)
        return Rule(fact, tuple(steps), tuple(unknowns), claim)

    @property
    def premises(self) -> list[Term]:
        return [step for step in self.steps if step not in self.unknowns]

    @property
    def patterns(self) -> list[Term]:
        """What to match, best first: in a recurrence, the latest term."""

        def wanted(term: Term) -> bool:
            return term.op not in _NOT_PATTERNS and not term.free.isdisjoint(self.unknowns)

        def offset(term: Term) -> float:
            if leaves([term[-1]]) and leaves([term[-1]])[0].op == "-":
                return -1
            return float(constant_term(term[-1])) if term[-1].type == NAT else 0

        found = find([self.conclusion, *self.premises], wanted)
        return sorted(filter(is_application, found), key=offset, reverse=True) or found

    def matches(
        self, grounds: list[Term], patterns: list[Term], binding: Binding
    ) -> Iterator[Binding]:
        """Bindings that make some of `patterns` terms of `grounds`. They may be partial."""
        if not self.unknowns and self.conclusion[0] in grounds:
            yield {}
        for position, pattern in enumerate(patterns):
            if pattern.free.intersection(self.unknowns) <= binding.keys():
                continue
            for ground in grounds:
                fits = ground.op == pattern.op and (ground.op != "app" or ground[0] == pattern[0])
                found = match(pattern, ground, set(self.unknowns), binding) if fits else None
                if found is not None:
                    yield found
                    yield from self.matches(
                        grounds, patterns[:position] + patterns[position + 1 :], found
                    )

    def instance(self, search: Search, binding: Binding) -> Proven | None:
        """None if a premise is false there."""
        words, left = [self.fact.proof], list[Term]()
        for step in self.steps:
            given = replace(step, binding)
            truth = search.value(given) if step not in binding and not given.free else None
            if truth is False:
                return None
            if step in binding:
                words.append(argument(given))
            elif truth and is_discrete(given):
                words.append(BY_KERNEL)
            else:
                left.append(given)
                words.append(f"premise{len(left)}")
        names = [f"premise{k + 1}" for k in range(len(left))]
        while names and words[-1] == names[-1]:
            del words[-1], names[-1]
        text = fun(" ".join(names), applied(*words)) if names else applied(*words)
        return tidied(implies(left, replace(self.conclusion, binding))), exact(text)


def quantified_facts(goal: Goal) -> list[Rule]:
    return [rule for rule in map(Rule.of, goal.facts) if rule.unknowns]


def rules(search: Search, goal: Goal) -> list[Rule]:
    """The goal's quantified facts, and the equations of the definitions that it uses."""
    names = [term.text for term in goal.statement.walk() if term.op == "const"]
    equations = []
    for name in names:
        for equation in search.definitions.get(name, ()):
            if (fact := Fact(equation.name, equation.statement)) not in equations:
                equations.append(fact)
                names += [term.text for term in fact.claim.walk() if term.op == "const"]
    return quantified_facts(goal) + [Rule.of(fact) for fact in equations]
