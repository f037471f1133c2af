"""`prove check FILE.lean`, and how any report on theorems is printed."""

import textwrap
from collections import Counter
from pathlib import Path

from pipeline.errors import InputError
from pipeline.lean.audit.file import AuditedTheorem, AuditReport, audit_file
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.textfiles import read_text


def read_lean(path: Path) -> str:
    if path.is_dir():
        raise InputError(f"{path} is a folder, but no run. For a Lake project, use `prove audit`.")
    if path.suffix.lower() == ".jsonl":
        raise InputError(f"{path} looks like a batch. Use `prove check --batch {path}`.")
    return read_text(path)


def check_file(checker: Checker, path: Path, as_json: bool) -> int:
    report = audit_file(checker, read_lean(path), name=path.name, lint=True).report
    return print_report(report, as_json)


def print_report(report: AuditReport, as_json: bool, *, only_faults: bool = False) -> int:
    """Prints `report`, and gives the exit code for it."""
    if as_json:
        print(report.model_dump_json(indent=2))
        return 0 if report.ok else 1
    lines = [_described(t) for t in report.theorems if not (only_faults and t.ok)]
    lines += report.messages
    if report.theorems:
        counts = Counter(sorted((t.status for t in report.theorems), key=list(Status).index))
        used = ", ".join(f"{axiom} ({n})" for axiom, n in report.by_axiom.items())
        lines += ["", ", ".join(f"{n} {status}" for status, n in counts.most_common())]
        lines += [f"axioms: {used or 'none'}"]
    lines += ["accepted" if report.ok else "not accepted"]
    print(_printable("\n".join(lines)))
    return 0 if report.ok else 1


def _described(theorem: AuditedTheorem) -> str:
    place = f"  ({theorem.module}:{theorem.line})" if theorem.module else ""
    details = [*theorem.reasons, *(f"warning: {text}" for text in theorem.warnings)]
    details += [f"{name} := {value}" for name, value in theorem.answers.items()]
    details += [theorem.helpers, theorem.proof] if theorem.ok and theorem.proof else []
    indented = (textwrap.indent(text, "    ") for text in details if text)
    return "\n".join([f"{theorem.status:<10}{_printable(theorem.name, '')}{place}", *indented])


def _printable(text: str, keep: str = "\n") -> str:
    """A file chooses its names and messages, and must not be able to redraw the terminal."""
    return "".join(c if c.isprintable() or c in keep else repr(c)[1:-1] for c in text)
