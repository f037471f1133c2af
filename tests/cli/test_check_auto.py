import json
from pathlib import Path

from tests.command import prove

FILE = """\
theorem steps (a b : ℕ) (h : a < b) : a + 1 ≤ b ∧ a ≠ b := by
  have first : a + 1 ≤ b := by sorry
  exact ⟨first, sorry⟩
"""
HARD = """\
theorem grows (f : ℕ → ℕ) (h : ∀ n, f (f n) < f (n + 1)) : ∀ n m, n ≤ m → n ≤ f m := by
  have easy : 1 < 2 := sorry
  sorry
"""
PROOF = """\
```lean
by
  intro f h _ n
  induction n with
  | zero => simp
  | succ k ih =>
    intro m hm
    obtain ⟨j, rfl⟩ : ∃ j, m = j + 1 := ⟨m - 1, by omega⟩
    exact Nat.lt_of_le_of_lt (ih _ (ih j (by omega))) (h j)
```
"""


def test_holes_inside_a_proof_are_filled_where_they_stand(tmp_path):
    (tmp_path / "A.lean").write_text(FILE)
    done = prove("check", "A.lean", "--auto", "--out", "B.lean", "--json", cwd=tmp_path)
    assert [(t["name"], t["status"]) for t in json.loads(done.stdout)["theorems"]] == [
        ("steps", "proved")
    ]
    completed = (tmp_path / "B.lean").read_text()
    assert "have first" in completed and "sorry" not in completed
    assert not (tmp_path / "runs").exists()


def test_model_is_asked_only_for_what_the_engine_leaves_and_the_command_goes_on(tmp_path):
    (tmp_path / "A.lean").write_text(HARD)
    command = ["check", "A.lean", "--auto", "--model", "manual", "--timeout", "2", "--json"]
    waiting = prove(*command, cwd=tmp_path)
    (pending,) = json.loads(waiting.stdout)["pending"]
    assert waiting.returncode == 4
    Path(tmp_path, pending["reply"]).write_text(PROOF)
    assert prove(*command, cwd=tmp_path).returncode == 0


def test_statement_that_the_model_disproves_is_refuted(tmp_path):
    (tmp_path / "A.lean").write_text(
        "theorem bounded (f : ℕ → ℕ → ℕ) : ∃ a b, f a b ≠ a * b + 917 := by sorry\n"
    )
    command = ["check", "A.lean", "--auto", "--model", "manual", "--timeout", "2", "--json"]
    (pending,) = json.loads(prove(*command, cwd=tmp_path).stdout)["pending"]
    disproof = "fun h => let ⟨_, _, differs⟩ := h (fun a b => a * b + 917); differs rfl"
    Path(tmp_path, pending["reply"]).write_text(f"```lean disproof\n{disproof}\n```\n")
    done = prove(*command, cwd=tmp_path)
    assert [t["status"] for t in json.loads(done.stdout)["theorems"]] == ["refuted"]
    assert done.returncode == 1
