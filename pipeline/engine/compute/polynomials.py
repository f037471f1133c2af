"""Terms as polynomials and fractions in their non-arithmetic parts, and back."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations
from typing import Any

from flint import fmpq_mpoly, fmpq_mpoly_ctx, fmpz_mpoly_ctx, fmpz_mpoly_vec

from pipeline.engine.compute.values import MAX_BITS, rational, to_fmpq
from pipeline.engine.terms.tree import FIELDS, INTEGERS, NAT, Term, number
from pipeline.engine.work import METER, POLYNOMIAL_TERM, UnknownError, at_most

Poly = fmpq_mpoly
Monomial = tuple[int, ...]

_MAX_EXPONENT = 40
_MAX_TERMS = 3000
_MAX_DEGREE = 200
_MAX_ELIMINATED = 8
_GROEBNER_LIMITS = (40, 300, 2000)


def coefficients(poly: Poly) -> dict[Monomial, Fraction]:
    METER.burn(POLYNOMIAL_TERM * (1 + len(poly)))
    return {tuple(map(int, monomial)): rational(c) for monomial, c in poly.terms()}


def constant(poly: Poly) -> Fraction:
    return coefficients(poly).get((0,) * poly.context().nvars(), Fraction(0))


def content(poly: Poly) -> Fraction:
    """The positive number that `poly` is an integer polynomial with no common factor times."""
    values = coefficients(poly).values()
    common = math.gcd(*(c.numerator for c in values)) or 1
    return Fraction(common, math.lcm(*(c.denominator for c in values)))


def primitive(poly: Poly) -> Poly:
    return poly / to_fmpq(content(poly))


def unknowns(poly: Poly) -> list[int]:
    return [index for index, degree in enumerate(poly.degrees()) if degree > 0]


def isolated(poly: Poly, index: int = 0) -> Poly | None:
    """What `poly = 0` gives for one unknown, if that stands only times a constant."""
    slope = poly.derivative(index)
    if slope.is_zero() or not slope.is_constant():
        return None
    return poly.context().gen(index) - poly / slope


def only_root(poly: Poly) -> Fraction | None:
    """Where `poly` is zero, if it is linear in just one unknown."""
    found = unknowns(poly)
    value = isolated(poly, found[0]) if len(found) == 1 else None
    return None if value is None else constant(value)


def _is_arithmetic(term: Term, divide: bool) -> bool:
    match term.op:
        case "num" | "+" | "*" | "neg" | "cast" | "OfScientific.ofScientific":
            return True
        case "-":
            return term.type != NAT
        case "^":
            power = term[1].integer
            return power is not None and (-_MAX_EXPONENT if divide else 0) <= power <= _MAX_EXPONENT
        case "/" | "Inv.inv":
            return term.type in FIELDS and (divide or is_numeric(term[-1]))
    return False


def is_numeric(term: Term) -> bool:
    """Whether `term` is plain arithmetic on numerals."""
    return not leaves([term], divide=True)


def leaves(terms: Iterable[Term], divide: bool = False) -> list[Term]:
    """What the arithmetic of `terms` is done on. Casts are looked through."""
    found: dict[Term, None] = {}
    for term in terms:
        if not _is_arithmetic(term, divide):
            found[term] = None
        elif term.op != "OfScientific.ofScientific":
            found |= dict.fromkeys(leaves(term.args[:1] if term.op == "^" else term.args, divide))
    return list(found)


def _allow_power(base: Poly, exponent: int) -> None:
    at_most(math.comb(max(0, len(base) + exponent - 1), exponent), 100 * _MAX_TERMS)
    at_most(int(base.total_degree()) * exponent, _MAX_DEGREE)
    at_most(max((c.height_bits() for c in base.coeffs()), default=0) * exponent, MAX_BITS)


class Ring:
    """Polynomials in the leaves of some terms. Without `divide`, a quotient is a leaf."""

    def __init__(self, terms: Iterable[Term], divide: bool = False) -> None:
        self.leaves = leaves(terms, divide)
        self.context = fmpq_mpoly_ctx.get(("x", max(1, len(self.leaves))), "degrevlex")
        self.one = self.context.constant(1)
        self._index = {leaf: index for index, leaf in enumerate(self.leaves)}

    def gen(self, index: int) -> Poly:
        return self.context.gen(index)

    def poly(self, term: Term) -> Poly:
        top, bottom = self.fraction(term)
        return top / bottom

    def difference(self, comparison: Term) -> Poly:
        """The numerator of the right side minus the left."""
        (a, b), (c, d) = map(self.fraction, comparison.args)
        return self.lowest(c * b - a * d, b * d)[0]

    def fraction(self, term: Term) -> tuple[Poly, Poly]:
        """Numerator and denominator, where nothing that `term` divides by is zero."""
        if term in self._index:
            return self.gen(self._index[term]), self.one
        if term.op == "num":
            return self.one * int(term.text), self.one
        if term.op == "OfScientific.ofScientific":
            power = int(term[2].text) * (-1 if term[1].op == "Bool.true" else 1)
            at_most(4 * abs(power), MAX_BITS)
            return self.one * to_fmpq(int(term[0].text) * Fraction(10) ** power), self.one
        a, b = self.fraction(term[0])
        match term.op:
            case "cast":
                return a, b
            case "neg":
                return -a, b
            case "Inv.inv":
                return self.lowest(b, a)
            case "^":
                power = term[1].integer or 0
                _allow_power(a, abs(power))
                _allow_power(b, abs(power))
                return (a**power, b**power) if power >= 0 else self.lowest(b**-power, a**-power)
        c, d = self.fraction(term[1])
        if term.op in "+-":
            return self.lowest(a * d + c * b if term.op == "+" else a * d - c * b, b * d)
        return self.lowest(a * c, b * d) if term.op == "*" else self.lowest(a * d, b * c)

    def lowest(self, top: Poly, bottom: Poly) -> tuple[Poly, Poly]:
        METER.burn(POLYNOMIAL_TERM * (1 + len(top)))
        at_most(max(len(top), len(bottom)), _MAX_TERMS)
        at_most(max(int(top.total_degree()), int(bottom.total_degree())), _MAX_DEGREE)
        if bottom.is_zero():
            return bottom, self.one
        common = bottom if bottom.is_constant() else top.gcd(bottom)
        return top / common, bottom / common

    def term(self, poly: Poly, type: str) -> Term:
        """In `Nat` it is the caller's business that what is subtracted is not too large."""
        total: Term | None = None
        for monomial, c in sorted(coefficients(poly).items(), key=lambda item: item[1] < 0):
            if type in INTEGERS and c.denominator != 1:
                raise UnknownError
            powers = zip(self.leaves, monomial, strict=False)
            pieces = [x.cast(type) if k == 1 else x.cast(type) ** k for x, k in powers if k]
            if abs(c) != 1 or not pieces:
                pieces.insert(0, number(abs(c), type))
            piece = reduce(Term.__mul__, pieces)
            if total is None and c < 0 and type == NAT:
                raise UnknownError
            if total is None:
                total = piece if c > 0 else -piece
            else:
                total = total + piece if c > 0 else total - piece
        return total or number(0, type)

    def signed_parts(self, poly: Poly, type: str) -> tuple[Term, Term]:
        """Two terms with no minus sign, of which `poly` is the first less the second."""
        terms = coefficients(poly).items()
        plus, minus = (
            self.context.from_dict({m: to_fmpq(abs(c)) for m, c in terms if c * sign > 0})
            for sign in (1, -1)
        )
        return self.term(plus, type), self.term(minus, type)


