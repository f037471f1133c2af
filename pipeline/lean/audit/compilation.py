"""Compiles someone's Lean file in a process of its own. What comes out is only a claim."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.errors import UnavailableError
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import term_hash
from pipeline.lean.process.child import LimitError
from pipeline.lean.process.sandbox import refusal_to_run
from pipeline.lean.process.worker import CrashError, Opening, Worker
from pipeline.proof.data import Data

Key = tuple[str | int, ...]
"""A constant's exact name."""

MODULE = "Main"


class Gap(Data):
    """A theorem whose proof has `sorry`. Inspect/Gap.lean explains the fields."""

    statement: str
    arguments: tuple[str, ...]
    scope: tuple[str, ...]
    bare: bool


class Declared(Data):
    key: Key
    name: str
    line: int
    gap: Gap | None = None
    warnings: tuple[str, ...] = ()


class Command(Data):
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


@dataclass(frozen=True)
class Purpose:
    """What a file is compiled for."""

    statements_only: bool = False
    """For a challenge: its statements are handed over, and not its proofs."""
    lint: bool = False
    strict_names: bool = False
    """Whether a name that Lean binds by itself is an error."""
    recompute: bool = False
    """Whether to find the axioms that `native_decide` makes."""
    stop_at_error: bool = False


@dataclass
class Compilation:
    opening: Opening
    commands: list[Command] = field(default_factory=list)
    constants: str = ""
    failure: str | None = None
    """Why the file as a whole gave no constants."""
    terms: dict[str, str] = field(default_factory=dict)
    """For a challenge: the hash of each statement that it defines, by the last part of its name."""
    has_open_answers: bool = False
    """For a challenge: whether it leaves a definition as `sorry`."""
    computed_axioms: tuple[str, ...] = ()

    @property
    def theorems(self) -> list[Declared]:
        return [theorem for command in self.commands for theorem in command.theorems]

    @property
    def errors(self) -> list[str]:
        found = [text for c in self.commands if c.has_errors for text in c.messages]
        return [*found, self.failure] if self.failure else found


def result_of(worker: Worker, seconds: float, op: str, **fields: object) -> Any:
    reply = worker.ask({"op": op, **fields}, seconds)
    if reply.get("refusal", {}).get("status") == "own_process":
        said = "\n".join(reply["refusal"]["messages"])
        raise UnavailableError(f"{said}\n{refusal_to_run('The file')}")
    if "result" not in reply:
        raise CrashError(f"Lean gave no result: {reply.get('error') or reply.get('refusal')}")
    return reply["result"]


def compile_file(
    checker: Checker,
    opening: Opening,
    name: str,
    body: str,
    purpose: Purpose,
) -> Compilation:
    """Each command has the checker's time limit. One that passes it is left out.

    If it can't be stopped, the file is compiled again without it. If `opening` has a writable
    folder, the compiled module is saved there.
    """
    left_out: dict[int, str] = {}
    file = {"name": name, "text": body, "strict_names": purpose.strict_names}
    file["may_run_code"] = checker.may_run_code
    while True:
        compilation = Compilation(opening)
        current: Command | None = None
        try:
            with checker.pool.fresh(checker.environment, opening) as worker:
                step = result_of(worker, checker.timeout, "load", **file)
                while step["next"] and len(compilation.commands) <= len(body):
                    current = Command.model_validate(step["next"])
                    step = _step(worker, checker.timeout, name, current, left_out, purpose.lint)
                    compilation.commands.append(Command.model_validate(current.model_dump() | step))
                    if purpose.stop_at_error and compilation.errors:
                        compilation.failure = f"{name}: error: it was not read to its end"
                        return compilation
                current = None
                _collect(checker, worker, compilation, purpose)
                return compilation
        except (LimitError, CrashError) as error:
            if current is None or current.start in left_out:
                compilation.failure = f"{name}: error: {error}"
                return compilation
            left_out[current.start] = _left_out(name, current, error)
        except (ValueError, KeyError, TypeError):
            compilation.failure = f"{name}: error: its code interfered with Lean's replies"
            return compilation


def _left_out(name: str, command: Command, error: Exception) -> str:
    return f"{name}:{command.line}:0: error: {error}"


def _step(
    worker: Worker,
    seconds: float,
    name: str,
    command: Command,
    left_out: dict[int, str],
    lint: bool,
) -> Any:
    if command.start not in left_out:
        try:
            return result_of(worker, seconds, "step", skip=False, lint=lint)
        except LimitError as error:
            if not worker.child.alive:
                raise
            left_out[command.start] = _left_out(name, command, error)
    skipped = result_of(worker, seconds, "step", skip=True, lint=lint)
    return skipped | {"messages": [left_out[command.start]], "has_errors": True, "exhausted": True}


def _collect(checker: Checker, worker: Worker, compilation: Compilation, purpose: Purpose) -> None:
    """Takes from the finished file what its judge needs."""
    if purpose.statements_only:
        keys = [theorem.key for theorem in compilation.theorems]
        stated = result_of(worker, checker.timeout, "statements", theorems=keys)
        compilation.constants, compilation.has_open_answers = stated
        canonical = result_of(worker, checker.timeout, "canonical_statements")
        compilation.terms = {name: term_hash(text) for name, text in canonical}
        return
    folder: Path | None = compilation.opening.writable
    olean = str(folder / f"{MODULE}.olean") if folder else None
    compilation.constants = str(result_of(worker, checker.timeout, "finish", olean=olean))
    if purpose.recompute and checker.may_run_code:
        seconds = checker.timeout * (1 + len(compilation.theorems))
        compilation.computed_axioms = tuple(result_of(worker, seconds, "computed_axioms"))
