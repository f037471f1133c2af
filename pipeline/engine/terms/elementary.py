"""The elementary functions of a real number, as terms."""

from pipeline.engine.terms.tree import REAL, Term

PI = Term("Real.pi", REAL)
_FUNCTIONS = tuple(f"Real.{name}" for name in ("exp", "log", "logb", "sin", "cos", "tan"))


def of(function: str, argument: Term) -> Term:
    return Term(f"Real.{function}", REAL, (argument,))


def sqrt(argument: Term) -> Term:
    return of("sqrt", argument)


def is_real_power(term: Term) -> bool:
    return term.op == "^" and term.type == term[1].type == REAL


def is_elementary(term: Term) -> bool:
    """Whether the outermost operation is an exponential, a logarithm or a circular function."""
    return (term.op in _FUNCTIONS and term.type == REAL) or is_real_power(term)


def has_elementary(term: Term) -> bool:
    return any(map(is_elementary, term.walk()))


def is_transcendental(term: Term) -> bool:
    return term == PI or is_elementary(term)


def as_quotient(term: Term) -> tuple[Term, str] | None:
    """What `logb` or `tan` is in the other functions, and the proof."""
    match term.op, term.args:
        case ("Real.logb", (base, a)):
            return of("log", a) / of("log", base), "Real.log_div_log.symm"
        case ("Real.tan", (a,)):
            return of("sin", a) / of("cos", a), "(Real.tan_eq_sin_div_cos _)"
    return None
