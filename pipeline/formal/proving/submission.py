"""Turns a proof's text into kernel evidence. No other code makes a `KernelProof`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pipeline.formal import source
from pipeline.formal.journalled import Kernel, negated
from pipeline.lean.check.obligation import Hypothesis, Obligation, Status, Verdict
from pipeline.proof.dag import Node
from pipeline.proof.evidence import KernelProof, Statement
from pipeline.runs.state import Attempt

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
class Goal:
    """A locked statement, with the parents that reach its proof as hypotheses."""

    node: Node
    statement: Statement
    parents: dict[str, Statement]
    obligation: Obligation


def goal_of(kernel: Kernel, attempt: Attempt, node: Node) -> Goal | None:
    if node.statement is None:
        return None
    nodes = attempt.dag.nodes
    parents = {name: s for name in node.step.depends_on if (s := nodes[name].statement)}
    hypotheses = tuple(Hypothesis(name=name, statement=s.text) for name, s in parents.items())
    obligation = kernel.obligation(node.statement.text, attempt.all_definitions)
    return Goal(
        node, node.statement, parents, obligation.model_copy(update={"hypotheses": hypotheses})
    )


def prove(kernel: Kernel, goal: Goal, submission: Submission) -> KernelProof | Verdict:
    """The evidence, or the verdict that refuses it."""
    obligation = _filled(goal.obligation, goal, submission)
    verdict = _check(kernel, goal, obligation)
    if verdict.status is not Status.PROVED:
        return verdict
    # Proof.lean offers a proof only the parents that it uses, so it must do without the others.
    # One that names a parent to no effect, as in `simp [S2]`, is taken to use it.
    named = [name for name in goal.parents if re.search(rf"\b{name}\b", submission.proof)]
    for needed in (set(verdict.used), {*verdict.used, *named}):
        if needed == goal.parents.keys():
            break
        fewer = tuple(each for each in obligation.hypotheses if each.name in needed)
        again = kernel.check(obligation.model_copy(update={"hypotheses": fewer}))
        if again.status is Status.PROVED:
            return _evidence(kernel, goal, submission, again, needed)
    return _evidence(kernel, goal, submission, verdict, goal.parents)


def refute(kernel: Kernel, goal: Goal, submission: Submission) -> KernelProof | None:
    verdict = _check(kernel, goal, _filled(negated(goal.obligation), goal, submission))
    accepted = verdict.status is Status.PROVED
    return _evidence(kernel, goal, submission, verdict, ()) if accepted else None


def _filled(obligation: Obligation, goal: Goal, submission: Submission) -> Obligation:
    helpers = source.in_namespace(goal.node.id, submission.helpers)
    return obligation.model_copy(update={"proof": submission.proof, "helpers": helpers})


def _check(kernel: Kernel, goal: Goal, obligation: Obligation) -> Verdict:
    verdict = kernel.check(obligation)
    if verdict.status is Status.PROVED and any(map(_SORRY_WARNING.search, verdict.messages)):
        # The proof stands without that helper, but Proof.lean should have no `sorry` in it.
        verdict = verdict.model_copy(update={"status": Status.REJECTED})
    inner = obligation.helpers.removeprefix("namespace")
    if verdict.status is Status.PROVED and re.search(r"\b(namespace|section|end)\b", inner):
        closed = f"{obligation.helpers}\nend {source.namespace_of(goal.node.id)}"
        trial = {"helpers": closed, "statement": "True", "proof": "trivial"}
        if kernel.check(obligation.model_copy(update=trial)).status is not Status.PROVED:
            message = "helpers: error: close each `namespace` and `section` that you open"
            return Verdict(status=Status.FAILED, messages=(message,))
    # The author of the helpers never saw the line that opens their namespace.
    messages = (
        re.sub(r"^helpers:(\d+)", lambda line: f"helpers:{int(line[1]) - 1}", message)
        for message in verdict.messages
    )
    return verdict.model_copy(update={"messages": tuple(messages)})


def _evidence(
    kernel: Kernel, goal: Goal, submission: Submission, verdict: Verdict, uses: Iterable[str]
) -> KernelProof:
    return KernelProof(
        lock=goal.statement.lock,
        environment=kernel.fingerprint,
        uses={name: parent.lock for name, parent in goal.parents.items() if name in uses},
        axioms=verdict.axioms,
        **vars(submission),
    )
