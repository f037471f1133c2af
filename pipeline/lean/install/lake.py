"""Runs Lake in isolation, on our sources or on a user's project: a lakefile is a program."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.install.allocator import preloading
from pipeline.lean.install.project import Package, Project
from pipeline.lean.install.toolchain import Toolchain
from pipeline.lean.process.child import LimitError, run_to_end
from pipeline.lean.process.sandbox import Sandbox, find_sandbox

_MEMORY_MB = 64_000


def run_lake(
    project: Project | None,
    toolchain: Toolchain,
    arguments: Sequence[str],
    *,
    root: Path,
    scratch: Path,
    seconds: float,
    on_output: Callable[[], None] = lambda: None,
) -> tuple[int, str]:
    """Lake's exit code and the end of its output.

    It runs in `root`: the project, a copy of it, or with no project a folder of our own sources.
    It can write to `scratch` only.
    """
    dependencies = project.dependencies if project else ()
    options = [f"--packages={_by_path(dependencies, scratch)}"] if project else []
    allocator, preload = ([], {}) if project else preloading(toolchain)
    readable = [toolchain.root, root, *(package.root for package in dependencies), *allocator]
    variables = {**toolchain.variables, "TMPDIR": str(scratch), **preload}
    sandbox = find_sandbox()
    # Under Landlock no file can be made a program. Our own sources need no sandbox.
    command = (Sandbox(None) if sandbox.landlock and not project else sandbox).command(
        [toolchain.program("lake"), *options, "--no-cache", *arguments],
        readable=readable,
        writable=[scratch],
        cwd=root,
    )
    try:
        code, output = run_to_end(command, variables, root, seconds, _MEMORY_MB, on_output)
    except LimitError as error:
        advice = "Raise --timeout." if project else "Run `prove setup` to try again."
        raise UnavailableError(f"lake {arguments[0]}: {error}. {advice}") from error
    return code, "\n".join(line for line in output.splitlines() if not line.startswith("trace:"))


def _by_path(dependencies: Sequence[Package], scratch: Path) -> Path:
    """Given each dependency by path, Lake neither calls git nor tries to fetch one again."""
    entries = [
        {"type": "path", "name": package.name, "dir": str(package.root), "inherited": False}
        | {"configFile": package.lakefile.name if package.lakefile else "lakefile"}
        for package in dependencies
    ]
    overrides = scratch / "packages.json"
    overrides.write_text(json.dumps({"schemaVersion": "1.1.0", "packages": entries}))
    return overrides
