"""Finding a Lean toolchain, or installing one. Finding one starts no process."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.folders import cache_folder, is_installed
from pipeline.lean.install import conda
from pipeline.resources import DATA


@dataclass(frozen=True)
class Toolchain:
    root: Path
    version: str

    def program(self, name: str) -> Path:
        return self.root / "bin" / name

    @property
    def variables(self) -> dict[str, str]:
        """The whole environment of a Lean process: nothing of the user's is passed on."""
        return {"PATH": f"{self.root / 'bin'}:/usr/bin:/bin", "LEAN_SYSROOT": str(self.root)}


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
    return found[1] if found and (root / "bin/lake").is_file() else None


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


def find_toolchain(version: str) -> Toolchain | None:
    return next((found for found in installed_toolchains() if found.version == version), None)


def _by_elan(version: str) -> str:
    return f"elan toolchain install leanprover/lean4:v{version}"


def how_to_get(version: str) -> str:
    return f"Run `{'prove setup' if version == default_version() else _by_elan(version)}`."


def ensure_toolchain(version: str) -> Toolchain:
    if found := find_toolchain(version):
        return found
    if version != default_version():
        raise UnavailableError(
            f"Lean {version} is not on PATH or under elan. {how_to_get(version)}"
        )
    otherwise = f"Check the network, or run `{_by_elan(version)}`."
    conda.install(f"lean4=={version}", _own_root(version), otherwise)
    if found := find_toolchain(version):
        return found
    raise UnavailableError(f"{_own_root(version)} is damaged. Delete it and run `prove setup`.")
