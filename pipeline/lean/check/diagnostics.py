"""Lean's messages with their positions taken apart. They are for showing, and decide nothing."""

import re
from collections.abc import Iterable, Mapping

from pipeline.lean.check.obligation import LINT_WARNING, Diagnostic

_PLACED = re.compile(
    r"(?P<part>[\w ]+):(?P<line>\d+):(?P<column>\d+)(?:-(?P<end_line>\d+):(?P<end_column>\d+))?: "
    r"(?:(?P<severity>error|warning|info)(?:\([\w.]+\))?: )?(?P<text>.*)",
    re.DOTALL,
)
_END = re.compile(r"\A([\w ]+:\d+:\d+)-\d+:\d+")
_ASIDES = ("note:", "warning:", LINT_WARNING)


def diagnostics_of(messages: Iterable[str], accepted: bool) -> list[Diagnostic]:
    """A message that has no place, such as one on a time limit, is put at the start."""
    found: list[Diagnostic] = []
    is_reason = not accepted
    for message in messages:
        if placed := _PLACED.match(message):
            # Lean does not mark the error of a parser that is run by itself.
            fields = placed.groupdict() | {"severity": placed["severity"] or "error"}
            is_reason = False
            found.append(Diagnostic.model_validate(fields))
        elif not message.startswith(_ASIDES):
            text = message.removeprefix("error: ")
            found.append(Diagnostic(severity="error" if is_reason else "info", text=text))
    return found


def without_end(message: str) -> str:
    return _END.sub(r"\1", message)


def in_own_part(message: str, before: Mapping[str, str]) -> str:
    """A message on a text that had these parts `before` it, each ending a line, in its own part."""
    if not (placed := _PLACED.match(message)):
        return message
    part, skipped = placed["part"], 0
    for name, text in before.items():
        if int(placed["line"]) <= (last := skipped + text.count("\n") + 1):
            part = name
            break
        skipped = last
    place, _, said = message.removeprefix(placed["part"]).partition(" ")
    place = re.sub(r"\d+(?=:\d)", lambda line: str(int(line[0]) - skipped), place)
    return f"{part}{place} {said}"
