"""What follows when the engine disproves a statement. Scripted model, real Lean."""

import pytest

from pipeline import engine
from pipeline.lean.check.obligation import Verdict
from pipeline.solve.run_audit import audit_run
from tests.scripted import ACCEPT, objection, plan, solve, statements, step

LEAST = "Find the least n with n² > 50."
FIND = {"answer_type": "ℕ", "statement": "50 < answer * answer ∧ ∀ n < answer, n * n ≤ 50"}


def test_wrong_constant_is_refuted_and_banned_and_a_replan_gets_it_right(tmp_path, checker):
    replies = {
        "state_root": FIND,
        "plan": [
            plan("S1", "S2", "S3 S1 S2", answer=7),
            plan("S4 S1", answer="$7$"),
            plan("S4 S1", answer=8),
        ],
        "state_steps": [
            statements(S1="∀ n < 7, n * n ≤ 50", S2="50 < 7 * 7", S3="7 < 8") | {"answer": "7"},
            statements(S4="50 < 8 * 8") | {"answer": "8"},
        ],
        "rule": [
            {"action": "continue", "guidance": "Lean must be wrong."},
            {"action": "replan", "bans": [{"kind": "direction", "text": "50 < 49"}]},
        ],
    }
    run = solve(tmp_path, replies, LEAST, checker, engine_seconds=20)
    assert (run.result.label, run.result.answer) == ("verified", "8")
    assert "S2 [refuted]" in run.model.asked("rule")[0].prompt
    assert "root [open]" in run.model.asked("rule")[0].prompt
    assert "must now be one of" in run.model.asked("rule")[1].prompt
    assert "is banned: Lean refuted it" in run.model.asked("plan")[2].prompt
    assert {request.key.plan for request in run.model.asked("prove")} == {2}
    assert run.labels["S1"] == "verified", "the lemma is kept, with its proof"
    assert "Step S1" not in run.model.asked("state_steps")[1].prompt


def test_true_claim_refuted_for_a_dropped_word_blames_the_translation(tmp_path, checker):
    replies = {
        "state_root": [
            {"statement": "∀ n : ℕ, 1 ≤ 2 * n"},
            {"statement": "∀ n : ℕ, 0 < n → 1 ≤ 2 * n"},
        ],
        "plan": plan("S1"),
        "state_steps": [
            statements(S1="∀ n : ℕ, n < 2 * n"),
            statements(S1="∀ n : ℕ, 0 < n → n < 2 * n"),
        ],
        "blame": {"at_fault": "translation", "analysis": "It dropped positive."},
    }
    run = solve(tmp_path, replies, checker=checker, engine_seconds=20)
    assert "n = 0" in run.model.asked("blame", "S1")[0].prompt
    assert "It dropped positive." in run.model.asked("state_root")[1].prompt
    assert "It dropped positive." in run.model.asked("state_steps")[1].prompt
    assert run.labels == {"S1": "verified", "root": "verified"}


def test_counterexample_stands_while_no_judge_blames_the_translation(tmp_path, checker):
    replies = {
        "state_root": {"notes": "It can't be stated."},
        "plan": plan("S1"),
        "state_steps": statements(S1="∀ n : ℕ, n < 2 * n"),
        "blame": "Hard to say.",
    }
    run = solve(tmp_path, replies, checker=checker, engine_seconds=20)
    assert run.labels == {"S1": "refuted", "root": "open"}
    assert "No judge has said" in run.steps["S1"].reason


def test_geometry_needs_a_figure_and_reports_added_conditions(tmp_path, checker):
    root = {
        "statement": "∀ a b m : ℝ, a ≠ b → m = (a + b) / 2 → m - a = b - m",
        "geometry": True,
        "added_conditions": ["A and B are distinct"],
    }
    replies = {"state_root": root, "plan": plan("S1"), "state_steps": statements(S1="1 < 2")}
    run = solve(tmp_path, replies, checker=checker, engine_seconds=20)
    assert run.result.label == "verified"
    assert "m = " in run.sample.root.instance
    assert "A and B are distinct" in " ".join(run.result.trusted)


@pytest.mark.parametrize(("far", "is_locked"), [(5, True), (-5, False)])
def test_figure_of_points_is_proved_by_the_formaliser(tmp_path, checker, far, is_locked):
    points = f"∀ A B : EuclideanSpace ℝ (Fin 2), dist A B = {far} → dist B A ^ 2 = 25"
    drawn = "by intro h; apply h !₂[0, 0] !₂[3, 4]; rw [EuclideanSpace.dist_two]; norm_num"
    replies = {
        "state_root": {"statement": points, "geometry": True},
        "formaliser.prove figure_0_0": {"proof": drawn},
        "plan": plan("S1"),
        "state_steps": statements(S1="1 < 2"),
    }
    root = solve(tmp_path, replies, checker=checker, engine_seconds=2).sample.root
    assert bool(root) == is_locked
    assert not root or drawn in root.instance


WRITTEN = "# Proof\nWe have 2 < 3. Also n < 2n always.\n\nPlainly 3 < 4.\nSo it holds."
SPLIT = {
    "steps": [step("S1", passages=[2]), step("S2", passages=[3]), step("S3 S1", passages=[4])],
    "conclusion": {"passages": [5], "depends_on": ["S3"]},
    "remarks": [1],
}


def verify(tmp_path, checker, s2, **more):
    replies = {
        "state_root": {"statement": "2 < 4"},
        "split": [SPLIT | {"remarks": []}, SPLIT],
        "state_steps": statements(S1="2 < 3", S2=s2, S3="3 < 4"),
    }
    task = {"command": "verify", "solution": WRITTEN}
    return solve(tmp_path, replies | more, checker=checker, task=task, engine_seconds=20)


