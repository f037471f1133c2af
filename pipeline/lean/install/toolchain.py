"""Finding a Lean toolchain, or installing one. Finding one starts no process."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.folders import cache_folder, is_installed
from pipeline.lean.install import conda
from pipeline.resources import DATA

_GET_ELAN = "Install elan (github.com/leanprover/elan)"


@dataclass(frozen=True)
class Toolchain:
    root: Path
    version: str

    def program(self, name: str) -> Path:
        return self.root / "bin" / name

    @property
    def is_from_conda(self) -> bool:
        """Such a build is not the official one, and can't read the files that that one compiled."""
        return (self.root / "conda-meta").is_dir()

    def can_read(self, olean: Path) -> bool:
        try:
            return _writer_of(olean) == _writer_of(self.root / "lib/lean/Init.olean")
        except OSError:
            return False

    @property
    def variables(self) -> dict[str, str]:
        """The whole environment of a Lean process: nothing of the user's is passed on."""
        return {"PATH": f"{self.root / 'bin'}:/usr/bin:/bin", "LEAN_SYSROOT": str(self.root)}

    def variables_for(self, folders: Iterable[Path]) -> dict[str, str]:
        """Those of a process that imports from `folders`."""
        return {**self.variables, "LEAN_PATH": search_path(folders)}


def search_path(folders: Iterable[Path]) -> str:
    return os.pathsep.join(map(str, folders))


def _writer_of(olean: Path) -> bytes:
    """Lean's version and git hash, from the file's header."""
    with olean.open("rb") as file:
        return file.read(80)[7:]


def version_named(spec: str) -> str:
    """`4.33.0`, for the `leanprover/lean4:v4.33.0` of a lean-toolchain file."""
    return spec.strip().rpartition(":")[2].removeprefix("v")


def default_version() -> str:
    return version_named((DATA / "lean-toolchain").read_text(encoding="utf-8"))


def _version_at(root: Path) -> str | None:
    try:
        header = (root / "include/lean/version.h").read_text(encoding="utf-8")
    except OSError:
        return None
    found = re.search(r'LEAN_VERSION_STRING "(.*)"', header)
    if not (found and (root / "bin/lake").is_file()):
        return None
    # A nightly is known by its date, which only the name of elan's folder surely has.
    nightly = re.search(r"nightly-\d{4}-\d\d-\d\d$", root.name)
    return nightly[0] if nightly else found[1]


def _own_root(version: str) -> Path:
    return cache_folder() / "toolchains" / f"lean-{version}"


def installed_toolchains() -> list[Toolchain]:
    """Those on PATH, under elan and in the cache folder, in that order."""
    on_path = shutil.which("lean")
    elan = Path(os.environ.get("ELAN_HOME") or Path.home() / ".elan") / "toolchains"
    roots = [Path(on_path).resolve().parent.parent] if on_path else []
    roots += sorted(elan.glob("*"))
    roots += filter(is_installed, [_own_root(default_version())])
    return [Toolchain(root.resolve(), version) for root in roots if (version := _version_at(root))]


def find_toolchain(version: str, olean: Path | None = None) -> Toolchain | None:
    """Of several builds of `version`, the one that wrote `olean`."""
    fitting = [found for found in installed_toolchains() if found.version == version]
    return min(fitting, key=lambda found: not (olean and found.can_read(olean)), default=None)


def elan_name(version: str) -> str:
    return f"leanprover/lean4:{'v' * version[:1].isdigit()}{version}"


def _by_elan(version: str) -> str:
    return f"elan toolchain install {elan_name(version)}"


def how_to_get(version: str) -> str:
    return f"Run `{'prove setup' if version == default_version() else _by_elan(version)}`."


def official_toolchain(version: str) -> Toolchain:
    """Lean's own release, which elan installs if it is there to do so."""

    def find() -> Toolchain | None:
        official = (found for found in installed_toolchains() if not found.is_from_conda)
        return next((found for found in official if found.version == version), None)

    if not find() and (elan := shutil.which("elan")):
        subprocess.run([elan, "toolchain", "install", elan_name(version)], stdout=sys.__stderr__)
    if found := find():
        return found
    raise UnavailableError(
        f"Mathlib's compiled files suit only the official build of Lean {version}. With any other, "
        f"it is compiled for hours. {_GET_ELAN}, run `{_by_elan(version)}`, and try again."
    )


def ensure_toolchain(version: str, olean: Path | None = None) -> Toolchain:
    if found := find_toolchain(version, olean):
        return found
    if version != default_version():
        raise UnavailableError(
            f"Lean {version} is not on PATH or under elan. {how_to_get(version)}"
        )
    otherwise = f"{_GET_ELAN} and run `{_by_elan(version)}`."
    # One that is there, and was not found, has lost some of its files.
    if is_installed(_own_root(version)):
        conda.forget(_own_root(version))
    conda.install(f"lean4=={version}", _own_root(version), otherwise)
    if found := find_toolchain(version):
        return found
    raise UnavailableError(f"{_own_root(version)} is damaged. Delete it and run `prove setup`.")
