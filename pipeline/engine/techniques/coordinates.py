"""Takes complex numbers and points to coordinates, and polynomials to coefficients."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.reductions import Proven, after_adding, generalized, simplifying
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact
from pipeline.engine.terms.source import BY_OMEGA
from pipeline.engine.terms.tree import COMPARISONS, COMPLEX, NAT, NUMBERS, Term, bind, find, number

_MAX_DEGREE = 8
_PARTS = ("add", "sub", "mul", "neg", "div", "inv", "conj", "ofReal", "natCast", "intCast")
_OF_COMPLEX = (
    *(f"Complex.{op}_{part}" for op in (*_PARTS, "I", "one", "zero") for part in ("re", "im")),
    *("Complex.re_ofNat", "Complex.im_ofNat", "Complex.norm_def", "Complex.normSq_apply"),
    *(
        "↓Complex.sq_norm",
        "Complex.ext_iff",
        "ne_eq",
        "mul_zero",
        "zero_mul",
        "add_zero",
        "zero_add",
        "sub_zero",
    ),
    "show ∀ (z : Complex) (n : Nat), z ^ (n + 1) = z ^ n * z from pow_succ",
    "show ∀ z : Complex, z ^ 0 = 1 from pow_zero",
)
_OF_POINTS = (
    *(f"EuclideanSpace.{rule}_two" for rule in ("ext_iff", "inner", "dist", "collinear_iff")),
    *(f"↓EuclideanSpace.{rule}_two" for rule in ("dist_sq", "dist_eq_iff", "wbtw_iff")),
    *(f"PiLp.{op}_apply" for op in ("add", "sub", "neg", "smul", "zero")),
    *("EuclideanSpace.midpoint_apply", "smul_eq_mul", "Sbtw", "ne_eq", "Matrix.cons_val"),
    *("↓EuclideanGeometry.angle_eq_pi_div_two_iff", "EuclideanGeometry.mem_sphere"),
    *("Metric.mem_sphere", "EuclideanSpace.norm_eq", "Fin.sum_univ_two", "Real.norm_eq_abs"),
    *("sq_abs", "Olympiad.triangleArea_two"),
)
_EVALUATED = ("add", "sub", "mul", "neg", "pow", "X", "C", "one", "zero", "ofNat", "comp")
_OF_POLYNOMIALS = (*(f"Polynomial.eval_{op}" for op in _EVALUATED), "Polynomial.IsRoot.def")
_COORDINATES = (
    *("Complex.re", "Complex.im", "WithLp.ofLp", "EuclideanGeometry.Sphere.radius"),
    *("Polynomial.coeff", "Polynomial.eval"),
)


def _rules(goal: Goal) -> tuple[str, ...]:
    terms = list(goal.statement.walk())
    if any(term.type.startswith("WithLp") for term in terms):
        return _OF_POINTS
    if any(term.op in ("Polynomial.eval", "Polynomial.IsRoot") for term in terms):
        return _OF_POLYNOMIALS
    # Arithmetic alone is better left whole. It is these that tell ℂ from another field.
    parted = any(
        "starRingEnd" in term.text
        or (term.op == "cast" and term.type == COMPLEX and term.free)
        or (term.type == "Real" and any(arg.type == COMPLEX for arg in term.args))
        for term in terms
    )
    return _OF_COMPLEX if parted else ()


def _by_coefficients(goal: Goal) -> list[Proven]:
    """The values of each polynomial whose degree is bounded, as sums."""
    claims = []
    for claim in goal.claims:
        if claim.op not in COMPARISONS or claim[0].op != "Polynomial.natDegree":
            continue
        polynomial, degree = claim[0][0], claim[1].integer
        if degree is None or degree > _MAX_DEGREE:
            continue
        for value in find(goal.terms, lambda t: t.op == "Polynomial.eval" and len(t.args) == 2):
            if value[1] == polynomial:
                k = goal.fresh_variable("k", NAT)
                piece = Term("Polynomial.coeff", value.type, (polynomial, k)) * value[0] ** k
                indices = Term("Finset.range", "Finset Nat", (number(degree + 1),))
                total = Term("Finset.sum", value.type, (indices, bind("fun", [k], piece)))
                proof = exact("Polynomial.eval_eq_sum_range'", BY_OMEGA, "_")
                claims.append((value.eq(total), proof))
    return [claim for claim in claims if claim[0] not in goal.claims]


def propose(search: Search, goal: Goal) -> Proposals:
    if not (rules := _rules(goal)):
        return
    tactic = f"simp only [{', '.join(rules)}]"
    if simpler := search.simplified(goal, tactic):
        proof = simplifying(search, goal, tactic, simpler)
    elif not goal.statement.has("Polynomial.coeff") and (claims := _by_coefficients(goal)):
        proof = after_adding(search, goal, claims)
    else:
        found = find(goal.terms, lambda t: t.op in _COORDINATES and t.type in NUMBERS)
        proof = generalized(search, goal, found, "c") if found else None
    if proof:
        yield proof
