"""A user's Lake project, read from its files: its lakefile is a program, and is not run here."""

import contextlib
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import InputError, UnavailableError
from pipeline.lean.cache import Store
from pipeline.lean.header import module_path
from pipeline.lean.install.integrity import file_hash
from pipeline.lean.install.targets import digest
from pipeline.lean.install.toolchain import default_version, version_named
from pipeline.textfiles import read_text

_COMPILED = (".olean", ".olean.private", ".olean.server")
_SETTING = r"\b{}\s*:?=\s*\"([^\"]*)\""


def _lakefile(root: Path) -> Path | None:
    return next(
        (root / n for n in ("lakefile.lean", "lakefile.toml") if (root / n).is_file()), None
    )


@dataclass(frozen=True)
class Package:
    name: str
    root: Path
    lakefile: Path | None
    fetched: bool
    """Whether Lake fetched it from git."""
    source_folders: tuple[Path, ...]
    built: Path

    @classmethod
    def at(cls, root: Path, name: str = "", fetched: bool = False) -> "Package":
        lakefile = _lakefile(root)
        settings = read_text(lakefile) if lakefile else ""
        named = re.findall(_SETTING.format("srcDir"), settings)
        # A library's srcDir is relative to its package's.
        folders = [root / a / b for a in ("", *named) for b in ("", *named)]
        build = next(iter(re.findall(_SETTING.format("buildDir"), settings)), ".lake/build")
        existing = dict.fromkeys(folder.resolve() for folder in folders if folder.is_dir())
        return cls(name, root, lakefile, fetched, tuple(existing), root / build / "lib/lean")

    def source_of(self, module: str) -> Path | None:
        file = module_path(module)
        return next((f / file for f in self.source_folders if (f / file).is_file()), None)

    def olean_of(self, module: str) -> Path:
        return self.built / module_path(module, ".olean")


@dataclass(frozen=True)
class Project:
    own: Package
    dependencies: tuple[Package, ...]
    lean_version: str

    @classmethod
    def open(cls, folder: Path) -> "Project":
        root = folder.expanduser().resolve()
        lakefile = _lakefile(root)
        if lakefile is None:
            raise InputError(
                f"{folder} has no lakefile.lean or lakefile.toml. Pass the root of a Lake project."
            )
        return cls(Package.at(root), tuple(_dependencies(root, lakefile)), _lean_version(root))

    @property
    def root(self) -> Path:
        return self.own.root

    @property
    def packages(self) -> tuple[Package, ...]:
        return (self.own, *self.dependencies)

    @property
    def lean_path(self) -> tuple[Path, ...]:
        return tuple(package.built for package in self.packages)

    def locate(self, module: str) -> tuple[Package, Path] | None:
        """The package that has `module`, and its source file."""
        return next(((p, file) for p in self.packages if (file := p.source_of(module))), None)

    def some_olean(self) -> Path | None:
        """A compiled module, which tells what Lean built the project."""
        return next(
            (file for folder in self.lean_path[::-1] for file in folder.rglob("*.olean")), None
        )

    def content_hash(self) -> str:
        """A hash of every compiled module. A file is read again only when it has changed."""
        with Store("files") as known:
            return digest(*(_hash_of_folder(folder, known) for folder in self.lean_path))


def _compiled(folder: str) -> Iterator[os.DirEntry[str]]:
    """Mathlib has tens of thousands of files, and pathlib takes seconds over them."""
    with contextlib.suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(_COMPILED):
                yield entry
            elif entry.is_dir():
                yield from _compiled(entry.path)


def _hash_of_folder(folder: Path, known: Store) -> str:
    found = ((entry.path, entry.stat()) for entry in _compiled(str(folder)))
    stamps = {path: f"{path}\0{status.st_size}\0{status.st_ctime_ns}" for path, status in found}
    if total := known.get(key := digest(*sorted(stamps.values()))):
        return total
    parts = []
    for path in sorted(stamps):
        if (content := known.get(stamps[path])) is None:
            content = file_hash(Path(path))
            known.put(stamps[path], content)
        parts += [path.removeprefix(str(folder)), content]
    known.put(key, total := digest(*parts))
    return total


def _lean_version(root: Path) -> str:
    """Any version may be named. It is admitted if it builds the checker and passes a self-test."""
    file = root / "lean-toolchain"
    return version_named(read_text(file)) if file.is_file() else default_version()


def _dependencies(root: Path, lakefile: Path) -> Iterator[Package]:
    file = root / "lake-manifest.json"
    advice = f"Run `lake update` and `lake build` in {root}."
    if not file.is_file():
        if re.search(r"^\s*(\[\[require\]\]|require\s)", read_text(lakefile), re.MULTILINE):
            raise UnavailableError(f"the project's dependencies have not been fetched. {advice}")
        return
    try:
        manifest = json.loads(read_text(file))
        fetched = root / (manifest.get("packagesDir") or ".lake/packages")
        packages = []
        for entry in manifest["packages"]:
            name, is_git = entry["name"], entry["type"] != "path"
            inner = entry.get("subDir") or ""
            folder = fetched / name.strip("«»") / inner if is_git else root / entry["dir"]
            packages.append(Package.at(folder.resolve(), name, is_git))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UnavailableError(f"{file} is damaged ({error!r}). {advice}") from error
    for package in packages:
        if not package.root.is_dir():
            raise UnavailableError(f"the dependency {package.name} has not been fetched. {advice}")
    yield from packages
