"""Puts proved lemmas into the holes of a proof. The result is only a proposal to the kernel."""

from collections import defaultdict
from collections.abc import Mapping

from pipeline.formal import source
from pipeline.lean.check.holes import Hole, Skeleton
from pipeline.lean.check.obligation import Hypothesis, Obligation
from pipeline.proof.data import digest
from pipeline.proof.lemmas import LemmaProof


def lemma_name(hole: Hole) -> str:
    return f"lemma_{digest(hole.shape)[:8]}"


def lemma_obligation(parent: Obligation, hole: Hole, absurd: bool = False) -> Obligation:
    """The hole on its own. Closed facts in its reach are hypotheses, as a step's parents are."""
    inherited = {each.name: each.statement for each in parent.hypotheses}
    given = {name: statement or inherited[name] for name, statement in hole.given}
    return Obligation(
        statement=(hole.absurdity if absurd else hole.statement) or "",
        context=parent.context,
        definitions=source.joined(parent.definitions, hole.setting),
        hypotheses=tuple(Hypothesis(name=name, statement=text) for name, text in given.items()),
    )


def as_proved(parent: Obligation, hole: Hole, proof: LemmaProof) -> Obligation:
    """The hole with `proof` in it, and only the hypotheses that it uses."""
    obligation = lemma_obligation(parent, hole, proof.absurd)
    used = tuple(each for each in obligation.hypotheses if each.name in proof.uses)
    return obligation.model_copy(update={"hypotheses": used}).with_proof(proof.proof, proof.helpers)


def assembled(
    parent: Obligation, skeleton: Skeleton, proofs: Mapping[str, LemmaProof]
) -> tuple[str, str]:
    """The helpers and the proof. A `sorry` stays unless `proofs` has all of its lemmas."""
    sorries: defaultdict[tuple[str, int], list[Hole]] = defaultdict(list)
    for hole in skeleton.holes:
        sorries[hole.part, hole.start].append(hole)
    edits: dict[str, list[tuple[int, int, str]]] = {"helpers": [], "proof": []}
    declared: dict[str, Obligation] = {}
    for holes in sorries.values():
        if not all(lemma_name(hole) in proofs for hole in holes):
            continue
        uses = []
        for hole in holes:
            name = lemma_name(hole)
            if name not in declared:
                declared[name] = as_proved(parent, hole, proofs[name])
                place = len(skeleton.helpers.encode()) if hole.command is None else hole.command
                edits["helpers"].append((place, place, _declaration(name, declared[name], hole)))
            uses.append(_use(name, declared[name], hole, proofs[name].absurd))
        edits[holes[0].part].append((holes[0].start, holes[0].stop, _filling(holes[0], uses)))
    helpers = _edited(skeleton.helpers, edits["helpers"]).strip()
    return helpers, _edited(skeleton.proof, edits["proof"])


def _declaration(name: str, lemma: Obligation, hole: Hole) -> str:
    """In a namespace of its own, where its helpers can clash with nothing."""
    theorem = source.theorem("holds", lemma.hypotheses, lemma.statement, lemma.proof or "")
    text = f"namespace {name}\n{source.joined(lemma.helpers, theorem)}\nend {name}"
    return f"\n\n{text}" if hole.command is None else f"{text}\n\n"


def _use(name: str, lemma: Obligation, hole: Hole, absurd: bool) -> str:
    given = (f"@{each.name}" for each in lemma.hypotheses)
    applied = " ".join([f"@{name}.holds", *given, *(f"@{each}" for each in hole.arguments)])
    # `False.elim` stays in sight, so that a proof from contradictory hypotheses is still caught.
    return "; ".join(
        [*hole.naming, f"exact False.elim ({applied})" if absurd else f"exact {applied}"]
    )


def _filling(hole: Hole, uses: list[str]) -> str:
    tactics = uses[0] if len(uses) == 1 else "first" + "".join(f" | ({use})" for use in uses)
    return f"({tactics})" if hole.is_tactic else f"(by {tactics})"


def _edited(text: str, edits: list[tuple[int, int, str]]) -> str:
    data, parts, done = text.encode(), [], 0
    for start, stop, new in sorted(edits, key=lambda edit: edit[:2]):
        parts += [data[done:start].decode(), new]
        done = stop
    return "".join([*parts, data[done:].decode()])