def constant_term(term: Term) -> Fraction:
    """For plain arithmetic on numerals, that is its value."""
    return constant(Ring([term]).poly(term))


def groebner(polys: Sequence[Poly], order: str = "degrevlex") -> list[Poly]:
    """Generators of the same ideal: a Gröbner basis, unless that would be too large."""
    polys = [poly for poly in polys if not poly.is_zero()]
    if not polys:
        return []
    home = polys[0].context()
    context = fmpz_mpoly_ctx.get(("x", home.nvars()), order)
    integral = [
        context.from_dict({m: int(c) for m, c in coefficients(primitive(poly)).items()})
        for poly in polys
    ]
    generators: Any = fmpz_mpoly_vec(integral, context)
    basis, complete = generators.buchberger_naive(_GROEBNER_LIMITS)
    found = basis.autoreduction() if complete else integral
    return [home.from_dict(poly.to_dict()) for poly in found]


def consequences(ring: Ring, polys: list[Poly]) -> Iterator[Poly]:
    """The equations, what eliminating unknowns in each order leaves, and their differences."""
    yield from polys
    if len(polys) < 2 or len(ring.leaves) > _MAX_ELIMINATED:
        return
    gens = list(ring.context.gens())
    for turn in range(len(gens)):
        forth, back = gens[turn:] + gens[:turn], gens[-turn:] + gens[:-turn]
        basis = groebner([poly.compose(*forth) for poly in polys], "lex")
        yield from sorted((poly.compose(*back) for poly in basis), key=lambda p: len(unknowns(p)))
    yield from (first - second for first, second in combinations(polys, 2))


def remainder(poly: Poly, basis: Sequence[Poly]) -> Poly:
    while True:
        reduced = reduce(Poly.__mod__, basis, poly)
        if reduced == poly:
            return poly
        poly = reduced


def monomials(count: int, degree: int) -> list[Monomial]:
    """Those in `count` unknowns, of at most `degree`, lowest first."""
    found: list[Monomial] = [()]
    for _ in range(count):
        found = [(*m, k) for m in found for k in range(degree - sum(m) + 1)]
    return sorted(found, key=sum)
