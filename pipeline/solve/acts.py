"""What a person can do to a run. Each act is journalled, and `resume` does what it calls for."""

import contextlib
import getpass
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from pipeline.errors import InputError
from pipeline.formal import source
from pipeline.formal.composing.audit import audit_sample, require_environment
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.own_proof import node_named
from pipeline.formal.stating.corrections import Corrector
from pipeline.formal.stating.mechanical import Doubtful, Unfaithful
from pipeline.lean.check.checker import Checker
from pipeline.markdown import one_line
from pipeline.models.config import validated
from pipeline.proof.labels import labels
from pipeline.proof.plan import ROOT
from pipeline.proof.problem import MAX_CHARACTERS
from pipeline.runs import events, hints
from pipeline.runs.journal import Journal, load
from pipeline.runs.ledger import Ledger
from pipeline.runs.state import Sample, State
from pipeline.solve.publish import publish
from pipeline.views.result import Result, result_of


class DoubtsError(InputError):
    """An edit that its author may still insist on."""


def author_of(given: str | None) -> str:
    return one_line(given or os.environ.get("PROVE_AUTHOR") or getpass.getuser())[:100]


@contextlib.contextmanager
def _acting(run: Path) -> Iterator[Ledger]:
    with Journal(run) as journal:
        if journal.state.start.command not in ("solve", "verify"):
            raise InputError(f"{run} is not a run of `solve` or `verify`, so it has no steps.")
        yield Ledger(journal, journal.state.best_index)
        publish(run, journal.state)


def approve(
    run: Path,
    step: str = ROOT,
    definition: str | None = None,
    author: str | None = None,
    shown: str | None = None,
) -> Result:
    """`shown` is the lock of what the person saw. A statement's covers the definitions under it."""
    with _acting(run) as ledger:
        sample, author = ledger.sample, author_of(author)
        name = None if definition else node_named(sample.dag, step).id
        listed = {each.name: each for each in sample.all_definitions}
        written = sample.statement_of(name) if name else listed.get(definition or "")
        if written is None and definition:
            raise InputError(f"there is no definition `{definition}`. The run has: {[*listed]}.")
        if written is None and not (name == ROOT and sample.root_failure):
            raise InputError(
                f"{name} has no Lean statement to approve. Give one with `prove edit`."
            )
        lock = written.lock if written else ""
        if shown not in (None, lock):
            raise InputError("it has changed since it was shown. Read it again.")
        for each in _all_samples(ledger) if name == ROOT else [ledger]:
            if name == ROOT and each.sample.root != sample.root:
                each.record(events.RootStated(root=sample.root, failure=sample.root_failure))
            each.record(events.Approved(author=author, lock=lock))
    return result_of(ledger.journal.state)


def edit_statement(
    run: Path,
    step: str,
    text: str,
    checker: Checker,
    *,
    answer_type: str | None = None,
    overrule: str = "",
    author: str | None = None,
) -> Result:
    """For a root that asks for an answer, `text` is a predicate of `answer`."""
    text = _given(text, "the statement")

    def correct(corrector: Corrector) -> events.Corrected:
        name, root = node_named(corrector.sample.dag, step).id, corrector.sample.root
        if name != ROOT:
            if answer_type is not None:
                raise InputError("only the root has an answer type. Leave that out.")
            return corrector.step(name, text)
        kept = root.answer_type if root else None
        return corrector.root(text, kept if answer_type is None else answer_type.strip() or None)

    return _correct(run, checker, correct, overrule, author, of_root=step.lower() == ROOT)


def edit_definition(
    run: Path,
    name: str,
    text: str,
    checker: Checker,
    *,
    meaning: str | None = None,
    overrule: str = "",
    author: str | None = None,
) -> Result:
    text = _given(text, "the definition")
    return _correct(run, checker, lambda by: by.definition(name, text, meaning), overrule, author)


