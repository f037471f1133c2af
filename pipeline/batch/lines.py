"""The JSON Lines format of `prove check --batch`."""

import codecs
import hashlib
import io
import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from pipeline.batch.ordered import finished, in_order
from pipeline.batch.request import Request
from pipeline.lean.check.limits import MAX_BYTES
from pipeline.lean.check.obligation import Obligation, Status, Verdict

Submit = Callable[[Obligation], "Future[Verdict]"]
Row = dict[str, Any]

_SENT = ("code", "full_code", "formal_proof", "completion", "content")
_FIELDS = {"context": ("context", "header"), "helpers": ("helpers",), "claim": ("claim",)}
_WITH_STATEMENT = {"statement": ("statement",), "proof": ("proof",), "sent": _SENT}
_WITH_THEOREM = {"theorem": ("formal_statement",), "sent": ("proof", *_SENT)}
_SHOWN = {"status", "axioms", "messages", "proof", "helpers", "witness", "technique", "doubts"}


@dataclass(frozen=True)
class Line:
    number: int
    digest: str
    """A hash of its text, by which a batch that goes on knows its earlier results."""
    id: object
    content: Request | str
    """The obligation, or what is wrong with the line."""


def read_lines(stream: io.BufferedReader) -> Iterator[Line]:
    """The lines that are not blank, read as they come. One over the limit is never held whole."""
    wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding, errors = ("utf-16", "replace") if wide else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(stream, encoding, errors)
    number = 0
    while line := text.readline(MAX_BYTES + 1):
        number += 1
        # Joining two files that each have a byte order mark leaves one in the middle.
        content = line.lstrip("\ufeff").strip()
        digest = hashlib.sha256(content.encode(errors="surrogateescape")).hexdigest()[:16]
        if len(line) > MAX_BYTES:
            while line and not line.endswith("\n"):
                line = text.readline(MAX_BYTES)
            yield Line(number, digest, None, f"it is over the limit of {MAX_BYTES:,} bytes")
        elif content:
            yield Line(number, digest, *_parse(content))


def _parse(text: str) -> tuple[object, Request | str]:
    try:
        text.encode()
        fields = json.loads(text, strict=False)
    except UnicodeEncodeError:
        return None, "it is not UTF-8. Save the file as UTF-8"
    except RecursionError:
        return None, "its JSON is nested too deeply"
    except ValueError as error:
        return None, f"it is not JSON ({error}). Put one object on each line"
    if not isinstance(fields, dict):
        return None, "it is not a JSON object. Put one object on each line, with no list around"
    try:
        json.dumps(fields.get("id"), allow_nan=False)
    except ValueError:
        return None, "its `id` is not JSON"
    name = fields.get("name") if fields.get("statement") is None else None
    return fields.get("id", name), _request(fields)


def _request(fields: dict[str, Any]) -> Request | str:
    """Each field of a request is read from the first of its names that the line has."""
    present = {name: value for name, value in fields.items() if value is not None}
    names = {**_FIELDS, **(_WITH_STATEMENT if "statement" in present else _WITH_THEOREM)}
    given = {}
    for field, spellings in names.items():
        if name := next((each for each in spellings if each in present), None):
            if not isinstance(present[name], str):
                return f"`{name}` must be a string"
            given[field] = present[name]
    if "statement" not in given and "theorem" not in given:
        return "it has no `statement`"
    if "proof" in given:
        given.pop("sent", None)
    return Request.model_construct(**{"statement": "", **given})


def run_batch(lines: Iterable[Line], submit: Submit) -> Iterator[Row]:
    """A result for each line, in order."""

    def start(line: Line) -> "Future[Verdict]":
        if isinstance(line.content, Obligation):
            return submit(line.content)
        message = f"line {line.number}: {line.content}."
        return finished(Verdict(status=Status.ILL_FORMED, messages=(message,)))

    for line, verdict in in_order(lines, start):
        yield {
            "id": line.id,
            **verdict.model_dump(mode="python", include=_SHOWN),
            "seconds": round(verdict.seconds, 4),
            "line": line.number,
            "input": line.digest,
        }


def encode(row: Row) -> bytes:
    # Half of a surrogate pair, in an id, becomes the JSON escape that it was read from.
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
