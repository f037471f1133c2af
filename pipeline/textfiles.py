"""Reading a text file however its author's editor saved it."""

import codecs
import logging
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bs4.dammit import UnicodeDammit

from pipeline.errors import InputError

MAX_BYTES = 8 * 1024 * 1024
_WIDE = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_other = "cp1252"
"""The encoding of a file that is not Unicode. No guess among several is safe on a short text."""

log = logging.getLogger(__name__)


def assume_encoding(name: str) -> None:
    """For the rest of this process, a file that is not Unicode is in the encoding `name`."""
    global _other
    try:
        _other = codecs.lookup(name).name
    except LookupError as error:
        raise InputError(f"there is no encoding `{name}`. Try cp1252, gbk or shift_jis.") from error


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
    read = UnicodeDammit(data, user_encodings=["utf-8", _other])
    text, encoding = read.unicode_markup, read.original_encoding or "utf-8"
    if text is None or "\0" in text or read.contains_replacement_characters:
        raise _not_text(name)
    if not encoding.startswith("utf"):
        log.warning("%s was read as %s. If that is wrong, name its --encoding.", name, encoding)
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
    return InputError(f"{name} is not a text file. Save it as UTF-8, or name its --encoding.")


def read_toml(path: Path, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path).replace("\u00a0", " "), parse_float=parse_float)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}. Mend that line.") from error
