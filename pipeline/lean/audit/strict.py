"""`--strict`: other checkers replay the compiled modules, each in a process of its own."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.check.checker import Checker
from pipeline.lean.process.child import LimitError, run_to_end
from pipeline.lean.process.sandbox import find_sandbox

INDEPENDENT = "lean4lean"
"""A second implementation of the kernel, which is looked for on PATH."""
OWN_CHOICE = "PROVE_INDEPENDENT_CHECKER"
"""Names another program that takes module names, reads LEAN_PATH, and exits 0 to accept."""


@dataclass(frozen=True)
class SecondOpinion:
    objections: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def independent_checker() -> Path | None:
    chosen = os.environ.get(OWN_CHOICE)
    found = shutil.which(chosen or INDEPENDENT)
    if chosen and not found:
        raise UnavailableError(f"{OWN_CHOICE} names `{chosen}`, which is no program. Mend it.")
    return Path(found).resolve() if found else None


def second_opinion(
    checker: Checker, modules: Sequence[str], seconds: float, folder: Path | None = None
) -> SecondOpinion:
    """What `leanchecker` and an independent checker say of `modules`, which may be in `folder`."""
    toolchain = checker.environment.toolchain
    own, independent = toolchain.program("leanchecker"), independent_checker()
    if not own.is_file():
        raise UnavailableError(f"Lean {toolchain.version} has no leanchecker. Leave out --strict.")
    opinion = SecondOpinion()
    for program in filter(None, (own, independent)):
        if objection := _objection(checker, program, modules, seconds, folder):
            opinion.objections.append(objection)
        elif program == independent:
            opinion.notes.append(f"note: {program.name}, an independent checker, accepts it too")
    if independent is None:
        opinion.notes.append(
            f"note: leanchecker has Lean's own kernel. For another, install {INDEPENDENT}"
        )
    return opinion


def _objection(
    checker: Checker, program: Path, modules: Sequence[str], seconds: float, folder: Path | None
) -> str | None:
    toolchain = checker.environment.toolchain
    folders = [*([folder] if folder else []), *checker.environment.lean_path]
    readable = [toolchain.root, program, *folders]
    command = find_sandbox().command([program, *modules], readable=readable)
    # Each of its threads holds a whole environment.
    variables = toolchain.variables_for(folders) | {"LEAN_NUM_THREADS": str(checker.jobs)}
    try:
        code, output = run_to_end(command, variables, None, seconds, checker.memory_mb)
    except LimitError as error:
        return f"error: {program.name} did not finish: {error}"
    return f"error: {program.name} objects (exit code {code}): {output[-2000:]}" if code else None
