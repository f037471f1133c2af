"""A pipe that closes, or a disk that is full, gives no traceback and loses no report."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.command import PROVE

SOLVE = [*PROVE, "--problem", "Show that 1 + 1 = 2.", "--model", "manual", "--out", "run"]


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        yield pipe


def solve(folder, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    done = subprocess.run(SOLVE, cwd=folder, text=True, timeout=120, **streams)
    assert (folder / "run/report.html").is_file()
    assert "Traceback" not in (done.stderr or "")
    assert "Exception" not in (done.stderr or "")
    return done


def test_a_reader_that_has_left_ends_the_command_quietly(tmp_path, closed_pipe):
    assert solve(tmp_path, stdout=closed_pipe).returncode == 141


def test_losing_the_progress_stops_no_work(tmp_path, closed_pipe):
    assert solve(tmp_path, stderr=closed_pipe).returncode == 4


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")
def test_a_full_disk_is_named(tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = solve(tmp_path, stdout=full)
    assert (done.returncode, "No space left" in done.stderr) == (2, True)
