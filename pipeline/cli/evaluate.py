"""The commands that evaluate: bench, arena and gate."""

import re
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options
from pipeline.cli.run_options import RunFlags, with_run_flags
from pipeline.errors import InputError

Set = Annotated[Path, typer.Argument(metavar="SET", help="A folder, a JSON Lines or a CSV file.")]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where to write. Give it again to go on.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run the jobs on this Dask scheduler.")
]


@with_run_flags
def bench(
    flags: RunFlags,
    problems: Set,
    configuration: Annotated[
        list[str] | None,
        typer.Option(
            "--configuration",
            "-c",
            metavar="NAME",
            help="full (the default), bare, refine, no-lean, no-debate, no-backtracking, "
            "no-strategist, no-memory, no-conjectures, or all. Repeat it to compare.",
        ),
    ] = None,
    seeds: Annotated[
        int | None, typer.Option(min=1, help="Runs of each problem (3, or 1 with no model).")
    ] = None,
    out: Out = None,
    cluster: Cluster = None,
) -> None:
    """Measure configurations of the pipeline on a set of problems."""
    from pipeline.cli.evaluate_output import conclude, open_runner
    from pipeline.evaluate.bench import CONFIGURATIONS, run_bench
    from pipeline.evaluate.output import bench_sheet
    from pipeline.evaluate.sets import load_set
    from pipeline.evaluate.statistics import summarise
    from pipeline.runs.settings import Role
    from pipeline.solve import model_choice

    items, setup = load_set(problems), flags.setup()
    names = list(dict.fromkeys(",".join(configuration or ["full"]).split(",")))
    names = list(CONFIGURATIONS) if "all" in names else names
    if unknown := [name for name in names if name not in CONFIGURATIONS]:
        raise InputError(f"there is no configuration `{unknown[0]}`: {', '.join(CONFIGURATIONS)}.")
    chosen, settings = model_choice.choose(setup), flags.search(setup)
    if not any(item.problem.code for item in items):
        model_choice.require_a_model(chosen)
    seeds = seeds or (1 if chosen[Role.REASONER].model in (None, "none") else 3)
    checker = options.open_checker(
        flags.project,
        flags.jobs,
        settings.lean_seconds,
        setup.memory_mb,
        True,
        flags.unsafe_no_sandbox,
    )
    with open_runner("bench", problems, out, checker, cluster, flags.quiet) as runner:
        report = summarise(run_bench(runner, items, names, seeds, settings, setup))
        conclude(runner, report, bench_sheet(report), flags.json)


def arena(
    problems: Set,
    model: Annotated[
        list[str], typer.Option(metavar="[NAME=]MODEL", help="A contestant. Repeat it for each.")
    ],
    judge: Annotated[str, typer.Option(metavar="MODEL", help="The trusted judge.")],
    minutes: Annotated[float, typer.Option(min=0.01, help="For each open problem.")] = 15,
    out: Out = None,
    cluster: Cluster = None,
    jobs: options.Jobs = 2,
    project: options.Project = None,
    json: options.Json = False,
) -> None:
    """Have models solve, grade and attack each other, and suggest a role for each."""
    from pipeline.cli.evaluate_output import conclude, open_runner
    from pipeline.evaluate.arena import JUDGE, run_arena, suggested_config
    from pipeline.evaluate.output import arena_sheet
    from pipeline.evaluate.sets import load_set
    from pipeline.runs.folder import write_file

    models = dict(_contestant(spec, number) for number, spec in enumerate(model, 1))
    if len(models) < len(model) or JUDGE in models:
        raise InputError("each contestant needs a name of its own: --model NAME=MODEL.")
    items, setup = load_set(problems), RunFlags(project=project).setup()
    checker = options.open_checker(project, jobs)
    with open_runner("arena", problems, out, checker, cluster) as runner:
        report = run_arena(runner, items, models, judge, setup, 60 * minutes)
        write_file(runner.folder, "suggested.prove.toml", suggested_config(report, models))
        conclude(runner, report, arena_sheet(report), json)


def gate(
    spec: Annotated[Path, typer.Argument(metavar="SPEC.toml")],
    answer: Annotated[Path, typer.Argument(metavar="ANSWER.json")],
    out: Out = None,
    cluster: Cluster = None,
    jobs: options.Jobs = 2,
    project: options.Project = None,
    json: options.Json = False,
) -> None:
    """Check a numeric answer against constraints in Lean's kernel, and score it."""
    from pipeline.cli.evaluate_output import conclude, open_runner
    from pipeline.evaluate.gating import run_gate
    from pipeline.evaluate.output import gate_sheet
    from pipeline.gate.spec import load_spec, read_answer
    from pipeline.textfiles import read_text

    rules, text = load_spec(spec), read_text(answer)
    read_answer(text, str(answer))
    checker = options.open_checker(project, jobs)
    with open_runner("gate", answer, out, checker, cluster) as runner:
        report = run_gate(runner, rules, text, str(answer))
        conclude(runner, report, gate_sheet(report), json)
    raise typer.Exit(0 if report.ok else 1)


def _contestant(spec: str, number: int) -> tuple[str, str]:
    """Its name, which also names its folders, and its model. A command is never its own name."""
    if named := re.fullmatch(r"(\w[\w.-]*)=(.+)", spec, re.DOTALL):
        return named[1], named[2]
    is_path = spec.startswith(("cmd:", "replay:"))
    return f"model{number}" if is_path else re.sub(r"[^\w.-]+|^\.", "-", spec), spec
