"""The verdict on a proof as a prover sent it, with positions in the text that was sent."""

import re
import time
from collections.abc import Callable

from pipeline.batch.request import Request
from pipeline.formal.source import joined
from pipeline.lean.audit.file import audit_file
from pipeline.lean.audit.judgement import NO_THEOREM
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.diagnostics import diagnostics_of, in_own_part, without_end
from pipeline.lean.check.frozen import (
    check_in_either,
    in_frozen_prelude,
    may_have_been_written_for_it,
)
from pipeline.lean.check.holes import holes_in
from pipeline.lean.check.limits import obligation_fault
from pipeline.lean.check.obligation import Diagnostic, Obligation, OpenGoal, Status, Verdict
from pipeline.lean.check.sent import Sent
from pipeline.lean.check.submission import submit, submit_alone
from pipeline.lean.check.theorem import Offered, readings_of_proof, split_theorem
from pipeline.lean.header import importing, split_header
from pipeline.proof.problem import LeanBlock

_INDENT = re.compile(r"\n( +)\Z")
_NO_LIMIT = re.compile(r"(maxHeartbeats\s+)0\b")
_MAY_BE_FOR_CORE = ("already been declared", "mbiguous", "took it for a variable")
_WORST_FIRST = (Status.TIMEOUT, Status.FAILED, Status.REJECTED)

Check = Callable[[Checker, Obligation, float | None], Verdict]


def placed(verdict: Verdict, sent: Sent | None = None, *, under_by: bool = False) -> Verdict:
    """`verdict` with its diagnostics. `under_by` is for a text that was indented under a `by`."""

    def moved(line: int, column: int) -> tuple[int, int]:
        if under_by:
            line, column = (line - 1, max(0, column - 2)) if line > 1 else (1, 0)
        return line, sent.column(line, column) if sent else column

    def in_sent_text(each: Diagnostic) -> Diagnostic:
        if each.part != "proof":
            return each
        update = dict(zip(("line", "column"), moved(each.line, each.column), strict=True))
        if each.end_line is not None and each.end_column is not None:
            update["end_line"], update["end_column"] = moved(each.end_line, each.end_column)
        return each.model_copy(update=update)

    def hole_in_sent_text(hole: OpenGoal) -> OpenGoal:
        line, column = moved(hole.line, hole.column)
        return hole.model_copy(
            update={"line": line, "column": column} if hole.part == "proof" else {}
        )

    if not verdict.messages:
        return verdict
    found = map(in_sent_text, diagnostics_of(verdict.messages, verdict.status.has_proof))
    messages = tuple(map(without_end, verdict.messages))
    holes = tuple(map(hole_in_sent_text, verdict.holes))
    update = {"diagnostics": tuple(found), "messages": messages, "holes": holes}
    return verdict.model_copy(update=update)


def check_term(checker: Checker, obligation: Obligation, timeout: float | None) -> Verdict:
    """The verdict on a proof that is one term, with its holes."""
    verdict = check_in_either(checker, obligation, timeout)
    text = f"{obligation.helpers} {obligation.proof}"
    if verdict.status is not Status.REJECTED or not ("sorry" in text or "admit" in text):
        return verdict
    holes = (OpenGoal.model_validate(dict(hole)) for hole in holes_in(checker, obligation, timeout))
    return verdict.model_copy(update={"holes": tuple(holes)})


def as_obligation(checker: Checker, request: Request) -> tuple[Obligation, LeanBlock] | Verdict:
    """The request with its theorem as a closed statement, or the verdict that refuses that."""
    if request.theorem is None:
        return request.plain, LeanBlock(statement=request.statement)
    block = split_theorem(checker, request.theorem, request.context)
    if isinstance(block, Verdict):
        return block
    update = {"statement": block.statement, "context": block.context, "proof": block.proof}
    return request.plain.model_copy(update=update), block


