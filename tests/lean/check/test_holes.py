"""Each hole is a closed statement, and a proof of that statement fills it."""

import pytest

from pipeline.formal.proving.assembly import assembled, lemma_name, lemma_obligation
from pipeline.lean.check.holes import holes_in, skeleton_of
from pipeline.lean.check.obligation import Obligation, Status
from pipeline.proof.lemmas import LemmaProof

ROUTINE = LemmaProof(proof="by intros; first | assumption | omega | grind", author="user")
PROOFS = {
    "inaccessible and shadowed names": (
        "∀ a b : ℕ, a < b → b < 5 → a < 4",
        "by\n  intro a _ h h\n  sorry",
    ),
    "local definition": (
        "∀ n : ℕ, n < n + 2",
        "by\n  intro n\n  let m := n + 2\n  show n < m\n  sorry",
    ),
    "instance and universe": (
        "∀ (α : Type _) [Inhabited α] (a : α), a = default → default = a",
        "by intro α _ a h; sorry",
    ),
    "case split under one sorry": (
        "∀ l : List ℕ, l.length = 0 ∨ 0 < l.length",
        "by\n  intro l\n  cases l <;> sorry",
    ),
    "induction": (
        "∀ n : ℕ, n ≤ 2 * n",
        "by\n  intro n\n  induction n with\n  | zero => sorry\n  | succ k ih => sorry",
    ),
    "terms": ("∀ n : ℕ, 0 ≤ n ∧ (n < 1 → n = 0)", "fun _ => ⟨sorry, sorry⟩"),
    "casts": ("∀ n : ℕ, (0 : ℤ) ≤ n - n", "by intro n; admit"),
    "failed term, failed tactic and goals left": (
        "∀ n : ℕ, 0 < n → n ≠ 0 ∧ 1 ≤ n",
        "by\n  intro n h\n  have a : 1 ≤ n := oops\n  constructor\n  · exact h\n  · skip",
    ),
    "failed line of a calc": (
        "∀ n : ℕ, n < n + 2",
        "fun n => calc n < n + 1 := Nat.lt_succ_self n\n  _ < n + 2 := by rfl",
    ),
    "tactic after the end": ("1 < 2 ∧ 2 < 3", "by\n  constructor\n  · decide\n    omega\n  sorry"),
}


@pytest.mark.parametrize("name", PROOFS)
def test_proofs_of_the_holes_complete_the_proof(checker, name):
    obligation = Obligation(statement=PROOFS[name][0], proof=PROOFS[name][1])
    skeleton = skeleton_of(checker, obligation, salvage=True)
    assert skeleton.holes
    proofs = {lemma_name(hole): ROUTINE for hole in skeleton.holes}
    helpers, proof = assembled(obligation, skeleton, proofs)
    verdict = checker.check(obligation.model_copy(update={"helpers": helpers, "proof": proof}))
    assert verdict.status is Status.PROVED, (helpers, proof, verdict.messages)


def test_holes_come_in_order_with_their_places_and_goals(checker):
    proof = "by\n  intro n\n  have h : n ≤ n := by sorry\n  sorry"
    first, second = holes_in(checker, Obligation(statement="∀ n : ℕ, n < n + 1", proof=proof))
    assert (first.line, first.column, first.goal) == (3, 23, "n : ℕ\n⊢ n ≤ n")
    assert (second.line, second.statement) == (4, "∀ (n : ℕ) (h : n ≤ n), n < n + 1")


def test_hole_in_a_helper_sees_the_helpers_before_it(checker):
    helpers = "def f (n : ℕ) := n + 1\ntheorem a : 0 < f 0 := sorry\ntheorem b : f 0 ≠ 0 := sorry"
    obligation = Obligation(statement="True", helpers=helpers, proof="trivial")
    lemma = lemma_obligation(obligation, holes_in(checker, obligation)[1])
    assert checker.check(lemma.model_copy(update={"proof": "by omega"})).used == ("a",)


def test_what_the_screen_refuses_has_no_holes(checker):
    proof = "by\n  have : 1 < 2 := by native_decide\n  sorry"
    assert skeleton_of(checker, Obligation(statement="True", proof=proof), salvage=True) is None
