import re
from pathlib import Path

import pytest

from pipeline.lean.check.obligation import Obligation, Status
from pipeline.lean.check.statement import lints
from pipeline.resources import DATA

PACKS = ("Library.Algebra", "Library.Analysis", "Library.Geometry")
OPENS = (
    "open BigOperators Real Nat Topology Filter Set Function Polynomial MvPolynomial Matrix Metric "
    "EuclideanGeometry MeasureTheory ProbabilityTheory Multiset Complex Equiv Bornology"
)
PLANE = "EuclideanSpace ℝ (Fin 2)"


def proved(checker, **parts):
    verdict = checker.check(Obligation(**parts))
    assert verdict.status is Status.PROVED, verdict.messages
    assert not any("sorry" in message for message in verdict.messages)
    return verdict


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.lean")), ids=lambda p: p.stem)
def test_every_example_is_accepted(checker, path):
    header, _, examples = path.read_text("utf-8").partition("-/\n")
    proved(
        checker, context=header.splitlines()[0], helpers=examples, statement="True", proof="trivial"
    )


def test_the_example_in_the_docs_is_accepted(checker):
    page = (Path(__file__).parents[3] / "docs/library.md").read_text("utf-8")
    [example] = re.findall(r"^```lean\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    proved(checker, helpers=example, statement="True", proof="trivial")


@pytest.mark.parametrize(
    ("statement", "proof", "packs"),
    [
        ("Nat.totient 9 = 6", "by decide", []),
        ("Olympiad.probability {1, 2} (· = 1) = 1 / 2", "by decide +kernel", []),
        ("(5 : ZMod 3) = 2", "by decide", ["Library.Algebra"]),
        ("(X : ℤ[X]).eval 1 = 1", "by simp", ["Library.Algebra"]),
        (f"∀ A B : {PLANE}, ∠ A A B = π / 2", "by simp", ["Library.Geometry"]),
    ],
)
def test_a_statement_finds_its_pack_after_the_usual_opens(checker, statement, proof, packs):
    imports = proved(checker, context=OPENS, statement=statement, proof=proof).imports
    assert [pack for pack in imports if pack in PACKS and pack != "Library.Analysis"] == packs


def test_no_pack_changes_the_term_of_a_statement_of_the_core(checker):
    statement = (
        "∀ (x : ℝ) (z : ℂ) (f : Fin 2 → ℝ) (p : ℕ) (g : Equiv.Perm (Fin p)), "
        "∑ k, (x • f) k ^ p / 2 ≤ (z ^ 2 - z⁻¹).re → g ^ 2 = g⁻¹ → Fintype.card (Fin 2 → Fin p) = 0"
    )
    plain, extended = (
        checker.describe(Obligation(context=context, statement=statement)).term
        for context in ("import Library", "\n".join(f"import {pack}" for pack in PACKS))
    )
    assert plain and plain == extended


@pytest.mark.parametrize(
    "statement",
    [
        "∀ f : ℝ → ℝ, deriv f 0 = 0",
        "∀ a b : ZMod 5, a ≤ b",
        "∀ a b : ZMod 6, a / b = a",
        "∀ A : Matrix Bool Bool ℝ, A.det = 0",
        "∀ v w : Fin 2 → ℝ, dist v w = 0",
        f"∀ A : {PLANE}, dist A ![0, 0] = 0",
        f"∀ A B : {PLANE}, A * B = A",
        "∀ s t : Set ℕ, s + t = s",
        "∀ (R : Type) [CommRing R] [IsDomain R] [GCDMonoid R] (a b : R), gcd a b = gcd b a",
        "∀ (x : ℝ) (n : ℕ), x = n % 2",
    ],
)
def test_what_the_library_lacks_does_not_elaborate(checker, statement):
    verdict = checker.check(Obligation(statement=statement, proof="by simp"))
    assert verdict.status is Status.ILL_FORMED


def test_each_of_our_own_words_is_one_documented_command_that_uses_no_other():
    files = (DATA / "lean_project/Library").rglob("Definitions/Olympiad.lean")
    bodies = (path.read_text("utf-8").split("namespace Olympiad\n\n")[1] for path in files)
    commands = [command for body in bodies for command in body.split("\n\n")[:-1]]
    words = [
        re.fullmatch(r"/--.*-/\n(?:noncomputable )?def (\w+)(.*)", c, re.DOTALL) for c in commands
    ]
    assert len(words) == 7
    assert all(words)
    assert not any(other[1] in word[2] for word in words for other in words)


@pytest.mark.parametrize(
    ("binders", "guard", "claim", "doubt"),
    [
        ("(b : ℝ)", "1 < b", "Real.logb b 2 = 1", "the base `b` is 1"),
        ("(x y : ℝ)", "0 < x", "x ^ y = 2", "has a real exponent"),
        ("(s : Set ℝ) (_ : BddAbove s)", "s.Nonempty", "sSup s = 1", "empty or has no upper bound"),
        ("(s : Set ℝ) (_ : s.Nonempty)", "BddBelow s", "sInf s = 1", "empty or has no lower bound"),
        (
            "(f : ℕ → ℝ)",
            "(Set.range f).Nonempty ∧ BddAbove (Set.range f)",
            "⨆ n, f n = 1",
            "no upper bound",
        ),
        ("(n : ℕ)", "0 < n", "n.divisors.card = 2", "is empty where `n` is 0"),
        ("(n : ℕ)", "0 < n", "padicValNat 2 n = 1", "is 0 where `n` is 0"),
        ("(p : ℕ → Prop)", "(setOf p).Infinite", "Nat.nth p 3 = 1", "past the last number"),
        ("(a b : ℕ+)", "b < a", "a - b = 2", "stops at the least value"),
        ("(a b : NNReal)", "b ≤ a", "a - b = 2", "stops at the least value"),
        (
            "(f : ℝ → ℝ) (s : Set ℝ) (a : ℝ)",
            "a ∈ s",
            "IsMinOn f s a",
            "does not say that `a` is in",
        ),
        ("(s : Finset ℕ)", "s.Nonempty", "Olympiad.probability s (· = 1) = 1", "0 if `s` is empty"),
        ("(p q : Polynomial ℝ)", "q ∣ p", "p / q = 1", "drops the remainder"),
        ("(p q : Polynomial ℤ)", "q.Monic", "p /ₘ q = 1", "unless `q` is monic"),
        ("(A : Matrix (Fin 2) (Fin 2) ℝ) (_ : A ≠ 0)", "IsUnit A", "A⁻¹ = 1", "has no inverse"),
        ("(a : ZMod 6) (_ : a ≠ 0)", "IsUnit a", "a⁻¹ = 1", "has no inverse"),
        (f"(A B C : {PLANE})", "A ≠ B ∧ C ≠ B", "EuclideanGeometry.angle A B C = 1", "right angle"),
        (
            f"(l : List ({PLANE}))",
            "Olympiad.IsConvexPolygon l",
            "Olympiad.polygonArea l = 1",
            "cross",
        ),
    ],
)
def test_a_junk_value_is_doubted_until_it_is_ruled_out(checker, binders, guard, claim, doubt):
    def doubted(statement):
        return any(
            doubt in lint.message for lint in lints(checker, Obligation(statement=statement))
        )

    assert doubted(f"∀ {binders}, {claim}")
    assert not doubted(f"∀ {binders}, {guard} → {claim}")


def test_a_distance_between_pairs_is_not_taken_for_euclids(checker):
    [lint] = lints(checker, Obligation(statement="dist ((0, 0) : ℝ × ℝ) (3, 4) = 5"))
    assert "EuclideanSpace" in lint.message
    assert not lint.mild


@pytest.mark.parametrize(
    "statement",
    [
        "∑ p : Fin 2 × Fin 3, ![1, 2] p.1 = 9",
        "∀ (n : ℕ+) (s : Set ℕ), s.encard = 2 → sSup s = n",
        "∀ p : Polynomial ℝ, p.degree = 2 → (p * Polynomial.C 3).derivative.roots = {1}",
        "(!![1, 2; 3, 4] : Matrix _ _ (ZMod 5)).det = 3",
        f"∀ A B : {PLANE}, A 0 = 1 → dist A !₂[0, 1] = 2 → midpoint ℝ A B ∈ line[ℝ, A, B]",
    ],
)
def test_a_printed_statement_reads_back_as_the_same_term(checker, statement):
    first = checker.describe(Obligation(statement=statement))
    again = checker.describe(Obligation(statement=first.printed))
    assert first.term
    assert again.term == first.term, (first.printed, again.messages)
