"""A batch's results in a file, from which an interrupted batch goes on."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pipeline.batch.lines import Line
from pipeline.batch.summary import Summary
from pipeline.errors import InputError
from pipeline.locks import become_only_writer


@contextmanager
def continuing(path: Path, lines: Iterator[Line]) -> Iterator[tuple[BinaryIO, Summary]]:
    """Opens `path` to append, with the summary of its results. Takes their lines off `lines`."""
    try:
        with path.open("a+b") as file:
            become_only_writer(file, str(path))
            yield file, _skip_done(file, path, lines)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Change --out.") from error


def _skip_done(file: BinaryIO, path: Path, lines: Iterator[Line]) -> Summary:
    done = Summary()
    file.seek(0)
    for written in file:
        # A kill can cut the last result short.
        if not written.endswith(b"\n") and b'{"id": '.startswith(written[:7]) and done.statuses:
            file.truncate(file.seek(-len(written), os.SEEK_END))
            break
        line = next(lines, None)
        try:
            row = json.loads(written)
            matches = line is not None and row["input"] == line.digest and written.endswith(b"\n")
            done.add(row)
        except (ValueError, KeyError, TypeError):
            matches = False
        if not matches:
            raise InputError(f"{path} is not this batch's results. Move it, or change --out.")
    return done
