"""`prove audit`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options
from pipeline.errors import InputError
from pipeline.lean.defaults import DEFAULT_MEMORY_MB


def audit(
    target: Annotated[Path, typer.Argument(metavar="FILE.lean | RUN | PROJECT_DIR")],
    strict: Annotated[
        bool,
        typer.Option("--strict", help="Also run leanchecker, and lean4lean if it is installed."),
    ] = False,
    allow: Annotated[
        list[str] | None, typer.Option(metavar="AXIOM", help="Accept this axiom too. Repeatable.")
    ] = None,
    challenge: Annotated[
        Path | None,
        typer.Option(metavar="FILE.lean", help="The theorems that the file must prove, by sorry."),
    ] = None,
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    project: options.Project = None,
    unsafe_no_sandbox: options.UnsafeNoSandbox = False,
    encoding: options.Encoding = None,
    as_json: options.Json = False,
) -> None:
    """Replay every theorem through the kernel, and list its axioms."""
    from pipeline.cli.check_file import print_report, read_lean
    from pipeline.lean.audit.file import audit_file
    from pipeline.lean.audit.project import audit_project
    from pipeline.lean.install.mended import kernel_warning

    allowed = {name.strip() for names in allow or () for name in names.split(",")}
    is_run = options.is_run(target)
    is_project = target.is_dir() and not is_run
    if challenge and target.is_dir():
        raise InputError("--challenge goes with a Lean file.")
    if allowed and is_run:
        raise InputError("--allow does not go with a run: `verified` permits no other axiom.")
    if is_project and project and project.resolve() != target.resolve():
        raise InputError(f"{target} is audited as a project of its own. Leave out --project.")
    project = target if is_project else project
    with options.open_checker(project, 1, timeout, memory, True, unsafe_no_sandbox) as checker:
        if is_run:
            from pipeline.solve.run_audit import audit_run

            report = audit_run(target, checker, strict)
        elif is_project:
            report = audit_project(checker, strict=strict, allow=allowed)
        else:
            source, wanted = read_lean(target), read_lean(challenge) if challenge else None
            report = audit_file(
                checker, source, name=target.name, challenge=wanted, strict=strict, allow=allowed
            ).report
        if warning := kernel_warning(checker.environment.lean_version):
            report = report.model_copy(update={"messages": (*report.messages, f"note: {warning}")})
    raise typer.Exit(print_report(report, as_json, only_faults=is_project))
