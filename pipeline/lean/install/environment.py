"""The Lean that obligations are checked in: embedded, or the user's own project."""

import os
import threading
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.lean.header import components
from pipeline.lean.install import build
from pipeline.lean.install.allocator import find_allocator
from pipeline.lean.install.project import Project
from pipeline.lean.install.staleness import require_built
from pipeline.lean.install.toolchain import Toolchain, default_version, ensure_toolchain
from pipeline.lean.process.worker import Launch

_STOOD_IN_FOR = ("Mathlib", "Batteries", "Aesop")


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
        return build.ensure_built(build.CHECKER, self.toolchain) / build.CHECKER.name

    def launch(self) -> Launch:
        program = self.checker
        readable = [self.toolchain.root, program, *self.lean_path]
        lean_path = os.pathsep.join(map(str, self.lean_path))
        variables = {**self.toolchain.variables, "LEAN_PATH": lean_path}
        if allocator := find_allocator(self.toolchain):
            readable.append(allocator.parent)
            variables["LD_PRELOAD"] = str(allocator)
        return Launch(program, tuple(readable), variables)

    def resolve(self, wanted: tuple[str, ...]) -> Imports:
        """Raises `UnavailableError` for a module of the project that is not built."""
        with self._lock:
            if wanted not in self._resolved:
                self._resolved[wanted] = self._resolve(wanted)
            return self._resolved[wanted]

    def _resolve(self, wanted: tuple[str, ...]) -> Imports:
        if self.lake:
            require_built(self.lake, self.toolchain, wanted)
        modules, notices, unknown = [], [], []
        for module in wanted:
            if self.has(module):
                modules.append(module)
            elif self.lake is None and components(module)[0] in _STOOD_IN_FOR:
                modules += self.imports
                notices.append(
                    f"note: `import {module}` stands for the embedded prelude, which is far "
                    "smaller. For the real library, pass --project."
                )
            else:
                advice = "" if self.lake else " To import your own modules, pass --project."
                unknown.append(f"error: there is no module `{module}`.{advice}")
        return Imports(tuple(dict.fromkeys(modules)), tuple(notices), tuple(unknown))

    def has(self, module: str) -> bool:
        file = "/".join(components(module)) + ".olean"
        folders = (*self.lean_path, self.toolchain.root / "lib/lean")
        return any((folder / file).is_file() for folder in folders)


def libraries_for(lake: Project | None) -> list[build.Target]:
    """Our libraries. A project never gets the prelude, whose names would collide."""
    wanted = [build.ENGINE] if lake else [build.PRELUDE, build.ENGINE]
    return [t for t in wanted if build.sources(t) and not (lake and lake.locate(t.root))]


def load_environment(project: Path | None = None) -> Environment:
    """Installs and builds what is missing. When nothing is, it starts no process."""
    lake = Project.open(project) if project else None
    toolchain = ensure_toolchain(lake.lean_version if lake else default_version())
    build.ensure_built(build.CHECKER, toolchain)
    libraries = libraries_for(lake)
    imports = tuple(library.root for library in libraries)
    lean_path = tuple(build.ensure_built(library, toolchain) for library in libraries)
    hashes = [build.source_hash(target) for target in (build.CHECKER, *libraries)]
    if lake:
        imports = ("Mathlib", *imports) if lake.locate("Mathlib") else imports
        lean_path = (*lake.lean_path, *lean_path)
        hashes.append(lake.content_hash())
    return Environment(
        toolchain, imports, lean_path, build.digest(toolchain.version, *hashes), lake
    )
