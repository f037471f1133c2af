"""A person's acts on a run, from a program. `resume` then does what they call for."""

from pathlib import Path

from pipeline.api.solving import Run
from pipeline.solve import acts
from pipeline.solve.arguments import Location, checker_for, solution_of
from pipeline.views.result import Result


def approve(
    run: str | Path, step: str = "root", *, definition: str | None = None, author: str | None = None
) -> Run:
    """Says that the statement of `step`, or else a definition, says what is meant."""
    return _run(run, acts.approve(Path(run), step, definition, author))


def edit(
    run: str | Path,
    step: str,
    statement: str,
    *,
    answer_type: str | None = None,
    overrule: str = "",
    author: str | None = None,
    project: Location = None,
) -> Run:
    """Corrects or supplies a Lean statement. `overrule` is why Lean's doubts are harmless."""
    with checker_for(Path(run), project) as checker:
        result = acts.edit_statement(
            Path(run),
            step,
            statement,
            checker,
            answer_type=answer_type,
            overrule=overrule,
            author=author,
        )
    return _run(run, result)


def define(
    run: str | Path,
    name: str,
    lean: str,
    *,
    meaning: str | None = None,
    overrule: str = "",
    author: str | None = None,
    project: Location = None,
) -> Run:
    """Corrects or supplies a Lean definition."""
    with checker_for(Path(run), project) as checker:
        result = acts.edit_definition(
            Path(run), name, lean, checker, meaning=meaning, overrule=overrule, author=author
        )
    return _run(run, result)


def rewrite(run: str | Path, solution: str | Path, *, author: str | None = None) -> Run:
    """Gives a run of `verify` the mended proof, as text or as a file."""
    return _run(run, acts.rewrite(Path(run), solution_of(solution), author))


def hint(
    run: str | Path,
    text: str,
    *,
    role: str | None = None,
    step: str | None = None,
    author: str | None = None,
) -> None:
    """Without a `role`, it is for all but the Verifier."""
    acts.hint(Path(run), text, role, step, author)


def retry(run: str | Path, step: str | None = None, *, author: str | None = None) -> None:
    """Gives `step`, or each unproved step, a new budget."""
    acts.retry(Path(run), step, author)


def _run(run: str | Path, result: Result) -> Run:
    return Run(**dict(result), folder=Path(run), pending=())
