"""A challenge is compared by meaning, and a file's faults cost only themselves."""

import pytest

from pipeline.lean.audit.file import audit_source

HALVES = "def halves : Nat → Nat\n  | 0 => 0\n  | k + 1 => halves k + 2\n"
CELL = "def cell (k : Nat) : Fin (k + 5) := ⟨k, by omega⟩\n"
STATED = "theorem both : halves 1 = (cell 2).val := "
ASKED = "import Mathlib\nnoncomputable abbrev it : ℝ := {}\ntheorem t : (3 + 4 * 5) / 2 = it := {}"


@pytest.mark.parametrize(
    ("theirs", "ok"),
    [
        (HALVES.replace("halves", "a") + CELL.replace("cell", "b") + HALVES + CELL, True),
        (HALVES + CELL.replace("by omega", "Nat.lt_add_of_pos_right (by decide)"), True),
        (HALVES.replace("k + 2", "k * 7 + 2") + CELL, False),
    ],
    ids=["helpers take the auxiliary names", "another proof inside", "another body"],
)
def test_a_definition_is_compared_by_its_meaning(checker, theirs, ok):
    challenge = f"{HALVES}{CELL}{STATED}sorry"
    (theorem,) = audit_source(checker, f"{theirs}{STATED}rfl", challenge=challenge).theorems
    assert theorem.ok is ok
    assert ok or "`halves`" in theorem.reasons[0]


@pytest.mark.parametrize(
    ("answer", "proof", "shown"),
    [("23 / 2", "by grind", {"it": "23 / 2"}), ("(3 + 4 * 5) / 2", "rfl", {})],
)
def test_an_answer_left_as_sorry_is_filled_with_an_explicit_value(checker, answer, proof, shown):
    challenge = ASKED.format("sorry", "sorry")
    (theorem,) = audit_source(checker, ASKED.format(answer, proof), challenge=challenge).theorems
    assert (theorem.ok, theorem.answers) == (bool(shown), shown)
    assert shown or "explicit" in theorem.reasons[0]


@pytest.mark.parametrize(
    "term",
    [
        "∑ k ∈ Finset.Icc (4 : ℕ) 6, Real.logb k |5|",
        "(Finset.univ : Finset (Fin 9 → Fin 3)).card",
        "(Polynomial.X : Polynomial (ZMod 7)).natDegree",
        "fun A B : EuclideanSpace ℝ (Fin 2) => Olympiad.triangleArea A B (midpoint ℝ A B)",
    ],
)
def test_what_a_statement_imports_is_the_same_as_itself(checker, term):
    stated = f"import Mathlib\ntheorem t : ({term}) = ({term}) := "
    assert audit_source(checker, f"{stated}rfl", challenge=f"{stated}sorry").ok


def test_text_that_does_not_parse_spoils_no_theorem_after_it(checker):
    report = audit_source(
        checker, "theorem a : 1 = 2 := by\n  simp ] rfl\n\ntheorem b : 1 = 1 := rfl"
    )
    assert [(theorem.name, theorem.ok) for theorem in report.theorems] == [
        ("a", False),
        ("b", True),
    ]


def test_any_number_of_time_outs_cost_only_themselves(checker):
    endless = "example : True := by repeat (have := 1; clear this)\n"
    source = f"set_option maxHeartbeats 0\n{endless * 12}theorem last : True := trivial"
    report = audit_source(checker.within(0.3), source)
    assert [theorem.status for theorem in report.theorems] == ["timeout"] * 12 + ["proved"]


def test_a_long_chain_to_a_sorry_is_shown_by_its_ends(checker):
    links = (f"theorem t{n + 1} : 1 = 2 := t{n}" for n in range(40))
    report = audit_source(checker, "\n".join(["theorem t0 : 1 = 2 := sorry", *links]))
    chain = report.theorems[-1].chains["sorryAx"]
    assert (len(chain), chain[0], chain[-2:]) == (12, "t40", ("t0", "sorryAx"))
    assert "…" in chain
