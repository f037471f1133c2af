"""The JSON Lines format of `prove check --batch`."""

import hashlib
import io
import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from pipeline.batch.first_success import FirstSuccess
from pipeline.batch.ordered import finished, in_order
from pipeline.batch.request import Request, request_of
from pipeline.batch.samples import placed
from pipeline.batch.summary import SKIPPED
from pipeline.errors import InputError
from pipeline.lean.check.limits import MAX_BYTES
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.textfiles import UTF_16_MARKS

Submit = Callable[[Obligation], "Future[Verdict]"]
Row = dict[str, Any]

_SHOWN = {"status", "axioms", "messages", "proof", "helpers", "witness", "technique", "doubts"}
_SHOWN |= {"diagnostics", "holes", "answers"}


@dataclass(frozen=True)
class Line:
    number: int
    digest: str
    """A hash of its text, by which a batch that goes on knows its earlier results."""
    id: object
    content: Request | str
    """The obligation, or what is wrong with the line."""
    problem: str | None = None
    """For a line with a proof: a hash that it shares with other samples of its problem."""


def read_lines(stream: io.BufferedReader, **settings: object) -> Iterator[Line]:
    """The lines that are not blank, read as they come. One over the limit is never held whole."""
    wide = stream.peek(2).startswith(UTF_16_MARKS)
    encoding, errors = ("utf-16", "replace") if wide else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(stream, encoding, errors)
    number = 0
    while line := text.readline(MAX_BYTES + 1):
        number += 1
        # Joining two files that each have a byte order mark leaves one in the middle.
        content = line.lstrip("\ufeff").strip()
        digest = digest_of(content)
        if len(line) > MAX_BYTES:
            while line and not line.endswith("\n"):
                line = text.readline(MAX_BYTES)
            yield Line(number, digest, None, f"it is over the limit of {MAX_BYTES:,} bytes")
        elif content:
            yield _parse(content, number, digest, settings)


def _parse(text: str, number: int, digest: str, settings: dict[str, object]) -> Line:
    try:
        text.encode()
        fields = json.loads(text, strict=False)
    except UnicodeEncodeError:
        return Line(number, digest, None, "it is not UTF-8. Save the file as UTF-8")
    except RecursionError:
        return Line(number, digest, None, "its JSON is nested too deeply")
    except ValueError as error:
        return Line(number, digest, None, f"it is not JSON ({error}). Put one object on each line")
    return line_of(fields, number, digest, **settings)


def line_of(fields: object, number: int, digest: str, **settings: object) -> Line:
    if not isinstance(fields, dict):
        advice = "Put one object on each line, with no list around"
        return Line(number, digest, None, f"it is not a JSON object. {advice}")
    try:
        json.dumps(fields.get("id"), allow_nan=False)
    except ValueError:
        return Line(number, digest, None, "its `id` is not JSON")
    id = fields.get("id", fields.get("name") if fields.get("statement") is None else None)
    try:
        request = request_of(fields, **settings)
    except InputError as error:
        return Line(number, digest, id, str(error))
    is_sample = (request.proof, request.sent, request.file) != (None, None, None)
    named = next(
        (fields[key] for key in ("problem_id", "name") if fields.get(key) is not None), None
    )
    problem = request.problem or (None if named is None else digest_of(ascii(named)))
    return Line(number, digest, id, request, problem if is_sample else None)


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:16]


def start_line(line: Line, submit: Submit) -> "Future[Verdict]":
    if isinstance(line.content, Obligation):
        return submit(line.content)
    message = f"line {line.number}: {line.content}."
    return finished(placed(Verdict(status=Status.ILL_FORMED, messages=(message,))))


def row_of(line: Line, verdict: Verdict) -> Row:
    return {
        "id": line.id,
        **verdict.model_dump(mode="python", include=_SHOWN),
        "seconds": round(verdict.seconds, 4),
        "line": line.number,
        "input": line.digest,
        "problem": line.problem,
    }


def run_batch(
    lines: Iterable[Line], submit: Submit, sparing: FirstSuccess | None = None
) -> Iterator[Row]:
    """A result for each line, in order."""

    def start(line: Line) -> "Future[Any]":
        if sparing and line.problem:
            return sparing.start(line.problem, line.number, lambda: start_line(line, submit))
        return start_line(line, submit)

    for line, verdict in in_order(lines, start):
        if sparing and (verdict is None or sparing.is_skipped(line.problem, line.number)):
            yield row_of(line, Verdict(status=Status.FAILED)) | {"status": SKIPPED}
        else:
            yield row_of(line, verdict)


def encode(row: Row | list[Row]) -> bytes:
    # Half of a surrogate pair, in an id, becomes the JSON escape that it was read from.
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
