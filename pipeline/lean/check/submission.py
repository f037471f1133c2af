"""A prover's text on a warm worker: a file, a restated theorem, or what follows a statement.

Checker/File/Submit.lean gives the verdict.
"""

from dataclasses import dataclass

from pipeline.lean.check.checker import Answer, Checker, verdict_of
from pipeline.lean.check.obligation import Obligation, OpenGoal, Verdict
from pipeline.lean.check.sent import Sent
from pipeline.lean.check.theorem import stub_after
from pipeline.lean.header import importing, split_header


@dataclass(frozen=True)
class Submitted:
    verdict: Verdict
    is_file: bool
    must_run_code: bool
    """Whether it was refused for a command that no shared worker runs, such as `macro`."""
    theorems: int
    constants: int


def submit(
    checker: Checker,
    given: Obligation,
    theorem: str | None,
    sent: Sent,
    timeout: float | None,
    *,
    first_error: bool,
) -> Submitted:
    """`sent` against `theorem`, or else against the statement `given`, under their own imports."""
    after = None
    if theorem is not None:
        text, after = stub_after(given.context, theorem)
        given = given.model_copy(update={"context": text, "statement": ""})
    return _ask(
        checker,
        "submit",
        given,
        sent,
        timeout,
        after=after,
        strict_names=False,
        first_error=first_error,
    )


def submit_alone(
    checker: Checker, given: Obligation, sent: Sent, timeout: float | None
) -> Submitted:
    """`sent` by its own theorems, after the context `given`."""
    imports = importing(sent.header.imports, end=" ")
    given = given.model_copy(update={"context": imports + given.context})
    # Where our library stands in for another, an unknown name may be one that only we lack.
    environment = checker.environment
    strict = not (
        environment.project or environment.library_in(split_header(given.context).imports)
    )
    return _ask(checker, "submit_alone", given, sent, timeout, strict_names=strict)


def _ask(
    checker: Checker,
    op: str,
    given: Obligation,
    sent: Sent,
    timeout: float | None,
    **fields: object,
) -> Submitted:
    obligation = given.model_copy(update={"proof": sent.code})
    fields |= {"lint": True, "sample": True, "has_imports": bool(sent.header.imports)}
    answer: Answer = checker.ask(op, obligation, fields, timeout=timeout, cached=True)
    said = answer.result or answer.details or {}
    verdict = verdict_of(answer, obligation, lint=True)
    update = {
        "proof": sent.file.strip("\n"),
        "axioms": tuple(said.get("axioms", ())),
        "holes": tuple(map(OpenGoal.model_validate, said.get("holes", ()))),
    }
    return Submitted(
        verdict.model_copy(update=update),
        is_file=said.get("is_file", True),
        must_run_code=said.get("refused") == "own_process",
        theorems=said.get("theorems", 0),
        constants=said.get("constants", 0),
    )
