"""The proving loop, on real Lean. The scripted model shows control flow, never solving power."""

import json
import re
import threading

import pytest

from pipeline.models.backend import Completion, Pause
from pipeline.models.config import ModelChoice
from pipeline.runs.journal import load
from pipeline.runs.settings import Role
from pipeline.solve.run_audit import audit_run
from tests.scripted import Script, plan, resume, solve, statements


def fence(text, info="lean"):
    return f"```{info}\n{text}\n```"


def goal_of(request):
    return re.search(r"theorem goal(.*?) :=\n  by sorry", request.prompt, re.DOTALL)[1]


def by_goal(table):
    """Replies by a piece of the goal's conclusion. A list is used up one reply at a time."""
    table = {
        part: list(reply) if isinstance(reply, list) else [reply] for part, reply in table.items()
    }

    def reply(request):
        replies = next(each for part, each in table.items() if goal_of(request).endswith(part))
        return replies.pop(0) if len(replies) > 1 else replies[0]

    return reply


def replies_for(prove, **steps):
    return {
        "state_root": {"statement": "2 < 3"},
        "plan": plan(*steps),
        "state_steps": statements(**steps),
        "formaliser.prove root": fence("by decide"),
        "formaliser.prove": by_goal(prove) if isinstance(prove, dict) else prove,
    }


def proof_calls(run):
    return [each for each in run.model.asked("formaliser.prove") if each.key.step != "root"]


def via(claim):
    return fence(f"by\n  intro n\n  have h : {claim} := by sorry\n  omega")


STEP = "∀ n : ℕ, n < n + 4"
THREE_DEEP = {
    "n + 4": via("n < n + 3"),
    "n + 3": via("n < n + 2"),
    "n + 2": via("n < n + 1"),
    "n + 1": fence("by intros; omega"),
}


def test_decomposition_three_deep_stands_in_the_proof_file_and_the_report(tmp_path, checker):
    run = solve(tmp_path, replies_for(THREE_DEEP, S1=STEP), checker=checker)
    lemmas = run.steps["S1"].lemmas
    assert (run.labels["S1"], len(proof_calls(run))) == ("verified", 4)
    assert [(each.depth, each.status) for each in lemmas] == [(n, "proved") for n in (1, 2, 3)]
    for view in ("Proof.lean", "report.html", "steps/S1.md"):
        assert lemmas[2].name in (run.folder / view).read_text()
    assert audit_run(run.folder, checker).ok


@pytest.mark.parametrize(
    ("settings", "most"), [({"max_depth": 2}, 24), ({"proof_calls": 3}, 3), ({"holes": False}, 4)]
)
def test_depth_and_budget_bound_the_search(tmp_path, checker, settings, most):
    run = solve(tmp_path, replies_for(THREE_DEEP, S1=STEP), checker=checker, **settings)
    assert run.labels["S1"] == "reviewed"
    assert len(proof_calls(run)) <= most


class Killed(Script):
    """Stops the run in place of its `fatal`th call for a Lean proof."""

    def __init__(self, replies, fatal):
        super().__init__(replies)
        self.fatal = fatal

    def complete(self, request):
        if request.key.role == "formaliser" and request.key.purpose == "prove":
            self.fatal -= 1
            if self.fatal < 0:
                raise Pause("killed")
        return super().complete(request)


@pytest.mark.parametrize("fatal", [2, 3, 4])
def test_run_that_is_stopped_before_any_lemma_repeats_no_call(tmp_path, checker, fatal):
    first = solve(tmp_path, Killed(replies_for(THREE_DEEP, S1=STEP), fatal), checker=checker)
    assert not first.result.finished
    second = resume(first.folder, replies_for(THREE_DEEP, S1=STEP), checker)
    assert second.labels["S1"] == "verified"
    assert len(proof_calls(first)) + len(proof_calls(second)) == 4


def test_journal_that_is_cut_at_any_stage_resumes_with_only_the_lost_calls(tmp_path, checker):
    whole = solve(tmp_path, replies_for(THREE_DEEP, S1=STEP), checker=checker)
    lines = (whole.folder / "journal.jsonl").read_text().splitlines(keepends=True)
    kinds = [json.loads(line)["event"] for line in lines]
    for cut in (kinds.index("lemma_raised"), kinds.index("lemma_proved")):
        for kept in (cut, cut + 1):
            (folder := tmp_path / f"cut{kept}").mkdir()
            (folder / "journal.jsonl").write_text("".join(lines[:kept]))
            run = resume(folder, replies_for(THREE_DEEP, S1=STEP), checker)
            assert run.labels["S1"] == "verified"
            assert run.result.usage.calls == whole.result.usage.calls


