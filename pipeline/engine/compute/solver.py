"""Looks for values that make some claims true: small ones first, solving equations on the way."""

import itertools
import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from flint import ctx, fmpq_poly

from pipeline.engine.compute.evaluator import Evaluator
from pipeline.engine.compute.polynomials import Poly, Ring, groebner, unknowns
from pipeline.engine.compute.values import SCALE, Number, is_exact, rational, snapped, to_fmpq
from pipeline.engine.terms.tree import (
    COMPLEX,
    INT,
    INTEGERS,
    NAT,
    NUMBERS,
    REAL,
    Term,
    is_equation,
    sides,
)
from pipeline.engine.work import METER, POLYNOMIAL_TERM, TRYING_A_VALUE, UnknownError

Point = dict[Term, Any]

_FIRST_RANDOM_ROUND = 4
_WIDEST = 20_000
_MAX_ELIMINATED = 10


def _naturals() -> Iterator[int]:
    return itertools.count()


def _integers() -> Iterator[int]:
    return (sign * k for k in itertools.count() for sign in ((1, -1) if k else (1,)))


def _fractions() -> Iterator[Number]:
    yield 0
    for size in itertools.count(1):
        fractions = (Fraction(top, size + 1 - top) for top in range(size, 0, -1))
        for value in (f for f in fractions if f.numerator + f.denominator > size):
            yield from (value, -value)


def _small(type: str, count: int) -> list[Any]:
    if type == "Bool":
        return [False, True]
    METER.burn(POLYNOMIAL_TERM * count)
    source = _naturals() if type == NAT else _integers() if type == INT else _fractions()
    return list(itertools.islice(source, count))


def roots(coefficients: Sequence[Number], irrational: bool) -> list[Number]:
    """The real roots of a polynomial, constant term first, smallest first."""
    if len(coefficients) == 2:
        return [snapped(Fraction(-coefficients[0]) / coefficients[1])]
    METER.burn(POLYNOMIAL_TERM * len(coefficients) ** 2)
    poly = fmpq_poly([to_fmpq(c) for c in coefficients])
    found: list[Number] = [rational(root) for root, _ in poly.roots()]
    if irrational and len(found) < poly.degree():
        with ctx.workprec(260):
            every: Any = poly.numer().complex_roots()
            real = [root.real for root, _ in every if root.imag.is_zero()]
            close = [int((x * SCALE).mid().floor().unique_fmpz() or 0) for x in real]
        found += [x for x in (snapped(Fraction(k, SCALE)) for k in close) if x not in found]
    return sorted(found, key=lambda x: (not is_exact(x), abs(x), x < 0))


def _conjuncts(claim: Term) -> list[Term]:
    """With negations pushed inwards, so that each equation to solve is in sight."""
    match claim.op, claim[0].op if claim.op == "¬" else "":
        case ("∧", _):
            pieces = list(claim.args)
        case ("¬", "¬"):
            pieces = [claim[0][0]]
        case ("¬", "∨"):
            pieces = [~side for side in claim[0].args]
        case ("¬", "→"):
            pieces = [claim[0][0], ~claim[0][1]]
        case _:
            return [claim]
    return [part for piece in pieces for part in _conjuncts(piece)]


