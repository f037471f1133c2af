"""Tactic scripts, and how they are put together."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import final

from pipeline.engine.search.goals import Fact
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.source import Piece, applied
from pipeline.engine.terms.tree import Term

_FEW_CASES = 24
"""Lean's `rcases` takes time cubic in the number of cases, which no heartbeat counts."""


@final
@dataclass(frozen=True)
class Script:
    """Tactics that close a goal once its variables and facts are in scope."""

    lines: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
    """Outermost first."""
    costly: bool = field(default=False, compare=False)
    """Too slow to check again at each level: it is checked once more, as part of the whole."""

    def __add__(self, other: Script | str) -> Script:
        other = script(other) if isinstance(other, str) else other
        return Script(
            self.lines + other.lines,
            tuple(dict.fromkeys(self.helpers + other.helpers)),
            tuple(dict.fromkeys(self.techniques + other.techniques)),
            self.costly or other.costly,
        )

    def __radd__(self, other: str) -> Script:
        return script(other) + self

    def with_lines(self, *lines: str) -> Script:
        return Script(lines, self.helpers, self.techniques, self.costly)

    def bullet(self) -> Script:
        first, *rest = self.lines
        return self.with_lines(f"· {first}", *(f"  {line}" for line in rest))

    def under(self, heading: str) -> Script:
        """`heading by`, then these tactics."""
        if len(self.lines) == 1:
            return self.with_lines(f"{heading} by {self.lines[0]}")
        return self.with_lines(f"{heading} by", *(f"  {line}" for line in self.lines))

    @property
    def term(self) -> str:
        return "\n".join(self.under("").lines).lstrip()


def script(*lines: str, helpers: Iterable[str] = ()) -> Script:
    return Script(lines, tuple(helpers))


def have(fact: Fact, proof: Script) -> Script:
    heading = f"have {fact.proof} : {show(fact.claim)} :="
    if len(proof.lines) == 1 and proof.lines[0].startswith("exact "):
        return proof.with_lines(f"{heading} {proof.lines[0].removeprefix('exact ')}")
    return proof.under(heading)


def exact(function: str, /, *arguments: Piece) -> Script:
    return script(f"exact {applied(function, *arguments)}")


def refine(function: str, /, *arguments: Piece) -> Script:
    return script(f"refine {applied(function, *arguments)}")


def intro(names: Iterable[str]) -> Script:
    return _on_names("intro", names)


def clear(facts: Iterable[Fact]) -> Script:
    return _on_names("clear", (fact.proof for fact in facts))


def _on_names(tactic: str, names: Iterable[str]) -> Script:
    """Nothing, if there is no name."""
    listed = " ".join(names)
    return script(f"{tactic} {listed}") if listed else script()


def rcases(disjunction: str, pattern: str, count: int) -> Script:
    """A goal for each of the `count` alternatives of a fact, taken apart by `pattern`."""
    if count <= _FEW_CASES:
        return script(f"rcases {disjunction} with {' | '.join([pattern] * count)}")
    return script(
        f"revert {disjunction}",
        f"iterate {count - 1} (refine Or.rec ?_ ?_; rotate_left)",
        "rotate_left",
        f"all_goals rintro {pattern}",
    )


def cast_equation(fact: Fact, type: str) -> str:
    """The tactic that restates an equation between numbers as one in `type`."""
    cast = f"fun x : {fact.claim[0].type} => (x : {type})"
    return f"replace {fact.proof} := congrArg ({cast}) {fact.proof}"


def either_way(name: str, claim: Term, if_true: Script, if_false: Script) -> Script:
    return f"by_cases {name} : {show(claim)}" + if_true.bullet() + if_false.bullet()
