"""The definitions that a model shares between statements, and the checks that they must pass."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pydantic import JsonValue

from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.replies import DefinitionOffer
from pipeline.formal.stating.mechanical import Unfaithful
from pipeline.lean.check.obligation import Status
from pipeline.lean.check.statement import Declared, Unreadable, declared
from pipeline.proof.conjectures import Case, Notebook
from pipeline.proof.evidence import Definition

CASES_COMPARED = 12
SECONDS_A_CASE = 10


def merged(old: Sequence[Definition], offers: Iterable[DefinitionOffer]) -> tuple[Definition, ...]:
    """`old` with each offer added, or put in the place of its namesake."""
    result = {definition.name: definition for definition in old}
    for offer in offers:
        before = result.get(offer.name)
        if before and before.lean == offer.lean and before.is_vouched_for:
            continue
        # A mended definition can't slip away from the table that caught it.
        tabulates = offer.tabulates or (before.tabulates if before else None)
        result[offer.name] = Definition(**offer.model_dump() | {"tabulates": tabulates})
        if before:
            later = list(result)[list(result).index(offer.name) :]
            result |= {n: result[n].model_copy(update={"reading": None}) for n in later}
    return tuple(result.values())


def vetted(
    lean: JournalledLean, definitions: Sequence[Definition], notebook: Notebook
) -> tuple[Definition, ...]:
    """`definitions`, each with what Lean says that it declares. Raises `Unfaithful`."""
    definitions = with_constants(lean, definitions)
    for definition in definitions:
        if definition.reading is None and definition.tabulates:
            if definition.tabulates not in [each.id for each in notebook.experiments]:
                raise Unfaithful(
                    f"`{definition.name}` tabulates {definition.tabulates}, which is no experiment"
                )
            if fault := _disagreement(lean, definitions, definition, notebook):
                raise Unfaithful(fault)
    return definitions


def against_tables(
    lean: JournalledLean,
    definitions: Sequence[Definition],
    tabulates: Mapping[str, str],
    notebook: Notebook,
) -> str | None:
    """For definitions that were locked before there was a table: how one disagrees with its own."""
    for definition in definitions:
        if (experiment := tabulates.get(definition.name)) in notebook.standing_ids:
            tabulating = definition.model_copy(update={"tabulates": experiment})
            if fault := _disagreement(lean, definitions, tabulating, notebook):
                return fault
    return None


def with_constants(
    lean: JournalledLean, definitions: Sequence[Definition]
) -> tuple[Definition, ...]:
    """Each entry must declare the one definition that it names, or that could escape its judges."""
    if not definitions:
        return ()
    known, result = _declared(lean, ()), []
    for count, definition in enumerate(definitions, 1):
        so_far = _declared(lean, definitions[:count])
        own = sorted(so_far - known, key=lambda each: each.name)
        principal = [each.name for each in own if each.principal]
        if len(principal) > 1:
            raise Unfaithful(
                f"the entry `{definition.name}` declares {', '.join(principal)}. "
                "Give each definition an entry of its own"
            )
        if principal and not f".{principal[0]}".endswith(f".{definition.name}"):
            raise Unfaithful(f"the entry `{definition.name}` declares `{principal[0]}`. Name it so")
        result.append(definition.model_copy(update={"constants": tuple(c.name for c in own)}))
        known = so_far
    return tuple(result)


def _declared(lean: JournalledLean, definitions: Sequence[Definition]) -> set[Declared]:
    try:
        return set(declared(lean.checker, lean.obligation("True", definitions)))
    except Unreadable as error:
        messages = "\n".join(with_hints(lean.checker, [str(error)]))
        raise Unfaithful(f"Lean refuses the definitions: {messages}") from error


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
