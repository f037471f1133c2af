"""Which packs a text needs.

A text means what it would mean with every pack imported. So a pack is left out only if no word or
token of the text could be one of its own. What else a pack adds, such as an instance, turns an
error into a reading and never one reading into another, so Lean's errors can ask for a pack too.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate

from pipeline.lean.install.outline import Entry, Kind, outline
from pipeline.lean.install.targets import LIBRARY, Target, packs, sources, whole_hash

_WORD = re.compile(r"[^\W\d][\w'!?]*(?:\.[^\W\d][\w'!?]*)*")
_STRING_OR_COMMENT = re.compile(
    r"""('\\?"'|"(?:[^"\\]|\\.)*"|«[^»]*»)|/-.*?-/|--[^\n]*""", re.DOTALL
)
_DECLARED = re.compile(
    rf"\b(?:def|abbrev|theorem|lemma|structure|class|inductive)\s+({_WORD.pattern})"
)
_OPENED = re.compile(r"^open(?: +(?!in\b)[\w.]+)+ *$", re.MULTILINE)
_QUOTED = re.compile(r"`([^`\n]+)`")
_MISSING_INSTANCE = re.compile(r"failed to synthesize[^\n]*\n\s*H?([^\n]+)")
_NUMBER_TYPES = {"Nat": "ℕ", "Int": "ℤ", "Rat": "ℚ", "Real": "ℝ", "Complex": "ℂ"}


def _prefixes(name: str) -> Iterator[str]:
    return accumulate(name.split("."), lambda prefix, part: f"{prefix}.{part}")


def _parts(name: str) -> frozenset[str]:
    return frozenset(filter(None, name.split(".")))


def _instance_key(goal: str) -> frozenset[str]:
    """Its class and its number types. `HPow` is found through `Pow`, and so on."""
    words = [_NUMBER_TYPES.get(word, word) for word in _WORD.findall(goal)]
    return frozenset(word.removeprefix("H") for word in words[:1]) | (
        frozenset(words) & frozenset(_NUMBER_TYPES.values())
    )


def own_entries(target: Target, beyond: Iterable[Target] = ()) -> list[Entry]:
    """What `target` declares in the files that none of `beyond` has."""
    others = {path for other in beyond for path in sources(other)}
    texts = (text for path, text in sources(target).items() if path not in others)
    return [entry for text in texts for entry in outline(text.decode())]


class _Words:
    """What of a text could call for a pack. Opening a namespace uses nothing."""

    def __init__(self, text: str, own: frozenset[str] = frozenset()) -> None:
        self.text = text
        self.own = own
        """The names that it declares for itself."""
        self.namespaces = {part for word in _WORD.findall(text) for part in word.split(".")}
        """One counts as open if the text has its name anywhere."""
        words = set(_WORD.findall(_OPENED.sub("", text)))
        self.spellings = {spelling for word in words for spelling in _prefixes(word)}


class _Vocabulary:
    """The names, notations and instances that one pack adds to those of `known`."""

    def __init__(self, entries: list[Entry], known: frozenset[str]) -> None:
        self._spellings: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        """For each way to write a name, the namespaces that must be open."""
        self._symbols: list[tuple[tuple[str, ...], frozenset[str]]] = []
        # `Matrix` is a pack's type, though the core has names in its namespace.
        defined = {entry.name for entry in entries if entry.kind is Kind.DEFINITION}
        self.names = (_names(entries) - known) | defined
        for name in self.names:
            parts = name.split(".")
            for cut in range(len(parts)):
                self._spellings[".".join(parts[cut:])].append(frozenset(parts[:cut]))
        for entry in entries:
            if len(entry.tokens) == 1 and _WORD.fullmatch(entry.tokens[0]):
                self._spellings[entry.tokens[0]].append(_parts(entry.name))
            elif entry.tokens:
                self._symbols.append((entry.tokens, _parts(entry.name)))
        self._instances = {
            _instance_key(goal)
            for entry in entries
            if entry.kind is Kind.INSTANCE
            and (goal := _conclusion(entry.signature))
            and not self.is_used_by(_Words(f"{entry.name} {entry.signature}"))
        }

    def is_used_by(self, words: _Words) -> bool:
        return any(
            opened <= words.namespaces and (opened or spelling not in words.own)
            for spelling in self._spellings.keys() & words.spellings
            for opened in self._spellings[spelling]
        ) or any(
            opened <= words.namespaces and all(token in words.text for token in tokens)
            for tokens, opened in self._symbols
        )

    def may_mend(self, error: str) -> bool:
        missing = [_instance_key(goal) for goal in _MISSING_INSTANCE.findall(error)]
        return any(name in self.names for name in _QUOTED.findall(error)) or any(
            instance <= wanted for wanted in missing for instance in self._instances
        )


def _conclusion(signature: str) -> str:
    """What follows the colon that is in no bracket."""
    return re.sub(r"[({\[][^()\[\]{}]*:[^()\[\]{}]*[)}\]]", "", signature).partition(":")[2]


def _names(entries: Iterable[Entry]) -> frozenset[str]:
    return frozenset(prefix for entry in entries if entry.name for prefix in _prefixes(entry.name))


def smaller_packs(pack: Target) -> list[Target]:
    """Those that `pack` imports."""
    files = sources(pack).keys()
    return [other for other in packs(LIBRARY) if sources(other).keys() < files]


@functools.cache
def _vocabularies(_sources_hash: str) -> dict[str, _Vocabulary]:
    every = packs(LIBRARY)
    core = _names(own_entries(LIBRARY)) if every else frozenset()
    entries = {pack: own_entries(pack, [LIBRARY, *smaller_packs(pack)]) for pack in every}
    return {
        pack.root: _Vocabulary(own, core.union(*(_names(entries[p]) for p in smaller_packs(pack))))
        for pack, own in entries.items()
    }


def packs_used_by(text: str) -> list[str]:
    """A name that the text declares for itself is not a pack's. Nothing is built to find out."""
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or " ", text)
    words = _Words(code, own=frozenset(_DECLARED.findall(code)))
    vocabularies = _vocabularies(whole_hash(LIBRARY))
    return [pack for pack, vocabulary in vocabularies.items() if vocabulary.is_used_by(words)]


def packs_mending(errors: Iterable[str]) -> list[str]:
    """The packs with a name or an instance that one of Lean's `errors` says is missing."""
    if not (text := "\n".join(errors)):
        return []
    vocabularies = _vocabularies(whole_hash(LIBRARY))
    return [pack for pack, vocabulary in vocabularies.items() if vocabulary.may_mend(text)]
