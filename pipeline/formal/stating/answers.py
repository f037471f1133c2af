"""A "find" problem: its condition must determine the answer, and the answer must be explicit."""

from collections.abc import Sequence

from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.mechanical import Unfaithful, read
from pipeline.lean.check.statement import Determination, Unreadable, answered, determination
from pipeline.proof.evidence import Definition, Root, Statement

_INSTANCE_SECONDS = 5
_UNDETERMINED = (
    "more than one answer could meet it. Use one of these shapes: `∀ …, hypotheses → value = "
    "answer`; `∀ x, (conditions ↔ x ∈ answer)`, with every condition on `x` inside the `↔`; "
    "`IsLeast set answer` or `IsGreatest set answer`. An answer that is a function must be fixed "
    "at every argument, so give it a subtype such as `{n : ℕ // 0 < n}` for its domain"
)


def needs_instance(lean: JournalledLean, text: str, definitions: Sequence[Definition]) -> bool:
    """Whether `∀ answer, …` determines its answer only if its hypotheses can be met.

    Raises `Unfaithful` if it may not determine it even then.
    """
    try:
        found = determination(lean.checker, lean.obligation(text, definitions))
    except Unreadable as error:
        raise Unfaithful(str(error)) from error
    if found is Determination.NO:
        raise Unfaithful(_UNDETERMINED)
    return found is Determination.IF_SATISFIABLE


def checked_root(
    lean: JournalledLean, statement: Statement, kind: str | None, definitions: Sequence[Definition]
) -> Root:
    """The root, if it asks for no answer or determines one of type `kind`. Raises `Unfaithful`."""
    return Root(
        statement=statement,
        answer_type=kind,
        definitions=tuple(definitions),
        needs_instance=bool(kind) and needs_instance(lean, statement.text, definitions),
    )


def needed_instance(lean: JournalledLean, root: Root) -> str | None:
    """The engine's values for the hypotheses, if `root` needs some and there are any."""
    obligation = lean.obligation(root.statement.text, root.definitions)
    return lean.instance(obligation, _INSTANCE_SECONDS) if root.needs_instance else None


def with_answer(
    lean: JournalledLean, root: Root, answer: str, definitions: Sequence[Definition]
) -> Statement:
    """The root's condition on `answer`, as Lean writes the one into the other."""
    general = lean.obligation(root.statement.text, definitions)
    try:
        found = answered(lean.checker, general, root.answer_type or "", root.statement.body, answer)
    except Unreadable as error:
        raise Unfaithful(str(error)) from error
    statement = read(lean, found.statement, answer, definitions)
    return statement.model_copy(update={"answer": found.printed, "author": root.statement.author})
