"""No order of events yields `verified` without the kernel's evidence."""

from hypothesis import find, given, settings
from hypothesis import strategies as st

from pipeline.proof.evidence import (
    PERMITTED_AXIOMS,
    Argument,
    Execution,
    KernelProof,
    LeanFailure,
    Review,
    Root,
    Statement,
    Turn,
)
from pipeline.proof.labels import Label, labels
from pipeline.proof.plan import Conclusion, Plan, Step
from pipeline.proof.problem import Problem
from pipeline.proof.rulings import Action, Consultation, Ruling, Trouble
from pipeline.runs import events as ev
from pipeline.runs.fold import begin, fold
from pipeline.runs.settings import Settings

PARENTS = {"S1": (), "S2": ("S1",), "S3": ("S1", "S2"), "root": ("S3",)}
PLAN = Plan(
    steps=[Step(id=n, claim=n, depends_on=p) for n, p in PARENTS.items() if n != "root"],
    conclusion=Conclusion(depends_on=["S3"], proof="Done."),
)
SEEDED = settings(derandomize=True, max_examples=300, deadline=None, database=None)


def statement(name, version=0):
    return Statement(text=f"{name} {version}")


def pinned(fingerprint):
    return ev.Pinned(fingerprint=fingerprint, lean_version="4", imports=(), project=False)


def proof(name, version=0, uses=None, environment="a", axioms=()):
    used = {
        p: statement(p, v).lock
        for p, v in (dict.fromkeys(PARENTS[name], 0) if uses is None else uses).items()
    }
    lock = statement(name, version).lock
    return KernelProof(
        lock=lock, environment=environment, proof="p", uses=used, axioms=axioms, author="model"
    )


def review(decision="accept", ran=None):
    execution = None if ran is None else Execution(program="", output="", ok=ran)
    argument = Argument(prose="p", execution=execution)
    return Review(argument=argument, debate=[Turn(decision=decision)], output_settles=True)


def at(name):
    return {"plan": 1, "step": name, "revision": 0}


STATED = [
    pinned("a"),
    ev.RootStated(root=Root(statement=statement("root"))),
    ev.Planned(number=1, plan=PLAN),
    ev.Stated(epoch=0, statements={name: statement(name) for name in ("S1", "S2", "S3")}),
]
PROVED = [ev.Proved(**at(name), proof=proof(name)) for name in PARENTS]
ASSESSED = ev.Assessed(epoch=0, opinion=Turn(decision="accept"))
AUDIT = "an audit of whatever is there"


def states(history, formal=True):
    start = ev.Started(id="", problem=Problem(text="P"), settings=Settings(formal=formal))
    state = begin(start)
    for event in history:
        state = fold(state, ev.Audited(seal=state.best.dag.seal) if event is AUDIT else event)
        yield state


def labelled(*history):
    return labels(list(states(history))[-1].best.dag)


names, versions = st.sampled_from(list(PARENTS)), st.sampled_from([0, 0, 0, 1])


@st.composite
def stray_events(draw):
    name = draw(names)
    place = {"plan": draw(st.sampled_from([1, 1, 2])), "step": name, "revision": draw(versions)}
    evidence = proof(
        name,
        draw(versions),
        draw(st.dictionaries(names, versions, max_size=2)),
        draw(st.sampled_from("aab")),
        draw(st.sampled_from([(), ("propext",), ("sorryAx",)])),
    )
    trouble = Trouble(kind="stall", step=name, claim="", detail="")
    ruling = Ruling(action=draw(st.sampled_from(Action)), step=name)
    consultation = Consultation(plan=1, sketch="", answer=None, troubles=[trouble], ruling=ruling)
    opinion = review(
        draw(st.sampled_from(["accept", "challenge"])), draw(st.none() | st.booleans())
    )
    options = [
        ev.Proved(**place, proof=evidence),
        ev.Refuted(**place, refutation=evidence),
        ev.Reviewed(**place, review=opinion),
        ev.Retracted(**place, reason="r"),
        ev.Unproved(**place, failure=LeanFailure(reason="r")),
        ev.Stated(epoch=draw(versions), statements={name: statement(name, draw(versions))}),
        ev.Stated(epoch=0, failures={name: "r"}),
        ev.Planned(number=draw(st.integers(1, 2)), plan=PLAN, kept=draw(st.lists(names))),
        ev.Ruled(consultation=consultation),
        ev.Audited(seal="stale"),
        pinned(draw(st.sampled_from("ab"))),
        AUDIT,
    ]
    return draw(st.sampled_from(options))


