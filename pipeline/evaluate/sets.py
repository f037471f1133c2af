"""A set of problems: a folder, or a file of JSON, JSON Lines or CSV."""

import csv
import io
import json
import logging
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipeline.errors import InputError
from pipeline.markdown import fenced
from pipeline.proof.data import Data, digest
from pipeline.proof.problem import Problem, front_matter, is_problem_file, parse_problem
from pipeline.textfiles import read_text

MAX_BYTES = 64 * 1024 * 1024
_FIELDS = {
    "id": ("id", "name", "problem_id", "unique_id", "problem_name"),
    "problem": ("problem", "question", "informal", "informal_statement", "nl_statement"),
    "answer": ("answer", "final_answer", "expected_answer", "reference"),
}
# PutnamBench leaves an answer as `sorry`, and gives it in a comment on the next line.
_ANSWER_IN_COMMENT = re.compile(r"(_solution\b[^\n]*:=) *sorry *\n-- *([^\n]+)")

log = logging.getLogger(__name__)


class Item(Data):
    id: str
    problem: Problem
    answer: str | None = None
    gate: Path | None = None

    @property
    def slug(self) -> str:
        """A folder name of its own, whatever the id holds."""
        plain = re.sub(r"[^A-Za-z0-9_-]+", "-", self.id).strip("-")[:60]
        return plain if plain == self.id else f"{plain}-{digest(self.id)[:6]}"


def load_set(path: Path) -> list[Item]:
    items = list(_from_folder(path) if path.is_dir() else _from_file(path))
    if not items:
        raise InputError(f"{path} holds no problem. See docs/evaluation.md for the formats.")
    return list(_with_distinct_ids(items, path))


def _with_distinct_ids(items: list[Item], path: Path) -> Iterator[Item]:
    seen: Counter[str] = Counter()
    for item in items:
        seen[item.id] += 1
        if seen[item.id] > 1:
            name = f"{item.id}#{seen[item.id]}"
            log.warning(
                "%s: more than one problem is called `%s`. One is now `%s`.", path, item.id, name
            )
            item = item.model_copy(update={"id": name})
        yield item


def _from_lean_file(file: Path) -> Item:
    code = _ANSWER_IN_COMMENT.sub(r"\1 \2", read_text(file))
    return Item(id=file.stem, problem=parse_problem(_with_lean(None, code), str(file)))


def _with_lean(prose: str | None, lean: str | None) -> str:
    return "\n\n".join(filter(None, [prose or "Prove this.", lean and fenced(lean, "lean")]))


def _from_folder(folder: Path) -> Iterator[Item]:
    yield from map(_from_lean_file, sorted(set(folder.glob("*.lean")) - {folder / "lakefile.lean"}))
    for entry in sorted(folder.iterdir()):
        file = entry / "problem.md" if entry.is_dir() else entry
        if file.is_file() and is_problem_file(file.name) and file.stem.lower() != "readme":
            text = read_text(file)
            # Above a problem, `reference` is a citation and not the answer.
            fields = _fields({k: v for k, v in front_matter(text) if _column(k) != "reference"})
            yield Item(
                id=entry.name if entry.is_dir() else entry.stem,
                problem=parse_problem(text, str(file)),
                answer=fields.get("answer"),
                gate=file.parent / fields["gate"] if "gate" in fields else None,
            )


def _from_file(path: Path) -> Iterator[Item]:
    text = read_text(path, MAX_BYTES)
    is_json = text.lstrip().startswith("{") or path.suffix.lower() in (".json", ".jsonl")
    rows = _json_rows(text, path) if is_json else _csv_rows(text, path)
    for line, row in rows:
        fields = _fields(row)
        prose, lean = fields.get("problem"), _lean(fields)
        try:
            if not (prose or lean):
                raise InputError(
                    f"{path}, line {line}: it has no `problem` and no Lean `statement`."
                )
            problem = parse_problem(_with_lean(prose, lean), f"{path}, line {line}")
        except InputError as error:
            log.warning("%s It is left out.", error)
            continue
        gate = path.parent / fields["gate"] if "gate" in fields else None
        name = fields.get("id", f"line{line}")
        yield Item(id=name, problem=problem, answer=fields.get("answer"), gate=gate)


def _column(name: object) -> str:
    return re.sub(r"\W+", "_", str(name).strip().lower())


def _fields(row: Mapping[str, object]) -> dict[str, str]:
    """The cells that are not empty. Each of `_FIELDS` is read from the first of its names."""
    cells = {_column(name): _cell(value) for name, value in row.items() if _cell(value)}
    for field, names in _FIELDS.items():
        if name := next((each for each in names if each in cells), None):
            cells[field] = cells[name]
    return cells


def _cell(value: object) -> str:
    """A list holds the parts of one answer."""
    if isinstance(value, list):
        return ", ".join(_cell(part).strip("$") for part in value)
    return "" if value is None else str(value).strip()


def _lean(fields: Mapping[str, str]) -> str | None:
    context = fields.get("context") or fields.get("header") or ""
    if "statement" in fields:
        return f"{context}\n\ntheorem problem : {fields['statement']}".strip()
    return (
        f"{context}\n\n{fields['formal_statement']}".strip()
        if "formal_statement" in fields
        else None
    )


def _json_rows(text: str, path: Path) -> Iterator[tuple[int, Mapping[str, object]]]:
    if text.lstrip().startswith("["):
        try:
            yield from enumerate([dict(row) for row in json.loads(text, parse_float=str)], 1)
        except (ValueError, TypeError, RecursionError) as error:
            raise InputError(f"{path} is not a JSON list of objects ({error}). Mend it.") from error
        return
    for line, source in enumerate(text.split("\n"), 1):
        if source.strip():
            try:
                # A number keeps its digits, so that a reference answer is never rounded.
                yield line, dict(json.loads(source, parse_float=str))
            except (ValueError, TypeError, RecursionError) as error:
                raise InputError(
                    f"{path}, line {line}: put one JSON object on each line ({error})."
                ) from error


def _csv_rows(text: str, path: Path) -> Iterator[tuple[int, Mapping[str, object]]]:
    """The header is the first row, with any usual delimiter, that names a problem column."""
    columns = {*_FIELDS["problem"], "statement", "formal_statement"}
    lines = text.split("\n")
    for skipped, line in enumerate(lines[:20]):
        for delimiter in ",;\t|":
            header = next(csv.reader([line[:10_000]], delimiter=delimiter), [])
            if columns & set(map(_column, header)):
                yield from _records("\n".join(lines[skipped:]), delimiter, skipped, path)
                return
    raise InputError(f"{path}: no row names a `problem` or `statement` column. Add a header.")


def _records(
    text: str, delimiter: str, skipped: int, path: Path
) -> Iterator[tuple[int, Mapping[str, object]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        header = next(reader)
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise csv.Error(
                    f"it has more cells than the header; quote text that holds `{delimiter}`"
                )
            if any(cell.strip() for cell in cells) and cells != header:
                yield skipped + reader.line_num, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise InputError(f"{path}, line {skipped + reader.line_num}: {error}.") from error
