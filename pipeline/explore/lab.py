"""A run's access to the sandbox. Each program and its output are journalled, and run only once."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import JsonValue, ValidationError

from pipeline.explore import driver
from pipeline.explore.sandbox import Caps, Python
from pipeline.proof.conjectures import Case
from pipeline.proof.data import Data, digest
from pipeline.proof.evidence import Execution
from pipeline.runs.events import Executed
from pipeline.runs.journal import Journal

DATA_FOLDER = "data"
MAX_FAILED_SCRIPTS = 3
"""How often a failing program goes back to its author."""


class Row(Data):
    case: Case
    value: JsonValue = None
    error: str | None = None


class ProgramError(Exception):
    """A model's program failed. The message goes back to the model."""


@dataclass(frozen=True)
class Lab:
    journal: Journal
    python: Python

    def run(self, program: str) -> Execution:
        return self._once(program, program)

    def cases(self, program: str, count: int) -> list[Case]:
        """The first `count` cases of an experiment, cheapest first."""
        rows = self._drive(program, "list_cases", count)
        return list(dict.fromkeys(row.case for row in rows))

    def tabulate(
        self, program: str, function: str, cases: Sequence[Case], seconds: float
    ) -> list[Row]:
        """The value of `function` on each case, or its error. `seconds` is for one case."""
        if not cases:
            return []
        rows = self._drive(program, "tabulate", function, [list(case) for case in cases], seconds)
        if [row.case for row in rows] != list(cases):
            raise ProgramError(f"`{function}` ended the program before every case was computed")
        return rows

    def _drive(self, program: str, call: str, *arguments: object) -> list[Row]:
        invocation = f"{call}({', '.join(map(repr, (program, *arguments)))})"
        shown = f"{program}\n\n# The pipeline's call: {call}{arguments}"
        execution = self._once(shown, f"{inspect.getsource(driver)}\n{invocation}")
        lines = execution.output.split("\n")
        if not execution.ok:
            said = "\n".join(line for line in lines if not line.startswith(driver.MARK))
            raise ProgramError(said[-1500:])
        try:
            rows = (
                line.removeprefix(driver.MARK) for line in lines if line.startswith(driver.MARK)
            )
            return [Row.model_validate_json(row) for row in rows]
        except ValidationError as error:
            raise ProgramError("each case must be an integer or a tuple of integers") from error

    def _once(self, shown: str, source: str) -> Execution:
        def run() -> Execution:
            # A link in someone else's run could lead to the user's own files.
            data = self.journal.folder / DATA_FOLDER
            readable = data if data.is_dir() and not data.is_symlink() else None
            caps = Caps(seconds=self.journal.state.settings.program_seconds)
            return self.python.run(source, caps, readable).model_copy(update={"program": shown})

        return executed_once(self.journal, digest(shown), run)


def executed_once(journal: Journal, subject: str, run: Callable[[], Execution]) -> Execution:
    """What the journal has for `subject`, or else what `run` gives, which it then has."""
    for earlier in journal.state.executions:
        if earlier.subject == subject:
            return earlier.execution
    execution = run()
    journal.record(Executed(subject=subject, execution=execution))
    return execution
