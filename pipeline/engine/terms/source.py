"""Builds the source of proof terms. Quoting and brackets are decided here and nowhere else."""

from pipeline.engine.terms.printing import argument, show
from pipeline.engine.terms.tree import Term

Piece = Term | str | int
"""A term to print, source that is already fit to follow a function, or a numeral."""


def _written(piece: Piece, is_argument: bool) -> str:
    if isinstance(piece, Term):
        return argument(piece) if is_argument else show(piece)
    return str(piece)


def applied(function: str, /, *arguments: Piece, **named: Piece) -> str:
    """`function (name := value) a b`."""
    by_name = (f"({name} := {_written(value, False)})" for name, value in named.items())
    return " ".join([function, *by_name, *(_written(piece, True) for piece in arguments)])


def call(function: str, /, *arguments: Piece, **named: Piece) -> str:
    """As `applied`, and fit to be an argument itself."""
    return f"({applied(function, *arguments, **named)})"


def fun(binders: Piece, body: Piece) -> str:
    """It has no brackets, so it can only be the last argument."""
    return f"fun {_written(binders, False)} => {_written(body, False)}"


def tupled(*parts: Piece) -> str:
    return f"⟨{', '.join(_written(part, False) for part in parts)}⟩"


def typed(proof: str, claim: Piece) -> str:
    return f"({proof} : {_written(claim, False)})"


def by(tactic: str, claim: Term | None = None) -> str:
    """A proof by `tactic`, of `claim` where Lean could not tell what is wanted."""
    return f"(show {show(claim)} by {tactic})" if claim else f"(by {tactic})"


def chained(first: str, second: str) -> str:
    """`a = c`, from `a = b` and `b = c`."""
    return call("Eq.trans", first, second)


BY_DECIDE, BY_KERNEL = by("decide"), by("decide +kernel")
BY_GRIND, BY_OMEGA = by("grind"), by("omega")
