"""Elaborated statements as trees, without their instances and implicit arguments."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import reduce
from itertools import count
from typing import ClassVar, final
from weakref import WeakValueDictionary

from pipeline.engine.work import MAKING_A_TERM, METER, VISITING_A_TERM, at_most

NAT, INT, RAT, REAL, COMPLEX = "Nat", "Int", "Rat", "Real", "Complex"
PROP = "Prop"
INTEGERS = (NAT, INT)
ORDERED_FIELDS = (RAT, REAL)
FIELDS = (RAT, REAL, COMPLEX)
ORDERED = (*INTEGERS, *ORDERED_FIELDS)
NUMBERS = (*INTEGERS, *FIELDS)
"""Each has a cast into those after it."""

BINDERS = ("∀", "∃", "fun")
COMPARISONS = ("=", "≤", "<")
CONNECTIVES = ("¬", "∧", "∨", "→", "↔")


_MAX_SIZE = 30_000
_MAX_NUMERAL_BITS = 14_000
"""Python refuses to print a longer one."""


@final
class Term:
    """`op` is a symbol, one of `var`, `num`, `const`, `app`, `cast`, `opaque`, or a Lean name.

    Equal terms are one object, and are never changed. Making one that is too large to print raises
    `UnknownError`.
    """

    __slots__ = ("__weakref__", "_hash", "args", "free", "op", "size", "text", "type")
    _made: ClassVar[WeakValueDictionary[object, Term]] = WeakValueDictionary()

    op: str
    type: str
    args: tuple[Term, ...]
    text: str
    """The name of a `var` or `const`, the digits of a `num`, or the source of an `opaque`."""
    free: frozenset[Term]
    size: int
    """How many subterms it has, each counted as often as it occurs."""
    _hash: int

    def __new__(cls, op: str, type: str, args: tuple[Term, ...] = (), text: str = "") -> Term:
        METER.burn(MAKING_A_TERM)
        key = (op, type, args, text)
        if (known := cls._made.get(key)) is not None:
            return known
        term = super().__new__(cls)
        term.op, term.type, term.args, term.text = key
        term.size, term._hash = 1 + sum(arg.size for arg in args), hash(key)
        at_most(term.size, _MAX_SIZE)
        free = frozenset[Term]().union(*(arg.free for arg in args))
        term.free = (
            frozenset({term}) if op == "var" else free - {args[0]} if op in BINDERS else free
        )
        cls._made[key] = term
        return term

    def __repr__(self) -> str:
        return f"Term{(self.op, self.type, self.args, self.text)}"

    def __hash__(self) -> int:
        return self._hash

    def __getitem__(self, index: int) -> Term:
        return self.args[index]

    def _with(self, op: str, other: Term | int, result: str | None = None) -> Term:
        right = number(other, self.type) if isinstance(other, int) else other
        return Term(op, result or self.type, (self, right))

    def __add__(self, other: Term | int) -> Term:
        return self._with("+", other)

    def __sub__(self, other: Term | int) -> Term:
        return self._with("-", other)

    def __mul__(self, other: Term | int) -> Term:
        return self._with("*", other)

    def __truediv__(self, other: Term | int) -> Term:
        return self._with("/", other)

    def __mod__(self, other: Term | int) -> Term:
        return self._with("%", other)

    def __pow__(self, other: Term | int) -> Term:
        return self._with("^", number(other) if isinstance(other, int) else other)

    def __neg__(self) -> Term:
        return Term("neg", self.type, (self,))

    def __invert__(self) -> Term:
        return Term("¬", PROP, (self,))

    def __and__(self, other: Term) -> Term:
        return self._with("∧", other)

    def __or__(self, other: Term) -> Term:
        return self._with("∨", other)

    def eq(self, other: Term | int) -> Term:
        return self._with("=", other, PROP)

    def le(self, other: Term | int) -> Term:
        return self._with("≤", other, PROP)

    def lt(self, other: Term | int) -> Term:
        return self._with("<", other, PROP)

    def ge(self, other: int) -> Term:
        return number(other, self.type).le(self)

    def gt(self, other: int) -> Term:
        return number(other, self.type).lt(self)

    def divides(self, other: Term | int) -> Term:
        return self._with("∣", other, PROP)

    def cast(self, type: str) -> Term:
        return self if type == self.type else Term("cast", type, (self,))

    def over(self, args: Iterable[Term]) -> Term:
        return Term(self.op, self.type, tuple(args), self.text)

    def at(self, index: Term) -> Term:
        """With `index` for its last argument, as another term of the same sequence."""
        return self.over([*self.args[:-1], index])

    @property
    def integer(self) -> int | None:
        """The value of a numeral, or of a negated one."""
        if self.op == "num":
            return int(self.text)
        return -int(self[0].text) if self.op == "neg" and self[0].op == "num" else None

    def walk(self) -> Iterator[Term]:
        """Every subterm, each before its own subterms."""
        METER.burn(VISITING_A_TERM * self.size)
        stack = [self]
        while stack:
            term = stack.pop()
            yield term
            stack += reversed(term.args)

    def has(self, *ops: str) -> bool:
        return any(term.op in ops for term in self.walk())


TRUE, FALSE = Term("True", PROP), Term("False", PROP)


def variable(name: str, type: str) -> Term:
    return Term("var", type, (), name)


def number(value: int | Fraction, type: str = NAT) -> Term:
    at_most(value.numerator.bit_length(), _MAX_NUMERAL_BITS)
    magnitude = Term("num", type, (), str(abs(value.numerator)))
    signed = -magnitude if value < 0 else magnitude
    return signed if value.denominator == 1 else signed / value.denominator


def bind(op: str, variables: Iterable[Term], body: Term) -> Term:
    for bound in reversed(list(variables)):
        domain = f"({bound.type})" if "→" in bound.type else bound.type
        body = Term(op, f"{domain} → {body.type}" if op == "fun" else PROP, (bound, body))
    return body


def implies(premises: Iterable[Term], conclusion: Term) -> Term:
    return reduce(lambda rest, p: Term("→", PROP, (p, rest)), reversed(list(premises)), conclusion)


def joined(op: str, terms: Iterable[Term]) -> Term:
    """The conjunction or the disjunction, nested to the right as Lean nests it."""
    *first, last = list(terms) or [TRUE if op == "∧" else FALSE]
    return reduce(lambda rest, term: Term(op, PROP, (term, rest)), reversed(first), last)


def parts(op: str, term: Term) -> list[Term]:
    return [*parts(op, term[0]), *parts(op, term[1])] if term.op == op else [term]


def operands(op: str, term: Term) -> list[Term]:
    """What `joined` would join to give `term`. Unlike `parts`, it leaves a left operand whole."""
    return [term[0], *operands(op, term[1])] if term.op == op else [term]


def telescope(term: Term) -> tuple[list[Term], list[Term], Term]:
    """The variables, the premises and the conclusion of `∀ x, p → ∀ y, q → r`."""
    variables: list[Term] = []
    premises: list[Term] = []
    while term.op in ("∀", "→"):
        (variables if term.op == "∀" else premises).append(term[0])
        term = term[1]
    return variables, premises, term


def apply(function: Term, *args: Term, type: str) -> Term:
    while args and function.op == "fun":
        function, args = replace(function[1], {function[0]: args[0]}), args[1:]
    if not args:
        return function
    return Term("app", type, (*(function.args if function.op == "app" else (function,)), *args))


def fresh_name(stem: str, taken: Container[str]) -> str:
    return next(name for n in count(1) if (name := f"{stem}{n}") not in taken)


def replace(term: Term, by: Mapping[Term, Term]) -> Term:
    """Put each value for its key, outermost first, with no variable captured."""
    if term in by:
        return by[term]
    if not term.args:
        return term
    if term.op in BINDERS:
        bound, body = term.args
        by = {old: new for old, new in by.items() if bound not in old.free}
        taken = {v.text for new in by.values() for v in new.free}
        if bound.text in taken:
            taken |= {t.text for t in body.walk()}
            renamed = variable(fresh_name("x", taken), bound.type)
            by, bound = {**by, bound: renamed}, renamed
        return term.over((bound, replace(body, by)))
    args = [replace(arg, by) for arg in term.args]
    return apply(*args, type=term.type) if term.op == "app" else term.over(args)


def find(terms: Iterable[Term], wanted: Callable[[Term], object]) -> list[Term]:
    """The wanted subterms that use no bound variable, each after those inside it."""
    found: dict[Term, None] = {}

    def visit(term: Term, bound: frozenset[Term]) -> None:
        inner = bound | {term[0]} if term.op in BINDERS else bound
        for arg in term.args:
            visit(arg, inner)
        if term not in found and bound.isdisjoint(term.free) and wanted(term):
            found[term] = None

    for term in terms:
        METER.burn(3 * VISITING_A_TERM * term.size)
        visit(term, frozenset())
    return list(found)


def atoms(formula: Term) -> list[Term]:
    """What the connectives of a formula connect."""
    if formula.op in CONNECTIVES:
        return [atom for arg in formula.args for atom in atoms(arg)]
    return [formula]


def is_comparison(term: Term, types: Container[str] = NUMBERS) -> bool:
    return term.op in COMPARISONS and term[0].type in types


def is_equation(term: Term, types: Container[str] = NUMBERS) -> bool:
    return term.op == "=" and is_comparison(term, types)


def sides(comparisons: Iterable[Term]) -> list[Term]:
    return [side for comparison in comparisons for side in comparison.args]


def casts_into(source: str, target: str) -> bool:
    """Of two types of numbers."""
    return NUMBERS.index(source) <= NUMBERS.index(target)


def outermost(terms: list[Term]) -> list[Term]:
    """Those that are inside no other of them."""
    return [t for t in terms if not any(t in other.walk() for other in terms if other != t)]


def in_order(variables: Iterable[Term]) -> list[Term]:
    """Sets iterate differently from run to run, and proofs must not."""
    return sorted(variables, key=lambda v: v.text)


def is_discrete(term: Term) -> bool:
    """Whether no real or complex number is in `term`, so that the kernel may compute it."""
    return not any(REAL in t.type or COMPLEX in t.type for t in term.walk())


def projected(term: Term) -> Term:
    """With each `(a, b).1` as `a`."""
    term = term.over(map(projected, term.args))
    is_projection = term.op in ("Prod.fst", "Prod.snd") and term.args and term[0].op == "Prod.mk"
    return term[0][term.op == "Prod.snd"] if is_projection else term


def with_functions(term: Term, functions: Mapping[tuple[str, Term], Term]) -> Term:
    """With `functions[op, e] x` for each `op e x`, such as `f x` for `Equiv.toFun e x`."""
    args = [with_functions(arg, functions) for arg in term.args]
    if args and (function := functions.get((term.op, term[0]))):
        return apply(function, *args[1:], type=term.type)
    return term.over(args)
