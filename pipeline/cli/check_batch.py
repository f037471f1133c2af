"""`prove check --batch`: results to stdout or a file, and a count to stderr."""

import io
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

from pipeline.api.session import Session
from pipeline.batch.cluster import Settings, open_cluster
from pipeline.batch.first_success import FirstSuccess
from pipeline.batch.lines import Submit, encode, read_lines, run_batch
from pipeline.batch.summary import Summary
from pipeline.cli.progress_bar import progress_bar
from pipeline.errors import InputError
from pipeline.textfiles import require_text


def check_batch(
    path: Path,
    out: Path | None,
    cluster: str | None,
    jobs: int,
    settings: Settings,
    *,
    engine: bool = True,
    all_errors: bool = False,
    first_success: bool = False,
) -> int:
    lines = read_lines(_open(path), engine=engine, all_errors=all_errors)
    with ExitStack() as stack:
        results: BinaryIO = sys.stdout.buffer
        summary = Summary()
        if out:
            from pipeline.batch.results_file import continuing

            results, summary = stack.enter_context(continuing(out, lines))
            if done := summary.statuses.total():
                print(f"going on after the {done} results in {out}", file=sys.stderr)
        # Results that go to the terminal show the progress themselves.
        shown = sys.stderr.isatty() and not results.isatty()
        total = _count(path) - summary.statuses.total() if shown and path.is_file() else None
        advance = stack.enter_context(progress_bar("checking", total)) if shown else lambda: None
        sparing = FirstSuccess(summary.solved) if first_success else None
        for row in run_batch(lines, _submitter(stack, cluster, jobs, settings), sparing):
            results.write(encode(row))
            results.flush()
            summary.add(row)
            advance()
    if not summary.statuses:
        raise InputError(f"{path} has no lines. Put one JSON object on each line.")
    print(*summary.lines(), sep="\n", file=sys.stderr)
    return 0 if summary.all_accepted else 1


def _open(path: Path) -> io.BufferedReader:
    # Not sys.stdin: Python can't shut down while another thread is reading that.
    try:
        raw = io.FileIO(0, closefd=False) if str(path) == "-" else io.FileIO(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from error
    stream: io.BufferedReader = io.BufferedReader(raw)
    if path.is_file():
        require_text(stream.peek(1024), str(path))
    return stream


def _count(path: Path) -> int:
    with path.open("rb") as file:
        return sum(1 for line in file if line.strip(b"\0 \r\n"))


def _submitter(stack: ExitStack, cluster: str | None, jobs: int, settings: Settings) -> Submit:
    if cluster:
        return stack.enter_context(open_cluster(cluster, settings))
    return stack.enter_context(Session(jobs=jobs, **asdict(settings))).submit
