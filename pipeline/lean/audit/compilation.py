"""Compiles someone's Lean file in a process of its own. What comes out is only a claim."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Frozen
from pipeline.lean.process.child import LimitError
from pipeline.lean.process.worker import CrashError, Opening, Worker

Key = tuple[str | int, ...]
"""A constant's exact name."""

MODULE = "Main"
_MAX_RESTARTS = 10


class Gap(Frozen):
    """A theorem whose proof has `sorry`. Inspect/Compile.lean explains the fields."""

    statement: str
    arguments: tuple[str, ...]
    scope: tuple[str, ...]


class Declared(Frozen):
    key: Key
    name: str
    line: int
    gap: Gap | None = None
    warnings: tuple[str, ...] = ()


class Command(Frozen):
    """One command of the file. `start`, `stop` and `proof` are offsets in bytes."""

    start: int
    stop: int
    line: int
    declares: str | None = None
    proof: tuple[int, int] | None = None
    theorems: tuple[Declared, ...] = ()
    messages: tuple[str, ...] = ()
    has_errors: bool = False
    exhausted: bool = False
    """Whether it reached a limit, and was left out."""


@dataclass
class Compilation:
    opening: Opening
    commands: list[Command] = field(default_factory=list)
    constants: str = ""
    failure: str | None = None
    """Why the file as a whole gave no constants."""

    @property
    def theorems(self) -> list[Declared]:
        return [theorem for command in self.commands for theorem in command.theorems]

    @property
    def errors(self) -> list[str]:
        found = [text for c in self.commands if c.has_errors for text in c.messages]
        return [*found, self.failure] if self.failure else found


def result_of(worker: Worker, seconds: float, op: str, **fields: object) -> Any:
    reply = worker.ask({"op": op, **fields}, seconds)
    if "result" not in reply:
        raise CrashError(f"Lean gave no result: {reply.get('error') or reply.get('refusal')}")
    return reply["result"]


def compile_file(
    checker: Checker,
    opening: Opening,
    name: str,
    body: str,
    *,
    statements_only: bool = False,
    lint: bool = False,
) -> Compilation:
    """Each command has the checker's time limit. One that passes it is left out of a second try.

    If `opening` has a writable folder, the compiled module is saved there.
    """
    left_out: dict[int, str] = {}
    while True:
        compilation = Compilation(opening)
        current: Command | None = None
        try:
            with checker.pool.fresh(checker.environment, opening) as worker:
                step = result_of(worker, checker.timeout, "load", name=name, text=body)
                while step["next"] and len(compilation.commands) <= len(body):
                    current = Command.model_validate(step["next"])
                    reason = left_out.get(current.start)
                    step = result_of(worker, checker.timeout, "step", skip=bool(reason), lint=lint)
                    if reason:
                        step |= {"messages": [reason], "has_errors": True, "exhausted": True}
                    compilation.commands.append(Command.model_validate(current.model_dump() | step))
                current = None
                compilation.constants = _constants(checker, worker, compilation, statements_only)
                return compilation
        except (LimitError, CrashError) as error:
            if current is None or current.start in left_out or len(left_out) >= _MAX_RESTARTS:
                compilation.failure = f"{name}: error: {error}"
                return compilation
            left_out[current.start] = f"{name}:{current.line}:0: error: {error}"
        except (ValueError, KeyError, TypeError):
            compilation.failure = f"{name}: error: its code interfered with Lean's replies"
            return compilation


def _constants(
    checker: Checker, worker: Worker, compilation: Compilation, statements_only: bool
) -> str:
    if statements_only:
        keys = [theorem.key for theorem in compilation.theorems]
        return str(result_of(worker, checker.timeout, "statements", theorems=keys))
    folder: Path | None = compilation.opening.writable
    olean = str(folder / f"{MODULE}.olean") if folder else None
    return str(result_of(worker, checker.timeout, "finish", olean=olean))
