"""The search without Lean: every ruling and every limit, with a scripted model."""

import threading

import pytest

from pipeline.errors import UnavailableError
from pipeline.models.backend import Completion
from pipeline.models.config import Limits
from pipeline.proof.rulings import Consultation, Ruling, Trouble
from pipeline.solve.strategist import history
from tests.scripted import ACCEPT, Script, objection, plan, resume, solve, step

CHAIN = plan("S1", "S2 S1", "S3 S2")
DEFEND = {"response": "It does follow.", "stance": "defend"}
CONCEDE = {"response": "It is false.", "stance": "concede"}
STUCK = {"plan": CHAIN, "review S2": objection(), "respond": CONCEDE}


def test_without_formal_nothing_is_better_than_reviewed(tmp_path):
    run = solve(tmp_path, {"plan": plan("S1", "S2 S1", answer=7)})
    assert set(run.labels.values()) == {"reviewed"}
    assert run.result.answer == "7"
    assert not (run.folder / "Proof.lean").exists()
    assert (run.folder / "solution.md").read_text().startswith("# Verdict: [reviewed]")


def test_smooth_problem_of_eight_steps_takes_at_most_25_calls(tmp_path):
    run = solve(tmp_path, {"plan": plan("S1", *(f"S{n + 1} S{n}" for n in range(1, 8)))})
    assert run.result.label == "reviewed"
    assert run.result.usage.calls <= 25


def test_easy_problem_is_finished_while_exploring_and_still_checked(tmp_path):
    solution = plan(step("S1", proof="At sight."))
    run = solve(tmp_path, {"explore": {"notes": "Easy.", "solution": solution}})
    assert [r.key.purpose for r in run.model.requests] == ["explore", "review", "review", "assess"]
    assert run.result.label == "reviewed"


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (plan("S1 S2", "S2 S1"), "cycle"),
        (plan("S1 S9"), "S9, which is not a step"),
        (plan(*(f"S{n}" for n in range(1, 22))), "at most 20 steps"),
    ],
)
def test_faulty_plan_goes_back_to_the_reasoner(tmp_path, bad, complaint):
    run = solve(tmp_path, {"plan": [bad, CHAIN]})
    assert complaint in run.model.asked("plan")[1].prompt
    assert run.result.label == "reviewed"


def test_plan_that_does_not_add_up_is_found_before_any_step_is_paid_for(tmp_path):
    run = solve(tmp_path, {"plan": CHAIN, "review root": objection("replan")})
    assert not run.model.asked("prove")
    assert not run.result.label.accepted


def test_independent_steps_are_reviewed_at_once(tmp_path):
    both = threading.Barrier(2, timeout=30)

    def meet(request):
        both.wait()
        return ACCEPT

    run = solve(
        tmp_path, {"plan": plan("S1", "S2", "S3 S1 S2"), "review S1": meet, "review S2": meet}
    )
    assert run.result.label == "reviewed"


def test_defence_can_win_the_debate(tmp_path):
    run = solve(tmp_path, {"plan": CHAIN, "review S2": [objection(), ACCEPT], "respond": DEFEND})
    assert run.result.label == "reviewed"
    assert "It does follow." in run.model.asked("review", "S2")[1].prompt
    assert "It does follow." not in run.model.asked("review", "S3")[0].prompt


def test_mended_proof_replaces_the_old_one(tmp_path):
    mend = {"response": "True.", "stance": "mend", "proof": "A better proof."}
    run = solve(tmp_path, {"plan": CHAIN, "review S2": [objection(), ACCEPT], "respond": mend})
    assert "A better proof." in (run.folder / "solution.md").read_text()


def test_debate_ends_after_five_rounds_and_descendants_stay_open(tmp_path):
    run = solve(tmp_path, STUCK | {"respond": DEFEND, "rule": {"action": "abort"}})
    assert len(run.model.asked("review", "S2")) == 5
    assert run.labels == {"S1": "reviewed", "S2": "rejected", "S3": "open", "root": "open"}
    assert not run.model.asked("review", "S3")
    assert "S1 [reviewed] Claim S1." in (run.folder / "solution.md").read_text()
    assert run.result.first_failure == "S2"


def test_critical_error_does_not_stop_the_independent_parts(tmp_path):
    run = solve(tmp_path, STUCK | {"plan": plan("S2", "S1", "S3 S1 S2")})
    assert run.labels["S1"] == "reviewed"


