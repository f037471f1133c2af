"""Fills the `sorry`s of a file: with the engine, and with a model if there is one."""

import re
import textwrap
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pipeline.batch.verdicts import verdict_on
from pipeline.formal.proving.lemmas import report
from pipeline.lean.audit.compilation import Command, Gap
from pipeline.lean.audit.file import AuditedTheorem, AuditReport, FileAudit, audit_file
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.header import importing, split_header
from pipeline.solve.holes import Filled, HoleFiller

_OUR_NAMESPACE = re.compile(r"Auto\d+|lemma_[0-9a-f]{8}")


@dataclass(frozen=True)
class _Try:
    name: str
    command: Command
    gap: Gap


@dataclass(frozen=True)
class _Found:
    """What came of one theorem: the engine's verdict on its statement, and its proof's holes."""

    verdict: Verdict
    filled: Filled | None = None


@dataclass(frozen=True)
class Completion:
    report: AuditReport
    source: str
    """The file with the proofs that were found in it. The report is an audit of this text."""


def fill_gaps(
    checker: Checker, filler: HoleFiller, source: str, name: str, seconds: float | None = None
) -> Completion:
    first = audit_file(checker, source, name=name, lint=True)
    unproved = {t.name for t in first.report.theorems if "sorryAx" in t.chains}
    tries = [
        _Try(theorem.name, command, theorem.gap)
        for command in first.compilation.commands
        for theorem in command.theorems
        if theorem.gap and command.proof and theorem.name in unproved
    ]
    body = split_header(source).body.encode()
    imports = first.compilation.opening.imports

    def attempt(chosen: _Try) -> _Found:
        command, header = chosen.command, importing(imports, end=" ")
        before = _sound_prefix(body, first, command.start)
        context = f"{header}set_option autoImplicit true\n{before}"
        whole = Obligation(
            context="\n".join([context, *chosen.gap.scope]), statement=chosen.gap.statement
        )
        verdict = verdict_on(checker, whole, seconds)
        is_open = not verdict.status.has_proof
        with_model = is_open and filler.has_model
        has_parts = not chosen.gap.bare and (is_open or verdict.status is Status.PROVED)
        if not (with_model or has_parts):
            return _Found(verdict)
        theorem = body[command.start : command.stop].decode()
        filled = filler.fill(chosen.name, context, theorem, with_model=with_model)
        if chosen.gap.bare and [fate.status for fate in filled.fates] == ["false"]:
            # The one hole of a bare `sorry` is the statement itself.
            return _Found(Verdict(status=Status.REFUTED))
        # The author's own proof is kept, unless only the engine's is whole.
        return _Found(verdict, filled if filled.is_whole or is_open else None)

    with ThreadPoolExecutor(checker.jobs) as threads:
        attempts = [threads.submit(attempt, each) for each in tries]
    found = {chosen: each.result() for chosen, each in zip(tries, attempts, strict=True)}
    final, completed = first, _completed(body, found)
    if completed != body:
        needed = [*imports, *(module for each in found.values() for module in each.verdict.imports)]
        header = importing(dict.fromkeys(needed))
        source = f"{header}\n{completed.decode().lstrip()}".lstrip()
        final = audit_file(checker, source, name=f"{name} (completed)")
    return Completion(_merged(first, final, found), source)


def _sound_prefix(body: bytes, audit: FileAudit, stop: int) -> str:
    """The file up to `stop`, less what Lean refuses there, which would spoil the whole context."""
    refused = {t.name for t in audit.report.theorems if not t.ok and not t.chains}
    text = body[:stop]
    for command in reversed(audit.compilation.commands):
        at_fault = command.has_errors or any(t.name in refused for t in command.theorems)
        if command.start < stop and at_fault:
            # A theorem whose statement Lean could read may have users, so that is kept.
            keeps = command.proof and command.theorems and not command.exhausted
            start = command.proof[0] if keeps and command.proof else command.start
            text = text[:start] + (b":= sorry" if keeps else b"") + text[command.stop :]
    return text.decode()


def _completed(body: bytes, found: dict[_Try, _Found]) -> bytes:
    for number, (chosen, each) in reversed(list(enumerate(found.items(), 1))):
        command = chosen.command
        if each.filled:
            body = body[: command.start] + each.filled.text.encode() + body[command.stop :]
        elif each.verdict.status is Status.PROVED:
            body = _with_whole_proof(body, chosen, each.verdict, f"Auto{number}")
    return body


def _with_whole_proof(body: bytes, chosen: _Try, verdict: Verdict, space: str) -> bytes:
    gap, start = chosen.gap, chosen.command.start
    lines = [f"namespace {space}", *gap.scope, verdict.helpers]
    lines += [f"theorem found : {textwrap.indent(gap.statement, '    ').strip()} :="]
    lines += [textwrap.indent(verdict.proof or "", "  "), f"end {space}"]
    before = "\n".join(filter(None, lines)) + "\n\n"
    proof = " ".join([f":= @{space}.found", *gap.arguments])
    assert chosen.command.proof
    opens, closes = chosen.command.proof
    return body[:start] + before.encode() + body[start:opens] + proof.encode() + body[closes:]


def _merged(first: FileAudit, final: FileAudit, found: dict[_Try, _Found]) -> AuditReport:
    """The file's own theorems, at their own lines, with the verdicts of the completed file."""
    tried = {chosen.name: each for chosen, each in found.items()}
    # An example is named after its line, so theorems are paired in order.
    own = [t for t in final.report.theorems if not _is_spliced(t.name, first)]
    if len(own) != len(first.report.theorems):
        own = list(first.report.theorems)
    theorems = []
    for was, now in zip(first.report.theorems, own, strict=True):
        # Where nothing has changed, the first audit's messages have the user's line numbers.
        changed = now.ok or now.chains != was.chains or now.status is not was.status
        kept = was.model_dump(include={"name", "line", "warnings"})
        theorem = now.model_copy(update=kept) if changed else was
        theorems.append(_annotated(theorem, tried.get(was.name)))
    ok = final.report.ok and all(theorem.ok for theorem in theorems)
    messages = (final if first.compilation.errors == [] else first).report.messages
    return AuditReport(ok=ok, theorems=tuple(theorems), messages=messages)


def _is_spliced(name: str, first: FileAudit) -> bool:
    is_ours = any(_OUR_NAMESPACE.fullmatch(part) for part in name.split("."))
    return is_ours and all(theorem.name != name for theorem in first.report.theorems)


def _annotated(theorem: AuditedTheorem, found: _Found | None) -> AuditedTheorem:
    if found is None:
        return theorem
    verdict = found.verdict
    if found.filled and found.filled.is_whole:
        return theorem.model_copy(update={"proof": found.filled.text})
    if found.filled and found.filled.fates:
        left = (fate for fate in found.filled.fates if not fate.proof)
        return theorem.refused(Status.FAILED, *map(report, left))
    theorem = theorem.model_copy(update=verdict.model_dump(include={"proof", "helpers", "witness"}))
    match verdict.status:
        case Status.PROVED:
            return theorem
        case Status.REFUTED:
            at = f", at {verdict.witness}" if verdict.witness else ""
            return theorem.refused(verdict.status, f"it is false{at}")
        case Status.VACUOUS:
            return theorem.refused(verdict.status, "its hypotheses contradict each other")
        case _:
            return theorem.refused(Status.FAILED, *verdict.messages)
