"""The lemmas of a run: how events change them, and which of them a step has needed."""

from dataclasses import replace

from pipeline.proof.lemmas import Lemma, Origin
from pipeline.runs import events
from pipeline.runs.state import State

LemmaEvent = events.LemmaRaised | events.LemmaProved | events.LemmaRefuted


def fold_lemma(state: State, event: LemmaEvent) -> State:
    match event:
        case events.LemmaRaised():
            lemma = state.lemmas.get(event.name) or Lemma(event.name, event.statement)
            lemma = replace(lemma, origins=(*lemma.origins, event.origin))
        case events.LemmaProved():
            lemma = state.lemmas[event.name]
            lemma = replace(lemma, proofs=(*lemma.proofs, event.proof))
        case events.LemmaRefuted():
            lemma = state.lemmas[event.name]
            lemma = replace(lemma, is_false=True, counterexample=event.counterexample)
    return replace(state, lemmas={**state.lemmas, event.name: lemma})


def lemmas_under(state: State, sample: int, step: str) -> list[tuple[Lemma, Origin]]:
    """Those of the current plan, each after the lemma that needed it."""
    place, order = (sample, state.samples[sample].number, step), list(state.lemmas)
    found = [
        (lemma, origin)
        for lemma in state.lemmas.values()
        for origin in lemma.origins
        if (origin.sample, origin.plan, origin.step) == place
    ]
    return sorted(found, key=lambda pair: [*map(order.index, (*pair[1].above, pair[0].name))])


def calls_left(state: State, sample: int, step: str) -> int:
    """What is left of the step's budget of calls for Lean proofs."""
    own = state.samples[sample]
    names = {step, *(lemma.name for lemma, _ in lemmas_under(state, sample, step))}
    place = (sample, own.number, own.dag.nodes[step].revision)
    spent = sum(
        key.purpose == "prove"
        and key.role.writes_lean
        and key.step in names
        and (key.sample, key.plan, key.attempt[0]) == place
        for key in (call.key for call in state.calls)
    )
    return max(state.settings.proof_calls - spent, 0)
