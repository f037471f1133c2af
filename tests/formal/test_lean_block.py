"""Lean itself takes a user's theorem apart."""

import pytest

from pipeline.errors import InputError
from pipeline.formal.stating.root import read_block
from pipeline.proof.problem import parse_problem
from tests.scripted import solve


def block(checker, code, fence="```lean"):
    problem = parse_problem(f"Prove it.\n\n{fence}\n{code}\n{fence[:3]}\n", "p.md")
    return read_block(checker, problem.code, "p.md")


@pytest.mark.parametrize("fence", ["```lean", "```Lean4", "~~~ LEAN", "```{.lean}", "``` lean 4"])
@pytest.mark.parametrize(
    "code",
    [
        "theorem t (n : Nat) : n = n := by sorry",
        "lemma\tt (n :\u00a0Nat) : n = n",
        "/-- theorem one : 1 := 2 -/\n@[simp] example (n : Nat) : n = n := by\n  sorry -- later",
    ],
)
def test_every_usual_lean_block_gives_the_same_statement(checker, fence, code):
    lean = block(checker, code, fence)
    assert (lean.statement, lean.context, lean.proof) == ("∀ (n : Nat), n = n", "", None)


def test_context_and_proof_are_kept_apart_from_the_statement(checker):
    lean = block(
        checker,
        "import Mathlib\ndef f (n : Nat) := n\nopen Nat in\n"
        'theorem t {k : Nat} : let m := f k; m = k ∧ ":=" ≠ "" := by\n  simp [f]',
    )
    assert lean.context == "import Mathlib\ndef f (n : Nat) := n\nopen Nat"
    assert lean.statement == '∀ {k : Nat}, let m := f k; m = k ∧ ":=" ≠ ""'
    assert lean.proof == "fun {k : Nat} =>\nby\n  simp [f]"


def test_included_variables_are_refused_rather_than_dropped(checker):
    with pytest.raises(InputError, match="variable"):
        block(checker, "variable (h : 1 = 2)\ninclude h\ntheorem t : False")


@pytest.mark.parametrize(
    ("code", "complaint"),
    [("def f := 1", "no theorem"), ("example : 1 = 1 := rfl\nexample : 2 = 2", "2 theorems")],
)
def test_block_must_have_exactly_one_theorem(checker, code, complaint):
    with pytest.raises(InputError, match=complaint):
        block(checker, code)


@pytest.mark.parametrize(
    "statement",
    [
        "Id.run do\n  let mut s := 0\n  s := s + 2\n  return s = 3",
        "0 = 0 ∧ { fst := 1, snd := 2 : Nat × Nat }.1 = 2",
        "0 = 0 ∧ Nat.gcd (m := 1) 1 = 3 -- or := so",
        "have k := 1; k = 2",
    ],
)
def test_statement_ends_where_lean_says(checker, statement):
    lean = block(checker, f"theorem t : {statement}\n  := by sorry")
    assert statement.split(" --")[0] in lean.statement


def test_false_theorem_with_an_assignment_inside_is_not_verified(tmp_path, checker):
    code = "theorem t : Id.run do\n  let mut s := 0\n  s := s + 2\n  return s = 0 := by sorry"
    run = solve(tmp_path, {}, f"```lean\n{code}\n```", checker, engine_seconds=5)
    assert not run.result.label.accepted
    assert "s + 2" in run.result.root.statement
