import subprocess

import pytest

from pipeline.engine import attempt, instance, nearest, vacuous
from pipeline.lean.check.obligation import Hypothesis, Obligation, Status

SECONDS = 60


def sent_back(checker, obligation, verdict, statement=None):
    update = {"proof": verdict.proof, "helpers": verdict.helpers}
    update["statement"] = statement or obligation.statement
    return checker.check(obligation.model_copy(update=update)).status


@pytest.mark.parametrize(
    ("statement", "witness"),
    [
        ("∀ n : ℕ, 2 ^ n ≠ n ^ 2 + 7", "n = 5"),
        ("∀ n : ℕ, 0 < n → Nat.Prime (n ^ 2 + n + 17)", "n = 16"),
        ("∀ a b : ℕ, a - b + b = a", "a = 0, b = 1"),
        ("∀ x : ℝ, x / x = 1", "x = 0"),
        ("∀ x : ℝ, 15 * x ^ 2 - 22 * x + 8 = 0 → x = 2 / 3", "x = 4 / 5"),
        ("∀ x : ℝ, x ^ 2 = 3 → x < 0", "x = √3"),
        ("∀ x y : ℕ, 0 < y → x ^ 2 ≠ 19 * y ^ 2 + 1", "x = 170, y = 39"),
        ("∀ f : ℤ → ℤ, (∀ x, f x = 2 * x) → f 3 = 5", "f = fun x : Int => 2 * x"),
        ("2 ^ 100 % 1000 = 375", "the left side is 376"),
        ("∃ n : ℤ, n ^ 2 % 5 = 2", None),
    ],
)
def test_a_false_statement_is_refuted_by_its_smallest_counterexample(checker, statement, witness):
    obligation = Obligation(statement=statement)
    verdict = attempt(checker, obligation, SECONDS)
    assert (verdict.status, verdict.witness) == (Status.REFUTED, witness)
    assert sent_back(checker, obligation, verdict, f"¬ ({statement})") is Status.PROVED


@pytest.mark.parametrize(
    "statement",
    [
        "∀ n : ℕ, n < 3 → 5 < n → n = 4",
        "∀ x y : ℝ, x ^ 2 + y ^ 2 = 1 → x + y = 2 → x = y",
        "∀ f : ℤ → ℤ, (∀ x, f x = f (-x) + 1) → f 0 = f 0",
        "∀ f : ℝ → ℝ, (∀ x, (x - 17) * f x = x + 1) → f 18 = 19",
        "∀ f : ℝ → ℝ, (∀ x, f (2 * x + 6) = f x + 1) → f 6 = f 0 + 1",
        "∀ f : ℝ → ℝ, (∀ x y, f (x + y) = f x * f y) → f 1 = -2 → f 2 = 4",
        "∀ a : ℕ → ℝ, a 0 = 1 → (∀ n, a n = a (n - 1) + 2) → a 3 = 7",
        "∀ a b s t : ℝ, a ^ 3 + a = 5 → b ^ 3 + b = 5 → a ≠ b → s * t = a + t → s = s",
        "∀ a b : ℝ, a ^ 3 + 2 * a ^ 2 + 3 * a = 7 → b ^ 3 + 2 * b ^ 2 + 3 * b = 7 → a ≠ b → a = a",
    ],
)
def test_contradictory_hypotheses_are_vacuous_and_the_proof_stands(checker, statement):
    obligation = Obligation(statement=statement)
    verdict = attempt(checker, obligation, SECONDS)
    assert verdict.status is Status.VACUOUS
    assert sent_back(checker, obligation, verdict) is Status.PROVED
    assert vacuous(checker, obligation, SECONDS)


@pytest.mark.parametrize("statement", ["∀ n : ℕ, ¬ n < 0", "∀ n : ℕ, 3 < n → n < 2 → False"])
def test_a_negated_conclusion_is_not_a_contradictory_hypothesis(checker, statement):
    assert attempt(checker, Obligation(statement=statement), SECONDS).status is Status.PROVED
    assert not vacuous(checker, Obligation(statement=statement), SECONDS)


def test_a_false_earlier_step_neither_makes_a_step_vacuous_nor_hides_its_counterexample(checker):
    false = (Hypothesis(name="s1", statement="False"),)
    obligation = Obligation(statement="∀ n : ℕ, 0 < n → n < 5", hypotheses=false)
    assert not vacuous(checker, obligation, SECONDS)
    assert attempt(checker, obligation, SECONDS).status is Status.REFUTED


