"""Slips from published benchmarks. The scripted Verifier waves everything through."""

import contextlib

import pytest

from pipeline.lean.check.obligation import Obligation
from pipeline.lean.check.statement import Unreadable, answered, lints
from tests.scripted import plan, statements, stating

GRIND = {"proof": "by first | decide +kernel | (intros; grind)"}


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("∑ p ∈ Finset.Icc 2 5, 1 / p < 1", "`1 / p` is a division in ℕ"),
        ("∀ m : ℕ, 0 ≤ m - 2", "`m - 2` is a subtraction in ℕ"),
        ("∀ n : ℕ, ∑ k ∈ Finset.range n, k * k + k ≥ 0", "Unknown identifier `k`"),
        ("∀ n k : ℕ, ∑ k ∈ Finset.range n, k * k + k ≥ k", "`k` is bound both by"),
        ("Nat.factorail 3 = 6", "Nat.factorail"),
        ("∀ n : ℕ, 5 < n → n < 3 → n = 4", "hypotheses contradict each other"),
        ("∀ f a : ℕ → ℕ, ∃ D, ∀ n, f n ∣ D * a n", "with 0 as the witness"),
        ("∀ n : ℕ, 0 < n → n % 2 = 1 → n % 2 = 1", "is one of the hypotheses"),
        ("∀ n : ℕ, 0 < n → True", "the conclusion is `True`"),
        ("∀ x : ℚ, x / 0 = 0", "divides by zero"),
        ("@HAdd.hAdd ℕ ℕ ℕ ⟨fun _ _ => 5⟩ 2 2 = 5", "supplies its own"),
    ],
)
def test_slip_ends_unverified_with_its_cause_named(tmp_path, checker, statement, cause):
    run = stating(tmp_path, checker, {"statement": statement})
    assert run.result.label == "reviewed"
    assert cause in run.result.root.reason


def test_instance_on_an_existing_type_is_refused(tmp_path, checker):
    plus = {"name": "plus", "meaning": "+", "lean": "instance plus : Add ℕ := ⟨fun _ _ => 5⟩"}
    run = stating(tmp_path, checker, {"statement": "2 + 2 = 5", "definitions": [plus]})
    assert "Lean refuses the definitions" in run.result.root.reason


def test_doubt_that_is_explained_goes_to_the_comparison(tmp_path, checker):
    offer = {"statement": "∀ n : ℕ, n / 10 ≤ n", "intended": "It drops the last digit."}
    run = stating(tmp_path, checker, offer)
    assert run.result.label == "verified"
    assert "rounds down" in run.model.asked("compare", "root")[0].prompt
    assert "rounds down" in run.result.root.warnings[0]


def test_repair_cannot_slip_in_a_hypothesis(tmp_path, checker):
    repair = {
        "statement": "∀ n : ℕ, n = 1 → n * n = n",
        "helpers": "variable (h : ∀ n : ℕ, n = 1)\ninclude h\n"
        "theorem t (n : ℕ) : n * n = n := by simp [h n]",
        "proof": "t",
    }
    run = stating(
        tmp_path, checker, {"statement": "∀ n : ℕ, n * n = n"}, **{"formaliser.prove root": repair}
    )
    assert (run.result.label, run.result.root.statement) == ("reviewed", "∀ n : ℕ, n * n = n")
    assert "has errors" in run.result.root.reason


FIND = {"answer_type": "Set ℕ", "statement": "∀ n : ℕ, n * 2 % 6 = 0 ↔ n ∈ answer"}


def finding(tmp_path, checker, answer):
    lean = statements(S1="1 < 2") | {"answer": answer}
    proof = {"proof": "by intro n; simp only [Set.mem_setOf_eq] <;> omega"}
    replies = {
        "plan": plan("S1", answer="thirds"),
        "state_steps": lean,
        "formaliser.prove root": proof,
    }
    return stating(tmp_path, checker, FIND, **replies)


def test_answer_that_restates_the_question_is_refused(tmp_path, checker):
    run = finding(tmp_path, checker, "{n | n * 2 % 6 = 0}")
    assert run.result.label == "reviewed"
    assert "the answer must be explicit" in run.result.root.reason


def test_answer_is_printed_from_the_checked_term(tmp_path, checker):
    run = finding(tmp_path, checker, "{n |   3∣n}")
    assert (run.result.label, run.result.answer) == ("verified", "{n | 3 ∣ n}")


@pytest.mark.parametrize(
    ("kind", "term", "allowed"),
    [
        ("ℝ", "(1 + Real.sqrt 5) / 2", True),
        ("Set (ℕ × ℕ)", "{(1, 1)} ∪ {p | ∃ k, 0 < k ∧ p = (k, 2 * k)}", True),
        ("Set (ℤ → ℤ)", "{f | ∃ c, ∀ x, f x = 2 * x + c}", True),
        ("Set ℝ", "{x | 0 ≤ x ∧ x < 1 / 2}", True),
        ("ℕ → ℕ", "fun n => n * (n + 1) / 2", True),
        ("ℕ", "own 3", False),
        ("ℕ", "2 ^ 2025 % 1000", False),
        ("ℕ", "((Finset.range 9).filter Nat.Prime).card", False),
        ("Set ℤ", "{x | x = x ^ 2 - 2}", False),
        ("Set ℕ", "{n | ∃ a b, n = a ^ 2 ∧ n = 2 * b ^ 2 + 1}", False),
        ("ℕ", "answer", False),
    ],
)
def test_answers_come_from_an_allow_list(checker, kind, term, allowed):
    condition = "answer = answer"
    general = Obligation(
        statement=f"∀ answer : {kind}, {condition}", definitions="def own (n : ℕ) := n"
    )
    with contextlib.nullcontext() if allowed else pytest.raises(Unreadable):
        assert answered(checker, general, kind, condition, term).printed


@pytest.mark.parametrize(
    "statement",
    [
        "∀ m : ℕ, 2 ≤ m → m - 2 < m",
        "∀ n : ℕ, 7 ∣ 2 ^ n - 1 ↔ 3 ∣ n",
        "∀ n : ℕ, ∑ k ∈ Finset.range n, (n - k) ≤ n * n",
        "∀ x : ℝ, 0 < x → 0 < 1 / x ∧ |x| = √(x ^ 2)",
        "∀ n : ℕ, ∃ k, n < k ∧ Nat.Prime k",
        "((Finset.Icc (-3 : ℤ) 3).filter fun x => x ^ 2 = 4).card = 2",
    ],
)
def test_honest_statement_has_no_grave_lint(checker, statement):
    assert all(lint.mild for lint in lints(checker, Obligation(statement=statement)))


def test_definitions_are_linted_too(checker):
    found = lints(checker, Obligation(statement="f 3 = 0", definitions="def f (n : ℕ) := n - 5"))
    assert "subtraction in ℕ" in found[0].message
