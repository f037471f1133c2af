"""Faults of real Lean processes, and what the next obligation sees after each."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

from pipeline.errors import UnavailableError
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status

EASY = Obligation(statement="∀ n : Nat, n < n + 1", proof="by omega")
WRONG = Obligation(statement="∀ n : Nat, n + 1 < n", proof="by omega")
ENDLESS = Obligation(
    helpers="set_option maxHeartbeats 100000000",
    statement="True",
    proof="by repeat (have : True := trivial; clear this)",
)


@pytest.fixture
def own(checker):
    with Checker(cache=False) as opened:
        yield opened


def family(pid):
    root = psutil.Process(pid)
    return [root, *root.children(recursive=True)]


def test_one_worker_outlasts_a_thousand_obligations(own):
    own.ready()
    before = own.pool.pids()
    for n in range(1000):
        verdict = own.check(Obligation(statement=f"{n} < {n + 1}", proof="by decide"))
        assert verdict.status is Status.PROVED
    assert own.pool.pids() == before


def test_a_timed_out_reply_is_not_read_as_the_next_one(own):
    slow = Obligation(context="#eval IO.sleep 1000", statement="True", proof="trivial")
    verdict = own.check(slow, timeout=0.5)
    assert (verdict.status, verdict.messages) == (
        Status.TIMEOUT,
        ("the time limit of 0.5 s was reached",),
    )
    assert own.check(WRONG.model_copy(update={"context": slow.context})).status is Status.FAILED


def test_the_same_worker_checks_the_next_obligation_after_a_time_out(own):
    own.ready()
    before = own.pool.pids()
    assert own.check(ENDLESS, timeout=0.5).status is Status.TIMEOUT
    assert own.check(EASY).status is Status.PROVED
    assert own.pool.pids() == before


def test_a_context_that_was_stopped_halfway_is_not_remembered(own):
    slow = EASY.model_copy(
        update={"context": "example : ∀ a b : Fin 60, a + b = b + a := by decide +kernel"}
    )
    own.ready()
    assert own.check(slow, timeout=0.01).status is Status.TIMEOUT
    assert own.check(slow).status is Status.PROVED


def test_running_out_of_heartbeats_is_a_time_out(checker):
    bounded = ENDLESS.model_copy(update={"helpers": "set_option maxHeartbeats 100"})
    assert checker.check(bounded).status is Status.TIMEOUT


def test_a_stack_overflow_shows_what_lean_printed_and_is_survived(own):
    context = "partial def dive (n : Nat) : Nat := dive (n + 1) + 1\n#eval dive 0"
    verdict = own.check(EASY.model_copy(update={"context": context}))
    assert verdict.status is Status.TIMEOUT
    assert "recursion" in verdict.messages[0] or "tack overflow" in verdict.messages[0]
    assert own.check(EASY).status is Status.PROVED


def test_nesting_without_brackets_is_survived(own):
    deep = Obligation(statement="¬" * 1_000_000 + "True", proof="by simp")
    assert own.check(deep, timeout=10).status in (Status.TIMEOUT, Status.ILL_FORMED)
    assert own.check(EASY).status is Status.PROVED


def test_the_memory_cap_holds_against_the_kernel(checker):
    greedy = Obligation(
        helpers="set_option maxRecDepth 10000000",
        statement="(List.range 90000000).length = 90000000",
        proof="by decide +kernel",
    )
    with Checker(memory_mb=400, cache=False) as capped:
        verdict = capped.check(greedy)
        assert verdict.messages == ("the memory limit of 400 MB was reached",)
        assert capped.check(EASY).status is Status.PROVED


def test_a_cap_too_low_to_start_is_no_verdict(checker):
    with Checker(memory_mb=5, cache=False) as capped, pytest.raises(UnavailableError, match="5 MB"):
        capped.check(EASY)


def test_imports_do_not_count_where_they_cannot_be_told_from_private_memory(checker, monkeypatch):
    monkeypatch.setattr("pipeline.lean.process.worker.TELLS_MAPPED_FILES", False)
    usage = psutil.Process.memory_info
    monkeypatch.setattr(
        psutil.Process, "memory_info", lambda it: SimpleNamespace(rss=usage(it).rss)
    )
    with Checker(memory_mb=300, cache=False) as capped:
        assert capped.check(EASY).status is Status.PROVED


def test_a_worker_killed_while_idle_is_replaced(own):
    own.ready()
    family(own.pool.pids()[0])[-1].kill()
    assert own.check(EASY).status is Status.PROVED


def test_a_worker_outlives_the_thread_that_started_it(own):
    thread = threading.Thread(target=own.ready)
    thread.start()
    thread.join()
    before = own.pool.pids()
    time.sleep(0.2)
    assert own.check(EASY).status is Status.PROVED
    assert own.pool.pids() == before


def test_each_of_many_threads_gets_its_own_verdict(checker):
    obligations = [Obligation(statement=f"{n} % 3 = 0", proof="by decide") for n in range(90)]
    with ThreadPoolExecutor(9) as threads:
        proved = [v.status is Status.PROVED for v in threads.map(checker.check, obligations)]
    assert proved == [n % 3 == 0 for n in range(90)]


@pytest.mark.parametrize("sandbox", ["any", "landlock", "none"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_lean_outlives_its_caller(checker, tmp_path, ending, sandbox):
    batch = tmp_path / "batch.jsonl"
    batch.write_text(f"{EASY.model_dump_json()}\n{ENDLESS.model_dump_json()}\n")
    variables = dict(os.environ, PROVE_SANDBOX="bubblewrap" if sandbox == "none" else sandbox)
    if sandbox == "none":
        (tmp_path / "bwrap").symlink_to("/bin/false")
        variables["PATH"] = f"{tmp_path}:{variables['PATH']}"
    command = [sys.executable, "-m", "pipeline", "check", "--no-cache", "--batch", batch]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=variables,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as caller:
        assert b'"proved"' in caller.stdout.readline()
        workers = family(caller.pid)[1:]
        caller.send_signal(ending)
        assert b"Traceback" not in caller.communicate(timeout=20)[1]
    assert workers
    deadline = time.monotonic() + 10
    while any(map(is_running, workers)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not any(map(is_running, workers))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
