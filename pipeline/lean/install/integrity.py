"""Finds the files of a build that are no longer what was published."""

import hashlib
from pathlib import Path

_SUFFIX = ".sha256"


def file_hash(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def seal(draft: Path, file: Path) -> None:
    """Records the hash of `draft`, which is about to become `file`."""
    file.with_name(file.name + _SUFFIX).write_text(file_hash(draft))


def damaged(folder: Path) -> list[Path]:
    """This reads every file, so it is for when something has gone wrong."""
    sealed = ((seal.with_suffix(""), seal) for seal in folder.rglob(f"*{_SUFFIX}"))
    return [
        file
        for file, seal in sealed
        if not file.is_file() or file_hash(file).encode() != seal.read_bytes()
    ]


def discard(file: Path) -> None:
    file.unlink(missing_ok=True)
    file.with_name(file.name + _SUFFIX).unlink(missing_ok=True)
