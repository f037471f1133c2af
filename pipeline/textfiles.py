"""Reading a text file however its author's editor saved it."""

import codecs
import logging
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chardet

from pipeline.errors import InputError

MAX_BYTES = 8 * 1024 * 1024
UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")
_others: tuple[str, ...] = ("cp1252", "gb18030", "cp932")
"""On a short text no guess is safe between two encodings of one byte, so there is only one."""

log = logging.getLogger(__name__)


def assume_encoding(name: str) -> None:
    """For the rest of this process, a file that is not Unicode is in the encoding `name`."""
    global _others
    try:
        chardet.detect(b"", include_encodings=[name, *_UNICODE], no_match_encoding=None)
    except ValueError as error:
        raise InputError(f"there is no encoding `{name}`. Try cp1251, gbk or mac_roman.") from error
    _others = (name,)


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
    try:
        among = (*_UNICODE, *_others)
        guess = chardet.detect(
            data, include_encodings=among, max_bytes=max_bytes, no_match_encoding=_others[0]
        )
        encoding = guess["encoding"] or "utf-8"
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _not_text(name) from error
    if "\0" in text:
        raise _not_text(name)
    if not (encoding.lower().startswith("utf") or text.isascii()):
        log.warning("%s was read as %s. If that is wrong, name its --encoding.", name, encoding)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def require_text(start: bytes, name: str) -> None:
    """For a file that is read line by line: refuses it if its `start` is plainly not text."""
    _refuse_documents(start, name)
    if b"\0" in start[:32] and not start.startswith(UTF_16_MARKS):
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
