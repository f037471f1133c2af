"""A journal is only data, so all that its labels rest on is read again before an audit."""

from pipeline.errors import InputError
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.answers import needs_instance, with_answer
from pipeline.formal.stating.definitions import with_constants
from pipeline.formal.stating.mechanical import Unfaithful, read
from pipeline.formal.stating.root import read_block
from pipeline.lean.check.obligation import Obligation
from pipeline.proof.dag import Node
from pipeline.proof.evidence import Statement
from pipeline.proof.plan import ROOT
from pipeline.proof.problem import Problem
from pipeline.runs.state import Sample


def misstatements(lean: JournalledLean, problem: Problem, sample: Sample) -> dict[str, str]:
    """For each step whose statement is not what the journal says that it is, the reason."""
    faults = {}
    for node in sample.dag.nodes.values():
        try:
            if node.statement:
                _require_as_locked(lean, problem, sample, node, node.statement)
        except (Unfaithful, InputError) as fault:
            faults[node.id] = str(fault)
    return faults


def _require_as_locked(
    lean: JournalledLean, problem: Problem, sample: Sample, node: Node, locked: Statement
) -> None:
    if not lean.reads_the_same(locked, sample.all_definitions):
        said = " ".join(lean.describe(locked.text, sample.all_definitions).messages)
        raise Unfaithful(f"it no longer reads as it was locked. {said}".strip())
    if locked.words and locked.words != read(lean, locked.text, "", sample.all_definitions).words:
        raise Unfaithful("the library's words are not defined as it shows them")
    if node.id == ROOT and (code := problem.code) is not None:
        _require_the_users_own(lean, code, locked)
        return
    definitions = with_constants(lean, sample.all_definitions)
    used = [each for each in definitions if each.declares_any(locked.definitions)]
    if not ((locked.reading or locked.author) and all(each.is_vouched_for for each in used)):
        raise Unfaithful("it, or a definition that it uses, was never back-translated")
    if node.id == ROOT:
        _require_the_roots_answer(lean, sample, locked)


def _require_the_users_own(lean: JournalledLean, code: str, locked: Statement) -> None:
    block = read_block(lean.checker, code, "the problem")
    given = lean.checker.describe(Obligation(statement=block.statement, context=block.context))
    if given.term != lean.describe(locked.text, ()).term or locked.answer is not None:
        raise Unfaithful("it is not the problem's Lean statement")


def _require_the_roots_answer(lean: JournalledLean, sample: Sample, locked: Statement) -> None:
    root, definitions = sample.root, sample.all_definitions
    if root is None or not lean.reads_the_same(root.statement, definitions):
        raise Unfaithful("the problem's statement no longer reads as it was locked")
    expected = root.statement.model_copy(update={"answer": None})
    if root.answer_type:
        needs_instance(lean, root.statement.text, definitions)
        expected = with_answer(lean, root, locked.body, definitions)
    if expected.answer != locked.answer:
        raise Unfaithful(f"its answer is given as {locked.answer}, but Lean has {expected.answer}")
    if expected.lock != locked.lock:
        raise Unfaithful("it is not the problem's statement, with its answer if it has one")
