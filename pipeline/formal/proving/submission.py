"""Turns a proof's text into kernel evidence. No other code makes a `KernelProof`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean, negated
from pipeline.lean.check.obligation import Hypothesis, Obligation, Status, Verdict
from pipeline.proof.dag import Node
from pipeline.proof.evidence import KernelProof, Statement
from pipeline.runs.state import Sample

_SORRY_WARNING = re.compile(r"^helpers:.*declaration uses .sorry")


@dataclass(frozen=True)
class Submission:
    proof: str
    author: Literal["engine", "model", "user"]
    helpers: str = ""
    technique: str | None = None
    witness: str | None = None

    @classmethod
    def again(cls, old: KernelProof) -> "Submission":
        return cls(old.proof, old.author, old.helpers, old.technique)


@dataclass(frozen=True)
class LockedStep:
    """A locked statement, with the parents that reach its proof as hypotheses."""

    node: Node
    statement: Statement
    parents: dict[str, Statement]
    obligation: Obligation


def locked_step(lean: JournalledLean, sample: Sample, node: Node) -> LockedStep | None:
    if node.statement is None:
        return None
    nodes = sample.dag.nodes
    parents = {name: s for name in node.step.depends_on if (s := nodes[name].statement)}
    hypotheses = tuple(Hypothesis(name=name, statement=s.text) for name, s in parents.items())
    obligation = lean.obligation(node.statement.text, sample.all_definitions)
    return LockedStep(
        node, node.statement, parents, obligation.model_copy(update={"hypotheses": hypotheses})
    )


def prove(
    lean: JournalledLean, locked: LockedStep, submission: Submission
) -> KernelProof | Verdict:
    """The evidence, or the verdict that refuses it."""
    obligation = _filled(locked.obligation, locked, submission)
    verdict = _check(lean, locked, obligation)
    if verdict.status is not Status.PROVED:
        return verdict
    # Proof.lean offers a proof only the parents that it uses, so it must do without the others.
    # One that names a parent to no effect, as in `simp [S2]`, is taken to use it.
    named = [name for name in locked.parents if re.search(rf"\b{name}\b", submission.proof)]
    for needed in (set(verdict.used), {*verdict.used, *named}):
        if needed == locked.parents.keys():
            break
        fewer = tuple(each for each in obligation.hypotheses if each.name in needed)
        again = lean.check(obligation.model_copy(update={"hypotheses": fewer}))
        if again.status is Status.PROVED:
            return _evidence(lean, locked, submission, again, needed)
    return _evidence(lean, locked, submission, verdict, locked.parents)


def refute(lean: JournalledLean, locked: LockedStep, submission: Submission) -> KernelProof | None:
    verdict = _check(lean, locked, _filled(negated(locked.obligation), locked, submission))
    accepted = verdict.status is Status.PROVED
    return _evidence(lean, locked, submission, verdict, ()) if accepted else None


def _filled(obligation: Obligation, locked: LockedStep, submission: Submission) -> Obligation:
    helpers = source.in_namespace(locked.node.id, submission.helpers)
    return obligation.model_copy(update={"proof": submission.proof, "helpers": helpers})


def _check(lean: JournalledLean, locked: LockedStep, obligation: Obligation) -> Verdict:
    verdict = lean.check(obligation)
    if verdict.status is Status.PROVED and any(map(_SORRY_WARNING.search, verdict.messages)):
        # The proof stands without that helper, but Proof.lean should have no `sorry` in it.
        verdict = verdict.model_copy(update={"status": Status.REJECTED})
    inner = obligation.helpers.removeprefix("namespace")
    if verdict.status is Status.PROVED and re.search(r"\b(namespace|section|end)\b", inner):
        closed = f"{obligation.helpers}\nend {source.namespace_of(locked.node.id)}"
        trial = {"helpers": closed, "statement": "True", "proof": "trivial"}
        if lean.check(obligation.model_copy(update=trial)).status is not Status.PROVED:
            message = "helpers: error: close each `namespace` and `section` that you open"
            return Verdict(status=Status.FAILED, messages=(message,))
    # The author of the helpers never saw the line that opens their namespace.
    messages = (
        re.sub(r"^helpers:(\d+)", lambda line: f"helpers:{int(line[1]) - 1}", message)
        for message in verdict.messages
    )
    return verdict.model_copy(update={"messages": tuple(messages)})


def _evidence(
    lean: JournalledLean,
    locked: LockedStep,
    submission: Submission,
    verdict: Verdict,
    uses: Iterable[str],
) -> KernelProof:
    return KernelProof(
        lock=locked.statement.lock,
        environment=lean.fingerprint,
        uses={name: parent.lock for name, parent in locked.parents.items() if name in uses},
        axioms=verdict.axioms,
        **vars(submission),
    )