def test_earlier_steps_are_not_used_when_they_are_not_needed(checker):
    parent = Hypothesis(name="s1", statement="∀ n : ℕ, n < n + 2")
    verdict = attempt(checker, Obligation(statement="∀ n : ℕ, n < n + 2", hypotheses=(parent,)), 60)
    assert (verdict.status, verdict.used) == (Status.PROVED, ())


def test_a_closing_step_follows_from_instances_of_the_steps_that_it_needs(checker):
    steps = {
        "s1": "∀ n, n % 2 = 0 → P n",
        "s2": "∀ n, n % 2 = 1 → P n",
        "s3": "∀ x : ℝ, 0 ≤ x ^ 2",
    }
    obligation = Obligation(
        context="opaque P : Nat → Prop",
        statement="∀ n, P n",
        hypotheses=tuple(Hypothesis(name=name, statement=text) for name, text in steps.items()),
    )
    verdict = attempt(checker, obligation, SECONDS)
    assert (verdict.status, verdict.used) == (Status.PROVED, ("s1", "s2"))


def test_a_least_value_follows_from_its_two_halves(checker):
    halves = {"s1": "P 3", "s2": "∀ n, P n → 3 ≤ n"}
    obligation = Obligation(
        context="opaque P : Nat → Prop",
        statement="IsLeast {n | P n} 3",
        hypotheses=tuple(Hypothesis(name=name, statement=text) for name, text in halves.items()),
    )
    assert attempt(checker, obligation, SECONDS).used == ("s1", "s2")


def test_a_statement_that_does_not_elaborate_is_ill_formed(checker):
    verdict = attempt(checker, Obligation(statement="∀ n : ℕ, n = missing"), SECONDS)
    assert verdict.status is Status.ILL_FORMED
    assert "missing" in verdict.messages[0]


def test_an_open_problem_fails_and_is_given_no_proof(checker):
    goldbach = "∀ n : ℕ, 1 < n → ∃ p q : ℕ, p.Prime ∧ q.Prime ∧ p + q = 2 * n"
    verdict = attempt(checker, Obligation(statement=goldbach), 3)
    assert (verdict.status, verdict.proof) == (Status.FAILED, None)


@pytest.mark.parametrize(
    "statement",
    ["∀ n : Nat, (3 ^ n + 1) % 8 ≠ 0", "∀ n : Nat, 3 ≤ n → 2 * n + 1 < 2 ^ n"],
)
def test_residues_and_induction_give_proofs_that_need_no_import(checker, tmp_path, statement):
    verdict = attempt(checker, Obligation(statement=statement), SECONDS)
    source = tmp_path / "Proof.lean"
    source.write_text(f"{verdict.helpers}\n\nexample : {statement} := {verdict.proof}\n", "utf-8")
    run = subprocess.run([checker.environment.lean, source], capture_output=True, timeout=120)
    assert run.returncode == 0, run.stdout.decode()


def test_an_instance_satisfies_every_hypothesis(checker):
    right_triangle = (
        "∀ a b c d : ℝ, a * c + b * d = 0 → a * d - b * c ≠ 0 → a ^ 2 + b ^ 2 = 25 → a = a"
    )
    found = instance(checker, Obligation(statement=right_triangle), SECONDS)
    a, b, c, d = (int(part.split(" = ")[1]) for part in found.split(", "))
    assert (a * c + b * d, a**2 + b**2) == (0, 25)
    assert a * d != b * c


def test_contradictory_hypotheses_have_no_instance(checker):
    assert instance(checker, Obligation(statement="∀ x : ℝ, x ^ 2 + 1 = 0 → x = 1"), 5) is None


@pytest.mark.parametrize(
    ("unknown", "real"),
    [("Nat.pow_modd", "Nat.pow_mod : "), ("Real.sqrt_sq_eq", "Real.sqrt_sq_eq_abs : ")],
)
def test_an_unknown_name_gets_the_nearest_lemmas_with_their_types(checker, unknown, real):
    found = nearest(checker, unknown, 3)
    assert len(found) == 3
    assert any(line.startswith(real) for line in found)
