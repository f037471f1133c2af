"""The declarations of one environment, in SQLite's full-text index. It knows nothing of Lean."""

import contextlib
import hashlib
import math
import re
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.lean.search.words import words_of

# Core Lean has thousands of lemmas on these, which a mathematician hardly ever wants.
_PROGRAMMERS = re.compile(
    r"U?Int\d+|[IU]Size|BitVec|Float\d*|Byte\w+|Char|String|Substring|Vector|(Sub)?[Aa]rray|Dyadic"
)
_SCHEMA = """
    create table declarations (name, constants, type, rarest, obscurity);
    create table rarity (constant primary key, worth);
    create virtual table terms using fts5(name, doc, constants, content='', tokenize=porter);
"""
_COLUMNS = "d.name, d.constants, d.type, d.obscurity"
_MOST_CANDIDATES = 2000


@dataclass(frozen=True)
class Declaration:
    name: str
    constants: Sequence[str]
    """Those of its type."""
    doc: str = ""
    is_theorem: bool = True
    type: str | None = None
    """Only if Lean can't be asked for it."""


@dataclass(frozen=True)
class Candidate:
    name: str
    constants: frozenset[str]
    type: str | None
    obscurity: float
    """From 0 to 1: how unlikely it is to be wanted, whatever was asked."""


def write_index(path: Path, declarations: Sequence[Declaration]) -> None:
    """The file appears whole or not at all."""
    counts = Counter(constant for each in declarations for constant in each.constants)
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with contextlib.closing(sqlite3.connect(draft)) as database, database:
        database.executescript(_SCHEMA)
        for number, each in enumerate(declarations):
            rarest = min(each.constants, key=counts.__getitem__, default="")
            database.execute(
                "insert into declarations (rowid, name, constants, type, rarest, obscurity) "
                "values (?, ?, ?, ?, ?, ?)",
                [number, each.name, "\n".join(each.constants), each.type, rarest, _obscurity(each)],
            )
            database.execute(
                "insert into terms (rowid, name, doc, constants) values (?, ?, ?, ?)",
                [number, " ".join(words_of(each.name)), each.doc, _tokens(each.constants)],
            )
        worths = ((name, math.log(1 + len(declarations) / n)) for name, n in counts.items())
        database.executemany("insert into rarity values (?, ?)", worths)
        database.execute("create index by_rarest on declarations (rarest)")
        database.execute("create index by_name on declarations (name)")
    draft.replace(path)


def _obscurity(declaration: Declaration) -> float:
    roots = (name.partition(".")[0] for name in (declaration.name, *declaration.constants))
    return 1 if any(map(_PROGRAMMERS.fullmatch, roots)) else 0 if declaration.is_theorem else 0.1


def _tokens(constants: Iterable[str]) -> str:
    """Each constant as one word, which the tokenizer leaves whole."""
    return " ".join(f"c{hashlib.sha256(name.encode()).hexdigest()[:12]}0" for name in constants)


class Index:
    def __init__(self, path: Path) -> None:
        """Raises `sqlite3.Error` if there is no sound index at `path`."""
        self._database = sqlite3.connect(f"{path.as_uri()}?immutable=1&mode=ro", uri=True)
        self.named("")

    def close(self) -> None:
        self._database.close()

    def named(self, name: str) -> list[Candidate]:
        return self._select("from declarations d where name = ?", name)

    def with_words(self, groups: Sequence[Sequence[str]], every: bool) -> list[Candidate]:
        """Those with a word of `every` group, or else of any, best first."""
        either = (" OR ".join(f'"{word}"' for word in group) for group in groups)
        query = (" AND " if every else " OR ").join(f"({each})" for each in either)
        best = "select rowid, bm25(terms, 4, 1, 0) as score from terms where terms match ?"
        return self._select(
            f"from ({best} order by score limit {_MOST_CANDIDATES}) t "
            "join declarations d on d.rowid = t.rowid order by t.score * (1.01 - d.obscurity)",
            query or '""',
        )

    def with_constants(self, constants: Collection[str]) -> list[Candidate]:
        """Those that mention all of `constants`, the simplest first."""
        return self._select(
            "from terms t join declarations d on d.rowid = t.rowid where terms match ? "
            f"order by d.obscurity, length(d.constants), length(d.name) limit {_MOST_CANDIDATES}",
            _tokens(constants) or '""',
        )

    def within(self, constants: Collection[str]) -> list[Candidate]:
        """Those whose rarest constant is one of `constants`."""
        return self._select(
            f"from declarations d where rarest in ({_marks(constants)})", *constants
        )

    def worths(self, constants: Collection[str]) -> dict[str, float]:
        """How much it says of a declaration that it mentions each of `constants`."""
        query = f"select constant, worth from rarity where constant in ({_marks(constants)})"
        return dict(self._database.execute(query, list(constants)))

    def _select(self, rest: str, *values: str) -> list[Candidate]:
        rows = self._database.execute(f"select {_COLUMNS} {rest}", values)
        return [
            Candidate(name, frozenset(filter(None, constants.split("\n"))), type_, obscurity)
            for name, constants, type_, obscurity in rows
        ]


def _marks(values: Collection[str]) -> str:
    return ", ".join("?" * len(values))
