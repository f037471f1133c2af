"""Isolation by bubblewrap: no network, no writes, and no file that is not listed."""

import functools
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.lean.folders import cache_folder, is_installed

_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", "/nix/store")


@dataclass(frozen=True)
class Sandbox:
    bwrap: Path | None
    problem: str = ""
    """Why there is no `bwrap`, and how to mend that."""

    def command(
        self,
        argv: Sequence[str | Path],
        *,
        readable: Iterable[Path] = (),
        writable: Iterable[Path] = (),
        cwd: Path | None = None,
        scratch_mb: int | None = None,
        renamed: Iterable[tuple[Path, str]] = (),
    ) -> list[str]:
        """`argv`, isolated where that is possible.

        It inherits the environment that it is started with, so pass a clean one. It is killed
        when the thread that started it ends: `pipeline.lean.process.child.Child` sees to both.
        """
        if self.bwrap is None:
            return [str(word) for word in argv]
        words: list[str | Path] = [self.bwrap, "--unshare-all", "--die-with-parent"]
        words += ["--new-session", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
        for path in (*map(Path, _SYSTEM), *readable):
            words += ["--ro-bind-try", path, path]
        for path in writable:
            words += ["--bind", path, path]
        if scratch_mb:
            cwd = Path("/scratch")
            words += ["--size", str(scratch_mb << 20), "--tmpfs", cwd]
        for path, inside in renamed:
            words += ["--ro-bind", path, inside]
        for mount in ("/proc", "/dev", "/"):
            words += ["--remount-ro", mount]
        return [str(word) for word in (*words, "--chdir", cwd or "/", "--", *argv)]


def own_prefix() -> Path:
    return cache_folder() / "toolchains" / "bubblewrap"


def find_bubblewrap() -> Path | None:
    if found := shutil.which("bwrap"):
        return Path(found)
    return own_prefix() / "bin/bwrap" if is_installed(own_prefix()) else None


@functools.cache
def find_sandbox() -> Sandbox:
    """The sandbox, tried once. Where it does not work, its commands run unisolated."""
    if sys.platform != "linux":
        return Sandbox(
            None, "bubblewrap needs Linux. Run prove in a container or a virtual machine."
        )
    bwrap = find_bubblewrap()
    if bwrap is None:
        return Sandbox(None, "bubblewrap is not installed. Run `prove setup`.")
    try:
        trial = subprocess.run(
            Sandbox(bwrap).command(["/bin/sh", "-c", ":"]),
            capture_output=True,
            text=True,
            timeout=60,
            env={},
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return Sandbox(None, f"bubblewrap does not start ({error}). Install it again.")
    if trial.returncode:
        advice = "Allow unprivileged user namespaces, or install your system's bubblewrap package."
        return Sandbox(None, f"bubblewrap does not work here ({trial.stderr.strip()}). {advice}")
    return Sandbox(bwrap)


def refusal_to_run(what: str) -> str:
    """Why `what`, which can run code, is refused where no sandbox works."""
    return (
        f"{what} can run code, and there is no sandbox to hold it: {find_sandbox().problem} "
        "If you trust it, pass --unsafe-no-sandbox."
    )