def check_sent(checker: Checker, request: Request, text: str, timeout: float | None) -> Verdict:
    """`text` against the request's statement or theorem."""
    indent = _INDENT.search(request.theorem or "")
    sent = Sent(text, indent[1] if indent and not text[:1].isspace() else "")
    if request.theorem is None and not sent.may_be_a_file:
        return _as_term(checker, request, sent, timeout, check_term)
    first_error = sent.starts_as_a_file and not request.all_errors
    found = submit(checker, request.plain, request.theorem, sent, timeout, first_error=first_error)
    verdict = placed(found.verdict, sent)
    if found.is_file or verdict.status is not Status.FAILED:
        return verdict
    if request.theorem is None:
        return _as_term(checker, request, sent, timeout, check_term)
    # Helpers may hide a name of the library, and an old proof may need the frozen prelude.
    check: Check | None = check_term if request.helpers else None
    imports = split_header(f"{request.context}\n{request.theorem}").imports
    if not (check or imports) and may_have_been_written_for_it(verdict.imports, text):
        check = lambda *asked: in_frozen_prelude(*asked) or verdict  # noqa: E731
    again = _as_term(checker, request, sent, timeout, check) if check else verdict
    return again if again.status is Status.PROVED else verdict


def _as_term(
    checker: Checker, request: Request, sent: Sent, timeout: float | None, check: Check
) -> Verdict:
    """Each reading of `sent` as one term, the likeliest last."""
    stated = as_obligation(checker, request)
    if isinstance(stated, Verdict):
        return stated
    plain, block = stated
    # Provers switch this limit off from habit. A term may only raise it.
    text = _NO_LIMIT.sub(r"\g<1>100000000", sent.code.rstrip())
    for reading in readings_of_proof(checker, plain, text):
        verdict = check(checker, _with(plain, block, reading), timeout)
        if verdict.status is Status.PROVED:
            break
    return placed(verdict, sent, under_by=reading.proof != text)


def _with(plain: Obligation, block: LeanBlock, reading: Offered) -> Obligation:
    proof = reading.proof if reading.helpers else block.closed(reading.proof)
    return plain.with_proof(proof, joined(plain.helpers, reading.helpers))


def check_file(checker: Checker, request: Request, text: str, timeout: float | None) -> Verdict:
    """`text` by its own theorems: on a warm worker, unless only a whole audit can read it."""
    sent = Sent(text)
    found = submit_alone(checker, request.plain, sent, timeout)
    verdict = found.verdict
    is_for_core = not (sent.header.imports or request.context or verdict.status is Status.PROVED)
    is_for_core &= any(sign in said for said in verdict.messages for sign in _MAY_BE_FOR_CORE)
    if (found.must_run_code or is_for_core or sent.header.is_module) and checker.may_run_code:
        verdict = _audited(checker.within(timeout), request, sent)
    elif verdict.status is Status.PROVED and not found.theorems:
        says_something = found.constants or diagnostics_of(verdict.messages, accepted=True)
        if request.needs_theorem or not says_something:
            update = {"status": Status.FAILED, "messages": (NO_THEOREM, *verdict.messages)}
            verdict = verdict.model_copy(update=update)
    return placed(verdict, sent)


def _audited(checker: Checker, request: Request, sent: Sent) -> Verdict:
    began = time.monotonic()
    before = {"context": request.context, "helpers": request.helpers}
    before = {part: text for part, text in before.items() if text}
    text = sent.file
    if before:
        text = importing(sent.header.imports, end=" ") + "\n".join([*before.values(), sent.code])
    if fault := obligation_fault(Obligation(statement="", proof=text)):
        return Verdict(status=Status.ILL_FORMED, messages=(fault,))
    audit = audit_file(checker, text, name="proof")
    report = audit.report
    statuses = {theorem.status for theorem in report.theorems}
    only_prints = not (request.needs_theorem or report.theorems or audit.has_errors)
    start = 1 + text.count("\n") - sent.code.count("\n")
    messages = [
        reason if reason.startswith("proof:") else f"proof:{each.line or start}:0: error: {reason}"
        for each in report.theorems
        for reason in each.reasons
    ]
    messages += [said for said in report.messages if not (only_prints and said == NO_THEOREM)]
    worst = next((status for status in _WORST_FIRST if status in statuses), Status.FAILED)
    return Verdict(
        status=Status.PROVED if report.ok or only_prints else worst,
        axioms=tuple(report.by_axiom),
        messages=tuple(in_own_part(message, before) for message in messages),
        proof=sent.file.strip("\n"),
        imports=audit.compilation.opening.imports,
        seconds=time.monotonic() - began,
    )
