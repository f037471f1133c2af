"""The commands by which a person changes a run: approve, edit and hint."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pipeline.cli import options
from pipeline.errors import InputError
from pipeline.lean.defaults import DEFAULT_MEMORY_MB

if TYPE_CHECKING:
    from pipeline.views.result import Result

Step = Annotated[str | None, typer.Option(metavar="ID", help="A step, or root.")]
Named = Annotated[str | None, typer.Option(metavar="NAME", help="A definition.")]


def approve(
    run: options.Run,
    step: Step = None,
    definition: Named = None,
    author: options.Author = None,
    as_json: options.Json = False,
) -> None:
    """Say that a Lean statement, by default the root's, or a definition, says what is meant."""
    from pipeline.solve import acts

    if step and definition:
        raise InputError("give either --step or --definition, not both.")
    _show(run, acts.approve(run, step or "root", definition, author), "Approved.", as_json)


def edit(
    run: options.Run,
    step: Step = None,
    definition: Named = None,
    statement: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Its Lean. For a root with an answer, a predicate of it."
        ),
    ] = None,
    answer_type: Annotated[
        str | None, typer.Option(metavar="TYPE", help="The root's type of `answer`; '' for none.")
    ] = None,
    meaning: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What the definition means.")
    ] = None,
    overrule: Annotated[
        str, typer.Option(metavar="REASON", help="Why Lean's doubts about it are harmless.")
    ] = "",
    solution: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For a run of verify: your mended proof.")
    ] = None,
    author: options.Author = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    project: options.Project = None,
    encoding: options.Encoding = None,
    as_json: options.Json = False,
) -> None:
    """Correct or supply a Lean statement or a definition, or mend a written proof."""
    from pipeline.solve import acts, arguments
    from pipeline.textfiles import read_text

    if sum(each is not None for each in (step, definition, solution)) != 1:
        raise InputError("give one of --step ID, --definition NAME or --solution FILE.")
    if (statement is None) != (solution is not None):
        raise InputError("--step and --definition need --statement FILE; --solution takes none.")
    for flag, misplaced, needs in (
        ("--answer-type", answer_type is not None and not step, "--step root"),
        ("--meaning", meaning and not definition, "--definition"),
        ("--overrule", overrule and solution, "--statement"),
    ):
        if misplaced:
            raise InputError(f"{flag} goes with {needs}.")
    if statement is None:
        result = acts.rewrite(run, arguments.solution_of(solution or ""), author)
    else:
        text = read_text(statement)
        with arguments.checker_for(run, project, memory) as checker:
            if definition:
                result = acts.edit_definition(
                    run,
                    definition,
                    text,
                    checker,
                    meaning=meaning,
                    overrule=overrule,
                    author=author,
                )
            else:
                result = acts.edit_statement(
                    run,
                    step or "",
                    text,
                    checker,
                    answer_type=answer_type,
                    overrule=overrule,
                    author=author,
                )
    _show(run, result, "Changed. Only what depends on it will be done again.", as_json)


def hint(
    run: options.Run,
    text: Annotated[str, typer.Argument(metavar="TEXT")],
    role: Annotated[
        Literal["reasoner", "formaliser", "prover", "strategist", "verifier"] | None,
        typer.Option(help="Who gets it. By default, all but the Verifier."),
    ] = None,
    step: Step = None,
    author: options.Author = None,
    as_json: options.Json = False,
) -> None:
    """Give a hint. It reaches the next call, even while the run is going on."""
    from pipeline.runs.journal import load
    from pipeline.solve import acts
    from pipeline.views.result import result_of

    acts.hint(run, text, role, step, author)
    _show(run, result_of(load(run)), "The next call gets the hint.", as_json, retry=True)


def _show(run: Path, result: "Result", said: str, as_json: bool, retry: bool = False) -> None:
    if as_json:
        print(result.model_dump_json(indent=2))
        return
    print(said)
    resume = f"prove resume {shlex.quote(str(run))}"
    if not result.finished:
        print(f"Next: {resume}")
    elif retry:
        print(f"The run is finished, so it makes no call until: {resume} --retry")
