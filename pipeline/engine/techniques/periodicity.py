"""Recurrences modulo m: the last few residues are a state, and some state must come again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import product

from pipeline.engine.compute.values import orbit
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.lemmas import Lemma, lemma, named_by_content
from pipeline.engine.search.quantified import Rule, is_application, rules, tidied
from pipeline.engine.search.reductions import Proven, adding, generalized, side_claim
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, exact, have, script
from pipeline.engine.techniques.closed_forms import first_terms, has_far_index
from pipeline.engine.techniques.residues import Reduction, common_modulus, modular_terms
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.source import BY_KERNEL, applied, by, call, chained, fun, typed
from pipeline.engine.terms.tree import (
    INTEGERS,
    NAT,
    Term,
    bind,
    find,
    implies,
    joined,
    number,
    replace,
    telescope,
    variable,
)
from pipeline.engine.work import UnknownError, at_most

_MAX_STATES = 1600
_MAX_ORDER = 4
_LATEST_START = 3
_MAX_VALUES = 30

State = tuple[int, ...]


def _fibonacci() -> Rule:
    n = variable("n", NAT)
    first, second, third = (Term("Nat.fib", NAT, (index,)) for index in (n, n + 1, n + 2))
    return Rule.of(Fact("@Nat.fib_add_two", bind("∀", [n], third.eq(first + second))))


def _is_term(term: Term) -> bool:
    return is_application(term) or (term.op == "Nat.fib" and bool(term.args))


@dataclass(frozen=True)
class _Recurrence:
    """Each of `parts` at `n + 1` is the same place of `steps` at `n`. `n` counts from `first`."""

    n: Term
    first: int
    parts: list[Term]
    steps: list[Term]
    rule: Lemma
    """The one step that does not hold by definition."""


def _recurrences(search: Search, setting: Goal, sample: Term) -> Iterator[_Recurrence]:
    n = setting.fresh_variable("n", NAT)
    given = (
        [_fibonacci()] if sample.op == "Nat.fib" else rules(search, setting.aiming(sample.eq(0)))
    )
    for first, order, rule in product(range(_LATEST_START + 1), range(1, _MAX_ORDER + 1), given):
        *parts, latest = (sample.at(n + k if k else n) for k in range(first, first + order + 1))
        for binding in rule.matches([latest], rule.patterns, {}):
            instance = len(binding) == len(rule.unknowns) and rule.instance(search, binding)
            if not instance or (equation := telescope(instance[0])[2]).op != "=":
                continue
            if equation[0] != latest or not set(find([equation[1]], _is_term)) <= set(parts):
                continue
            opened = setting.declaring(n).aiming(equation)
            lines, opened = adding(opened, [instance])
            if not (rest := search.routine().lemma(opened.using(opened.facts[-1:]))):
                continue
            proved = lemma(opened.using(setting.facts), lines + rest.exact())
            steps = [*parts[1:], equation[1]]
            if n in replace(equation[1], dict.fromkeys(parts, number(0, sample.type))).free:
                counter = n.cast(sample.type)
                parts, steps = [*parts, counter], [*steps, counter + 1]
            yield _Recurrence(n, first, parts, steps, proved)


def _listed(proofs: list[str]) -> str:
    """Two lists are equal, from proofs that their members are."""
    return reduce(
        lambda rest, one: call("congr", call("congrArg", "List.cons", one), rest),
        reversed(proofs),
        "rfl",
    )


def _list(members: list[Term]) -> str:
    return f"[{', '.join(map(show, members))}]"


class _Orbit:
    """The states of a recurrence modulo `modulus`, up to the first that comes again."""

    def __init__(
        self, search: Search, setting: Goal, recurrence: _Recurrence, modulus: int
    ) -> None:
        self.search, self.setting, self.recurrence = search, setting, recurrence
        self.modulus = modulus
        self.reduction = Reduction(search, setting, modulus)
        self.steps = [self.reduction.reduced(step, modulus) for step in recurrence.steps]
        found = self.reduction.moduli
        if self.reduction.orders or not found.keys() <= set(recurrence.parts):
            raise UnknownError
        if any(modulus % own for own in found.values()):
            raise UnknownError
        for part in recurrence.parts:
            self.reduction.reduced(part, modulus)
        self.residues = [self.reduction.residue(part) for part in recurrence.parts]
        self.origins = [replace(part, {recurrence.n: number(0)}) for part in recurrence.parts]
        self.values = self._first_values()
        self.states, self.start = self._run(tuple(value % modulus for value in self.values))
        self.period = len(self.states) - self.start
        states = [list(state) for state in self.states]
        self.listing = f"({states} : List (List {recurrence.parts[0].type}))"
        self.name = named_by_content("orbit", self.listing)

    def _first_values(self) -> list[int]:
        first, parts = self.recurrence.first, self.recurrence.parts
        values = [self.search.value(origin) for origin in self.origins]
        if values[0] is None:
            order = sum(map(_is_term, parts))
            known = first_terms(self.search, self.setting, parts[0], first + order)[first:]
            values[:order] = [self.search.value(term) for term in known]
        if None in values:
            raise UnknownError
        return values

    def _run(self, first: State) -> tuple[list[State], int]:
        evaluator, steps = self.search.evaluator(), [s.term % self.modulus for s in self.steps]

        def following(state: State) -> State:
            values = dict(zip(self.residues, state, strict=True))
            return tuple(evaluator.required(step, values) for step in steps)

        return orbit(first, following, _MAX_STATES)

    def followed(self) -> Script | None:
        """`have orbit`, that the sequence follows these states."""
        n, parts, modulus = self.recurrence.n, self.recurrence.parts, self.modulus
        type, reduce_by = parts[0].type, f"(· % {modulus})"
        known = zip(self.origins, self.values, strict=True)
        starts = [self.search.lemma(self.setting.aiming(tidied(o).eq(v))) for o, v in known]
        if not all(starts):
            return None
        support = script(
            helpers=[f"noncomputable def {self.name} := {self.listing}", *self.reduction.helpers]
        )
        support = sum((start.support for start in starts if start), support)
        members = {r: variable(f"(state.getD {k} 0)", type) for k, r in enumerate(self.residues)}
        following = [replace(step.term, members) % modulus for step in self.steps]
        rule = call("congrArg", reduce_by, f"({self.recurrence.rule.at()})")
        last = sum(map(_is_term, parts)) - 1
        steps = [
            typed(chained(rule, step.proof) if k == last else step.proof, self._step_claim(k))
            for k, step in enumerate(self.steps)
        ]
        proof = applied(
            "Engine.follows",
            f"({fun(f'state : List {type}', _list(following))})",
            _listed([call("congrArg", reduce_by, f"({start.at()})") for start in starts if start]),
            f"({fun(n, _listed(steps))})",
            BY_KERNEL,
        )
        states = fun(f"{n.text} : Nat", _list([part % modulus for part in parts]))
        claim = applied("Engine.Follows", f"({states})", self.name, self.start)
        return support + self.recurrence.rule.support + f"have orbit : {claim} := {proof}"

    def _step_claim(self, place: int) -> Term:
        n, parts, modulus = self.recurrence.n, self.recurrence.parts, self.modulus
        residues = {r: part % modulus for r, part in zip(self.residues, parts, strict=True)}
        later = tidied(replace(parts[place], {n: n + 1}))
        return (later % modulus).eq(replace(self.steps[place].term, residues) % modulus)

    def _at_known(self, term: Term, residue: int) -> Script:
        """Through a variable index: Lean would try to compute a closed term of the sequence."""
        n, first, index = self.recurrence.n, self.recurrence.first, term[-1]
        step = index - first if first else index
        claim = (self.recurrence.parts[0] % self.modulus).eq(residue)
        general = bind("∀", [n], implies([n.eq(step)], claim))
        at_n = applied("orbit.at", n, "rfl", by("subst same; decide +kernel"))
        lines = script(f"have general : {show(general)} := {fun(f'{n.text} same', at_n)}")
        reached = applied("general", step, "rfl")
        if not first:
            return lines + f"exact {reached}"
        late = by("decide +kernel", index.ge(first))
        return lines + f"have reached := {reached}" + f"rwa [Nat.sub_add_cancel {late}] at reached"

    def _place(self, index: int) -> int:
        step = index - self.recurrence.first
        return step if step < self.start else self.start + (step - self.start) % self.period

    def _by_remainder(self, term: Term) -> Proven | None:
        """The facts may say where in the cycle the index is, without saying what it is."""
        index, first = term[-1], self.recurrence.first
        facts = (f for f in self.setting.facts if f.claim.free <= index.free)
        about = self.setting.using(facts).aiming(index.ge(first + self.start)).trimmed()
        for point in self.search.solutions(about.variables, about.terms):
            sample = self.search.evaluator().value(index, point)
            known = about.target & (index % self.period).eq(sample % self.period)
            if not (proof := side_claim(self.search, about, known)):
                return None
            step, place = index - first if first else index, self._place(sample)
            placed = f"{applied('Engine.place', self.start, len(self.states), step)} = {place}"
            length = f"show {self.name}.length = {len(self.states)} by decide +kernel"
            listed = by(f"rw [{length}, placed]; decide +kernel")
            residue = number(self.states[place][0], term.type)
            return (term % self.modulus).eq(residue), have(Fact("known", known), proof) + script(
                f"have placed : {placed} := by unfold Engine.place; split <;> omega",
                f"have reached := {applied('orbit.at', step, 'rfl', listed, known=residue)}",
                "rwa [Nat.sub_add_cancel (by omega)] at reached" if first else "exact reached",
            )
        return None

    def residue_of(self, term: Term) -> Proven:
        """What `orbit` says of a term of the sequence."""
        index, first, residue = term[-1], self.recurrence.first, term % self.modulus
        if (known := self.search.value(index)) is not None:
            listed = self.states[self._place(known)][0]
            return residue.eq(listed), self._at_known(term, listed)
        if settled := self._by_remainder(term):
            return settled
        values = sorted({state[0] for state in self.states})
        at_most(len(values), _MAX_VALUES)
        value = variable("value", term.type)
        test = bind("fun", [value], joined("∨", (value.eq(each) for each in values)))
        claim = replace(test[1], {value: residue})
        if not first:
            return claim, exact("orbit.always", test, index, "rfl", BY_KERNEL)
        reached = applied("orbit.always", test, index - first, "rfl", BY_KERNEL)
        lines = script("intro late", f"have reached := {reached}")
        return implies([index.ge(first)], claim), lines + "rwa [Nat.sub_add_cancel late] at reached"


def propose(search: Search, goal: Goal) -> Proposals:
    def is_remote(term: Term) -> bool:
        return (
            _is_term(term)
            and term.type in INTEGERS
            and term[-1].type == NAT
            and (term[-1].integer is None or has_far_index(term))
        )

    remote = find(goal.terms, is_remote)
    reducing = modular_terms(goal)
    # A remainder of the index alone would only lengthen the cycle.
    reducing = [t for t in reducing if find([t], _is_term)] or reducing
    modulus = common_modulus(reducing)
    if not remote or modulus == 1:
        return
    remote = [term for term in remote if term.args[:-1] == remote[0].args[:-1]]
    setting = goal.using(f for f in goal.facts if not any(t in remote for t in f.claim.walk()))
    if not (recurrence := next(_recurrences(search, setting, remote[0]), None)):
        return
    cycle = _Orbit(search, setting, recurrence, modulus)
    if not (lines := cycle.followed()):
        return
    added, goal = adding(goal, map(cycle.residue_of, remote))
    plain = goal.using(fact for fact in goal.facts if not fact.claim.has("∀"))
    if rest := generalized(search, plain, remote, "y"):
        yield lines + added + rest
