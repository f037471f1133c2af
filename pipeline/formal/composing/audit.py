"""Audits Proof.lean against a run's locked statements, in processes that have seen nothing else."""

import re
from concurrent.futures import Future

from pipeline.errors import InputError, UnavailableError
from pipeline.formal.composing.locks import misstatements
from pipeline.formal.composing.proof_file import (
    challenge_file,
    imports_used,
    proof_file,
    published_proof_file,
    step_of,
)
from pipeline.formal.journalled import JournalledLean
from pipeline.lean.audit import judgement
from pipeline.lean.audit.compilation import Compilation
from pipeline.lean.audit.file import AuditReport, audit_file, audit_source, begin_challenge
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.lean.install.environment import Environment
from pipeline.proof.dag import Dag, Node
from pipeline.proof.plan import ROOT, statement_name
from pipeline.runs import events
from pipeline.runs.ledger import Ledger
from pipeline.runs.state import Sample, State

_REASON_CHARACTERS = 2000
_NUMBER_TYPES = re.compile("[ℕℤℚℝℂ]")
"""Core Lean has none of these notations."""


def audit_sample(ledger: Ledger, lean: JournalledLean) -> None:
    """Audits until what is left passes. Each failed audit withdraws a proof, so this ends."""
    while not audit_once(ledger, lean):
        pass


def audit_once(ledger: Ledger, lean: JournalledLean) -> bool:
    """Whether all the kernel evidence passes. The proofs at fault are withdrawn."""
    sample, problem, checker = ledger.sample, ledger.problem, lean.checker
    dag = sample.dag
    if not _checked(dag):
        return True
    imports = _imports(lean, sample)
    full = proof_file(problem, sample, imports)
    if full in lean.audited and dag.audited == dag.seal:
        return True
    checked = {node.id for node in _checked(dag)}
    faults = misstatements(lean, problem, sample)
    if failures := {name: fault for name, fault in faults.items() if name in checked}:
        ledger.record(events.Audited(seal=dag.seal, failures=failures))
        return False
    challenge = begin_challenge(checker, challenge_file(problem, sample, imports), lenient=False)
    for tried in _imports_to_try(checker.environment, dag, imports):
        source = proof_file(problem, sample, tried)
        report = audit_file(
            checker, source, challenge=challenge, lenient=False, stop_at_error=tried != imports
        ).report
        failures = _failures(dag, report) or _other_terms(lean, sample, challenge)
        if not failures:
            lean.audited.add(full)
            break
    if any(theorem.status is Status.TIMEOUT for theorem in report.theorems):
        raise UnavailableError(
            "the audit of Proof.lean reached the time or memory limit, so the run is not "
            "verified. Resume it with a larger --lean-seconds or --memory."
        )
    libraries = checker.environment.pins(tried)
    ledger.record(
        events.Audited(seal=dag.seal, failures=failures, imports=tried, libraries=libraries)
    )
    return not failures


def audit_evidence(state: State, lean: JournalledLean, source: str, strict: bool) -> AuditReport:
    """Whether `source`, a run's Proof.lean, proves all that its labels say."""
    problem, sample, checker = state.start.problem, state.best, lean.checker
    faults = misstatements(lean, problem, sample) | _unproved_disproofs(lean, sample.dag)
    if not faults:
        text = challenge_file(problem, sample, _imports(lean, sample))
        challenge = begin_challenge(checker, text, lenient=False)
        report = audit_file(
            checker, source, challenge=challenge, strict=strict, lenient=False
        ).report
        faults = _other_terms(lean, sample, challenge) if report.ok else {}
    if faults:
        messages = tuple(f"error: {name}: {fault}" for name, fault in faults.items())
        return AuditReport(ok=False, messages=messages)
    if source != published_proof_file(state):
        report = _with_additions(report, audit_source(checker, source))
    ok = report.ok and not _failures(sample.dag, report)
    return report.model_copy(update={"ok": ok, "messages": (*report.messages, *_notes(sample))})


