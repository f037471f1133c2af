from pipeline.batch.gaps import fill_gaps
from pipeline.lean.audit.file import audit_source
from pipeline.runs.settings import Settings
from pipeline.solve.holes import hole_filler

SOURCE = """\
theorem broken : 1 = 2 := by omega
theorem leans_on_it : 2 = 1 := broken.symm
/-- Ünicode before a gap. -/
theorem gap {a : Nat} (b c : Nat) (_ : a < b) (h : b < c) : a + 1 < c := by
  sorry
theorem user : 0 + 1 < 2 := gap 1 2 (by decide) (by decide)
namespace Within
variable (k : Nat)
open Nat in
theorem with_variable : k < succ k := sorry
end Within
example : 2 + 2 = 4 := sorry
theorem untrue (n : Nat) : n < 5 := sorry
"""


def completed(checker, source):
    with hole_filler(checker, source, "file.lean", Settings(formal=True), None) as filler:
        return fill_gaps(checker, filler, source, "file.lean", seconds=5)


def test_the_engine_fills_each_gap_that_it_can_and_their_users_follow(checker):
    completion = completed(checker, SOURCE)
    theorems = completion.report.theorems
    assert [(theorem.line, theorem.ok) for theorem in theorems] == [
        (1, False),
        (2, False),
        (4, True),
        (6, True),
        (10, True),
        (12, True),
        (13, False),
    ], theorems
    assert theorems[0].reasons[0].startswith("file.lean:1:")
    assert theorems[2].proof
    assert not completion.report.ok


def test_the_completed_file_stands_on_its_own(checker):
    completion = completed(checker, "theorem t (n : ℕ) : n ≤ 2 * n := by sorry")
    assert completion.report.ok
    assert audit_source(checker, completion.source).ok
