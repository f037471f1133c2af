"""Runs the jobs of an evaluation side by side, here or on Dask, and never one that is done."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from threading import Semaphore
from typing import Generic, TypeVar

from pipeline.batch.cluster import Settings, connect, result_of
from pipeline.errors import InputError, ProveError
from pipeline.lean.check.checker import Checker
from pipeline.locks import become_only_writer
from pipeline.proof.data import Data
from pipeline.runs.folder import new_folder, write_file
from pipeline.threads import spawn

Record = TypeVar("Record", bound=Data)

_MARKER = "evaluation.txt"
_RECORD = "record.json"
_SUBJECT = "subject.txt"


Work = Callable[[Path, Checker], Record]
"""Does a job in its folder, going on from whatever an earlier try left there."""


Progress = Callable[[int], contextlib.AbstractContextManager[Callable[[], None]]]
"""Given the number of jobs, what to call as each one ends."""


class Unfinished(ProveError):
    """A job can't end now, through no fault of the model. It is unscored, and is tried again."""

    def __init__(self, reason: str, pending: Sequence[tuple[Path, Path]] = ()) -> None:
        super().__init__(reason)
        self.pending = tuple(pending)


@dataclass(frozen=True)
class Job(Generic[Record]):
    name: str
    """Its folder, within the evaluation's."""
    subject: str
    """A hash of all that its record depends on."""
    work: Work[Record]
    kind: type[Record]


@dataclass
class Runner:
    folder: Path
    checker: Checker
    parallel: int = 2
    cluster: str | None = None
    progress: Progress = lambda total: contextlib.nullcontext(lambda: None)
    failures: dict[str, ProveError] = field(default_factory=dict)
    """Why each job without a record has none."""

    def run(self, jobs: Sequence[Job[Record]]) -> dict[str, Record]:
        records = {job.name: done for job in jobs if (done := self._stored(job))}
        waiting = [job for job in jobs if job.name not in records]
        with self._dispatcher(bool(waiting)) as dispatch, self.progress(len(waiting)) as advance:
            slots = Semaphore(len(waiting) if self.cluster else self.parallel)
            running: dict[Future[Record], Job[Record]] = {}

            def finish(futures: list[Future[Record]]) -> None:
                for future in as_completed(futures):
                    job = running.pop(future)
                    try:
                        records[job.name] = future.result()
                    except ProveError as error:
                        self.failures[job.name] = error
                    advance()

            for job in waiting:
                slots.acquire()
                finish([future for future in running if future.done()])
                future = spawn(partial(self._do, job, dispatch))
                future.add_done_callback(lambda _: slots.release())
                running[future] = job
            finish(list(running))
        return {job.name: records[job.name] for job in jobs if job.name in records}

    def _stored(self, job: Job[Record]) -> Record | None:
        folder = self.folder / job.name
        with contextlib.suppress(FileNotFoundError):
            if (folder / _SUBJECT).read_text() != job.subject:
                raise InputError(
                    f"{folder} was made with another problem, model or setting. "
                    "Use the same ones to go on, or choose another --out."
                )
            with contextlib.suppress(ValueError):
                return job.kind.model_validate_json((folder / _RECORD).read_bytes())
        return None

    def _do(self, job: Job[Record], dispatch: Callable[[Work[Record], Path], Record]) -> Record:
        folder = self.folder / job.name
        folder.mkdir(parents=True, exist_ok=True)
        write_file(folder, _SUBJECT, job.subject)
        record = dispatch(job.work, folder)
        write_file(folder, _RECORD, record.model_dump_json(indent=2))
        return record

    @contextlib.contextmanager
    def _dispatcher(self, needed: bool) -> Iterator[Callable[[Work[Record], Path], Record]]:
        if not (self.cluster and needed):
            yield lambda work, folder: work(folder, self.checker)
            return
        lean = Settings.of(self.checker)
        with connect(self.cluster) as client:

            def remotely(work: Work[Record], folder: Path) -> Record:
                task = client.submit(_on_worker, work, _pack(folder), lean, pure=False)
                answer = result_of(task)
                if not isinstance(answer, tuple):
                    raise Unfinished("each worker that took it up died")
                _unpack(answer[1], folder)
                if isinstance(answer[0], ProveError):
                    raise answer[0]
                record: Record = answer[0]
                return record

            yield remotely


@contextlib.contextmanager
def evaluation_folder(out: Path | None, command: str, name: str) -> Iterator[Path]:
    """A new folder or, if `out` holds an evaluation by `command`, that one, to go on with."""
    known = out is not None and (out / _MARKER).is_file() and (out / _MARKER).read_text() == command
    folder = out if out and known else new_folder(out, f"{command}-{name}")
    if not known:
        write_file(folder, _MARKER, command)
    with (folder / _MARKER).open() as marker:
        become_only_writer(marker, str(folder))
        yield folder


@cache
def _warm_checker(lean: Settings) -> Checker:
    return lean.open(2)


def _on_worker(
    work: Work[Record], files: dict[str, bytes], lean: Settings
) -> tuple[Record | ProveError, dict[str, bytes]]:
    """A job's folder travels with it, so that the machines need no shared disk."""
    with tempfile.TemporaryDirectory() as scratch:
        _unpack(files, Path(scratch))
        outcome: Record | ProveError
        try:
            outcome = work(Path(scratch), _warm_checker(lean))
        except ProveError as error:
            outcome = error
        return outcome, _pack(Path(scratch))


def _pack(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def _unpack(files: dict[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
