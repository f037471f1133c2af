"""The Markdown of a run: solution.md, plan.md and one page for each step."""

from collections.abc import Iterator

from pipeline.markdown import fenced, inert, one_line, quoted
from pipeline.proof.dag import Node
from pipeline.proof.evidence import Execution, KernelProof, LeanFailure
from pipeline.proof.labels import Label
from pipeline.proof.plan import ROOT
from pipeline.runs.state import Sample, State
from pipeline.views.result import Result, StepResult
from pipeline.views.wording import authorship


def pages(state: State, result: Result) -> dict[str, str]:
    """Each page's text, by its path in the run."""
    sample = state.best
    blocks = {"solution.md": _solution(sample, result), "plan.md": _plan(sample, result)}
    for step in (*result.steps, result.root):
        blocks[f"steps/{step.id}.md"] = _step(sample.dag.nodes[step.id], step)
    found = {name: "\n\n".join(filter(None, parts)) + "\n" for name, parts in blocks.items()}
    for number, executed in enumerate(state.executions, 1):
        stem = f"code/{number:03}"
        found[f"{stem}.py"] = executed.execution.program + "\n"
        found[f"{stem}.txt"] = executed.execution.output + "\n"
    return found


def _line(text: str) -> str:
    return inert(one_line(text))


def _bullets(title: str, items: list[str]) -> str:
    return f"{title}\n\n" + "\n".join(f"- {_line(item)}" for item in items) if items else ""


def _heading(step: StepResult) -> str:
    parents = f", from {', '.join(step.depends_on)}" if step.depends_on else ""
    lines = f" (lines {step.lines[0]} to {step.lines[-1]})" if step.lines else ""
    return f"{'Conclusion' if step.id == ROOT else step.id} [{step.label}]{parents}{lines}"


def _solution(sample: Sample, result: Result) -> Iterator[str]:
    yield f"# Verdict: [{result.label}]"
    yield " ".join(map(_line, filter(None, [result.verdict, result.reason, *result.notices])))
    yield f"**Answer:** {_line(result.answer)}" if result.answer else ""
    yield f"**The first step that fails:** {result.first_failure}" if result.first_failure else ""
    yield _bullets("What remains to be trusted:", list(result.trusted))
    if sample.plan and sample.plan.sketch:
        yield "## Sketch" if result.label.accepted else "## Sketch of the last plan"
        yield quoted(sample.plan.sketch)
    yield "## Problem"
    yield quoted(result.root.claim)
    if statement := sample.dag.nodes[ROOT].statement or (sample.root and sample.root.statement):
        yield _line(f"In Lean, {authorship(sample, sample.statement_of(ROOT) or statement)}:")
        yield fenced("\n".join([*statement.all_definitions, statement.printed]), "lean")
        yield quoted(f"Key: {sample.root.key}") if sample.root and sample.root.key else ""
        yield _bullets("Lean warns:", list(statement.warnings))
    if not result.label.accepted:
        established = [f"{s.id} [{s.label}] {s.claim}" for s in result.steps if s.label.accepted]
        kept = [n for n in sample.kept_steps.values() if n.id not in sample.dag.nodes]
        kept = [node for node in kept if not sample.dag.disproof(node)]
        established += [f"From an earlier plan [{Label.VERIFIED}] {node.claim}" for node in kept]
        yield _bullets("## What was established", established)
    refuted = [f"{each.reason} The statement: {each.statement}" for each in result.refutations]
    yield _bullets("## What Lean refuted", refuted)
    yield "## Proof" if result.label.accepted else "## The attempt"
    for step in (*result.steps, result.root):
        argument = sample.dag.nodes[step.id].argument
        yield f"### {_heading(step)}"
        yield quoted(f"**Claim.** {step.claim}") if step.id != ROOT else ""
        yield quoted(f"*Proof.* {argument.prose}") if argument else ""
        yield _line(step.reason)


def _plan(sample: Sample, result: Result) -> Iterator[str]:
    yield f"# Plan {sample.number}" if sample.plan else "# There is no plan"
    yield quoted(sample.plan.sketch) if sample.plan else ""
    yield _bullets("## Steps", [f"{_heading(s)}, {s.tag}: {s.claim}" for s in result.steps])
    definitions = [f"{each.name}: {each.meaning}" for each in sample.all_definitions]
    yield _bullets("## Definitions", definitions)
    for number, consultation in enumerate(sample.consultations, 1):
        ruling = consultation.ruling
        target = f" to {ruling.step}" if ruling.action == "trace_back" else ""
        yield f"## Ruling {number}, on plan {consultation.plan}: {ruling.action}{target}"
        yield _bullets(
            "What was stuck:", [f"{t.step}: {t.claim} {t.detail}" for t in consultation.troubles]
        )
        yield quoted(f"{ruling.analysis}\n\n{ruling.guidance}".strip())
    yield _bullets("## Bans", [f"The {ban.kind} {ban.text}: {ban.reason}" for ban in sample.bans])
    conjectures = [f"{each.id} is {each.status}: {each.claim}" for each in result.conjectures]
    yield _bullets("## Conjectures (evidence, not proof)", conjectures)


def _step(node: Node, step: StepResult) -> Iterator[str]:
    yield f"# {_heading(step)}"
    yield quoted(step.claim)
    yield _line(step.reason)
    if statement := node.statement:
        yield "## Lean statement"
        yield _line(f"Written by {step.written_by}.") if step.written_by else ""
        yield _line(f"Approved by {step.approved_by}.") if step.approved_by else ""
        yield fenced("\n".join([*statement.all_definitions, statement.printed]), "lean")
        yield quoted(f"Back-translation: {statement.reading}") if statement.reading else ""
        yield _bullets("Lean warns:", list(statement.warnings))
        yield _bullets("The comparison passed it, knowing that:", list(statement.doubts))
    if step.proved_by and node.proof:
        yield from _lean("Lean proof", node.proof)
        yield f"Axioms: {', '.join(step.axioms) or 'none'}."
    elif step.label is Label.REFUTED and node.refutation:
        yield from _lean("Lean proof of the negation", node.refutation)
    elif node.failure and node.failure.proof:
        yield from _lean("The last proof that Lean refused", node.failure)
        yield fenced("\n".join(node.failure.messages))
    if step.lemmas:
        yield "## Lemmas"
    for lemma in step.lemmas:
        yield f"{lemma.name}, at depth {lemma.depth}, is {_line(lemma.outcome)}."
        yield fenced(lemma.statement, "lean")
    if node.argument:
        yield "## Argument"
        yield quoted(node.argument.prose)
        yield from _execution(node.argument.execution)
    for number, turn in enumerate(node.review.debate if node.review else (), 1):
        yield f"## Round {number}: the Verifier decides to {turn.decision}"
        yield quoted(turn.objection)
        yield from _execution(turn.execution)
        if turn.response:
            yield "The Reasoner mends it:" if turn.mended else "The Reasoner answers:"
            yield quoted(turn.response)


def _lean(title: str, tried: KernelProof | LeanFailure) -> Iterator[str]:
    yield f"## {title}"
    yield fenced(f"{tried.helpers}\n\n{tried.proof}".strip(), "lean")


def _execution(execution: Execution | None) -> Iterator[str]:
    if execution:
        yield fenced(execution.program, "python")
        yield fenced(execution.output)
