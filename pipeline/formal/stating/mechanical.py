"""The checks on a model's statement that need no model. They come before any judge is paid."""

from collections.abc import Sequence

from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.doubts import VACUITY_SECONDS, uncleared
from pipeline.lean.check.statement import lints
from pipeline.lean.install.offers import own_words_in
from pipeline.proof.evidence import Definition, Statement

VACUOUS = "its hypotheses contradict each other, so it says nothing"


class Unfaithful(Exception):
    """A check failed. The message goes back to the formaliser, and into the report."""


class Doubtful(Unfaithful):
    """The statement passes if its author says why these doubts are harmless."""


def read(
    lean: JournalledLean, text: str, body: str, definitions: Sequence[Definition]
) -> Statement:
    """`text` as Lean reads it."""
    description = lean.describe(text, definitions)
    if not description.ok:
        messages = with_hints(lean.checker, description.messages)
        raise Unfaithful("Lean can't read it: " + "\n".join(messages))
    printed = "\n".join([description.printed, *description.definitions.values()])
    return Statement(
        text=text,
        body=body,
        printed=description.printed,
        definitions=description.definitions,
        term="" if lean.is_format_1 else description.term,
        imports=description.imports,
        words={} if lean.checker.project else own_words_in(printed),
    )


def screen(
    lean: JournalledLean,
    statement: Statement,
    definitions: Sequence[Definition],
    intended: str,
    satisfiable: str | None = None,
) -> Statement:
    """`statement` with its warnings. `satisfiable` is it less what it assumes only to refute."""
    obligation = lean.obligation(statement.text, definitions)
    found = lints(lean.checker, obligation)
    if fatal := [lint.message for lint in found if lint.fatal]:
        raise Unfaithful("; ".join(fatal))
    if not intended.strip() and (doubts := [lint.message for lint in found if not lint.mild]):
        raise Doubtful("; ".join(doubts))
    require_satisfiable(lean, satisfiable or statement.text, definitions)
    warnings = uncleared(found, obligation, lean.attempt)
    return statement.model_copy(update={"warnings": tuple(warnings)})


def require_satisfiable(lean: JournalledLean, text: str, definitions: Sequence[Definition]) -> None:
    if lean.vacuous(lean.obligation(text, definitions), VACUITY_SECONDS):
        raise Unfaithful(VACUOUS)