def test_false_lemma_goes_back_to_its_author_with_the_counterexample(tmp_path, checker):
    step = "∀ f : ℕ → ℕ, (∀ n, f (f n) < f (n + 1)) → ∀ n, f n = n"
    wrong = "by\n  have all : ∀ n : ℕ, n < 2 * n := by sorry\n  exact absurd (all 0) (by decide)"
    replies = replies_for(lambda _: fence(wrong), S1=step)
    run = solve(tmp_path, replies, checker=checker, engine_seconds=0.5, repair_rounds=1)
    assert [call.key.step for call in proof_calls(run)] == ["S1", "S1"]
    assert "Counterexample: n = 0" in proof_calls(run)[1].prompt
    assert run.labels["S1"] == "reviewed", "a false lemma says nothing against its step"


def test_model_may_disprove_a_lemma_and_a_step(tmp_path, checker):
    disproof = fence("fun h => absurd (h 0) (by decide)", "lean disproof")
    prove = {"n < 3 * n": [via("n < 2 * n"), disproof], "n < 2 * n": disproof}
    replies = replies_for(prove, S1="∀ n : ℕ, n < 3 * n") | {"rule": {"action": "abort"}}
    run = solve(tmp_path, replies, checker=checker)
    assert "this part is false" in proof_calls(run)[2].prompt
    assert (run.labels["S1"], run.steps["S1"].lemmas[0].status) == ("refuted", "false")


@pytest.mark.parametrize(
    "circular",
    [
        "by intro a b h k; sorry",
        "by\n  have key : ∀ y x : ℕ, 0 < y → x < y → x ≤ y := by sorry\n"
        "  exact fun a b h k => key b a k h",
    ],
)
def test_lemma_that_is_its_parent_over_again_is_refused(tmp_path, checker, circular):
    prove = {"a ≤ b": [fence(circular), fence("by intros; omega")]}
    run = solve(
        tmp_path, replies_for(prove, S1="∀ a b : ℕ, a < b → 0 < b → a ≤ b"), checker=checker
    )
    assert [call.key.step for call in proof_calls(run)] == ["S1", "S1"]
    assert "the goal over again" in proof_calls(run)[1].prompt


def test_lemma_that_two_steps_need_is_proved_once(tmp_path, checker):
    other = "by\n  intro m\n  have : m < m + 1 := sorry\n  omega"
    prove = {"n + 4": via("n < n + 1"), "m + 5": fence(other), " + 1": fence("by intros; omega")}
    replies = replies_for(prove, S1=STEP, S2="∀ m : ℕ, m < m + 5")
    replies["plan"]["conclusion"]["depends_on"] = ["S1", "S2"]
    run = solve(tmp_path, replies, checker=checker)
    assert (run.labels["S1"], run.labels["S2"], len(proof_calls(run))) == ("verified",) * 2 + (3,)
    assert run.steps["S1"].lemmas[0].name == run.steps["S2"].lemmas[0].name


def test_part_that_fails_becomes_a_lemma_that_rests_only_on_the_parents_it_uses(tmp_path, checker):
    broken = "by\n  intro n\n  have h : n < n + 1 := no_such_lemma n\n  omega"
    prove = {
        "n + 4": fence(broken),
        "n + 1": fence("Nat.lt_succ_self"),
        "1 < 2": fence("No.", "lacks"),
    }
    replies = replies_for(prove, S1="1 < 2", S2=STEP) | {"plan": plan("S1", "S2 S1")}
    run = solve(tmp_path, replies, checker=checker)
    assert (run.labels["S1"], run.labels["S2"]) == ("reviewed", "verified")


def test_contradiction_that_a_lemma_finds_does_not_verify_the_statement(tmp_path, checker):
    hidden = "by\n  intro f h\n  have := h 0\n  sorry"
    prove = {"= 7": [fence(hidden), fence("by intro f h k; simp at k")]}
    replies = replies_for(prove, S1="∀ f : ℕ → ℕ, (∀ n, f (f n) + 1 = n * f n) → f 3 = 7")
    run = solve(tmp_path, replies, checker=checker)
    assert run.labels["S1"] != "verified"
    assert "contradict" in run.steps["S1"].reason


