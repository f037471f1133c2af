"""Runs Lake on a user's project, in isolation: a lakefile is a program."""

import json
from collections.abc import Sequence
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.install.project import Project
from pipeline.lean.install.toolchain import Toolchain
from pipeline.lean.process.child import LimitError, run_to_end
from pipeline.lean.process.sandbox import find_sandbox

_MEMORY_MB = 64_000


def run_lake(
    project: Project,
    toolchain: Toolchain,
    arguments: Sequence[str],
    *,
    root: Path,
    scratch: Path,
    seconds: float,
) -> tuple[int, str]:
    """Runs Lake in `root`, the project or a copy of it. It can write to `scratch` only."""
    # Given each dependency by path, Lake neither calls git nor tries to fetch one again.
    overrides = scratch / "packages.json"
    entries = [
        {"type": "path", "name": package.name, "dir": str(package.root), "inherited": False}
        | {"configFile": package.lakefile.name if package.lakefile else "lakefile"}
        for package in project.dependencies
    ]
    overrides.write_text(json.dumps({"schemaVersion": "1.1.0", "packages": entries}))
    command = find_sandbox().command(
        [toolchain.program("lake"), f"--packages={overrides}", "--no-cache", *arguments],
        readable=[toolchain.root, root, *(package.root for package in project.dependencies)],
        writable=[scratch],
        cwd=root,
    )
    variables = {**toolchain.variables, "TMPDIR": str(scratch)}
    try:
        code, output = run_to_end(command, variables, root, seconds, _MEMORY_MB)
    except LimitError as error:
        raise UnavailableError(f"lake {arguments[0]}: {error}. Raise --timeout.") from error
    return code, "\n".join(line for line in output.splitlines() if not line.startswith("trace:"))
