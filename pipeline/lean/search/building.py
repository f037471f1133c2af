"""Builds the index of an environment, once for each fingerprint and set of imports."""

import sqlite3
from collections.abc import Iterator, Sequence

from pipeline.errors import UnavailableError
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.folders import cache_folder, exclusively, mark_used, unused
from pipeline.lean.header import importing, module_at
from pipeline.lean.install.outline import Kind
from pipeline.lean.install.targets import LIBRARY, digest, packs
from pipeline.lean.install.vocabulary import own_entries
from pipeline.lean.search.index import Declaration, Index, write_index

_BUILD_SECONDS = 1800


def whole(checker: Checker, modules: Sequence[str] | None = None) -> Obligation:
    """A place that imports `modules` or, by default, all that is built of the user's project."""
    environment = checker.environment
    if not modules and environment.lake:
        own = environment.lake.own
        names = (module_at(file.relative_to(own.built)) for file in own.built.rglob("*.olean"))
        modules = [*environment.imports, *sorted(filter(own.source_of, names))]
    return _under(modules or ())


def _under(modules: Sequence[str]) -> Obligation:
    return Obligation(statement="True", context=importing(modules))


def index_for(checker: Checker, imports: tuple[str, ...]) -> Index:
    key = digest(checker.environment.fingerprint, *sorted(imports))
    path = cache_folder() / "search" / f"{key[:32]}.sqlite"
    with exclusively(path, "indexing the lemmas"):
        mark_used(path)
        try:
            return Index(path)
        except sqlite3.Error:
            write_index(path, _declarations(checker, imports))
            for old in unused(path.parent.glob("*.sqlite")):
                old.unlink(missing_ok=True)
            return Index(path)


def _declarations(checker: Checker, imports: tuple[str, ...]) -> list[Declaration]:
    answer = checker.ask("declarations", _under(imports), timeout=_BUILD_SECONDS)
    if answer.refusal:
        said = " ".join(answer.messages)
        raise UnavailableError(f"Lean could not list its lemmas: {said}\nRun `prove doctor`.")
    found = {
        name: Declaration(name, constants, doc, is_theorem)
        for name, (constants, (doc, is_theorem)) in answer.result
    }
    others = _in_packs() if LIBRARY.root in imports else ()
    return [
        *found.values(),
        *{each.name: each for each in others if each.name not in found}.values(),
    ]


def _in_packs() -> Iterator[Declaration]:
    """Read from their sources, so that a search by words builds no pack."""
    for pack in packs(LIBRARY):
        for entry in own_entries(pack, beyond=[LIBRARY]):
            if entry.kind in (Kind.THEOREM, Kind.DEFINITION):
                signature = " ".join(entry.signature.removeprefix(":").split())
                yield Declaration(entry.name, (), entry.doc, entry.kind is Kind.THEOREM, signature)