class Solver:
    def __init__(
        self,
        evaluator: Evaluator,
        variables: Sequence[Term],
        claims: Sequence[Term],
        effort: int,
    ) -> None:
        """`effort` is how many values it may try."""
        self._evaluator = evaluator
        self._effort = effort
        self._variables = list(variables)
        self._claims = [part for claim in claims for part in _conjuncts(claim)]
        self._random = random.Random(0)
        self._numerals = sorted(
            {int(t.text) for claim in claims for t in claim.walk() if t.op == "num"} | {1}
        )
        self._equations: list[tuple[frozenset[Term], Poly]] = []
        self._chose = False
        equalities = list(filter(is_equation, self._claims))
        self._ring = Ring(sides(equalities), divide=True)
        try:
            self._add_equations([self._ring.difference(claim) for claim in equalities])
        except UnknownError:
            self._equations = []

    def _add_equations(self, polys: list[Poly]) -> None:
        if len(polys) > 1 and len(self._ring.leaves) <= _MAX_ELIMINATED:
            polys += groebner(polys, "lex")
        for poly in polys:
            needs = frozenset[Term]().union(*(self._ring.leaves[i].free for i in unknowns(poly)))
            self._equations.append((needs, poly))

    def __iter__(self) -> Iterator[Point]:
        """Each solution found within the effort. It ends early if there is no choice to make."""
        if any(v.type not in (*NUMBERS, "Bool") for v in self._variables):
            return
        closed = [claim for claim in self._claims if not claim.free]
        if not all(self._evaluator.value(claim) for claim in closed):
            return
        plan = self._plan()
        free = max(1, sum(not solvable for _, solvable, _ in plan))
        seen = set()
        for round in itertools.count():
            width = min(_WIDEST, max(2 + round, int((12 * 3**round) ** (1 / free))))
            self._chose = False
            pools = {v.type: _small(v.type, width) for v in self._variables}
            found = self._extend(plan, {}, pools)
            draws = 2**round if round >= _FIRST_RANDOM_ROUND or free > 4 else 0
            drawn = (s for _ in range(16 * draws) for s in self._extend(plan, {}, None))
            for solution in itertools.chain(found, drawn):
                if (key := tuple(solution.values())) not in seen:
                    seen.add(key)
                    yield solution
            if not self._chose or self._spent():
                return

    def _spent(self) -> bool:
        self._effort -= 1
        METER.burn(TRYING_A_VALUE)
        return self._effort < 0 or self._evaluator.expired

    def _plan(self) -> list[tuple[Term, list[Poly], list[Term]]]:
        """Each variable in turn, the equations that fix it, and the claims that it completes."""
        plan, left = [], list(self._variables)
        while left:
            solving = {v: self._solving(v, left) for v in left}
            chosen = next((v for v in left if solving[v]), None) or min(left, key=self._ease)
            left.remove(chosen)
            ready = [c for c in self._claims if chosen in c.free and c.free.isdisjoint(left)]
            plan.append((chosen, solving[chosen], ready))
        return plan

    def _solving(self, unknown: Term, left: list[Term]) -> list[Poly]:
        leaves = self._ring.leaves
        return [
            poly
            for needs, poly in self._equations
            if needs.intersection(left) == {unknown}
            and all(leaves[i] == unknown or unknown not in leaves[i].free for i in unknowns(poly))
        ]

    def _ease(self, unknown: Term) -> float:
        """How well an equation could fix `unknown` later. The hardest is chosen freely."""
        if unknown not in self._ring.leaves:
            return -1
        if any(unknown in leaf.free for leaf in self._ring.leaves if leaf != unknown):
            return 0
        index = self._ring.leaves.index(unknown)
        degrees = [poly.degrees()[index] for _, poly in self._equations]
        lowest = min((int(d) for d in degrees if d > 0), default=99)
        return 1 / lowest + (unknown.type not in INTEGERS)

    def _extend(
        self,
        plan: list[tuple[Term, list[Poly], list[Term]]],
        values: Point,
        pools: dict[str, list[Any]] | None,
    ) -> Iterator[Point]:
        if len(values) == len(plan):
            yield {v: values[v] for v in self._variables}
            return
        unknown, equations, ready = plan[len(values)]
        options = self._solve(unknown, equations, values)
        if options is None:
            self._chose = True
            options = pools[unknown.type] if pools else self._draw(unknown.type)
        for option in options:
            if self._spent():
                return
            extended = {**values, unknown: option}
            if all(self._evaluator.value(claim, extended) for claim in ready):
                yield from self._extend(plan, extended, pools)
                if not pools:
                    return

    def _draw(self, type: str) -> list[Any]:
        """Random values, often near a numeral of the claims, where their truth is apt to change."""
        pick = self._random
        if type == "Bool":
            return [pick.random() < 0.5]
        drawn: list[Number] = []
        for _ in range(4):
            near = pick.choice(self._numerals) + pick.randint(-2, 2)
            value: Number = (
                near if pick.random() < 0.4 else pick.randint(0, 4 ** pick.randint(1, 5))
            )
            if type not in INTEGERS and pick.random() < 0.6:
                value = Fraction(value, pick.choice([2, 3, 4, 10, 100, 1000, int(value) + 1 or 1]))
            drawn.append(max(value, -value) if type == NAT or pick.random() < 0.7 else -value)
        return drawn

    def _solve(self, unknown: Term, equations: list[Poly], values: Point) -> list[Any] | None:
        """None if no equation restricts `unknown` at these values."""
        for poly in equations:
            index = self._ring.leaves.index(unknown)
            known = {
                i: self._evaluator.value(self._ring.leaves[i], values)
                for i in unknowns(poly)
                if i != index
            }
            if None in known.values():
                continue
            METER.burn(POLYNOMIAL_TERM * len(poly))
            line: list[Number] = [0] * (int(poly.degrees()[index]) + 1)
            for monomial, c in poly.terms():
                product: Number = int(c.p) if c.q == 1 else rational(c)
                for i, value in known.items():
                    product *= value ** int(monomial[i])
                line[monomial[index]] += product
            line = [snapped(c) for c in line]
            while line and not line[-1]:
                line.pop()
            if line:
                found = roots(line, unknown.type in (REAL, COMPLEX)) if len(line) > 1 else []
                if unknown.type not in INTEGERS:
                    return found
                return [int(x) for x in found if x == int(x) and (x >= 0 or unknown.type == INT)]
        return None
