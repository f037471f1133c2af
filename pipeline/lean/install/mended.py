"""Which releases of Lean have published kernel bugs, and which of the user's own mend them."""

import os
import re

from pipeline.lean.install.toolchain import Toolchain, default_version, installed_toolchains

CHOSEN_VERSION = "PROVE_LEAN_VERSION"
_LOGIC_MENDED = (4, 33, 1)
_RUNTIME_MENDED = (4, 34, 1)


def _release(version: str) -> tuple[int, ...]:
    """Nothing for a nightly or a release candidate, of which nothing is known."""
    is_release = re.fullmatch(r"\d+\.\d+\.\d+", version)
    return tuple(map(int, version.split("."))) if is_release else ()


def kernel_warning(version: str) -> str | None:
    release = _release(version)
    if release >= _RUNTIME_MENDED:
        return None
    if release >= _LOGIC_MENDED:
        fault = "a runtime bug, mended in 4.34.1, that a crafted input could use above 18 GB"
    else:
        fault = "kernel bugs, mended in 4.33.1, that let a crafted input prove anything"
    verb = "has" if release else "may have"
    return f"Lean {version} {verb} {fault}. See docs/trust.md."


def mended_toolchains() -> list[Toolchain]:
    """The user's releases that are newer than ours, the newest first, or the one that they name."""
    chosen = os.environ.get(CHOSEN_VERSION)
    newer = [t for t in installed_toolchains() if _release(t.version) > _release(default_version())]
    wanted = [toolchain for toolchain in newer if chosen in (None, "", toolchain.version)]
    return sorted(wanted, key=lambda toolchain: _release(toolchain.version), reverse=True)
