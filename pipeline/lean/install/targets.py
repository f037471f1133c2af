"""What can be built from lean_project/, and from which sources."""

import functools
import hashlib
from dataclasses import dataclass
from pathlib import Path

from pipeline.lean.header import module_path, split_header
from pipeline.resources import DATA

SOURCES = DATA / "lean_project"


@dataclass(frozen=True)
class Target:
    """A target of lakefile.lean. Its sources are the module `root` and all that it imports."""

    name: str
    root: str
    is_program: bool = False
    extends: "Target | None" = None
    """For a pack, the library that it adds to."""


CHECKER = Target("checker", "CheckerMain", is_program=True)
ENGINE = Target("Engine", "Engine")
LIBRARY = Target("Library", "Library")
PRELUDE = Target("Prelude", "Prelude")
"""The first release's library. It is frozen, since the proofs of released runs lean on it."""


@functools.cache
def _read(path: Path) -> tuple[bytes, tuple[str, ...]]:
    text = path.read_bytes().replace(b"\r\n", b"\n")
    return text, split_header(text.decode()).imports


@functools.cache
def sources(target: Target) -> dict[Path, bytes]:
    """The target's files, by their paths under lean_project/."""
    found: dict[Path, bytes] = {}
    todo, seen = [target.root], {target.root}
    while todo:
        path = module_path(todo.pop())
        if (SOURCES / path).is_file():
            found[path], imports = _read(SOURCES / path)
            todo += set(imports) - seen
            seen.update(imports)
    return dict(sorted(found.items()))


@functools.cache
def packs(library: Target) -> tuple[Target, ...]:
    """The optional parts of a library: each module just under its root that it does not import."""
    files = sorted(path.relative_to(SOURCES) for path in (SOURCES / library.root).glob("*.lean"))
    roots = (f"{library.root}.{file.stem}" for file in files if file not in sources(library))
    return (
        tuple(Target(root, root, extends=library) for root in roots) if library == LIBRARY else ()
    )


def provider(module: str, candidates: tuple[Target, ...]) -> Target | None:
    """The smallest of `candidates` and their packs that has `module`."""
    every = (target for library in candidates for target in (library, *packs(library)))
    having = (target for target in every if module_path(module) in sources(target))
    return min(having, key=lambda target: len(sources(target)), default=None)


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


@functools.cache
def source_hash(target: Target) -> str:
    return digest(*((path.as_posix(), text) for path, text in sources(target).items()))


@functools.cache
def whole_hash(target: Target) -> str:
    """Of a target with all its packs, whether or not they have been built."""
    extra = [source_hash(pack) for pack in packs(target)]
    return digest(source_hash(target), *extra) if extra else source_hash(target)


def forget_sources() -> None:
    """Sources are read once in a process. After this they are read again."""
    for remembering in (_read, sources, packs, source_hash, whole_hash):
        remembering.cache_clear()