def test_continue_retries_only_the_stuck_step_with_the_guidance(tmp_path):
    ruling = {"action": "continue", "guidance": "Use parity."}
    run = solve(tmp_path, STUCK | {"review S2": [objection(), ACCEPT], "rule": ruling})
    assert run.result.label == "reviewed"
    assert "Use parity." in run.model.asked("prove", "S2")[1].prompt
    assert len(run.model.asked("prove", "S1")) == 1


def test_trace_back_voids_only_the_descendants(tmp_path):
    first = plan("S1", "S2", "S3 S2", "S4 S1 S3")
    amended = plan(step("S2", claim="A weaker claim."), "S3 S2", "S4 S1 S3")
    replies = {
        "plan": [first, amended],
        "review S3": [objection("blame", blames="S2"), ACCEPT],
        "rule": {"action": "trace_back", "step": "S2"},
    }
    run = solve(tmp_path, replies)
    assert "blames S2" in run.model.asked("rule")[0].prompt
    assert [len(run.model.asked("prove", f"S{n}")) for n in (1, 2, 3)] == [1, 2, 2]
    assert run.steps["S2"].claim == "A weaker claim."
    assert (run.result.label, run.sample.number) == ("reviewed", 1)


def test_replan_archives_the_plan_and_holds_the_new_one_to_the_bans(tmp_path):
    bans = [{"kind": "answer", "text": "$\\frac{1}{2}$"}, {"kind": "direction", "text": "parity"}]
    replies = STUCK | {
        "plan": [CHAIN, plan("S5", answer="0.5"), plan("S6", answer=2), plan("S7", answer=3)],
        "screen": [{"violates": True, "analysis": "Parity again."}, {"violates": False}],
        "rule": {"action": "replan", "bans": bans},
    }
    run = solve(tmp_path, replies)
    last = run.model.asked("plan")[-1].prompt
    assert "is banned" in last
    assert "Parity again." in last
    assert (run.result.answer, len(run.sample.archive)) == ("3", 1)
    assert sorted(page.name for page in (run.folder / "steps").iterdir()) == ["S7.md", "root.md"]


@pytest.mark.parametrize(("action", "most"), [("continue", 3), ("trace_back", 5), ("replan", 3)])
def test_each_ruling_has_its_limit(tmp_path, action, most):
    run = solve(tmp_path, STUCK | {"rule": {"action": action, "step": "S1"}})
    assert len(run.sample.consultations) == most
    assert run.result.label == "open"


def test_with_no_ruling_left_the_strategist_is_not_called(tmp_path):
    run = solve(tmp_path, STUCK, max_continues=0, max_trace_backs=0, max_replans=0)
    assert not run.model.asked("rule")
    assert "used up" in run.result.reason


@pytest.mark.parametrize(
    ("replies", "told"),
    [
        ({"prove S2": Completion(fault="timeout")}, "ran out of time"),
        ({"prove S2": {"obstacle": "It fails at 0."}}, "It fails at 0."),
        ({"review S2": objection("replan")}, "proposes a new plan"),
        ({"review S2": "I cannot accept this step."}, "no usable reply"),
        ({"review S2": ACCEPT | {"delivers": False}}, "no usable reply"),
        ({"review S2": objection() | ACCEPT}, "no usable reply"),
        ({"assess": objection(finding={"step": "S2"})}, "It does not follow."),
    ],
)
def test_trouble_reaches_the_strategist_and_is_never_an_acceptance(tmp_path, replies, told):
    run = solve(tmp_path, {"plan": CHAIN, "rule": {"action": "abort"}} | replies)
    assert told in run.model.asked("rule")[0].prompt
    assert not run.labels["S2"].accepted
    assert run.result.label == "open"


def test_call_that_outlasts_its_time_is_a_stall(tmp_path):
    from pipeline.models.config import ModelChoice

    def hang(request):
        request.cancelled.wait(30)
        return ACCEPT

    setup = {"models": {"verifier": ModelChoice(timeout=0.2)}}
    run = solve(tmp_path, {"plan": CHAIN, "review root": hang}, setup=setup)
    assert "ran out of time" in run.result.root.reason


