"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest

from pipeline.batch.cluster import Settings
from pipeline.errors import InputError, UnavailableError

distributed = pytest.importorskip("distributed")

CHECK = [sys.executable, "-m", "pipeline", "check", "--no-cache", "--batch"]


@pytest.fixture
def cluster(checker, tmp_path):
    with ExitStack() as stack:
        scheduler = stack.enter_context(
            distributed.LocalCluster(
                n_workers=0,
                host="127.0.0.1",
                dashboard_address="127.0.0.1:0",
                scheduler_kwargs={"dashboard": False},
            )
        )
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
        command += ["--host", "127.0.0.1", "--no-nanny", "--nthreads", "1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0", "--local-directory", tmp_path]
        workers = [stack.enter_context(subprocess.Popen(command)) for _ in range(2)]
        for worker in workers:
            stack.callback(worker.kill)
        scheduler.wait_for_workers(2, timeout=60)
        yield scheduler, workers


def test_no_result_is_lost_or_doubled_when_a_worker_is_killed(cluster, tmp_path):
    scheduler, workers = cluster
    lines = [{"id": n, "statement": f"{n} % 5 ≠ 0", "proof": "by decide"} for n in range(600)]
    (tmp_path / "batch").write_text("".join(json.dumps(line) + "\n" for line in lines))
    command = [*CHECK, tmp_path / "batch", "--cluster", scheduler.scheduler_address]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as batch:
        rows = [batch.stdout.readline() for _ in range(50)]
        busy = [bool(state.processing) for state in scheduler.scheduler.workers.values()]
        workers[0].kill()
        rows += batch.stdout.readlines()
    assert busy == [True, True]
    assert batch.returncode == 1
    results = [(row["id"], row["status"]) for row in map(json.loads, rows)]
    assert results == [(n, "proved" if n % 5 else "failed") for n in range(600)]


def test_an_address_with_no_scheduler_is_unavailable(monkeypatch):
    from pipeline.batch import cluster

    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        refused = pytest.raises(UnavailableError, match="no Dask scheduler")
        with refused, cluster.open_cluster(address, cluster.Settings(None, None, 1000, False)):
            pass


def test_a_worker_has_the_callers_settings_and_refuses_what_the_caller_would():
    settings = Settings(None, 7, 999, cache=False, unsafe_no_sandbox=True)
    with settings.open(1) as checker:
        assert Settings.of(checker) == settings
    with pytest.raises(InputError, match="above zero"):
        replace(settings, timeout=0).open(1)
