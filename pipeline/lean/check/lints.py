"""What Lean can tell about a statement's faithfulness without proving it."""

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Frozen, Obligation


class Lint(Frozen):
    message: str
    fatal: bool = False
    """No faithful translation has this fault. The other lints are doubts."""
    mild: bool = False
    """A doubt that most honest statements raise, such as `x / y` over a field."""


class AnswerTerm(Frozen):
    printed: str = ""
    fault: str | None = None


def lints(checker: Checker, obligation: Obligation) -> list[Lint]:
    """The lints on the statement, and on the definitions that it uses."""
    bare = obligation.model_copy(update={"hypotheses": (), "helpers": "", "proof": None})
    found = checker.ask("lint", bare, cached=True)
    if found.refusal:
        return [Lint(message=f"it could not be linted: {' '.join(found.messages)}")]
    return [Lint.model_validate(lint) for lint in found.result]


def answer_term(checker: Checker, frame: Obligation, kind: str, term: str) -> AnswerTerm:
    """`term`, of type `kind`, as Lean prints it, with the fault if it is no explicit answer."""
    equation = f"∀ answer : ({kind}\n), answer = ({term}\n : ({kind}\n))"
    found = checker.ask("answer", frame.model_copy(update={"statement": equation}), cached=True)
    if found.refusal:
        return AnswerTerm(fault=" ".join(found.messages))
    return AnswerTerm.model_validate(found.result)