def test_partial_plan_ends_open_with_what_it_established(tmp_path):
    run = solve(tmp_path, {"plan": CHAIN | {"conclusion": None, "answer": 5}})
    assert run.labels == {"S1": "reviewed", "S2": "reviewed", "S3": "reviewed", "root": "open"}
    assert run.result.answer is None


def test_opening_analysis_hint_and_ban_on_code_reach_the_reasoner(tmp_path):
    opening = {"analysis": "Beware of patterns.", "without_code": True}
    run = solve(tmp_path, {"open": opening, "plan": CHAIN}, opening=True, hint="Think mod 4.")
    prompt = run.model.asked("explore")[0].prompt
    assert all(text in prompt for text in ("Beware of patterns.", "Think mod 4.", "No program can"))


def test_strategist_remembers_across_a_resume(tmp_path):
    replies = STUCK | {"rule": {"action": "continue", "guidance": "First advice."}}
    stopped = solve(tmp_path, replies, setup={"limits": Limits(max_calls=11)})
    assert len(stopped.sample.consultations) == 1
    run = resume(stopped.folder, STUCK | {"rule": {"action": "abort"}})
    speakers = [(m.speaker, "First advice." in m.text) for m in run.model.asked("rule")[0].messages]
    assert ("assistant", True) in speakers


def test_compaction_loses_no_failure_and_no_ban(tmp_path):
    from dataclasses import replace

    consultations = tuple(
        Consultation(
            plan=n,
            sketch="long " * 900,
            answer=None,
            troubles=(Trouble(kind="deadlock", step="S1", claim=f"claim{n}.", detail="x " * 4000),),
            ruling=Ruling(action="replan", bans=[{"kind": "direction", "text": f"ban{n}."}]),
        )
        for n in range(9)
    )
    sample = replace(solve(tmp_path, {"plan": CHAIN}).sample, consultations=consultations)
    text = "".join(message.text for message in history(sample, 0))
    assert len(text) < 12_000
    assert all(f"claim{n}." in text and f"ban{n}." in text for n in range(9))


def test_strategist_is_asked_again_more_briefly_after_an_overflow(tmp_path):
    run = solve(tmp_path, STUCK | {"rule": [Completion(fault="overflow"), {"action": "abort"}]})
    assert "gave up" in run.result.reason


def test_each_role_keeps_one_prompt_prefix(tmp_path):
    run = solve(tmp_path, STUCK | {"rule": {"action": "replan"}})
    prefixes = {(request.key.role, request.messages[0].text) for request in run.model.requests}
    assert len(prefixes) == 3


@pytest.mark.parametrize("limit", [{"max_calls": 4}, {"max_tokens": 2000}, {"max_time": 1e-9}])
def test_limit_stops_cleanly_and_resume_goes_on(tmp_path, limit):
    stopped = solve(tmp_path, {"plan": CHAIN}, setup={"limits": Limits(**limit)})
    assert next(iter(limit)).replace("_", "-") in stopped.result.reason
    assert (stopped.result.finished, stopped.result.label) == (False, "open")
    run = resume(stopped.folder, {"plan": CHAIN})
    assert (run.result.label, run.result.usage.calls) == ("reviewed", 10)


def test_cost_comes_from_the_configured_prices_and_can_be_capped(tmp_path):
    from pipeline.models.config import Config

    config = Config(prices={"scripted": {"input": 1000, "output": 2000}})
    run = solve(tmp_path, {"plan": CHAIN}, setup={"config": config, "limits": Limits(max_cost=1)})
    usage = run.result.usage
    assert usage.cost == pytest.approx(usage.input_tokens / 1000 + usage.output_tokens / 500)
    assert "--max-cost" in run.result.reason
    assert list(usage.roles) == ["reasoner"]


def test_model_that_only_talks_rubbish_costs_few_calls_and_can_be_replaced(tmp_path):
    model = Script({"explore": "lorem ipsum"})
    with pytest.raises(UnavailableError, match="no usable reply"):
        solve(tmp_path, model)
    assert len(model.requests) == 3
    assert resume(tmp_path / "run", {"plan": CHAIN}).result.label == "reviewed"


def test_samples_prefer_the_strongest_label(tmp_path):
    def review(request):
        return ACCEPT if request.key.sample == 1 else objection("replan")

    def planned(request):
        return plan("S1", answer=request.key.sample)

    run = solve(tmp_path, {"plan": planned, "review": review}, samples=3)
    assert (run.result.label, run.result.answer) == ("reviewed", "1")