def test_search_is_answered_and_notes_are_kept_after_a_stable_prefix(tmp_path, checker):
    asking = "Try the gcd.\n" + fence("Nat.gcd _ _ ∣ _", "search")
    prove = {"n + 4": [asking, fence("by intros; omega")]}
    first, second = proof_calls(
        solve(tmp_path, replies_for(prove, S1=STEP), checker=checker, repair_rounds=0)
    )
    assert "Nat.gcd_dvd_left" in second.prompt and "Try the gcd." in second.prompt
    assert second.prompt.startswith(first.prompt.partition("# Lemmas found")[0])


def test_search_that_comes_with_a_hole_is_answered_in_its_lemma(tmp_path, checker):
    holed = fence("by intro n; have : n < n + 1 := sorry\n   omega")
    prove = {
        "n + 4": holed + "\n" + fence("Nat.gcd _ _ ∣ _", "search"),
        "n + 1": fence("by intros; omega"),
    }
    _, lemma = proof_calls(solve(tmp_path, replies_for(prove, S1=STEP), checker=checker))
    assert "Nat.gcd_dvd_left" in lemma.prompt


def test_prover_samples_side_by_side_and_only_the_locked_statement_counts(tmp_path, checker):
    all_asked = threading.Barrier(3, timeout=60)

    def reply(request):
        all_asked.wait()
        index = request.key.attempt[2] if len(request.key.attempt) == 4 else 0
        if index == 2:
            request.cancelled.wait(60)
            return Completion(fault="truncated")
        claim = ["True := trivial", "∀ n : ℕ, n < n + 4 := by intros; omega"][index]
        return "A plan.\n" + fence(f"import Mathlib\n\ntheorem goal : {claim}", "lean4")

    models = {Role.REASONER: ModelChoice(model="none"), Role.PROVER: ModelChoice(model="own")}
    model = Script({"prover.prove": reply})
    model.name = "none"
    problem = fence(f"theorem t : {STEP} := by sorry")
    settings = {"prover_samples": 3, "prover_template": "Prove it: {code}"}
    run = solve(tmp_path, model, problem, checker, {"models": models}, **settings)
    assert (run.result.label, len(model.requests)) == ("verified", 3)
    assert model.requests[0].prompt.startswith("Prove it: import Mathlib")
    assert "intros; omega" in (run.folder / "Proof.lean").read_text()


def resting_on(prove):
    replies = replies_for(prove, S1=STEP)
    return replies | {"formaliser.prove root": fence("by have := S1 0; omega")}


def test_required_label_spends_the_rest_of_the_budget_on_what_holds_it_back(tmp_path, checker):
    prove = {"n + 4": [*[fence("rfl")] * 5, fence("by intros; omega")]}
    run = solve(tmp_path, resting_on(prove), checker=checker)
    assert (run.result.label, len(proof_calls(run))) == ("conditional", 4)
    late = {"n + 4": [fence("rfl"), fence("by intros; omega")]}
    again = resume(run.folder, resting_on(late), checker, require="verified")
    assert (again.result.label, len(proof_calls(again))) == ("verified", 2)
    assert load(run.folder).settings.require == "verified"


def test_step_that_lean_did_not_take_goes_to_the_strategist(tmp_path, checker):
    replies = resting_on({"n + 4": fence("It needs more.", "lacks")}) | {
        "rule": {"action": "abort"}
    }
    run = solve(tmp_path, replies, checker=checker, require="verified")
    assert "It needs more." in run.model.asked("rule")[0].prompt
    assert (run.result.label, run.result.reason) == ("conditional", "The Meta-Strategist gave up.")


def test_a_lemma_whose_helpers_leave_a_section_open_goes_back_to_its_author(tmp_path, checker):
    helpers = "theorem up (n : ℕ) : n < n + 1 := by omega"
    replies = [{"helpers": each, "proof": "up"} for each in (f"section\n{helpers}", helpers)]
    table = {"n + 4": via("n < n + 1"), "n + 1": replies}
    run = solve(tmp_path, replies_for(table, S1=STEP), checker=checker)
    assert run.labels["S1"] == "verified"
    assert "close each `namespace` and `section`" in proof_calls(run)[-1].prompt
