"""Isolation: no network, no writes, and no file that is not listed. By bubblewrap, or Landlock."""

import contextlib
import functools
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.lean.folders import cache_folder, is_installed

ONLY_SANDBOX = "PROVE_SANDBOX"
"""`bubblewrap` or `landlock`, to try no other."""

_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", "/nix/store")
_APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")


@dataclass(frozen=True)
class Sandbox:
    bwrap: Path | None
    problem: str = ""
    """Why there is no `bwrap`, and how to mend that."""
    landlock: bool = False
    """Whether Landlock takes its place."""
    sizes_folders: bool = True
    """Whether `bwrap` can cap a folder, as it can from 0.7 on."""

    @property
    def isolates(self) -> bool:
        return self.bwrap is not None or self.landlock

    def command(
        self,
        argv: Sequence[str | Path],
        *,
        readable: Iterable[Path] = (),
        writable: Iterable[Path] = (),
        cwd: Path | None = None,
        scratch_mb: int | None = None,
    ) -> list[str]:
        """`argv`, isolated where that is possible.

        With `scratch_mb`, the writable `cwd` may be replaced by one of that size, which has only
        its links. Where it is not replaced, the caller must watch its size.

        It inherits the environment that it is started with, so pass a clean one. It is killed
        when the thread that started it ends: `pipeline.lean.process.child.Child` sees to both.
        """
        readable, writable = [*map(Path, _SYSTEM), *readable], list(writable)
        if self.landlock:
            return _confined(argv, readable, writable, cwd)
        if self.bwrap is None:
            return [str(word) for word in argv]
        words: list[str | Path] = [self.bwrap, "--unshare-all", "--die-with-parent"]
        words += ["--new-session", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
        if cwd and scratch_mb and self.sizes_folders:
            writable.remove(cwd)
            words += ["--size", str(scratch_mb << 20), "--tmpfs", cwd]
            for link in filter(Path.is_symlink, cwd.iterdir()):
                words += ["--symlink", link.readlink(), link]
        for path in readable:
            words += ["--ro-bind-try", path, path]
        for path in writable:
            words += ["--bind", path, path]
        for mount in ("/proc", "/dev", "/"):
            words += ["--remount-ro", mount]
        return [str(word) for word in (*words, "--chdir", cwd or "/", "--", *argv)]


def _confined(
    argv: Sequence[str | Path], readable: list[Path], writable: list[Path], cwd: Path | None
) -> list[str]:
    specs = map(importlib.util.find_spec, ("landlockpy", "pyseccomp"))
    found = [Path(spec.origin) for spec in specs if spec and spec.origin]
    libraries = [path.parents[path.name == "__init__.py"] for path in found]
    settings = {
        "readable": readable,
        "writable": writable,
        "cwd": cwd or "/",
        "libraries": libraries,
    }
    script = Path(__file__).with_name("confine.py")
    words = (sys.executable, "-I", "-S", script, json.dumps(settings, default=str), *argv)
    return [str(word) for word in words]


def own_prefix() -> Path:
    return cache_folder() / "toolchains" / "bubblewrap"


def find_bubblewrap() -> Path | None:
    if found := shutil.which("bwrap"):
        return Path(found)
    return own_prefix() / "bin/bwrap" if is_installed(own_prefix()) else None


@functools.cache
def find_sandbox() -> Sandbox:
    """The sandbox, tried once. Where none works, its commands run unisolated."""
    if sys.platform != "linux":
        return Sandbox(
            None, "a sandbox needs Linux. Run prove in a container or a virtual machine."
        )
    only = os.environ.get(ONLY_SANDBOX)
    first = Sandbox(None, f"{ONLY_SANDBOX} says so.") if only == "landlock" else _bubblewrap()
    if first.isolates or only == "bubblewrap":
        return first
    second = Sandbox(None, first.problem, landlock=True)
    if fault := _fault_in(second):
        return Sandbox(None, f"Landlock does not work here ({fault}), and {first.problem}")
    return second


def _bubblewrap() -> Sandbox:
    bwrap = find_bubblewrap()
    if bwrap is None:
        return Sandbox(None, "bubblewrap is not installed. Run `prove setup`.")
    if not _fault_in(sandbox := Sandbox(bwrap)):
        return sandbox
    if fault := _fault_in(older := Sandbox(bwrap, sizes_folders=False)):
        return Sandbox(None, f"bubblewrap does not work here ({fault}). {_remedy(bwrap)}")
    return older


def _fault_in(sandbox: Sandbox) -> str:
    """The trial uses every option that a real command does."""
    try:
        with tempfile.TemporaryDirectory(prefix="prove-") as name:
            folder = Path(name).resolve()
            command = sandbox.command(
                ["/bin/sh", "-c", ":"], writable=[folder], cwd=folder, scratch_mb=1
            )
            trial = subprocess.run(command, capture_output=True, text=True, timeout=60, env={})
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (trial.stderr.strip() or "it gave no reason") if trial.returncode else ""


def _remedy(bwrap: Path) -> str:
    with contextlib.suppress(OSError):
        if _APPARMOR.read_text().strip() == "1":
            profile = f'profile prove-bwrap "{bwrap.resolve()}" flags=(unconfined) {{ userns, }}'
            return (
                "AppArmor denies it user namespaces, as Ubuntu does from 24.04 on. To allow them: "
                f"echo 'abi <abi/4.0>, {profile}' | sudo tee /etc/apparmor.d/prove-bwrap && "
                "sudo apparmor_parser -r /etc/apparmor.d/prove-bwrap"
            )
    return "Allow unprivileged user namespaces, or install your system's bubblewrap package."


def refusal_to_run(what: str) -> str:
    """Why `what`, which can run code, is refused where no sandbox works."""
    return (
        f"{what} can run code, and there is no sandbox to hold it: {find_sandbox().problem} "
        "If you trust it, pass --unsafe-no-sandbox."
    )
