"""Audits a Lean file: one process compiles it, and another judges what came out."""

import tempfile
import time
from collections.abc import Collection, Iterator
from concurrent.futures import Future
from contextvars import copy_context
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.errors import InputError
from pipeline.lean.audit.compilation import MODULE, Compilation, Key, Purpose, compile_file
from pipeline.lean.audit.frozen import in_frozen_prelude
from pipeline.lean.audit.judgement import (
    NATIVE,
    AuditedTheorem,
    AuditReport,
    Judgement,
    judge,
    report,
    unfinished,
)
from pipeline.lean.audit.readings import best_compilation
from pipeline.lean.audit.strict import SecondOpinion, second_opinion
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.frozen import FROZEN_NOTE
from pipeline.lean.check.limits import nesting_fault
from pipeline.lean.check.obligation import Status
from pipeline.lean.header import split_header
from pipeline.lean.process.child import LimitError
from pipeline.lean.process.worker import CrashError, Opening
from pipeline.threads import spawn

__all__ = [
    "AuditReport",
    "AuditedTheorem",
    "FileAudit",
    "audit_file",
    "audit_source",
    "begin_challenge",
]


@dataclass(frozen=True)
class FileAudit:
    report: AuditReport
    compilation: Compilation
    has_errors: bool = True
    """Whether anything is wrong apart from the verdicts on its theorems."""


def audit_source(
    checker: Checker, source: str, *, challenge: str | None = None, strict: bool = False
) -> AuditReport:
    """A verdict for each theorem of `source`, read as plain `lean` reads it.

    With a `challenge`, a verdict for each of its theorems: `source` must prove it, with the same
    statement and the same meaning for all that the statement uses.
    """
    return audit_file(checker, source, challenge=challenge, strict=strict, lenient=False).report


def audit_file(
    checker: Checker,
    source: str,
    *,
    name: str = "source",
    challenge: "str | Future[Compilation] | None" = None,
    strict: bool = False,
    allow: Collection[str] = (),
    lenient: bool = True,
    lint: bool = False,
    stop_at_error: bool = False,
) -> FileAudit:
    """As `audit_source`. If `lenient`, a file with errors is tried with or without the library."""
    began = time.monotonic()
    purpose = Purpose(lint=lint, recompute=NATIVE in allow, stop_at_error=stop_at_error)
    if isinstance(challenge, str):
        challenge = begin_challenge(checker, challenge, lenient)
    with tempfile.TemporaryDirectory(prefix="prove-") as scratch:
        folder = Path(scratch).resolve() if strict else None
        compiled, messages = _compile(checker, source, name, lenient, folder, purpose)
        wanted = challenge.result() if challenge else None
        if wanted and wanted.errors:
            return FileAudit(report((), wanted.errors, has_errors=True), compiled)

        seconds = checker.timeout + 2 * (time.monotonic() - began)
        allowed = {*allow, *compiled.computed_axioms} - {NATIVE}
        found, failure = _judge(checker, compiled, wanted, seconds, allowed)
        theorems = list(_verdicts(compiled, wanted, found.theorems, failure))
        second = SecondOpinion()
        if strict and not failure:
            second = second_opinion(checker, [MODULE], seconds, compiled.opening.writable)
    shown = {reason for theorem in theorems for reason in theorem.reasons}
    messages += [text for c in compiled.commands for text in c.messages if text not in shown]
    messages += [*found.notes, *second.notes, *second.objections, *filter(None, [failure])]
    has_errors = bool(failure or second.objections or compiled.errors)
    return FileAudit(report(theorems, messages, has_errors), compiled, has_errors)


def begin_challenge(checker: Checker, challenge: str, lenient: bool) -> "Future[Compilation]":
    """Compiles `challenge` in the background, for one audit or several."""
    purpose = Purpose(statements_only=True, strict_names=True)
    # In the caller's context, it ends when the caller gives up.
    run = copy_context().run
    return spawn(lambda: run(_compile, checker, challenge, "challenge", lenient, None, purpose)[0])


def _compile(
    checker: Checker, source: str, name: str, lenient: bool, folder: Path | None, purpose: Purpose
) -> tuple[Compilation, list[str]]:
    if fault := nesting_fault(name, source):
        raise InputError(fault)
    header, environment = split_header(source), checker.environment
    asks_for_mathlib = bool(environment.resolve(header.imports).notices)

    def under(opening: Opening) -> Compilation:
        if folder:
            opening = replace(opening, writable=Path(tempfile.mkdtemp(dir=folder)))
        # Where our library stands in for another, an unknown name may be one that only we lack.
        supplied = environment.library_in(set(opening.imports) - set(header.imports))
        strict_names = purpose.strict_names or asks_for_mathlib or supplied is not None
        return compile_file(
            checker, opening, name, header.body, replace(purpose, strict_names=strict_names)
        )

    found, notes = best_compilation(environment, header, name, lenient, under)
    frozen = lenient and found.errors and in_frozen_prelude(checker, header, found, under)
    return (frozen, [FROZEN_NOTE]) if frozen else (found, notes)


def _judge(
    checker: Checker,
    compiled: Compilation,
    wanted: Compilation | None,
    seconds: float,
    allow: Collection[str],
) -> tuple[Judgement, str | None]:
    if compiled.failure:
        return Judgement(), compiled.failure
    keys = [theorem.key for theorem in (wanted or compiled).theorems]
    imports, challenge = compiled.opening.imports, wanted.constants if wanted else None
    try:
        found = judge(
            checker,
            checker.environment,
            imports,
            compiled.constants,
            keys,
            seconds,
            allow,
            challenge,
            has_answers=bool(wanted and wanted.has_open_answers),
        )
        return found, None
    except (LimitError, CrashError) as error:
        return Judgement(), unfinished(error)


def _verdicts(
    compiled: Compilation,
    wanted: Compilation | None,
    found: dict[Key, AuditedTheorem],
    failure: str | None,
) -> Iterator[AuditedTheorem]:
    """The judge's verdicts in the file's order. An error in a theorem's command overrules one."""

    def unjudged(name: str) -> AuditedTheorem:
        status = Status.TIMEOUT if failure else Status.FAILED
        return AuditedTheorem(name=name, ok=False, status=status)

    left = dict(found)
    names = {theorem.name for theorem in wanted.theorems} if wanted else None
    for command in compiled.commands:
        verdicts = [
            (left.pop(theorem.key, unjudged(theorem.name)), theorem.line, theorem.warnings)
            for theorem in command.theorems
            if names is None or theorem.key in left
        ]
        if command.declares and command.has_errors and not command.theorems:
            same = [key for key, verdict in left.items() if verdict.name == command.declares]
            if names is None or same:
                verdicts = [(unjudged(command.declares), command.line, ())]
                left = {key: verdict for key, verdict in left.items() if key not in same}
        for verdict, line, warnings in verdicts:
            if command.has_errors:
                status = Status.TIMEOUT if command.exhausted else Status.FAILED
                verdict = verdict.model_copy(update={"reasons": (), "chains": {}})
                verdict = verdict.refused(status, *command.messages)
            yield verdict.model_copy(update={"line": line, "warnings": warnings})
    yield from left.values()
    if wanted and failure:
        yield from (unjudged(theorem.name) for theorem in wanted.theorems)
