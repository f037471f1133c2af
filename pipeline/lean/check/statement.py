"""What Lean can tell about a statement without proving it."""

from enum import StrEnum
from typing import Any

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Lint, Obligation
from pipeline.proof.data import Data


class Unreadable(Exception):
    """Lean refused the question. The message is Lean's."""


class Outline(Data):
    """Inspect/Outline.lean explains the fields."""

    domains: tuple[str, ...] = ()
    quantifiers: tuple[str, ...] = ()
    hypotheses: tuple[str, ...] = ()
    numerals: tuple[str, ...] = ()
    constants: frozenset[str] = frozenset()
    has_forall: bool = False
    denies_forall: bool = False
    is_bound: bool = False


class Declared(Data):
    name: str
    principal: bool
    """Whether it was written as a definition of its own: no instance, and nothing derived."""


class Determination(StrEnum):
    """Whether a condition holds of at most one answer."""

    YES = "yes"
    IF_SATISFIABLE = "if_satisfiable"
    NO = "no"


class Answered(Data):
    statement: str
    """The condition, with the answer written in."""
    printed: str
    """The answer, printed from its term."""


def lints(checker: Checker, obligation: Obligation) -> list[Lint]:
    """The lints on the statement, and on the definitions that it uses."""
    try:
        return [Lint.model_validate(lint) for lint in _ask(checker, "lint", obligation)]
    except Unreadable as error:
        return [Lint(message=f"it could not be linted: {error}")]


def outline(checker: Checker, obligation: Obligation) -> Outline:
    return Outline.model_validate(_ask(checker, "outline", obligation))


def declared(checker: Checker, obligation: Obligation) -> list[Declared]:
    """What the obligation's context and definitions declare."""
    return [Declared.model_validate(each) for each in _ask(checker, "declared", obligation)]


def determination(checker: Checker, obligation: Obligation) -> Determination:
    """For a statement of the form `∀ answer : T, condition`."""
    return Determination(_ask(checker, "determination", obligation))


def answered(
    checker: Checker, obligation: Obligation, kind: str, condition: str, answer: str
) -> Answered:
    """Writes `answer` into `∀ answer : kind, condition`, unless it is no explicit answer."""
    fields = {"kind": kind, "condition": condition, "answer": answer}
    return Answered.model_validate(_ask(checker, "answer", obligation, **fields))


def _ask(checker: Checker, op: str, obligation: Obligation, **fields: str) -> Any:
    alone = obligation.claim_only.model_copy(update={"hypotheses": ()})
    found = checker.ask(op, alone, fields, cached=True)
    if found.refusal:
        raise Unreadable(" ".join(found.reasons))
    return found.result
