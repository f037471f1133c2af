"""Reading a text file however its author's editor saved it."""

import codecs
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pipeline.errors import InputError

MAX_BYTES = 8 * 1024 * 1024
_WIDE = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """The text of `path` with Unix line ends, or an `InputError` that says what is wrong."""
    try:
        with path.open("rb") as file:
            return decode(file.read(max_bytes + 1), str(path), max_bytes)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from error


def decode(data: bytes, name: str, max_bytes: int = MAX_BYTES) -> str:
    """The text in `data`, which messages call `name`."""
    if len(data) > max_bytes:
        raise InputError(f"{name} is over the limit of {max_bytes:,} bytes. Shorten or split it.")
    _refuse_documents(data, name)
    wide = data.startswith(_WIDE)
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        best = from_bytes(data).best()
        text = "\0" if best is None else str(best)
    if "\0" in text:
        raise _not_text(name)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def require_text(start: bytes, name: str) -> None:
    """For a file that is read line by line: refuses it if its `start` is plainly not text."""
    _refuse_documents(start, name)
    if b"\0" in start[:32] and not start.startswith(_WIDE):
        raise _not_text(name)


def _refuse_documents(data: bytes, name: str) -> None:
    if data.startswith(b"%PDF-"):
        raise InputError(f"{name} is a PDF. Copy its text into a text file and pass that.")


def _not_text(name: str) -> InputError:
    return InputError(f"{name} is not a text file. Save it as UTF-8 text.")


def read_toml(path: Path, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path).replace("\u00a0", " "), parse_float=parse_float)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}. Mend that line.") from error
