"""The four kinds of query. The index proposes candidates, and Lean says which of them fit."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from pipeline.errors import InputError
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.search.building import index_for
from pipeline.lean.search.index import Candidate, Index
from pipeline.lean.search.words import alternatives, words_of
from pipeline.proof.data import Data

MAX_QUERY_CHARACTERS = 20_000
_NAME = re.compile(r"(?=.*[._])[^\W\d_][\w.'!?]*")
_WORDS = re.compile(r"[^\W_]+(?:(?:[-–'’]|[,.]? +)[^\W_]+)*[.?]?")
_TWO_WORDS = re.compile(r"[a-z]{3,} [a-z]{3,}")
"""As in `tendsto sin x / x`, which is neither plain words nor Lean."""
_GOAL = re.compile(r"⊢|\|-")
_BLANK = re.compile(r"(?<![\w.])[_?]")
_TRIED_ON_A_GOAL = 200
_COMPARED_BY_SPELLING = 300
_ANYWHERE = Obligation(statement="True")


class Found(Data):
    name: str
    type: str

    def __str__(self) -> str:
        return f"{self.name} : {self.type}"


class QueryError(InputError):
    """The query can't be read."""


@dataclass(frozen=True)
class _Scope:
    """Where a query is read, and the index of all that is imported there."""

    checker: Checker
    place: Obligation
    index: Index
    constants: frozenset[str]
    """Those of the query's term, if it has one."""

    def ask(self, op: str, **fields: object) -> Any:
        return self.checker.ask(op, self.place, fields).result or []

    def fitting(
        self, candidates: Sequence[Candidate], is_goal: bool, count: int
    ) -> list[Candidate]:
        names = [each.name for each in candidates]
        fit = self.ask("fitting", names=names, is_goal=is_goal, count=count)
        return [each for each in candidates if each.name in fit]

    def typed(self, candidates: Iterable[Candidate], count: int) -> list[Found]:
        chosen = list(dict.fromkeys(candidates))[:count]
        types = self.ask("types", names=[each.name for each in chosen])
        return [
            Found(name=each.name, type=shown)
            for each, printed in zip(chosen, types, strict=False)
            if (shown := printed or each.type)
        ]


@contextmanager
def _scope(checker: Checker, where: Obligation, term: str = "True") -> Iterator[_Scope]:
    place = where.model_copy(update={"hypotheses": (), "helpers": "", "proof": term})
    read = checker.ask("constants", place, cached=True)
    if read.refusal:
        said = "\n".join(message.removeprefix("proof:") for message in read.messages)
        raise QueryError(f"Lean can't read the query. Write `_` or `?x` for what varies.\n{said}")
    with closing(index_for(checker, read.imports)) as index:
        yield _Scope(checker, place, index, frozenset(read.result) - {"True"})


def search(
    checker: Checker, query: str, count: int = 10, where: Obligation = _ANYWHERE
) -> list[Found]:
    """Words, a name, a pattern with `_` and `?x`, or a goal after `⊢`, read in `where`."""
    query = query.strip()
    if not 0 < len(query) <= MAX_QUERY_CHARACTERS:
        raise QueryError(
            f"give a query of 1 to {MAX_QUERY_CHARACTERS:,} characters: words, a name or a pattern."
        )
    if turnstile := _GOAL.match(query):
        return for_goal(checker, query[turnstile.end() :], count, where)
    if _NAME.fullmatch(query):
        return like_name(checker, query, count, where)
    if _WORDS.fullmatch(query):
        return _by_words(checker, query, count, where)
    is_pattern = bool(_BLANK.search(query))
    try:
        with _scope(checker, where, query) as scope:
            candidates = scope.index.with_constants(scope.constants)
            found = scope.typed(scope.fitting(candidates, False, count), count)
    except QueryError:
        if is_pattern or not _TWO_WORDS.search(query):
            raise
        return _by_words(checker, " ".join(_WORDS.findall(query)), count, where)
    return found if found or is_pattern else for_goal(checker, query, count, where)


def _by_words(checker: Checker, query: str, count: int, where: Obligation) -> list[Found]:
    groups = alternatives(query)
    with _scope(checker, where) as scope:
        found = [*scope.index.named(query), *scope.index.with_words(groups, every=True)]
        if sum(each.obscurity < 1 for each in found) < count:
            found += scope.index.with_words(groups, every=False)
        return scope.typed(sorted(found, key=lambda each: each.obscurity >= 1), count)


def for_goal(
    checker: Checker, goal: str, count: int = 10, where: Obligation = _ANYWHERE
) -> list[Found]:
    """The lemmas that conclude `goal`, and then those that are most about the same things."""
    with _scope(checker, where, goal) as scope:
        candidates = [each for each in scope.index.within(scope.constants) if each.constants]
        worths = scope.index.worths({name for each in candidates for name in each.constants})

        def relevance(candidate: Candidate) -> float:
            shared, foreign = (
                sum(worths[name] for name in names)
                for names in (
                    candidate.constants & scope.constants,
                    candidate.constants - scope.constants,
                )
            )
            return shared - foreign - 20 * candidate.obscurity

        # `Eq.symm` fits any equation, and says nothing of this one.
        telling = max((worths.get(name, 0) for name in scope.constants), default=0) / 2
        candidates = [
            each
            for each in candidates
            if any(worths[name] >= telling for name in each.constants & scope.constants)
        ]
        candidates.sort(key=relevance, reverse=True)
        concluding = scope.fitting(candidates[:_TRIED_ON_A_GOAL], True, count)
        rarest = max(sorted(scope.constants & worths.keys()), key=worths.__getitem__, default=None)
        about = [c for c in candidates if rarest in c.constants][: count // 2]
        return scope.typed(
            [*concluding[: count - len(about)], *about, *concluding, *candidates], count
        )


def like_name(
    checker: Checker, name: str, count: int = 5, where: Obligation = _ANYWHERE
) -> list[Found]:
    """The lemmas with the most similar names. Those that fit the statement of `where` gain."""
    with _scope(checker, where, where.statement) as scope:
        words = [[word] for word in dict.fromkeys(words_of(name))]
        found = dict.fromkeys(
            each
            for every in (True, False)
            for each in scope.index.with_words(words, every)[:_COMPARED_BY_SPELLING]
        )
        ranked = sorted(found, key=lambda each: -_likeness(name, each, scope.constants))
        return scope.typed([*scope.index.named(name), *ranked], count)


def _likeness(name: str, candidate: Candidate, constants: Collection[str]) -> float:
    """Whole words count, as do letters, for a misspelling. So does fitting the goal."""
    words, own = set(words_of(name)), set(words_of(candidate.name))
    shared = len(words & own) / len(words) + len(words & own) / len(words | own)
    spelling = SequenceMatcher(None, name.lower(), candidate.name.lower()).ratio()
    fit = len(candidate.constants.intersection(constants)) / max(len(candidate.constants), 1)
    return shared + 2 * spelling + fit - 2 * candidate.obscurity
