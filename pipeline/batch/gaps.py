"""Has the engine try each theorem of a file that is proved by `sorry`."""

import textwrap
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pipeline.batch.verdicts import verdict_on
from pipeline.lean.audit.compilation import Command, Gap
from pipeline.lean.audit.file import AuditedTheorem, AuditReport, FileAudit, audit_file
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.header import split_header


@dataclass(frozen=True)
class _Try:
    name: str
    command: Command
    gap: Gap


@dataclass(frozen=True)
class Completion:
    report: AuditReport
    source: str
    """The file with the engine's proofs in it. The report is an audit of this text."""


def fill_gaps(checker: Checker, source: str, name: str, seconds: float | None = None) -> Completion:
    first = audit_file(checker, source, name=name, lint=True)
    commands = first.compilation.commands
    unproved = {t.name for t in first.report.theorems if "sorryAx" in t.chains}
    tries = [
        _Try(theorem.name, command, theorem.gap)
        for command in commands
        for theorem in command.theorems
        if theorem.gap and command.proof and theorem.name in unproved
    ]
    body = split_header(source).body.encode()
    imports = first.compilation.opening.imports

    def attempt(chosen: _Try) -> Verdict:
        header = "".join(f"import {module} " for module in imports)
        before = _sound_prefix(body, first, chosen.command.start)
        context = "\n".join([f"{header}set_option autoImplicit true", before, *chosen.gap.scope])
        return verdict_on(
            checker, Obligation(context=context, statement=chosen.gap.statement), seconds
        )

    with ThreadPoolExecutor(checker.jobs) as threads:
        verdicts = list(threads.map(attempt, tries))
    found = [(t, v) for t, v in zip(tries, verdicts, strict=True) if v.status is Status.PROVED]
    final = first
    if found:
        source = _spliced(body, imports, found)
        final = audit_file(checker, source, name=f"{name} (completed)")
    return Completion(_merged(first, final, dict(zip(tries, verdicts, strict=True))), source)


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


def _spliced(body: bytes, imports: tuple[str, ...], found: list[tuple[_Try, Verdict]]) -> str:
    for number, (chosen, verdict) in reversed(list(enumerate(found, 1))):
        gap, start = chosen.gap, chosen.command.start
        space = f"Auto{number}"
        lines = [f"namespace {space}", *gap.scope, verdict.helpers]
        lines += [f"theorem found : {textwrap.indent(gap.statement, '    ').strip()} :="]
        lines += [textwrap.indent(verdict.proof or "", "  "), f"end {space}"]
        before = "\n".join(filter(None, lines)) + "\n\n"
        proof = " ".join([f":= @{space}.found", *gap.arguments])
        assert chosen.command.proof
        opens, closes = chosen.command.proof
        body = body[:start] + before.encode() + body[start:opens] + proof.encode() + body[closes:]
    needed = [*imports, *(module for _, verdict in found for module in verdict.imports)]
    header = "".join(f"import {module}\n" for module in dict.fromkeys(needed))
    return f"{header}\n{body.decode().lstrip()}".lstrip()


def _merged(first: FileAudit, final: FileAudit, verdicts: dict[_Try, Verdict]) -> AuditReport:
    """The file's own theorems, at their own lines, with the verdicts of the completed file."""
    tried = {chosen.name: verdict for chosen, verdict in verdicts.items()}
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
    is_ours = any(part.startswith("Auto") and part[4:].isdigit() for part in name.split("."))
    return is_ours and all(theorem.name != name for theorem in first.report.theorems)


def _annotated(theorem: AuditedTheorem, verdict: Verdict | None) -> AuditedTheorem:
    if verdict is None:
        return theorem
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
