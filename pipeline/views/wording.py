"""Labels in words. Every view says the same, and none says more than the evidence does."""

from collections.abc import Iterable, Iterator, Mapping

from pipeline.proof.dag import Dag, Node
from pipeline.proof.labels import Label, labels
from pipeline.proof.plan import ROOT
from pipeline.proof.rulings import trouble_with
from pipeline.runs.state import Sample, State

_AUTHORS = {"engine": "the engine's proof", "model": "a model's proof", "user": "your proof"}
_VERDICTS = {
    Label.VERIFIED: "Lean's kernel accepted the whole proof, and Proof.lean passed its audit.",
    Label.CONDITIONAL: "Lean's kernel derived the result from steps that it did not prove.",
    Label.COMPUTED: "A program settles the problem, in the LLM Verifier's opinion.",
    Label.REVIEWED: "Only the LLM Verifier accepted the solution. It is not verified.",
    Label.OPEN: "The problem is not settled.",
    Label.REJECTED: "The Verifier's objection to the solution stands.",
    Label.REFUTED: "Lean's kernel accepted a proof that the statement is false.",
}
_VERDICTS_ON_A_WRITTEN_PROOF = {
    Label.VERIFIED: "Lean's kernel proved the claim of every step, and the conclusion.",
    Label.COMPUTED: "No step fails, but Lean's kernel did not prove them all.",
    Label.REVIEWED: "No step fails, but some were accepted only by the LLM Verifier.",
    Label.OPEN: "Not every step of the proof could be checked.",
    Label.REJECTED: "The Verifier objects to a step of the proof.",
    Label.REFUTED: "A step of the proof is false: Lean's kernel accepted its negation.",
}


def verdict(sample: Sample, finished: bool) -> str:
    if sample.label is Label.OPEN and not finished:
        return "The run is not finished."
    own = _VERDICTS_ON_A_WRITTEN_PROOF if sample.dag.quoted else {}
    return own.get(sample.label, _VERDICTS[sample.label])


def trusted(sample: Sample) -> Iterator[str]:
    """Exactly what remains to be trusted, beyond Lean itself."""
    dag, root = sample.dag, sample.dag.nodes[ROOT]
    found = labels(dag)
    if root.statement and (dag.proof(root) or dag.refutation(root)):
        if root.statement.reading is None:
            yield "That your Lean statement says what you mean."
        else:
            yield "That the Lean statement, a model's translation, says what the problem says."
        if sample.root and (added := sample.root.added_conditions):
            yield f"That these added conditions are intended: {'; '.join(added)}."
    if sample.label.accepted:
        relied_on = list(dag.nodes.values()) if dag.quoted else [*dag.support(root), root]
        if ids := [node.id for node in relied_on if found[node.id] is Label.REVIEWED]:
            yield f"The LLM Verifier's judgement of {_listed(ids)}."
        if ids := [node.id for node in relied_on if found[node.id] is Label.COMPUTED]:
            yield f"The program run for {_listed(ids)}, and the Verifier's reading of it."
    steps = [node for node in dag.nodes.values() if node.id != ROOT]
    matter = sample.label is not Label.VERIFIED or dag.quoted
    if matter and any(dag.proof(node) or dag.refutation(node) for node in steps):
        yield "That each step's Lean statement, a model's translation, says what its claim says."


def provenance(state: State) -> Iterator[str]:
    if gated := state.best.gated:
        yield f"The gate found answer.json {gated.report['status']}; see Gate.lean."
    if "replay" in state.models.values():
        authors = sorted({call.replayed_from for call in state.calls if call.replayed_from})
        given = f", first given through --model {' and '.join(authors)}," if authors else ""
        live = "Lean checked every proof live" if state.settings.formal else "Programs ran live"
        yield f"This is a replay: the model replies{given} are recorded. {live}."


def reason(dag: Dag, node: Node, found: Mapping[str, Label], formal: bool) -> str:
    label, proof, trouble = found[node.id], dag.proof(node), trouble_with(dag, node)
    if trouble and (label is not Label.OPEN or trouble.kind in ("refutation", "stall")):
        banned = " That bans this answer." if label is Label.OPEN and dag.refutation(node) else ""
        return trouble.detail + banned
    if label is Label.OPEN:
        if blockers := [name for name in dag.rests_on(node) if not found[name].accepted]:
            return f"It rests on {_listed(f'{name} ({found[name]})' for name in blockers)}."
        if proof:
            return "The kernel accepted a proof, but Proof.lean has not been audited yet."
        return f"It is not settled. {_why_not_lean(node)}".strip()
    if proof:
        said = f"The kernel accepted {_AUTHORS[proof.author]}"
        if label is Label.CONDITIONAL:
            said += f", which rests on {_listed(n.id for n in dag.assumed(node))}"
        return f"{said}. {_about_the_prose(dag, node)}".strip()
    accepted = (
        "The pipeline ran a program, and the Verifier agreed that its output settles this."
        if label is Label.COMPUTED
        else "Only the LLM Verifier accepted it."
    )
    why = _why_not_lean(node) if formal else "Lean was not asked (no --formal)."
    return f"{accepted} {why}".strip()


def gap_filled(dag: Dag, node: Node) -> bool:
    last = node.review.debate[-1] if node.review else None
    return bool(dag.proof(node) and last and last.findings and not last.critical)


def _about_the_prose(dag: Dag, node: Node) -> str:
    if node.review is None:
        return "The prose was not reviewed." if node.argument else ""
    objection = node.review.debate[-1].objection
    if gap_filled(dag, node):
        return f"That fills a gap in the prose: {objection}"
    if node.review.accepted:
        return "The Verifier accepted the prose too."
    return f"The claim holds, but the Verifier objects to the prose: {objection}"


def _why_not_lean(node: Node) -> str:
    if node.unstated:
        return f"It has no faithful Lean statement: {node.unstated.rstrip('.')}."
    return node.failure.reason if node.failure else ""


def _listed(names: Iterable[str]) -> str:
    *rest, last = ["the conclusion" if name == ROOT else name for name in names]
    return f"{', '.join(rest)} and {last}" if rest else last
