"""The Lean that obligations are checked in: embedded, or the user's own project."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pipeline.lean.header import components, module_path
from pipeline.lean.install import build
from pipeline.lean.install.allocator import preloading
from pipeline.lean.install.offers import library_offers
from pipeline.lean.install.project import Project
from pipeline.lean.install.staleness import require_built
from pipeline.lean.install.targets import (
    CHECKER,
    ENGINE,
    LIBRARY,
    PRELUDE,
    Target,
    digest,
    packs,
    provider,
    source_hash,
    whole_hash,
)
from pipeline.lean.install.toolchain import Toolchain, default_version, ensure_toolchain
from pipeline.lean.install.vocabulary import packs_mending, packs_used_by
from pipeline.lean.process.worker import Launch

_STOOD_IN_FOR = ("Mathlib", "Batteries", "Aesop")
_EMBEDDED = (LIBRARY, PRELUDE)

Reading = TypeVar("Reading")


@dataclass(frozen=True)
class Imports:
    """What a text's own imports come to in an environment."""

    modules: tuple[str, ...]
    notices: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    """A message for each module that does not exist."""


@dataclass(frozen=True)
class Environment:
    toolchain: Toolchain
    imports: tuple[str, ...]
    """What each obligation gets before its context."""
    lean_path: tuple[Path, ...]
    """A library that nothing has needed yet has a folder here that does not exist."""
    fingerprint: str
    """A hash of the toolchain, the checker and all that can be imported. No path is in it."""
    lake: Project | None = None
    _resolved: dict[tuple[str, ...], Imports] = field(default_factory=dict, compare=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, compare=False)

    @property
    def lean_version(self) -> str:
        return self.toolchain.version

    @property
    def lean(self) -> Path:
        return self.toolchain.program("lean")

    @property
    def project(self) -> Path | None:
        return self.lake.root if self.lake else None

    @property
    def checker(self) -> Path:
        return build.ensure_built(CHECKER, self.toolchain) / CHECKER.name

    @property
    def library(self) -> str | None:
        """The embedded library that `import Mathlib`, and no import, stand for."""
        return None if self.lake else self.library_in(self.imports)

    @property
    def offers(self) -> dict[str, str]:
        return library_offers() if self.library == LIBRARY.root else {}

    def launch(self) -> Launch:
        program = self.checker
        allocator, preload = preloading(self.toolchain)
        readable = (self.toolchain.root, program, *self.lean_path, *allocator)
        return Launch(program, readable, self.toolchain.variables_for(self.lean_path) | preload)

    def mend(self) -> bool:
        """Builds again what is damaged of ours, and says whether anything was."""
        ours = [CHECKER, *importable_for(self.lake), *optional_for(self.lake)]
        return build.mend(list(dict.fromkeys(ours)), self.toolchain)

    def resolve(self, wanted: tuple[str, ...]) -> Imports:
        """Builds what it must of ours. A project's module that is not built is an error."""
        if wanted not in self._resolved:
            if self.lake:
                with self._lock:
                    require_built(self.lake, self.toolchain, wanted)
            build.ensure_all_built(self._targets(wanted), self.toolchain)
            self._resolved[wanted] = self._resolve(wanted)
        return self._resolved[wanted]

    def _targets(self, modules: Iterable[str]) -> list[Target]:
        found = (provider(module, importable_for(None)) for module in modules if not self.lake)
        return list(dict.fromkeys(filter(None, found)))

    def _resolve(self, wanted: tuple[str, ...]) -> Imports:
        named = {components(module)[0] for module in wanted}
        if not self.lake and named >= {library.root for library in _EMBEDDED}:
            both = "error: Library and Prelude define the same names. Import only one of them."
            return Imports((), unknown=(both,))
        modules, notices, unknown = [], [], []
        for module in wanted:
            if self.has(module):
                modules.append(module)
            elif self.lake is None and components(module)[0] in _STOOD_IN_FOR:
                library = self.library_in(wanted) or self.imports[0]
                modules += self.resolve((library, ENGINE.root)).modules
                notices.append(
                    f"note: `import {module}` stands for the embedded {library.lower()}, which is "
                    "far smaller. For the real library, pass --project."
                )
            else:
                advice = "" if self.lake else " To import your own modules, pass --project."
                unknown.append(f"error: there is no module `{module}`.{advice}")
        return Imports(tuple(dict.fromkeys(modules)), tuple(notices), tuple(unknown))

    def library_in(self, modules: Iterable[str]) -> str | None:
        """The library that gives `modules` Mathlib's names, if one does."""
        if self.lake:
            return "Mathlib" if "Mathlib" in self.imports and "Mathlib" in modules else None
        named = {components(module)[0] for module in modules}
        return next((library.root for library in _EMBEDDED if library.root in named), None)

    def without_library(self, modules: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(module for module in modules if module != self.library_in(modules))

    def around(self, own: tuple[str, ...]) -> tuple[str, ...]:
        """All the imports of an obligation whose context has `own`, but for its packs."""
        given = self.imports
        if own and self.lake:
            given = tuple(module for module in given if module != "Mathlib")
        elif library := self.library_in(own):
            given = (library, ENGINE.root)
        return self.resolve(tuple(dict.fromkeys((*given, *own)))).modules

    def with_packs(
        self,
        modules: tuple[str, ...],
        text: str,
        read: Callable[[tuple[str, ...]], Reading],
        errors: Callable[[Reading], Iterable[str]],
    ) -> Reading:
        """What `read` gives under `modules` and the packs that `text`, or an error, calls for."""
        if self.lake or LIBRARY.root not in modules:
            return read(modules)
        wanted = set(packs_used_by(text))
        while True:
            imports = tuple(dict.fromkeys((*modules, *sorted(wanted))))
            reading = read(self.resolve(imports).modules)
            if not (more := set(packs_mending(errors(reading))) - set(imports)):
                return reading
            wanted |= more

    def pins(self, modules: Iterable[str]) -> dict[str, str]:
        """For each library or pack of ours that `modules` use, a hash of its sources."""
        return {target.root: source_hash(target) for target in self._targets(modules)}

    def build_everything(self) -> None:
        build.ensure_all_built(optional_for(self.lake), self.toolchain)

    def has(self, module: str) -> bool:
        file = module_path(module, ".olean")
        folders = (*self.lean_path, self.toolchain.root / "lib/lean")
        return any((folder / file).is_file() for folder in folders)


def libraries_for(lake: Project | None, prelude: bool = False) -> list[Target]:
    """What of ours is always imported. A project gets no library, whose names would collide."""
    if lake:
        return [] if lake.locate(ENGINE.root) else [ENGINE]
    return [PRELUDE if prelude else LIBRARY, ENGINE]


def importable_for(lake: Project | None) -> tuple[Target, ...]:
    """The engine is first: a library's folder has those of its modules that the library imports."""
    return tuple(libraries_for(lake)) if lake else (ENGINE, *_EMBEDDED)


def optional_for(lake: Project | None) -> tuple[Target, ...]:
    """What is built only when needed: every pack, and the frozen prelude."""
    return () if lake else (*packs(LIBRARY), PRELUDE)


def toolchain_for(lake: Project | None) -> Toolchain:
    if lake:
        return ensure_toolchain(lake.lean_version, lake.some_olean())
    return ensure_toolchain(default_version())


def load_environment(
    project: Path | None = None, *, prelude: bool = False, toolchain: Toolchain | None = None
) -> Environment:
    """Installs and builds what is missing. When nothing is, it starts no process.

    With `prelude`, the frozen prelude takes the place of the library, as a released run needs.
    """
    lake = Project.open(project) if project else None
    toolchain = toolchain or toolchain_for(lake)
    libraries = libraries_for(lake, prelude)
    build.ensure_all_built([CHECKER, *libraries], toolchain)
    imports = tuple(library.root for library in libraries)
    importable = importable_for(lake)
    lean_path = tuple(build.build_folder(target, toolchain) for target in importable)
    hashes = [whole_hash(target) for target in (CHECKER, *importable)]
    if lake:
        imports = ("Mathlib", *imports) if lake.locate("Mathlib") else imports
        lean_path = (*lake.lean_path, *lean_path)
        hashes.append(lake.content_hash())
    fingerprint = digest(toolchain.version, imports, *hashes)
    return Environment(toolchain, imports, lean_path, fingerprint, lake)
