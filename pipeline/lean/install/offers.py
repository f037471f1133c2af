"""What a model is told that the library has. It is read from the library's own sources."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from pipeline.lean.install.outline import Entry, Kind, outline, summary
from pipeline.lean.install.targets import ENGINE, LIBRARY, packs, sources

OWN_WORDS = "Olympiad"
"""The namespace of the words that Mathlib lacks, which a model cannot know without being shown."""
_OWN_WORDS_FILE = ("Definitions", f"{OWN_WORDS}.lean")
_DEFINITION = re.compile(r"^(?:noncomputable )?def (\w+)", re.MULTILINE)
_INTERNAL = ("Library", "Tactic", "Engine", "Lean", "Std", "Cauchy")
_METAPROGRAM = re.compile(r"Macro|Elab|Unexpander|Delab|Syntax|MetaM")


def _files() -> dict[Path, str]:
    every = {path: text for t in (LIBRARY, *packs(LIBRARY)) for path, text in sources(t).items()}
    return {path: text.decode() for path, text in every.items() if ENGINE.root not in str(path)}


@functools.cache
def _own_words() -> dict[str, str]:
    """Each is one command with its docstring, written in Mathlib's words alone."""
    texts = (text for path, text in _files().items() if path.parts[-2:] == _OWN_WORDS_FILE)
    found = (_DEFINITION.search(command) for text in texts for command in text.split("\n\n"))
    return {f"{OWN_WORDS}.{match[1]}": match.string.strip() for match in found if match}


def own_words_in(printed: str) -> dict[str, str]:
    """The source of each word of ours that Lean has `printed`. It is for display alone."""
    names = dict.fromkeys(re.findall(rf"\b{OWN_WORDS}\.\w+", printed))
    return {name: _own_words()[name] for name in names if name in _own_words()}


def _is_tactic_code(path: Path) -> bool:
    return "Tactic" in path.with_suffix("").parts


def _is_offered(entry: Entry) -> bool:
    return entry.name.split(".")[0] not in _INTERNAL and not _METAPROGRAM.search(entry.signature)


def _by_namespace(entries: Iterable[Entry]) -> Iterator[str]:
    grouped: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for entry in entries:
        namespace, _, last = entry.name.partition(".")
        grouped[namespace if last else ""][last or namespace] = None
    for namespace, names in sorted(grouped.items()):
        yield f"- {f'in {namespace}: ' if namespace else ''}{', '.join(names)}"


def _written(notation: Entry) -> str:
    text = " … ".join(notation.tokens)
    return f"{text} (open {notation.name})" if notation.name else text


@functools.cache
def library_offers() -> dict[str, str]:
    """The lists that prompts/offers/library.md shows, by name."""
    files = _files()
    entries = [(path, entry) for path, text in files.items() for entry in outline(text)]

    def of(kind: Kind, tactic_code: bool = False) -> list[Entry]:
        found = (e for path, e in entries if tactic_code or not _is_tactic_code(path))
        return [entry for entry in found if entry.kind is kind and _is_offered(entry)]

    own = [entry for entry in of(Kind.DEFINITION) if entry.name.startswith(f"{OWN_WORDS}.")]
    tactics = (entry.tokens[0] for entry in of(Kind.TACTIC, tactic_code=True) if entry.doc)
    proving = dict.fromkeys(path for path, entry in entries if entry.kind is Kind.THEOREM)
    subjects = (summary(files[path]) for path in proving if not _is_tactic_code(path))
    return {
        "definitions": "\n".join(_by_namespace(e for e in of(Kind.DEFINITION) if e not in own)),
        "own_words": "\n".join(f"- {e.name} {e.signature}. {e.doc}".rstrip() for e in own),
        "notation": "; ".join(dict.fromkeys(map(_written, of(Kind.NOTATION)))),
        "tactics": ", ".join(sorted({name for name in tactics if re.match(r"\w", name)})),
        "subjects": " ".join(filter(None, subjects)),
    }
