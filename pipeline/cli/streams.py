"""Standard output and error, where a pipe may close or a disk fill up at any time."""

import io
import os
import sys
from typing import Any

from pipeline.errors import ProveError


class OutputError(ProveError):
    """The results could not be written."""


class ReaderLeft(OutputError):
    """Whatever read the results has closed its pipe, as `head` does. That needs no message."""

    exit_code = 141


class _Stream(io.FileIO):
    """After its first fault, it takes everything and writes nothing."""

    def __init__(self, descriptor: int, essential: bool) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._essential = essential
        self._broken = False

    def write(self, data: Any, /) -> int:
        try:
            return len(data) if self._broken else super().write(data)
        except OSError as error:
            self._broken = True
            if not self._essential:
                return len(data)
            if isinstance(error, BrokenPipeError):
                raise ReaderLeft from error
            raise OutputError(
                f"cannot write the output: {error.strerror}. Send it elsewhere. Verdicts are "
                "cached, and a run's report is in its folder."
            ) from error


def take_over() -> None:
    """Makes both UTF-8, whatever the locale. Losing the progress on stderr stops no work."""
    for name, descriptor in (("stdout", 1), ("stderr", 2)):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        buffer = io.BufferedWriter(_Stream(descriptor, essential=name == "stdout"))
        text = io.TextIOWrapper(buffer, "utf-8", "backslashreplace", line_buffering=True)
        setattr(sys, name, text)
