"""A set of problems: a folder, a JSON Lines file or a CSV file."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipeline.errors import InputError
from pipeline.markdown import fenced
from pipeline.proof.data import Data, digest
from pipeline.proof.problem import Problem, parse_problem
from pipeline.textfiles import read_text

MAX_BYTES = 64 * 1024 * 1024
_FIELDS = {
    "id": ("id", "name", "problem_id", "unique_id"),
    "problem": ("problem", "question", "informal", "informal_statement"),
    "answer": ("answer", "final_answer", "reference"),
}
_TEXT_FILES = (".md", ".txt", ".tex")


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
    if repeated := [name for name, count in Counter(i.id for i in items).items() if count > 1]:
        raise InputError(f"{path}: more than one problem is called `{repeated[0]}`. Rename one.")
    return items


def _from_folder(folder: Path) -> Iterator[Item]:
    for entry in sorted(folder.iterdir()):
        file = entry / "problem.md" if entry.is_dir() else entry
        if file.is_file() and file.suffix.lower() in _TEXT_FILES and file.stem.lower() != "readme":
            text = read_text(file)
            front = re.match(r"---\n(.*?)\n---", text, re.DOTALL)
            fields = (
                dict(re.findall(r"""(?m)^(answer|gate): *["']?(.*?)["']? *$""", front[1]))
                if front
                else {}
            )
            yield Item(
                id=entry.name if entry.is_dir() else entry.stem,
                problem=parse_problem(text, str(file)),
                answer=fields.get("answer") or None,
                gate=file.parent / fields["gate"] if "gate" in fields else None,
            )


def _from_file(path: Path) -> Iterator[Item]:
    text = read_text(path, MAX_BYTES)
    is_json = text.lstrip().startswith("{") or path.suffix.lower() in (".json", ".jsonl")
    rows = _json_rows(text, path) if is_json else _csv_rows(text, path)
    for line, row in rows:
        fields = {
            re.sub(r"\W+", "_", str(key).strip().lower()): str(value).strip()
            for key, value in row.items()
            if value is not None and str(value).strip()
        }
        known = {
            f: next((fields[n] for n in names if n in fields), None) for f, names in _FIELDS.items()
        }
        prose, lean = known["problem"], _lean(fields)
        if not (prose or lean):
            raise InputError(f"{path}, line {line}: it has no `problem` and no Lean `statement`.")
        source = "\n\n".join(filter(None, [prose or "Prove this.", lean and fenced(lean, "lean")]))
        yield Item(
            id=known["id"] or f"line{line}",
            problem=parse_problem(source, f"{path}, line {line}"),
            answer=known["answer"],
            gate=path.parent / fields["gate"] if "gate" in fields else None,
        )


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
            if columns & {cell.strip().lower() for cell in header}:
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
