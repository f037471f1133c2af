"""The definitions that a model shares between statements, and the checks that they must pass."""

import re
from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.replies import DefinitionOffer
from pipeline.lean.check.obligation import Status
from pipeline.proof.conjectures import Case, Notebook
from pipeline.proof.evidence import Definition

CASES_COMPARED = 12
SECONDS_A_CASE = 10


def merged(old: Sequence[Definition], offers: Iterable[DefinitionOffer]) -> tuple[Definition, ...]:
    """`old` with each offer added, or put in the place of its namesake."""
    result = {definition.name: definition for definition in old}
    for offer in offers:
        before = result.get(offer.name)
        if before and before.lean == offer.lean and before.reading:
            continue
        # A mended definition can't slip away from the table that caught it.
        tabulates = offer.tabulates or (before.tabulates if before else None)
        result[offer.name] = Definition(**offer.model_dump() | {"tabulates": tabulates})
        if before:
            later = list(result)[list(result).index(offer.name) :]
            result |= {n: result[n].model_copy(update={"reading": None}) for n in later}
    return tuple(result.values())


def fault_in(
    lean: JournalledLean, definitions: Sequence[Definition], notebook: Notebook
) -> str | None:
    """Why these definitions can't be used, if Lean or the table of small cases says so."""
    if not definitions:
        return None
    description = lean.describe("True", definitions)
    if not description.ok:
        messages = with_hints(lean.checker, description.messages)
        return "Lean refuses the definitions: " + "\n".join(messages)
    for definition in definitions:
        if definition.reading is None and definition.tabulates:
            if definition.tabulates not in [each.id for each in notebook.experiments]:
                return (
                    f"`{definition.name}` tabulates {definition.tabulates}, which is no experiment"
                )
            if fault := _disagreement(lean, definitions, definition, notebook):
                return fault
    return None


def _disagreement(
    lean: JournalledLean,
    definitions: Sequence[Definition],
    definition: Definition,
    notebook: Notebook,
) -> str | None:
    rows = list(notebook.table(definition.tabulates or "").items())
    # The last rows are the ones that told the conjectures apart.
    half = CASES_COMPARED // 2
    for case, value in dict(rows[:half] + rows[-half:]).items():
        if (row := _row(definition.name, case, value)) is None:
            continue
        denial = lean.obligation(f"¬ ({row})", definitions)
        verdict = lean.check(
            denial.model_copy(update={"proof": "by decide +kernel"}), SECONDS_A_CASE
        )
        if verdict.status is Status.PROVED:
            return (
                f"`{definition.name}` disagrees with the table of {definition.tabulates}: "
                f"the table has `{row}`, and Lean proves that false"
            )
        if verdict.status is Status.ILL_FORMED:
            return f"`{definition.name}` does not fit its table: Lean can't read `{row}`"
        if verdict.status is Status.TIMEOUT:
            break
    return None


def _row(name: str, case: Case, value: JsonValue) -> str | None:
    """One row of a table as a proposition, if its value is a truth value or a rational."""
    call = " ".join([name, *(str(n) if n >= 0 else f"({n})" for n in case)])
    if isinstance(value, bool):
        return call if value else f"¬ {call}"
    return f"{call} = {value}" if re.fullmatch(r"-?\d+(/\d+)?", str(value)) else None
