"""A problem that asks for an answer is verified only with the one answer that Lean checked."""

import pytest

from tests.scripted import plan, solve, statements


def finding(tmp_path, checker, kind, condition, answer, proof):
    replies = {
        "state_root": {"answer_type": kind, "statement": condition},
        "plan": plan("S1", answer=answer),
        "state_steps": statements(S1="1 < 2") | {"answer": answer},
        "formaliser.prove S1": {"proof": "by decide"},
        "formaliser.prove root": {"proof": proof},
    }
    return solve(tmp_path, replies, checker=checker, repair_rounds=0)


@pytest.mark.parametrize(
    ("kind", "condition"),
    [
        ("Set ℤ", "∀ n : ℤ, n < 0 → (n * n = 9 ↔ n ∈ answer)"),
        ("Set ℕ", "∀ n : ℕ, n * n = 9 → n ∈ answer"),
        ("ℕ", "∀ n : ℕ, answer ≤ n * n + 3"),
        ("ℕ", "answer * 0 = 0"),
        ("ℕ", "3 = answer ∨ 4 = answer"),
        ("ℕ → ℕ", "∀ n : ℕ, 0 < n → n + n = answer n"),
    ],
)
def test_condition_that_two_answers_can_meet_is_refused(tmp_path, checker, kind, condition):
    run = finding(tmp_path, checker, kind, condition, "3", "by intros; omega")
    assert run.result.label == "reviewed"
    assert "more than one answer could meet it" in run.result.root.reason


def test_answer_that_repeats_the_condition_is_refused(tmp_path, checker):
    shape = "∃ a b : ℤ, n = a * a + 3 * b * b"
    condition, answer = f"∀ n : ℤ, ({shape}) ↔ n ∈ answer", f"{{n | {shape}}}"
    run = finding(tmp_path, checker, "Set ℤ", condition, answer, "fun _ => Iff.rfl")
    assert (run.result.label, run.result.root.statement) == ("reviewed", None)


def test_answer_is_not_shown_as_a_fraction_that_lean_rounded(tmp_path, checker):
    run = finding(tmp_path, checker, "ℕ", "2 + 2 = answer", "9 / 2", "rfl")
    assert (run.result.label, run.result.root.statement) == ("reviewed", None)
    assert "division in ℕ" in run.result.root.reason


PARITY = "∀ f : ℕ → ℕ, (∀ n, f (f n + 40) = 2 * f n + 1) → (∀ n, f n % 2 = 0) → f 3 = answer"


@pytest.mark.parametrize(
    "proof",
    [
        "by intro f h even; exfalso; have := h 0; have := even (f 0 + 40); omega",
        "by intro f h even; have := h 0; have := even (f 0 + 40); omega",
    ],
)
def test_no_answer_is_verified_from_hypotheses_that_contradict(tmp_path, checker, proof):
    run = finding(tmp_path, checker, "ℕ", PARITY, "1999", proof)
    assert run.result.label == "reviewed"
    assert "contradict each other" in run.result.root.reason


def test_hypotheses_that_were_not_shown_to_be_satisfiable_are_still_to_trust(tmp_path, checker):
    condition = "∀ f : ℕ → ℕ, Function.Injective f → f 0 = 5 → f 0 + 1 = answer"
    run = finding(tmp_path, checker, "ℕ", condition, "6", "by intro f _ h; omega")
    assert (run.result.label, run.result.answer) == ("verified", "6")
    assert "hypotheses can be met" in " ".join(run.result.trusted)