def require_environment(state: State, checker: Checker) -> None:
    if state.environment is None:
        raise InputError("this run has no Lean in it. Solve the problem again with --formal.")
    state.require_project(checker.project)


def _checked(dag: Dag) -> list[Node]:
    return [node for node in dag.nodes.values() if dag.kernel_evidence(node)]


def _imports(lean: JournalledLean, sample: Sample) -> tuple[str, ...]:
    return imports_used(sample, lean.describe("True", sample.all_definitions).imports)


def _imports_to_try(
    environment: Environment, dag: Dag, imports: tuple[str, ...]
) -> list[tuple[str, ...]]:
    """A file that does without our libraries compiles with plain `lean`, so that is tried first."""
    own = tuple(m for m in imports if not (environment.pins([m]) or m in environment.imports))
    stated = "".join(node.statement.text for node in dag.nodes.values() if node.statement)
    is_hopeless = not own and environment.library_in(imports) and _NUMBER_TYPES.search(stated)
    return [imports] if is_hopeless or own == imports else [own, imports]


def _notes(sample: Sample) -> list[str]:
    root = sample.dag.nodes[ROOT]
    notes = [f"note: the run is labelled {sample.label}."]
    if not sample.dag.proof(root):
        notes.append("note: Lean has no proof of the problem itself.")
    elif assumed := ", ".join(node.id for node in sample.dag.assumed(root)):
        notes.append(f"note: the problem's theorem takes {assumed} as hypotheses.")
    return notes


def _other_terms(
    lean: JournalledLean, sample: Sample, challenge: "Future[Compilation]"
) -> dict[str, str]:
    """The steps that the file, with all else that is in it, gives another term than their lock."""
    terms, dag = challenge.result().terms, sample.dag
    differing = {
        node.id
        for node in dag.nodes.values()
        if node.statement
        and terms.get(statement_name(node.id))
        != lean.describe(node.statement.text, sample.all_definitions).term
    }
    return {
        node.id: "in Proof.lean, its statement or one that it uses is not the locked term"
        for node in _checked(dag)
        if differing.intersection((node.id, *dag.rests_on(node)))
    }


def _unproved_disproofs(lean: JournalledLean, dag: Dag) -> dict[str, str]:
    """A refutation from another plan or sample is not in Proof.lean, so it is checked here."""
    faults = {}
    for node in dag.nodes.values():
        if (disproof := dag.disproof(node)) and not dag.refutation(node):
            denial = lean.obligation(disproof.statement.text, disproof.definitions).negated
            denial = denial.with_proof(disproof.proof.proof, disproof.proof.helpers)
            if lean.checker.check(denial).status is not Status.PROVED:
                faults[node.id] = "Lean does not accept the refutation that stands against it"
    return faults


def _with_additions(report: AuditReport, whole: AuditReport) -> AuditReport:
    """An edited file may hold more than the run's own theorems, and a fault in any of it counts."""
    known = {theorem.name for theorem in report.theorems}
    theorems = [*report.theorems, *(t for t in whole.theorems if not t.ok and t.name not in known)]
    messages = tuple(dict.fromkeys((*report.messages, *whole.messages)))
    return judgement.report(theorems, messages, has_errors=not (report.ok and whole.ok))


def _failures(dag: Dag, report: AuditReport) -> dict[str, str]:
    """The steps at fault. One that fails only because a parent does is not among them."""
    passed = {step_of(theorem.name) for theorem in report.theorems if theorem.ok}
    reasons = {step_of(t.name): " ".join(t.reasons) for t in report.theorems if not t.ok}
    checked = _checked(dag)
    # A file with an error that no theorem accounts for can't be vouched for at all.
    failed = {n.id for n in checked if n.id not in passed or n.id in reasons}
    failed = failed or (set() if report.ok else {node.id for node in checked})
    return {
        node.id: (reasons.get(node.id) or " ".join(report.messages))[:_REASON_CHARACTERS]
        for node in checked
        if node.id in failed and not failed.intersection(dag.rests_on(node))
    }
