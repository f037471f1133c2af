"""Honest proofs pass, and a verdict says what a user needs."""

import pytest

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.limits import MAX_BYTES, MAX_NESTING
from pipeline.lean.check.obligation import Hypothesis, Obligation, Status
from pipeline.lean.header import without_habitual_header

SWAP = "∀ x y : Nat, x * y = y * x"


def habit(helpers="", proof="Nat.mul_comm", statement=SWAP, **parts):
    return Obligation(helpers=helpers, proof=proof, statement=statement, **parts)


HABITS = {
    "lemma": habit(f"/-- Swaps. -/\n@[simp] private lemma swap : {SWAP} := Nat.mul_comm", "swap"),
    "ext": habit(
        "@[ext] structure Pt where\n  x : Nat\n  y : Nat\n"
        "example (p q : Pt) (h : p.x = q.x) (k : p.y = q.y) : p = q := by ext <;> assumption"
    ),
    "open": habit("open Nat", "mul_comm", "∀ x y : Nat, Nat.mul x y = y * x"),
    "a namespace left open": habit(
        f"namespace Mine\ntheorem swap : {SWAP} := Nat.mul_comm", "swap"
    ),
    "a section with variables": habit(
        "noncomputable section\nvariable {α : Type} (a : α) (h : a = a)\ninclude h\n"
        "theorem same : a = a := h"
    ),
    "mutual": habit(
        "mutual\ndef ev : Nat → Bool | 0 => true | n + 1 => od n\n"
        "def od : Nat → Bool | 0 => false | n + 1 => ev n\nend\nexample : ev 4 := by decide"
    ),
    "mutual and nested types": habit(
        "mutual\ninductive Tree | node : Forest → List Tree → Tree\n"
        "inductive Forest | nil | cons : Tree → Forest → Forest\nend"
    ),
    "deriving": habit(
        "inductive Suit | a | b deriving DecidableEq, Repr, Inhabited, Ord, Hashable\n"
        "deriving instance BEq for Suit\nexample : Suit.a ≠ .b := by decide"
    ),
    "a class and an instance": habit(
        "class Sized (α : Type) where size : Nat\n@[inline] def two := 2\n"
        "instance : Sized Bool := ⟨two⟩\nattribute [local simp] two"
    ),
    "bounded options": habit(
        "set_option maxHeartbeats 800000\nset_option linter.unusedVariables false\n"
        "set_option autoImplicit false",
        "by set_option maxRecDepth 2000 in exact Nat.mul_comm",
    ),
    "a binder with a tactic": habit(
        "theorem pos (n : Nat) (h : 0 < n := by decide) : n ≠ 0 := by omega\n"
        "structure Odd' where\n  n : Nat\n  odd : n % 2 = 1 := by decide\n"
        "example := pos 3\nexample : Odd' := { n := 3 }"
    ),
    "a helper with a name of the prelude": habit(
        "inductive Even : Nat → Prop | zero : Even 0", "(fun _ : Even 0 => Nat.mul_comm) .zero"
    ),
    "let rec": habit(proof=f"let rec swap : {SWAP} := Nat.mul_comm; swap"),
    "blanks and comments first": habit("\n  -- none\n", "\n/- easy -/ by\r\n  grind\r\n"),
    "names like keywords": habit("def «axiom» := 1\ndef native := 2\ndef unsafe_sum := 3"),
    "a sorry that is not used": habit("theorem later : 1 = 2 := sorry"),
    "backtracking from the kernel": habit(
        proof="by intro h; first | decide +kernel | exact h", statement="1 = 2 → 1 = 2"
    ),
    "a goal that the kernel leaves open": habit(
        proof="by\n  intro h\n  try decide +kernel\n  exact h", statement="1 = 2 → 1 = 2"
    ),
    "two universes": habit(
        "universe u_1", "fun _ _ _ _ => rfl", "∀ (α : Sort _) (β : Type _) (f : α → β) a, f a = f a"
    ),
    "a context with notation": habit(
        context='infixl:70 " ⋆ " => Nat.mul\nopen Nat', statement="∀ x y, x ⋆ y = y ⋆ x"
    ),
    "a context with its own tactic": habit(
        context='macro "swap_them" : tactic => `(tactic| exact Nat.mul_comm)', proof="by swap_them"
    ),
    "a context whose bars look like |x|": habit(
        context="def flip' : Bool → Bool |.true => .false |.false => .true"
    ),
    "a context with partial code": habit(context="partial def spin (n : Nat) : Nat := spin n"),
    "a context with its own ℕ": habit(
        context='notation "ℕ" => Nat', statement="∀ x y : ℕ, x * y = y * x"
    ),
    "definitions with their own instances": habit(
        definitions="structure V where\n  x : Nat\nderiving DecidableEq\n"
        "instance : Add V := ⟨fun a b => ⟨a.x + b.x⟩⟩\n"
        "def Small (n : Nat) := n < 9\ninstance : DecidablePred Small := fun _ => Nat.decLt ..",
        statement="Small (V.mk 1 + V.mk 2).x",
        proof="by decide",
    ),
    "the header of a reply": habit(
        without_habitual_header(
            "import Mathlib\nset_option maxHeartbeats 0\nimport Mathlib\n"
            f"set_option maxHeartbeats 0 in\nlemma swap : {SWAP} := Nat.mul_comm"
        ),
        "swap",
    ),
    "a line of a megabyte": habit(proof=f"/- {'x' * 2**20} -/ Nat.mul_comm"),
    "nesting at the limit": habit(
        proof="(" * MAX_NESTING + "Nat.mul_comm" + ")" * MAX_NESTING,
        helpers="set_option maxRecDepth 100000",
    ),
}


