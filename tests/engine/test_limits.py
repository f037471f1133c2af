"""No statement outlasts its limit, and what is found does not depend on the clock."""

import math
import subprocess
import sys
import threading
import time

import psutil
import pytest

from benchmarks.hostile_statements import statements
from pipeline.engine import attempt, processes
from pipeline.engine.compute.evaluator import Evaluator
from pipeline.engine.terms.tree import INT, REAL, Term, number, variable
from pipeline.engine.work import METER, UnknownError
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status

EASY = Obligation(statement="∀ a b : ℚ, a + b = 9 → a - b = 1 → a = 5")
OPEN = Obligation(statement="∀ n : ℕ, 1 < n → ∃ p q : ℕ, p.Prime ∧ q.Prime ∧ p + q = 2 * n")


@pytest.fixture
def searcher(checker):
    """The process that the next search will get."""
    attempt(checker, EASY, 60)
    return processes._idle[-1]._process


@pytest.mark.parametrize("case", list(statements(15)), ids=lambda case: case["id"])
def test_a_hostile_statement_ends_within_its_limit(checker, case):
    verdict = attempt(checker, Obligation(statement=case["statement"]), 1)
    assert verdict.status is not Status.ILL_FORMED, verdict.messages
    assert not any("broke" in message for message in verdict.messages)
    assert verdict.seconds < 10


def test_a_term_that_doubles_at_each_step_is_shared_and_soon_refused():
    term = variable("x", INT)
    assert term + term is variable("x", INT) + variable("x", INT)
    with pytest.raises(UnknownError):
        for _ in range(20):
            term += term
    with pytest.raises(UnknownError):
        number(10**5000)


def test_a_late_term_of_a_two_step_recurrence_is_found_without_substitution(checker):
    rule = "(∀ n, a (n + 2) = a (n + 1) + a n)"
    statement = f"∀ a : ℕ → ℤ, {rule} → a 40 = 102334155 * a 1 + 63245986 * a 0"
    assert attempt(checker, Obligation(statement=statement), 60).status is Status.PROVED


def test_a_search_that_hangs_is_killed_and_costs_only_its_own_result(checker, searcher):
    searcher.suspend()
    verdict = attempt(checker, EASY, 1)
    assert verdict.messages == ("the engine was stopped: its time limit was reached",)
    assert not searcher.is_running()
    assert attempt(checker, EASY, 60).status is Status.PROVED


def test_a_search_that_dies_is_a_failure_and_no_error(checker, searcher):
    threading.Timer(0.5, searcher.kill).start()
    verdict = attempt(checker, OPEN, 60)
    assert verdict.messages == ("the engine was stopped: its process ended",)


def test_the_search_has_the_checkers_memory_limit(checker, searcher, monkeypatch):
    monkeypatch.setattr(checker, "memory_mb", 5)
    assert "memory limit of 5 MB" in attempt(checker, EASY, 60).messages[0]
    assert not searcher.is_running()


def test_reaching_the_clock_before_the_work_is_done_is_reported(checker):
    verdict = attempt(checker, OPEN, 1000, backstop=1)
    assert verdict.status is Status.FAILED
    assert "time limit was reached" in verdict.messages[-1]


def test_a_slow_machine_takes_the_same_steps_as_a_fast_one(checker, caplog, monkeypatch):
    def steps():
        caplog.clear()
        with caplog.at_level("DEBUG", "pipeline.engine"):
            verdict = attempt(checker, hard, 1.5, backstop=600)
        return verdict.status, [line for line in caplog.messages if "⊢" in line.split()[0]]

    def slowly(*args, **options):
        time.sleep(0.1)
        answer = Checker.ask(checker, *args, **options)
        return type(answer)(**{**vars(answer), "seconds": answer.seconds + 0.1})

    hard = Obligation(statement="∀ x y z : ℕ, 0 < x → 0 < y → x ^ 3 + y ^ 3 ≠ z ^ 3")
    fast = steps()
    monkeypatch.setattr(checker, "ask", slowly, raising=False)
    assert len(fast[1]) > 3
    assert steps() == fast


def _work_of_evaluating(term, variable):
    before = METER.spent
    assert Evaluator({}, math.inf).value(term, {variable: 3}) is not None
    return METER.spent - before


def test_fractions_are_charged_more_than_integers_and_logarithms_more_than_fractions():
    n, x = variable("n", INT), variable("x", REAL)
    on_integers, on_fractions = (_work_of_evaluating(v * v + v, v) for v in (n, x))
    assert on_fractions > 3 * on_integers
    assert _work_of_evaluating(Term("Real.log", REAL, (x,)), x) > 3 * on_fractions


def test_exporting_a_goal_that_is_huge_as_a_tree_stops_at_the_limit_of_heartbeats(checker):
    doubling = "".join(f"let x{k + 1} := x{k} + x{k}; " for k in range(60))
    asked = Obligation(statement=f"∀ x0 : ℕ, {doubling}x60 = 0", proof="by skip")
    result = checker.ask("export_after", asked, {"limit": 500}).result
    assert result["result"] is None
    assert 500 <= result["heartbeats"] < 600


def test_a_count_over_more_than_a_machine_word_breaks_no_technique(checker, caplog):
    huge = Obligation(statement="((Finset.range (10 ^ 30)).filter (· ^ 2 % 7 = 3)).card = 0")
    with caplog.at_level("INFO", "pipeline.engine"):
        verdict = attempt(checker, huge, 0.5, backstop=3)
    assert verdict.status in (Status.FAILED, Status.PROVED)
    assert not [line for line in caplog.messages if "broke" in line]


def test_a_script_needs_no_main_guard_and_its_searcher_ends_with_it(checker, tmp_path):
    script = tmp_path / "plain.py"
    script.write_text(
        "import os\n"
        "from pipeline.engine import attempt, processes\n"
        "from pipeline.lean.check.checker import Checker\n"
        "from pipeline.lean.check.obligation import Obligation\n"
        "verdict = attempt(Checker(), Obligation(statement='1 + 1 = 2'), 60)\n"
        "print(verdict.status, processes._idle[0]._process.pid, flush=True)\n"
        "os.kill(os.getpid(), 9)\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    status, pid = run.stdout.split()
    assert status == "proved"
    for _ in range(100):
        if not psutil.pid_exists(int(pid)) or psutil.Process(int(pid)).status() == "zombie":
            return
        time.sleep(0.1)
    pytest.fail("the search's process outlived its caller")


def _heartbeats(checker, claim, context=""):
    fields = {"text": f"theorem trial : {claim} := by grind", "limit": 4096, "explain": True}
    result = checker.ask("trial", Obligation(statement="True", context=context), fields).result
    assert result["error"] is None
    return result["heartbeats"]


def test_trials_share_the_usual_instances_and_nothing_that_another_trial_found():
    claim = "∀ x : ℝ, 3 < x → 2 < x"
    with Checker(cache=False) as checker:
        first = _heartbeats(checker, claim)
        _heartbeats(checker, "∀ x y : ℝ, x < y → x / 3 < y / 3")
        assert _heartbeats(checker, claim) == first
        # A context with an instance of its own may change what Lean would find.
        assert _heartbeats(checker, claim, "instance : Inhabited ℝ := ⟨1⟩") > 1.5 * first
