"""The loop of experiments, with a scripted model and programs that really run."""

import pytest

from pipeline.lean.process.sandbox import find_sandbox
from pipeline.runs import events
from pipeline.runs.journal import read_events
from tests.scripted import ACCEPT, objection, plan, solve, statements, step

pytestmark = pytest.mark.skipif(not find_sandbox().bwrap, reason="no sandbox works here")

# The number of divisors of n!: 1, 2, 4, 8, 16, and then 30.
DIVISORS = """
import itertools, math
def cases(): return itertools.count(1)
def observe(n): return sum(math.factorial(n) % d == 0 for d in range(1, math.factorial(n) + 1))
"""
EXPERIMENT = {"quantity": "divisors of n!", "program": DIVISORS, "first": 4}
DONE = {"notes": "Enough."}


def guess(formula):
    return {"claim": formula, "program": f"import math, sympy\ndef predict(n): return {formula}"}


DOUBLING, RIGHT = guess("2 ** (n - 1)"), guess("sympy.divisor_count(math.factorial(n))")


def exploring(*conjectures):
    return [{"notes": "Look.", "experiment": EXPERIMENT, "conjectures": conjectures}, DONE]


def explore(tmp_path, replies):
    return solve(tmp_path, {"explore": replies}, task={"command": "explore"})


def test_loop_runs_the_cheapest_case_on_which_conjectures_disagree(tmp_path):
    run = explore(tmp_path, exploring(DOUBLING, RIGHT))
    doubling, right = run.result.conjectures
    assert run.result.observations[4].case == (6,)
    assert (doubling.status, doubling.counterexample.observed) == ("falsified", 30)
    assert right.status == "certified"
    assert "At 6 it predicted 32" in run.model.asked("explore")[1].prompt


def test_prediction_is_journalled_first_and_a_surprise_stops_the_batch(tmp_path):
    run = explore(tmp_path, exploring(DOUBLING))
    notes = [event for event in read_events(run.folder) if isinstance(event, events.Noted)]
    order = [
        ("saw", *n.observations[0].case) if n.observations else ("said", *n.predictions[0].case)
        for n in notes[2:]
    ]
    assert order == [("said", 5), ("saw", 5), ("said", 6), ("saw", 6)]


@pytest.mark.parametrize("listing", ["[1, 2, 4, 8][n - 1]", "{1: 1, 2: 2, 3: 4, 4: 8}.get(n)"])
def test_conjecture_that_only_lists_the_table_is_never_certified(tmp_path, listing):
    assert explore(tmp_path, exploring(guess(listing))).result.conjectures[0].status != "certified"


def test_withdrawn_experiment_keeps_its_rows_and_falsifies_nothing(tmp_path):
    withdraw = {"notes": "Oops.", "withdraw": {"experiment": "E1", "reason": "Off by one."}}
    run = explore(tmp_path, [exploring(DOUBLING)[0], withdraw, DONE])
    assert [row.withdrawn for row in run.result.observations] == [True] * 6
    assert run.result.conjectures[0].status == "proposed"


def test_failing_script_goes_back_with_its_error_three_times(tmp_path):
    run = explore(tmp_path, {"notes": "Try.", "program": "1 / 0"})
    assert len(run.model.requests) == 4
    assert "ZeroDivisionError" in run.model.requests[1].prompt


def test_answer_is_tested_against_the_table_and_the_memory_outlasts_a_replan(tmp_path):
    def answering(conjecture):
        return plan("S1", answer=conjecture["claim"], prediction=conjecture | {"experiment": "E1"})

    replies = {
        "explore": exploring(DOUBLING),
        "plan": [answering(DOUBLING), answering(RIGHT)],
        "review S1": [objection("replan"), ACCEPT],
        "rule": {"action": "replan"},
    }
    run = solve(tmp_path, replies)
    assert "gives 32 on the case [6], where E1 observed 30" in run.model.asked("plan")[1].prompt
    for request in (run.model.asked("rule")[0], run.model.asked("plan")[2]):
        assert "The direction “2 ** (n - 1)”" in request.prompt
        assert "6 → 30" in request.prompt
    assert run.result.label == "reviewed", "a certified conjecture is no label of proof"


@pytest.mark.parametrize("experiment", ["E1", "E2"])
def test_answer_cannot_be_tested_against_a_withdrawn_table(tmp_path, experiment):
    first, done = exploring(DOUBLING)
    withdrawal = {"experiment": "E1", "reason": "Too few cases."}
    again = {"notes": "Again.", "withdraw": withdrawal, "experiment": EXPERIMENT | {"first": 6}}
    evading = plan("S1", answer="2 ** (n - 1)", prediction=DOUBLING | {"experiment": experiment})
    evading["withdraw"] = withdrawal | {"experiment": experiment}
    honest = plan("S1", answer=RIGHT["claim"], prediction=RIGHT | {"experiment": "E2"})
    run = solve(tmp_path, {"explore": [first, again, done], "plan": [evading, honest]})
    assert run.result.answer == RIGHT["claim"]
    assert f"{experiment} is withdrawn" in run.model.asked("plan")[1].prompt


def test_wrong_lean_definition_is_caught_by_the_table(tmp_path, checker):
    wrong = {"name": "d", "meaning": "divisors of n!", "lean": "def d (n : Nat) := 2 ^ n"}
    replies = {
        "explore": exploring(DOUBLING),
        "state_root": [
            {"statement": "d 7 = 64", "definitions": [wrong]},
            {"statement": "64 = d 7", "definitions": [wrong | {"tabulates": "E1"}]},
            {"statement": "d 7 + 0 = 64", "definitions": [wrong]},
        ],
        "plan": plan("S1"),
        "state_steps": statements(S1="1 < 2") | {"tabulates": {"d": "E1"}},
    }
    run = solve(tmp_path, replies, checker=checker)
    assert "the table has `d 1 = 1`, and Lean proves that false" in run.result.root.reason
    assert "d 7 = 64" in run.model.asked("explore")[0].prompt
    assert len(run.model.asked("back_translate", "root")) == 1


def test_only_a_program_that_the_pipeline_ran_makes_a_step_computed(tmp_path):
    replies = {
        "plan": plan(step("S1", tag="compute"), step("S2 S1", tag="compute")),
        "prove S1": [
            {"proof": "Run it.", "program": "oops"},
            {"proof": "Run.", "program": "print(6 * 7)"},
        ],
        "prove S2": {"proof": "I ran a program, and it printed True."},
        "review S1": [{"program": "print(41 + 1, 'again')"}, ACCEPT | {"output_settles": True}],
        "review S2": ACCEPT | {"output_settles": True},
    }
    run = solve(tmp_path, replies)
    assert (run.labels["S1"], run.labels["S2"]) == ("computed", "reviewed")
    assert "42 again" in run.model.asked("review", "S1")[1].prompt
    assert (run.folder / "code/002.txt").read_text() == "42\n"