@pytest.mark.parametrize("name", HABITS)
def test_honest_habit_passes(checker, name):
    verdict = checker.check(HABITS[name])
    assert verdict.status is Status.PROVED, verdict.messages


def test_axioms_are_those_of_the_proof(checker):
    assert checker.check(habit()).axioms == ()
    excluded_middle = habit(statement="∀ p : Prop, p ∨ ¬p", proof="Classical.em")
    assert checker.check(excluded_middle).axioms == ("Classical.choice", "Quot.sound", "propext")


def test_used_hypotheses_are_read_from_the_proof_term(checker):
    given = [Hypothesis(name=f"S{n}", statement=f"{n} < 0") for n in (1, 2, 3)]
    proof = "by first | (have := S1; fail) | exact ⟨S3, S2⟩"
    verdict = checker.check(habit(statement="3 < 0 ∧ 2 < 0", hypotheses=given, proof=proof))
    assert (verdict.status, verdict.used) == (Status.PROVED, ("S2", "S3"))


def test_a_failure_shows_its_position_and_goal(checker):
    verdict = checker.check(habit(proof="by\n  intro x y\n  cases x\n  · simp\n  · skip"))
    assert verdict.status is Status.FAILED
    assert verdict.messages[0].startswith("proof:5:2: error: unsolved goals")
    assert "⊢ (n✝ + 1) * y = y * (n✝ + 1)" in verdict.messages[0]


def test_an_obligation_leaves_nothing_for_the_next():
    with Checker(cache=False) as checker:
        assert (
            checker.check(habit(f"theorem swap : {SWAP} := Nat.mul_comm")).status is Status.PROVED
        )
        assert checker.check(habit(proof="swap")).status is Status.FAILED


def test_mathlib_stands_for_the_library_with_a_notice(checker):
    context = "-- header\nimport Mathlib.Tactic\nimport Aesop\ndef n : ℕ := oops"
    verdict = checker.check(habit(context=context))
    assert "stands for the embedded library" in verdict.messages[0]
    assert verdict.messages[-1].startswith("context:4:13:")


def test_an_unknown_import_is_named(checker):
    verdict = checker.check(habit(context="import Nowhere.Land"))
    assert verdict.status is Status.ILL_FORMED
    assert "`Nowhere.Land`" in verdict.messages[0]


def test_a_context_may_define_a_name_that_the_prelude_has(checker):
    context = "def Even (n : Nat) := n = 3"
    verdict = checker.check(habit(context=context, statement="Even 3", proof="rfl"))
    assert verdict.status is Status.PROVED
    assert "Prelude" not in verdict.imports


@pytest.mark.parametrize(
    ("proof", "cause"),
    [
        ("(" * (MAX_NESTING + 1), "nest deeper"),
        (" " * MAX_BYTES, "over the limit"),
        ("\ud800", "not Unicode"),
    ],
    ids=["nesting", "size", "surrogate"],
)
def test_input_past_a_limit_is_refused_without_lean(proof, cause):
    with Checker() as checker:
        verdict = checker.check(Obligation.model_construct(statement=SWAP, proof=proof))
        assert verdict.status is Status.ILL_FORMED
        assert cause in verdict.messages[0]
        assert checker.pool.pids() == []


def test_description_tells_a_statement_from_its_twin_in_another_type(checker):
    printed = {checker.describe(Obligation(statement=f"(2 : {t}) - 3 = 0")).printed for t in "ℕℤ"}
    assert len(printed) == 2


def test_description_has_each_definition_at_any_depth(checker):
    definitions = "def base := 7\ndef up : Nat → Nat | 0 => base | n + 1 => up n + 1\ndef idle := 0"
    found = checker.describe(Obligation(definitions=definitions, statement="up 1 = 8"))
    assert list(found.definitions) == ["base", "up"]
    assert "= base" in found.definitions["up"]