def _correct(
    run: Path,
    checker: Checker,
    correct: Callable[[Corrector], events.Corrected],
    overrule: str,
    author: str | None,
    of_root: bool = False,
) -> Result:
    with _acting(run) as ledger:
        require_environment(ledger.journal.state, checker)
        if of_root and ledger.problem.lean:
            raise InputError(
                "the root is the problem's own lean block. Change it there, and start a new run."
            )
        lean = JournalledLean(ledger.journal, checker)
        try:
            event = correct(Corrector(lean, ledger.sample, author_of(author), overrule.strip()))
        except Doubtful as doubts:
            advice = "If that is meant, say why, to overrule the doubt (--overrule REASON)."
            raise DoubtsError(
                f"nothing was changed. Lean has doubts: {doubts}. {advice}"
            ) from doubts
        except Unfaithful as fault:
            raise InputError(f"nothing was changed: {str(fault).rstrip('.')}.") from fault
        lean.pin()
        for other in _all_samples(ledger):
            if other.index != ledger.index and event.root != ledger.sample.root:
                other.record(_with_root_only(event, other.sample))
        ledger.record(event)
        audit_sample(ledger, lean)
    return result_of(ledger.journal.state)


def _with_root_only(event: events.Corrected, sample: Sample) -> events.Corrected:
    """Another sample gets the corrected root, and states the rest again."""
    statements = dict.fromkeys(sample.dag.nodes)
    statements[ROOT] = event.root.closed_statement if event.root else None
    return event.model_copy(update={"definitions": (), "statements": statements})


def _all_samples(ledger: Ledger) -> list[Ledger]:
    return [Ledger(ledger.journal, index) for index in range(len(ledger.journal.state.samples))]


def rewrite(run: Path, solution: str, author: str | None = None) -> Result:
    """Puts a mended proof in the place of the one that `verify` was given."""
    with _acting(run) as ledger:
        start = ledger.journal.state.start
        if start.command != "verify":
            raise InputError(
                "only a run of `prove verify` has a written proof. Give a hint instead."
            )
        if solution == start.solution:
            raise InputError(
                "that is the proof which the run already has. Save your changes first."
            )
        ledger.record(events.Rewritten(author=author_of(author), solution=solution))
    return result_of(ledger.journal.state)


def hint(
    run: Path,
    text: str,
    role: str | None = None,
    step: str | None = None,
    author: str | None = None,
) -> None:
    """It reaches the next call, even of a run that is going on."""
    step = step and node_named(load(run).best.dag, step).id
    text = _given(text, "the hint", tidy=False)
    given = {"author": author_of(author), "text": text, "role": role, "step": step}
    hints.deliver(run, validated(events.Hinted, given))


def retry(run: Path, step: str | None = None, author: str | None = None, advice: str = "") -> None:
    """Gives `step`, or each step that Lean has not proved, a new budget, and `advice` as a hint."""
    with _acting(run) as ledger:
        steps = _retriable(ledger.journal.state)
        if step:
            if (name := node_named(ledger.dag, step).id) not in steps:
                label = labels(ledger.dag)[name]
                raise InputError(f"{name} is {label}, so there is nothing to retry.")
            steps = (name,)
        if not steps and ledger.sample.label.accepted:
            raise InputError("every step is proved already, so there is nothing to retry.")
        ledger.record(events.Retried(author=author_of(author), steps=steps))
    if advice.strip():
        hint(run, advice, None, step, author)


def _retriable(state: State) -> tuple[str, ...]:
    dag, found = state.best.dag, labels(state.best.dag)
    return tuple(
        node.id
        for node in dag.nodes.values()
        if dag.is_undecided(node) and (state.settings.formal or not found[node.id].accepted)
    )


def _given(text: str, what: str, tidy: bool = True) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{what} is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
    text = (source.tidy(text) if tidy else text).strip()
    if not text:
        raise InputError(f"{what} is empty. Write it, and try again.")
    return text
