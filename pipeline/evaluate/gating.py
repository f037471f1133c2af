"""`prove gate`: the answer, each reference and the baseline are each decided as a job."""

from functools import partial
from pathlib import Path

from pipeline.evaluate.runner import Job, Runner
from pipeline.gate.decision import GATE_FILE, Decision, decide
from pipeline.gate.scoring import GateReport, score
from pipeline.gate.spec import Spec
from pipeline.lean.check.checker import Checker
from pipeline.proof.data import digest
from pipeline.runs.folder import write_file


def run_gate(runner: Runner, spec: Spec, answer: str, name: str) -> GateReport:
    references = {each.name: _job(spec, each.values, each.name) for each in spec.reference}
    baseline = _job(spec, spec.baseline.values, "the baseline") if spec.baseline else None
    own = _job(spec, answer, name)
    jobs = {job.name: job for job in filter(None, (own, baseline, *references.values()))}
    decided = runner.run(list(jobs.values()))
    for failure in runner.failures.values():
        raise failure
    write_file(runner.folder, GATE_FILE, decided[own.name].lean)
    panel = {reference: decided[job.name] for reference, job in references.items()}
    return score(spec, decided[own.name], panel, decided[baseline.name] if baseline else None)


def _job(spec: Spec, answer: str, name: str) -> Job[Decision]:
    subject = digest(spec, answer)
    return Job(f"answers/{subject[:12]}", subject, partial(_decide, spec, answer, name), Decision)


def _decide(spec: Spec, answer: str, name: str, folder: Path, checker: Checker) -> Decision:
    decision = decide(checker, spec, answer, name)
    write_file(folder, GATE_FILE, decision.lean)
    return decision
