"""Where a run lives, and how its views are written."""

import itertools
import re
import secrets
from pathlib import Path

from pipeline.errors import InputError

JOURNAL = "journal.jsonl"


def journal_path(path: Path) -> Path:
    """Given a run's folder, or its journal."""
    return path if path.suffix == ".jsonl" else path / JOURNAL


def new_folder(out: Path | None, name: str) -> Path:
    """An empty folder for a new run: `out`, or runs/`name` with a suffix if that is taken."""
    try:
        if out is not None:
            out.mkdir(parents=True, exist_ok=True)
            if any(out.iterdir()):
                raise InputError(
                    f"{out} is not empty. Choose another --out or, if it holds a run, "
                    f"go on with `prove resume {out}`."
                )
            return out
        stem = re.sub(r"[^\w.-]+", "-", name).strip("-.")[:60] or "problem"
        Path("runs").mkdir(exist_ok=True)
        for suffix in itertools.chain([""], (f"-{n}" for n in itertools.count(2))):
            try:
                (folder := Path("runs", stem + suffix)).mkdir()
            except FileExistsError:
                continue
            break
    except OSError as error:
        raise InputError(
            f"cannot make the folder {out or 'runs'}: {error.strerror}. Choose another with --out."
        ) from error
    return folder


def write_file(folder: Path, name: str, text: str) -> Path:
    """Replaces the file `name` of a run in one step, and never writes through a link."""
    path = folder / name
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        if path.parent != folder and path.parent.is_symlink():
            path.parent.unlink()
        path.parent.mkdir(exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"cannot write {path}: {error.strerror}. The journal is safe: "
            f"mend that, then run `prove resume {folder}`."
        ) from error
    return path