def test_true_conclusion_does_not_excuse_a_false_step(tmp_path, checker):
    run = verify(tmp_path, checker, "∀ n : ℕ, n < 2 * n")
    assert "passages [1] are in no step" in run.model.asked("split")[1].prompt
    assert (run.result.label, run.result.claim_holds) == ("refuted", True)
    assert (run.result.first_failure, run.steps["S2"].lines) == ("S2", (2,))
    assert run.steps["S2"].counterexample == "n = 0"
    assert "S2_refuted" in [theorem.name for theorem in audit_run(run.folder, checker).theorems]


def test_gap_that_lean_fills_is_shown_and_nothing_is_mended(tmp_path, checker):
    run = verify(tmp_path, checker, "1 < 2", **{"review S3": [objection(severity="gap"), ACCEPT]})
    assert (run.result.label, run.steps["S3"].gap_filled) == ("verified", True)
    assert not run.model.asked("respond")
    assert run.sample.dag.nodes["S3"].argument.prose == "Plainly 3 < 4."


def test_false_line_in_the_proof_of_a_true_claim_fails_it(tmp_path, checker):
    run = verify(tmp_path, checker, "1 < 2", **{"review S1": objection()})
    assert (run.result.label, run.result.first_failure) == ("rejected", "S1")


def test_engine_searches_never_outnumber_the_workers(tmp_path, checker, monkeypatch):
    """Otherwise their wall-clock budgets run out in the queue, and easy steps go unproved."""
    real, running, most = engine.attempt, [], []

    def counted(*arguments, **limits):
        running.append(None)
        most.append(len(running))
        try:
            return real(*arguments, **limits)
        finally:
            running.pop()

    monkeypatch.setattr(engine, "attempt", counted)
    replies = {
        "state_root": {"statement": "0 < 9"},
        "plan": plan(*(f"S{n}" for n in range(1, 7))),
        "state_steps": statements(**{f"S{n}": f"0 < {n}" for n in range(1, 7)}),
    }
    run = solve(tmp_path, replies, checker=checker, engine_seconds=20)
    assert set(run.labels.values()) == {"verified"}
    assert max(most) <= checker.jobs


def test_engine_frees_a_conditional_step_from_its_unproved_parent(tmp_path, checker, monkeypatch):
    real = engine.attempt

    def only_when_patient(checker, obligation, seconds, backstop):
        able = seconds > 60 and obligation.statement == "0 < 2"
        return real(checker, obligation, seconds) if able else Verdict(status="failed")

    monkeypatch.setattr(engine, "attempt", only_when_patient)
    replies = {
        "state_root": {"statement": "0 < 2"},
        "plan": plan("S1"),
        "state_steps": statements(S1="1 < 2"),
        "formaliser.prove root": {"proof": "Nat.lt_of_succ_lt S1"},
    }
    run = solve(tmp_path, replies, checker=checker, engine_seconds=10)
    assert run.labels == {"S1": "reviewed", "root": "verified"}


def test_true_claim_and_false_argument_are_told_apart(tmp_path, checker):
    run = verify(tmp_path, checker, "∀ n : ℕ, n < 2 * n")
    assert run.result.claim_holds is True
    assert "The claim is true" in run.result.verdict
    assert "The argument does not show it" in run.result.verdict


def test_rejection_names_the_verifier_as_still_to_trust(tmp_path, checker):
    run = verify(tmp_path, checker, "1 < 2", **{"review S1": objection()})
    assert "The LLM Verifier's objection to S1." in run.result.trusted


def test_claim_that_was_cut_wrongly_from_its_author_is_open_not_refuted(tmp_path, checker):
    run = verify(tmp_path, checker, "∀ n : ℕ, n < 2 * n", blame={"at_fault": "split"})
    assert "Also n < 2n always." in run.model.asked("blame")[0].prompt
    assert (run.result.label, run.labels["S2"]) == ("open", "open")
    assert [each.at_fault for each in run.result.refutations] == ["split"]


def test_review_in_one_sample_does_not_overrule_a_refutation_in_another(tmp_path, checker):
    def state_root(request):
        return {"statement": "∀ n : ℕ, n < n * n"} if request.key.sample else {"notes": "No."}

    replies = {"state_root": state_root, "plan": plan("S1"), "state_steps": statements(S1="1 < 2")}
    run = solve(tmp_path, replies, checker=checker, engine_seconds=20, samples=2)
    assert run.result.label == "refuted"


def test_proof_beside_a_refuted_step_is_not_called_whole(tmp_path, checker):
    replies = {
        "state_root": {"statement": "∀ n : ℕ, n ≤ 2 * n"},
        "plan": plan("S1"),
        "state_steps": statements(S1="∀ n : ℕ, n < 2 * n"),
    }
    run = solve(tmp_path, replies, checker=checker, engine_seconds=20)
    assert run.labels == {"S1": "refuted", "root": "verified"}
    assert "does without S1 (refuted)" in run.result.verdict


def test_refutation_from_the_long_try_is_kept(tmp_path, checker, monkeypatch):
    real = engine.attempt

    def only_when_patient(checker, obligation, seconds, backstop):
        return real(checker, obligation, seconds) if seconds > 60 else Verdict(status="failed")

    monkeypatch.setattr(engine, "attempt", only_when_patient)
    replies = {
        "state_root": {"notes": "It can't be stated."},
        "plan": plan("S1"),
        "state_steps": statements(S1="∀ n : ℕ, n < 2 * n"),
    }
    run = solve(tmp_path, replies, checker=checker, engine_seconds=10)
    assert run.labels == {"S1": "refuted", "root": "open"}
