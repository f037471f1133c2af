"""A user's Lake project, read from its files: its lakefile is a program, and is not run here."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import InputError, UnavailableError
from pipeline.lean.cache import Store
from pipeline.lean.header import components
from pipeline.lean.install.toolchain import default_version, version_named
from pipeline.textfiles import read_text

OLDEST_LEAN = (4, 30)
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
        file = "/".join(components(module)) + ".lean"
        return next((f / file for f in self.source_folders if (f / file).is_file()), None)

    def olean_of(self, module: str) -> Path:
        return self.built / ("/".join(components(module)) + ".olean")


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

    def content_hash(self) -> str:
        """A hash of every compiled module. A file is read again only when it has changed."""
        total = hashlib.sha256()
        with Store("files") as known:
            for folder in self.lean_path:
                for file in sorted(folder.rglob("*.olean*")):
                    if file.suffix == ".hash":
                        continue
                    status = file.stat()
                    stamp = f"{file}\0{status.st_size}\0{status.st_ctime_ns}"
                    if (content := known.get(stamp)) is None:
                        with file.open("rb") as stream:
                            content = hashlib.file_digest(stream, "sha256").hexdigest()
                        known.put(stamp, content)
                    total.update(f"{file.relative_to(folder).as_posix()}\0{content}\0".encode())
        return total.hexdigest()


def _lean_version(root: Path) -> str:
    file = root / "lean-toolchain"
    version = version_named(read_text(file)) if file.is_file() else default_version()
    numbers = re.match(r"(\d+)\.(\d+)\.", version)
    if numbers is None or (int(numbers[1]), int(numbers[2])) < OLDEST_LEAN:
        raise UnavailableError(
            f"{file} asks for Lean {version}, which is not supported. Move the project to a "
            f"release from {'.'.join(map(str, OLDEST_LEAN))} on, such as {default_version()}."
        )
    return version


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
