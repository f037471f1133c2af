"""The JSON Lines format of `prove check --batch`."""

import codecs
import hashlib
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from pipeline.batch.ordered import finished, in_order
from pipeline.errors import InputError
from pipeline.lean.check.limits import MAX_BYTES
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.proof.lean_block import parse_lean_block

Submit = Callable[[Obligation], "Future[Verdict]"]
Row = dict[str, Any]

_FIELDS = ("statement", "context", "helpers", "proof")
_SHOWN = {"status", "axioms", "messages", "proof", "helpers", "witness", "technique"}


@dataclass(frozen=True)
class Line:
    number: int
    digest: str
    """A hash of its text, by which a batch that goes on knows its earlier results."""
    id: object
    content: Obligation | str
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


def _parse(text: str) -> tuple[object, Obligation | str]:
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
    given = {name: fields[name] for name in _FIELDS if fields.get(name) is not None}
    if "header" in fields and "context" not in given:
        given["context"] = fields["header"] or ""
    theorem = None if "statement" in given else fields.get("formal_statement")
    if "statement" not in given and not isinstance(theorem, str):
        return fields.get("id"), "it has no `statement`"
    for name, value in given.items():
        if not isinstance(value, str):
            return fields.get("id"), f"`{name}` must be a string"
    if theorem is not None:
        try:
            given |= _from_theorem(theorem, given)
        except InputError as error:
            return fields.get("id"), str(error).rstrip(".")
    return fields.get("id", fields.get("name") if theorem else None), Obligation.model_construct(
        **given
    )


def _from_theorem(theorem: str, given: dict[str, str]) -> dict[str, str]:
    """Public data sets give a whole theorem up to its `by`, and as the proof what follows that."""
    block = parse_lean_block(theorem, "`formal_statement`")
    found = {
        "statement": block.statement,
        "context": f"{given.get('context', '')}\n{block.context}",
    }
    if (proof := given.get("proof")) is not None:
        ends_in_by = re.search(r":=\s*by(\s+sorry)?\s*$", theorem)
        is_tactics = ends_in_by and not re.match(r"\s*by\b", proof)
        return found | {"proof": block.closed(f"by\n{proof}" if is_tactics else proof)}
    return found | ({"proof": block.proof} if block.proof else {})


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
