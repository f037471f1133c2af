"""`prove check`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options
from pipeline.cli.run_options import RunFlags
from pipeline.errors import InputError
from pipeline.lean.defaults import DEFAULT_MEMORY_MB


def check(
    target: Annotated[
        Path | None, typer.Argument(metavar="FILE.lean | RUN", show_default=False)
    ] = None,
    batch: Annotated[
        Path | None, typer.Option(metavar="FILE.jsonl", help="One obligation a line; - for stdin.")
    ] = None,
    step: Annotated[str | None, typer.Option(metavar="ID", help="The step of a run.")] = None,
    proof: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own proof of that step.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Try the engine on each sorry.")] = False,
    model: Annotated[
        str | None,
        typer.Option("--model", metavar="MODEL", help="With --auto: ask it for what is left."),
    ] = None,
    prover_model: Annotated[
        str | None, typer.Option(metavar="MODEL", help="The same, for a specialised prover.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="With --batch: add the results to FILE, going on from those that it has. "
            "With --auto: write the completed Lean file.",
        ),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the batch to this Dask scheduler.")
    ] = None,
    no_engine: Annotated[
        bool, typer.Option("--no-engine", help="Fail a line of a batch that has no proof.")
    ] = False,
    all_errors: Annotated[
        bool, typer.Option("--all-errors", help="Read a batch's files past their first error.")
    ] = False,
    first_success: Annotated[
        bool,
        typer.Option("--first-success", help="Skip a problem's samples after one that is proved."),
    ] = False,
    jobs: options.Jobs = 1,
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    no_cache: options.NoCache = False,
    project: options.Project = None,
    unsafe_no_sandbox: options.UnsafeNoSandbox = False,
    encoding: options.Encoding = None,
    as_json: options.Json = False,
) -> None:
    """Check a Lean file, a step of a run, or a batch."""
    if (target is None) == (batch is None):
        raise InputError("give one of FILE.lean, RUN --step ID, or --batch FILE.jsonl.")
    is_run = target is not None and options.is_run(target)
    for flag, misplaced, needs in (
        ("--cluster", cluster and not batch, "--batch"),
        ("--no-engine", no_engine and not batch, "--batch"),
        ("--all-errors", all_errors and not batch, "--batch"),
        ("--first-success", first_success and not batch, "--batch"),
        ("--step", step and not is_run, "the folder of a run"),
        ("--proof", proof and not step, "RUN --step ID"),
        ("--auto", auto and (batch or is_run), "a Lean file"),
        ("--model", (model or prover_model) and not auto, "--auto"),
        ("--out", out and not (batch or auto), "--batch or --auto"),
    ):
        if misplaced:
            raise InputError(f"{flag} goes with {needs}.")

    if batch:
        from pipeline.batch.cluster import Settings
        from pipeline.cli.check_batch import check_batch

        settings = Settings(project, timeout, memory, not no_cache, unsafe_no_sandbox)
        chosen = {"engine": not no_engine, "all_errors": all_errors, "first_success": first_success}
        raise typer.Exit(check_batch(batch, out, cluster, jobs, settings, **chosen))

    assert target
    with options.open_checker(
        project, jobs, timeout, memory, not no_cache, unsafe_no_sandbox
    ) as checker:
        if is_run:
            if step is None:
                raise InputError(f"{target} is a run. Add --step ID, or use `prove audit`.")
            from pipeline.cli.check_step import check_step

            raise typer.Exit(check_step(target, step, proof, checker, as_json))
        if auto:
            from pipeline.cli.check_auto import check_auto

            flags = RunFlags(model, prover_model=prover_model, engine_seconds=timeout, json=as_json)
            raise typer.Exit(check_auto(checker, target, out, flags))
        from pipeline.cli.check_file import check_file

        raise typer.Exit(check_file(checker, target, as_json))
