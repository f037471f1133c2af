"""Polynomial inequalities, by sums of squares and Positivstellensatz certificates."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from flint import fmpq_mat

from pipeline.engine.compute.polynomials import (
    Poly,
    Ring,
    coefficients,
    content,
    groebner,
    leaves,
    monomials,
    primitive,
    remainder,
)
from pipeline.engine.compute.values import to_fmpq
from pipeline.engine.search.goals import Fact, Goal
from pipeline.engine.search.introductions import by_contradiction
from pipeline.engine.search.lemmas import lemma
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import Script, cast_equation, clear, script
from pipeline.engine.terms.source import call
from pipeline.engine.terms.tree import (
    FALSE,
    INT,
    INTEGERS,
    NAT,
    ORDERED,
    REAL,
    Term,
    is_comparison,
    is_equation,
    sides,
    variable,
)

if TYPE_CHECKING:
    from pipeline.engine.compute.sums_of_squares import Block, Square

_MAX_LEAVES = 12
_MAX_PRODUCTS = 400


@dataclass(frozen=True)
class _Sign:
    """`proof` shows that `poly` is nonnegative, or with `strict` that it is positive."""

    poly: Poly
    strict: bool
    proof: str

    @property
    def weak(self) -> str:
        return call("weak", self.proof) if self.strict else self.proof


def _comparison(claim: Term) -> Term | None:
    core = claim[0] if claim.op == "¬" and claim[0].op == "=" else claim
    return core if is_comparison(core, ORDERED) else None


def _sides(goal: Goal) -> list[Term]:
    return sides(_comparison(claim) or claim for claim in goal.claims)


def _sign(ring: Ring, fact: Fact, type: str) -> _Sign | None:
    claim, name = fact.claim, fact.proof
    core = _comparison(claim) or claim
    own, poly = core[0].type, ring.difference(core)
    if claim.op == "¬":
        return _Sign(poly**2, True, call("of_ne", name)) if own == type else None
    if own in INTEGERS:
        name = call(f"{own}.add_one_le_of_lt", name) if claim.op == "<" else name
        proof = call("of_le", name) if own == type else call(f"of_{own.lower()}_le", type, name)
        return _Sign(poly - int(claim.op == "<"), False, proof)
    return _Sign(poly, claim.op == "<", call("of_lt" if claim.op == "<" else "of_le", name))


def _degree(poly: Poly) -> int:
    return max(0, int(poly.total_degree()))


def _is_homogeneous(poly: Poly) -> bool:
    return len({sum(monomial) for monomial in coefficients(poly)}) <= 1


class _System:
    """Comparisons that cannot all hold, with equations treated as an ideal to reduce by."""

    def __init__(self, goal: Goal, type: str) -> None:
        self.type = type
        self.ring = ring = Ring(_sides(goal))
        self.equations = [fact for fact in goal.facts if fact.claim.op == "="]
        self.ideal = groebner([ring.difference(fact.claim) for fact in self.equations])
        self.reduce = partial(remainder, basis=self.ideal)
        signs = [_sign(ring, fact, type) for fact in goal.facts if fact not in self.equations]
        signs += [
            _Sign(ring.gen(index), False, call("nat_nonneg", type, leaf))
            for index, leaf in enumerate(ring.leaves)
            if leaf.type == NAT
        ]
        self.signs = [sign for sign in signs if sign]
        self.reduced = [self.reduce(sign.poly) for sign in self.signs]

    def relaxed(self) -> tuple[list[Term], list[Term]]:
        """The system over the reals. Where it has a solution there is no certificate."""
        reals = [variable(leaf.text, REAL) for leaf in self.ring.leaves]
        term = partial(Ring(reals).term, type=REAL)
        signs = [term(s.poly).gt(0) if s.strict else term(s.poly).ge(0) for s in self.signs]
        return reals, [*signs, *(term(poly).eq(0) for poly in self.ideal)]

    def _products(self, size: int, degree: int) -> Iterator[tuple[tuple[int, ...], Poly]]:
        for count in range(size + 1):
            for label in combinations_with_replacement(range(len(self.signs)), count):
                factors = [self.reduced[k] for k in label]
                trivial = count > 1 and any(factor.is_constant() for factor in factors)
                if sum(map(_degree, factors)) <= degree and not trivial:
                    yield label, reduce(Poly.__mul__, factors, self.ring.one)

    def levels(self) -> Iterator[list["Block"]]:
        """Ever larger families of terms to look for a certificate in."""
        from pipeline.engine.compute.sums_of_squares import Block

        polys = [*self.reduced, *self.ideal]
        top = max([2, *map(_degree, self.reduced)])
        homogeneous = all(map(_is_homogeneous, polys))
        standard = [
            (sum(m), poly)
            for m in monomials(self.ring.context.nvars(), (top + 3) // 2)
            if self.reduce(poly := self.ring.context.from_dict({m: 1})) == poly
        ]
        tried = []
        for extra, size in ((0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (0, 5), (2, 2), (2, 3), (3, 4)):
            blocks, degree = [], top + extra
            for label, product in self._products(size, degree):
                room = degree - _degree(product)
                basis = [
                    p for d, p in standard if (2 * d == room if homogeneous else 2 * d <= room)
                ]
                if all(self.signs[k].strict for k in label):
                    blocks.append(Block(label, product, (self.ring.one,), positive=True))
                if basis and len(set(label)) == len(label):
                    blocks.append(Block(label, product, tuple(basis)))
            shape = [(block.label, len(block.basis)) for block in blocks]
            if shape not in tried and len(blocks) <= _MAX_PRODUCTS:
                tried.append(shape)
                yield blocks

    def fewest(self, squares: list["Square"]) -> list[tuple["Square", Fraction]]:
        """Reweights until the terms are independent, keeping the positive one first."""
        squares = sorted(squares, key=lambda square: not square.block.positive)
        weights = [square.weight for square in squares]
        polys = [coefficients(self.reduce(s.block.multiplier * s.root**2)) for s in squares]
        rows = list({monomial: None for poly in polys for monomial in poly})
        while rows and len(live := [k for k, w in enumerate(weights) if w and k]) > 1:
            matrix = fmpq_mat([[to_fmpq(polys[k].get(m, 0)) for k in live] for m in rows])
            null, count = matrix.numer_denom()[0].nullspace()
            if not count:
                break
            step = [int(row[0]) for row in null.tolist()]
            step = step if max(step) > 0 else [-s for s in step]
            size = min(weights[k] / s for k, s in zip(live, step, strict=True) if s > 0)
            for k, s in zip(live, step, strict=True):
                weights[k] -= size * s
        return [(square, weight) for square, weight in zip(squares, weights, strict=True) if weight]

    def _term(self, square: "Square", strict: bool) -> str:
        factors = [
            self.signs[k].proof if strict else self.signs[k].weak for k in square.block.label
        ]
        if not square.root.is_constant():
            root = self.ring.term(primitive(square.root), self.type)
            factors.append(call("square", root))
        if not factors:
            return call("one", self.type) if strict else call("weak", call("one", self.type))
        return reduce(partial(call, "times_pos" if strict else "times"), factors)

    def proof(self, goal: Goal, squares: list["Square"]) -> Script:
        chosen = self.fewest(squares)
        weights = [weight * content(square.root) ** 2 for square, weight in chosen]
        scale = Fraction(
            math.lcm(*(w.denominator for w in weights)), math.gcd(*(w.numerator for w in weights))
        )
        first, *rest = (
            f"{weight * scale} {self._term(square, strict=k == 0)}"
            for k, ((square, _), weight) in enumerate(zip(chosen, weights, strict=True))
        )
        lines = script(
            f"open Engine in refine absurd_sum (α := {self.type}) (",
            *(f"  plus {term} <|" for term in rest),
            f"  start {first}) ?_",
        )
        total = sum(
            (s.block.multiplier * s.root**2 * to_fmpq(w) for s, w in chosen), self.ring.one * 0
        )
        plain = total.is_zero() and all(
            self.signs[k].poly == self.reduced[k] for s, _ in chosen for k in s.block.label
        )
        needed = [] if plain else self.equations
        for fact in needed:
            if fact.claim[0].type != self.type:
                lines += cast_equation(fact, self.type)
        return lines + clear(fact for fact in goal.facts if fact not in needed) + "grind"


def _relevant(goal: Goal, type: str) -> list[Fact]:
    """The comparisons that a certificate over `type` can use."""
    return [
        fact
        for fact in goal.facts
        if (core := _comparison(fact.claim)) and core[0].type in (type, *INTEGERS)
    ]


def refute(search: Search, goal: Goal) -> Script | None:
    """A proof of `False` from the comparisons among the facts, as a lemma about their leaves."""
    from pipeline.engine.compute.sums_of_squares import decompose

    cores = [core for claim in goal.claims if (core := _comparison(claim))]
    if not cores:
        return None
    type = max([INT, *(core[0].type for core in cores)], key=ORDERED.index)
    goal = goal.using(_relevant(goal, type))
    opaque = [leaf for leaf in leaves(_sides(goal)) if leaf.op != "var"]
    general, values = goal.generalizing(opaque, "t")
    general = general.aiming(FALSE).trimmed()
    if len(general.variables) > _MAX_LEAVES:
        return None
    system = _System(general, type)
    if search.solutions(*system.relaxed(), effort=500):
        return None
    for blocks in system.levels():
        if search.left <= 0:
            break
        if squares := decompose(blocks, system.reduce, search.deadline):
            found = lemma(general, system.proof(general, squares))
            return found.exact(values)
    return None


def propose(search: Search, goal: Goal) -> Proposals:
    target = goal.target
    if is_equation(target, ORDERED):
        halves = [
            by_contradiction(goal.aiming(a.le(b))) for a, b in (target.args, target.args[::-1])
        ]
        lines = script("apply Std.le_antisymm")
        for opening, half in halves:
            if not (proof := refute(search, half)):
                break
            lines += (opening + proof).bullet()
        else:
            yield lines
        if target[0].type in INTEGERS:
            return
    opening, absurd = by_contradiction(goal)
    if proof := refute(search, absurd):
        yield opening + proof
