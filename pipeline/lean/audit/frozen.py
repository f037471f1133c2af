"""The second reading of `check/frozen.py`, for a whole file."""

import re
from collections.abc import Callable

from pipeline.lean.audit.compilation import Compilation
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.frozen import may_have_been_written_for_it, means_the_same
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.header import Header
from pipeline.lean.process.worker import Opening


def in_frozen_prelude(
    checker: Checker, header: Header, failed: Compilation, attempt: Callable[[Opening], Compilation]
) -> Compilation | None:
    """The file there, if that mends some proofs, spoils none and changes no statement."""
    body = header.body.encode()
    at_fault = [command for command in failed.commands if command.has_errors]
    proofs = b"\n".join(body[slice(*command.proof)] for command in at_fault if command.proof)
    if header.imports or checker.project:
        return None
    if not may_have_been_written_for_it(failed.opening.imports, proofs.decode(errors="replace")):
        return None
    again = attempt(Opening(checker.with_prelude().environment.imports))
    still = {command.start for command in again.commands if command.has_errors}
    if again.failure or not still < {command.start for command in at_fault}:
        return None
    statements = Obligation(statement="True", context=_without_proofs(body, again))
    return again if means_the_same(checker, statements, len(again.theorems)) else None


def _without_proofs(body: bytes, compiled: Compilation) -> str:
    """An example gets a name, or there would be no statement to compare. Lean counts them."""
    for command in reversed(compiled.commands):
        if command.proof:
            start, stop = command.proof
            named = b"theorem example_%d" % command.start
            head = re.sub(rb"(?m)^example\b", named, body[command.start : start], count=1)
            body = body[: command.start] + head + b":= sorry" + body[stop:]
    return body.decode(errors="replace")
