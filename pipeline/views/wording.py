"""Labels in words. Every view says the same, and none says more than the evidence does."""

from collections.abc import Iterable, Iterator, Mapping

from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import Definition, Disproof, Statement
from pipeline.proof.labels import Label, labels, lacks_audit, standing_objection
from pipeline.proof.plan import ROOT
from pipeline.proof.rulings import trouble_with
from pipeline.runs.events import Hinted
from pipeline.runs.settings import Role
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
_FAULTS = {
    "claim": "That stands against the claim.",
    None: "That stands against the claim, since no judge has blamed the translation.",
    "translation": "The Verifier blamed the translation, which was withdrawn.",
    "split": "The Verifier found that the claim is not what the author wrote.",
}
_ON_THE_CLAIM = {
    True: "The claim is true: Lean's kernel proved it.",
    False: "The claim is false: Lean's kernel proved its negation.",
    None: "Lean has not settled whether the claim is true.",
}
_ON_THE_ARGUMENT = {
    Label.VERIFIED: "The argument shows it: Lean proved the claim of every step, and the Verifier "
    "accepted the words.",
    Label.CONDITIONAL: "No step of the argument fails, but Lean's kernel did not prove them all.",
    Label.COMPUTED: "No step of the argument fails, but Lean's kernel did not prove them all.",
    Label.REVIEWED: "No step of the argument fails, but some were accepted only by the Verifier.",
    Label.OPEN: "The argument was not shown to hold: not every part of it could be checked.",
    Label.REJECTED: "The argument does not show it: the Verifier's objection stands.",
    Label.REFUTED: "The argument does not show it: Lean's kernel proved a step of it false.",
}


def claim_holds(dag: Dag) -> bool | None:
    """What the kernel alone says of the problem, with its answer if it has one."""
    root = dag.nodes[ROOT]
    if dag.disproof(root):
        return False
    is_sound = not any(dag.disproof(node) for node in dag.support(root))
    proved = dag.proof(root) and not dag.assumed(root) and not lacks_audit(dag)
    return True if proved and is_sound else None


SELF_JUDGED = " It is self-judged: the agent that solved it also gave the judges' replies."


def verdict(sample: Sample, finished: bool) -> str:
    dag, label = sample.dag, sample.label
    if label is Label.OPEN and not finished:
        return "The run is not finished."
    if dag.quoted:
        holds = claim_holds(dag)
        wrong_answer = holds is False and label is Label.OPEN
        argument = "The argument's answer is wrong." if wrong_answer else _ON_THE_ARGUMENT[label]
        if label is Label.VERIFIED and any(gap_filled(dag, node) for node in dag.nodes.values()):
            argument = "The argument has gaps, which Lean filled, and no error."
        return f"{_ON_THE_CLAIM[holds]} {argument}"
    others = [f"{n} ({found})" for n, found in labels(dag).items() if found is not Label.VERIFIED]
    if label is Label.VERIFIED and others:
        return (
            "Lean's kernel proved the problem's statement, and Proof.lean passed its audit. That "
            f"proof does without {_listed(others)}, so the argument as written is not verified."
        )
    return _VERDICTS[label]


def trusted(sample: Sample) -> Iterator[str]:
    """Exactly what remains to be trusted, beyond Lean itself."""
    dag, root = sample.dag, sample.dag.nodes[ROOT]
    yield from _about_the_statement(sample)
    yield from _about_the_verifier(sample)
    steps = [node for node in dag.nodes.values() if node.id != ROOT]
    matter = sample.label is not Label.VERIFIED or dag.quoted
    decided = [node for node in steps if matter and (dag.proof(node) or dag.disproof(node))]
    seen = [node.id for node in decided if sample.approver(node.statement)]
    if len(seen) < len(decided):
        which = "each other step's" if seen else "each step's"
        yield f"That {which} Lean statement, a model's translation, says what its claim says."
    if seen:
        yield f"A person's word that the Lean of {_listed(seen)} says what is claimed."
    if (disproof := dag.disproof(root)) and disproof.at_fault is None:
        yield "That the counterexample meets the problem's conditions. No judge has confirmed it."


