"""Audits Proof.lean against a run's locked statements, in processes that have seen nothing else."""

import re
from pathlib import Path

from pipeline.errors import InputError, UnavailableError
from pipeline.formal.composing.proof_file import challenge_file, proof_file, step_of
from pipeline.formal.journalled import JournalledLean, frame, is_as_locked
from pipeline.lean.audit import judgement
from pipeline.lean.audit.file import AuditReport, audit_source
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.proof.dag import Dag
from pipeline.proof.plan import ROOT
from pipeline.proof.problem import Problem, parse_problem
from pipeline.runs import events
from pipeline.runs.journal import load
from pipeline.runs.ledger import Ledger
from pipeline.runs.state import Sample, State
from pipeline.textfiles import read_text

PROOF_FILE = "Proof.lean"
# Core Lean has none of these, so it is no use trying such a file without its imports.
_BEYOND_CORE = re.compile(r"^(?!--).*([ℕℤℚℝ∑∏]|\bFinset\b|\bReal\b)", re.MULTILINE)


def audit_sample(ledger: Ledger, lean: JournalledLean) -> bool:
    """Whether all the kernel evidence passes. The proofs at fault are withdrawn."""
    sample, problem, checker = ledger.sample, ledger.problem, lean.checker
    dag = sample.dag
    if not any(dag.proof(node) or dag.refutation(node) for node in dag.nodes.values()):
        return True
    imports = _imports(checker, problem)
    full = proof_file(problem, sample, imports)
    if full in lean.audited and dag.audited == dag.seal:
        return True
    challenge = challenge_file(problem, sample, imports)
    own = tuple(module for module in imports if module not in checker.environment.imports)
    for tried in (imports,) if _BEYOND_CORE.search(full) else dict.fromkeys((own, imports)):
        report = audit_source(checker, proof_file(problem, sample, tried), challenge=challenge)
        failures = _failures(dag, report)
        if not failures:
            lean.audited.add(full)
            break
    if any(theorem.status is Status.TIMEOUT for theorem in report.theorems):
        raise UnavailableError(
            "the audit of Proof.lean reached the time or memory limit, so the run is not "
            "verified. Resume it with a larger --lean-seconds or --memory."
        )
    ledger.record(events.Audited(seal=dag.seal, failures=failures, imports=tried))
    return not failures


def audit_run(run: Path, checker: Checker, strict: bool = False) -> AuditReport:
    """Whether the run's Proof.lean proves all that its labels say. No stored verdict is trusted."""
    state = load(run)
    require_environment(state, checker)
    problem, sample = state.start.problem, state.best
    faults = _misstatements(run, checker, problem, sample)
    if faults:
        return AuditReport(ok=False, theorems=(), messages=tuple(faults))
    challenge = challenge_file(problem, sample, _imports(checker, problem))
    source = read_text(run / PROOF_FILE)
    report = audit_source(checker, source, challenge=challenge, strict=strict)
    if source != proof_file(problem, sample, sample.audit.imports if sample.audit else ()):
        report = _with_additions(report, audit_source(checker, source))
    assumed = ", ".join(node.id for node in sample.dag.assumed(sample.dag.nodes[ROOT]))
    notes = [f"note: the run is labelled {sample.label}."]
    if not sample.dag.proof(sample.dag.nodes[ROOT]):
        notes.append("note: Lean has no proof of the problem itself.")
    elif assumed:
        notes.append(f"note: the problem's theorem takes {assumed} as hypotheses.")
    ok = report.ok and not _failures(sample.dag, report)
    return report.model_copy(update={"ok": ok, "messages": (*report.messages, *notes)})


def require_environment(state: State, checker: Checker) -> None:
    if state.environment is None:
        raise InputError("this run has no Lean in it. Solve the problem again with --formal.")
    if state.environment.project and checker.project is None:
        raise InputError("this run was checked in a Lake project. Name it with --project DIR.")


def _with_additions(report: AuditReport, whole: AuditReport) -> AuditReport:
    """An edited file may hold more than the run's own theorems, and a fault in any of it counts."""
    known = {theorem.name for theorem in report.theorems}
    theorems = [*report.theorems, *(t for t in whole.theorems if not t.ok and t.name not in known)]
    return judgement.report(theorems, report.messages, has_errors=not (report.ok and whole.ok))


def _imports(checker: Checker, problem: Problem) -> tuple[str, ...]:
    return checker.describe(frame(problem, "True", ())).imports


def _misstatements(run: Path, checker: Checker, problem: Problem, sample: Sample) -> list[str]:
    """The journal is only data too, so its statements are screened and read again."""
    faults = []
    root = sample.dag.nodes[ROOT].statement
    if parse_problem(read_text(run / "problem.md"), "problem.md") != problem:
        faults.append("error: problem.md is not the problem that this run solved.")
    if problem.lean and root and root.text != problem.lean.statement:
        faults.append("error: the locked root is not the problem's Lean statement.")
    for node in sample.dag.nodes.values():
        if locked := node.statement:
            now = checker.describe(frame(problem, locked.text, sample.all_definitions))
            if not is_as_locked(locked, now):
                said = " ".join(now.messages)
                faults.append(f"error: {node.id} no longer reads as it was locked. {said}".strip())
    return faults


def _failures(dag: Dag, report: AuditReport) -> dict[str, str]:
    """The steps at fault. One that fails only because a parent does is not among them."""
    passed = {step_of(theorem.name) for theorem in report.theorems if theorem.ok}
    reasons = {step_of(t.name): " ".join(t.reasons) for t in report.theorems if not t.ok}
    checked = [node for node in dag.nodes.values() if dag.proof(node) or dag.refutation(node)]
    # A file with an error that no theorem accounts for can't be vouched for at all.
    failed = {n.id for n in checked if n.id not in passed or n.id in reasons}
    failed = failed or (set() if report.ok else {node.id for node in checked})
    return {
        node.id: (reasons.get(node.id) or " ".join(report.messages))[:2000]
        for node in checked
        if node.id in failed and not failed.intersection(dag.rests_on(node))
    }