@st.composite
def histories(draw):
    """An honest history, shuffled in part or in whole, with events lost and strays put in."""
    honest = [*STATED, *draw(st.permutations(PROVED)), AUDIT]
    history = list(draw(st.just(honest) | st.permutations(honest)))
    for _ in range(draw(st.sampled_from([0, 0, 0, 1, 2]))):
        history.pop(draw(st.integers(0, len(history) - 1)))
    for stray in draw(st.lists(stray_events(), max_size=8)):
        history.insert(len(history) - draw(st.integers(0, len(history))), stray)
    return history + draw(st.sampled_from([[AUDIT], []]))


def has_evidence(dag, name, sent):
    """The contract's rule, written out again apart from the code under test."""
    node = dag.nodes[name]
    evidence = node.proof
    return (
        (name, evidence) in sent
        and evidence.lock == node.statement.lock
        and evidence.environment == dag.environment
        and set(evidence.axioms) <= PERMITTED_AXIOMS
        and all(
            dag.nodes[parent].statement.lock == lock and has_evidence(dag, parent, sent)
            for parent, lock in evidence.uses.items()
        )
    )


@SEEDED
@given(histories())
def test_no_order_of_events_verifies_a_step_without_evidence_for_all_that_it_uses(history):
    sent = []
    for event, state in zip(history, states(history), strict=True):
        if isinstance(event, ev.Proved):
            sent.append((event.step, event.proof))
        dag = state.best.dag
        found = labels(dag)
        for name, label in found.items():
            assert label is not Label.VERIFIED or has_evidence(dag, name, sent)
            assert not label.accepted or all(
                found[n.id].accepted for n in dag.support(dag.nodes[name])
            )
        assert found["root"] is not Label.VERIFIED or dag.audited == dag.seal


def test_the_generated_histories_do_reach_a_verified_root():
    def reaches(history):
        return len(history) > 11 and labelled(*history)["root"] is Label.VERIFIED

    assert find(histories(), reaches, settings=settings(SEEDED, phases=["generate"]))


@settings(SEEDED, max_examples=50)
@given(histories())
def test_without_formal_no_order_of_events_verifies_anything(history):
    for state in states(history, formal=False):
        assert not {Label.VERIFIED, Label.CONDITIONAL} & set(labels(state.best.dag).values())


def test_root_is_verified_only_after_the_audit():
    assert labelled(*STATED, *PROVED)["root"] == "open"
    assert labelled(*STATED, *PROVED, AUDIT)["root"] == "verified"


def test_step_resting_on_a_reviewed_step_is_conditional_until_that_is_verified():
    reviewed = [*STATED, *PROVED[1:], ev.Reviewed(**at("S1"), review=review())]
    assert list(labelled(*reviewed, AUDIT, ASSESSED).values()) == ["reviewed", *["conditional"] * 3]
    assert set(labelled(*reviewed, PROVED[0], AUDIT).values()) == {"verified"}


def test_root_that_rests_on_prose_is_open_until_the_whole_is_assessed():
    reviewed = [*STATED, *PROVED[1:], ev.Reviewed(**at("S1"), review=review()), AUDIT]
    assert labelled(*reviewed)["root"] == "open"
    assert labelled(*reviewed, ev.Assessed(epoch=0, opinion=None))["root"] == "open"


def test_no_review_overrules_a_refutation_and_descendants_are_open():
    refuted = ev.Refuted(**at("S1"), refutation=proof("S1"))
    found = labelled(*STATED, refuted, ev.Reviewed(**at("S1"), review=review()), *PROVED[1:], AUDIT)
    assert list(found.values()) == ["refuted", "open", "open", "open"]


def test_refutation_that_uses_another_step_counts_for_nothing():
    assert labelled(*STATED, ev.Refuted(**at("S2"), refutation=proof("S2")))["S2"] == "open"


def test_computed_needs_a_program_that_really_ran():
    outcomes = [
        labelled(*STATED, ev.Reviewed(**at("S1"), review=review(ran=ran)))["S1"]
        for ran in (True, False, None)
    ]
    assert outcomes == ["computed", "reviewed", "reviewed"]