def _about_the_statement(sample: Sample) -> Iterator[str]:
    dag, root = sample.dag, sample.dag.nodes[ROOT]
    disproof = dag.disproof(root)
    statement = disproof.statement if disproof else dag.proof(root) and root.statement
    if not statement:
        return
    approver = sample.approver(sample.statement_of(ROOT))
    if statement.author:
        yield f"That the Lean statement, which {approver} wrote, says what the problem says."
    elif statement.reading is None:
        yield "That your Lean statement says what you mean."
    elif approver:
        yield f"That the Lean statement, which {approver} approved, says what the problem says."
    else:
        yield "That the Lean statement, a model's translation, says what the problem says."
    if sample.root and (added := sample.root.added_conditions):
        yield f"That these added conditions are intended: {'; '.join(added)}."
    if sample.root and sample.root.needs_instance and not (sample.root.instance or disproof):
        yield (
            "That the statement's hypotheses can be met. Neither an example nor a contradiction "
            "was found, and if they can't be met, any answer could be proved."
        )


def _about_the_verifier(sample: Sample) -> Iterator[str]:
    dag, root, found = sample.dag, sample.dag.nodes[ROOT], labels(sample.dag)
    relied_on = list(dag.nodes.values()) if dag.quoted else [*dag.support(root), root]
    if not sample.label.accepted:
        if ids := [node.id for node in relied_on if found[node.id] is Label.REJECTED]:
            yield f"The LLM Verifier's objection to {_listed(ids)}."
        return
    if ids := [node.id for node in relied_on if found[node.id] is Label.REVIEWED]:
        yield f"The LLM Verifier's judgement of {_listed(ids)}."
    if ids := [node.id for node in relied_on if found[node.id] is Label.COMPUTED]:
        yield f"The program run for {_listed(ids)}, and the Verifier's reading of it."
    if dag.quoted:
        yield "The LLM Verifier's judgement that the author's words argue these steps."


def authorship(sample: Sample, written: Statement | Definition) -> str:
    """Who wrote a statement or a definition, and who approved it."""
    if written.author:
        return f"as {written.author} wrote it"
    if isinstance(written, Statement) and written.reading is None:
        return "as you gave it"
    approver = sample.approver(written)
    return "by a model's translation" + (f", which {approver} approved" if approver else "")


def still_to_trust(item: str) -> str:
    return f"Still to trust: {item[0].lower()}{item[1:]}"


def provenance(state: State) -> Iterator[str]:
    for act in state.acts:
        if isinstance(act, Hinted) and act.role is Role.VERIFIER:
            yield f"The Verifier had a hint from {act.author}: {act.text}"
    if gated := state.best.gated:
        yield f"The gate found answer.json {gated.report['status']}; see Gate.lean."
    if state.is_replay:
        authors = sorted({call.replayed_from for call in state.calls if call.replayed_from})
        given = f", first given through --model {' and '.join(authors)}," if authors else ""
        live = "Lean checked every proof live" if state.settings.formal else "Programs ran live"
        which = "the" if all(call.replayed_from for call in state.calls) else "some of the"
        yield f"This is a replay: {which} model replies{given} are recorded. {live}."


def reason(dag: Dag, node: Node, found: Mapping[str, Label], formal: bool) -> str:
    label, proof, trouble = found[node.id], dag.proof(node), trouble_with(dag, node)
    if trouble and (label is not Label.OPEN or trouble.kind in ("refutation", "stall")):
        disproof = dag.disproof(node)
        banned = " That bans this answer." if disproof and disproof.answers else ""
        return trouble.detail + banned
    if label is Label.OPEN:
        if blockers := [name for name in dag.rests_on(node) if not found[name].accepted]:
            return f"It rests on {_listed(f'{name} ({found[name]})' for name in blockers)}."
        if node.id == ROOT and lacks_audit(dag):
            return "The kernel accepted a proof, but Proof.lean has not been audited yet."
        if dag.quoted and node.argument and node.review is None:
            return "The Verifier has not read the author's words for it."
        if node.id == ROOT and (proof or node.review):
            return "The Verifier's last review, of the solution as a whole, is missing."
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


def on_refutation(disproof: Disproof) -> str:
    place = f"{_listed([disproof.step])}, in plan {disproof.plan} of sample {disproof.sample + 1}"
    at = f" at {disproof.proof.witness}" if disproof.proof.witness else ""
    corrected = disproof.overturned_by and f"{disproof.overturned_by} corrected the translation."
    return f"Lean refuted its statement of {place}{at}. {corrected or _FAULTS[disproof.at_fault]}"


def gap_filled(dag: Dag, node: Node) -> bool:
    turns = node.review.debate if node.review else ()
    has_gap = bool(turns and turns[-1].findings and not turns[-1].critical)
    return bool(dag.proof(node) and has_gap and not standing_objection(dag, node))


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
