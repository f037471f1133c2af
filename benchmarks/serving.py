"""`prove serve` as a child process, for the benchmarks that speak to it."""

import contextlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import psutil

PROVE = [sys.executable, "-m", "pipeline"]


@contextlib.contextmanager
def serving(*options: object, folder: Path | None = None) -> Iterator[tuple[str, psutil.Process]]:
    """Its address and its process. It must end cleanly, with nothing on stderr."""
    command = [*PROVE, "serve", "--port", "0", "--no-cache", *map(str, options)]
    variables = {name: value for name, value in os.environ.items() if name != "PROVE_TOKEN"}
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=variables, cwd=folder
    ) as server:
        assert server.stderr
        try:
            address = next(filter(None, (re.search(r"http://[\d.:]+", s) for s in server.stderr)))
            yield address[0], psutil.Process(server.pid)
        finally:
            server.terminate()
            said = server.communicate()[1]
    assert (server.returncode, said) == (0, ""), said


def family(root: psutil.Process) -> list[psutil.Process]:
    return [root, *root.children(recursive=True)]


def private_megabytes(process: psutil.Process) -> int:
    memory = process.memory_info()
    return (memory.rss - memory.shared) >> 20


def processor_seconds(processes: list[psutil.Process]) -> float:
    times = [process.cpu_times() for process in processes]
    return sum(each.user + each.system for each in times)
