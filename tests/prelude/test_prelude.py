import re
from pathlib import Path

import pytest

from pipeline.lean.check.obligation import Obligation, Status
from pipeline.resources import DATA

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def checker(checker):
    return checker.with_prelude()


def examples(name):
    return (HERE / name).read_text(encoding="utf-8").removeprefix("import Prelude\n")


@pytest.mark.parametrize("name", ["Meanings.lean", "Tactics.lean"])
def test_every_example_is_accepted(checker, name):
    verdict = checker.check(Obligation(statement="True", helpers=examples(name), proof="trivial"))
    assert verdict.status is Status.PROVED, verdict.messages
    assert not any("sorry" in message for message in verdict.messages)


@pytest.mark.parametrize(
    "statement",
    [
        "∀ x : ℝ, 0 ≤ x ^ (1 / 2 : ℝ)",
        "∀ n : ℕ, |n| = n",
        "|3 - 5| = 2",
        "⌊7 / 2⌋ = 3",
        "(Finset.Icc (0 : ℝ) 1).card = 2",
        "∀ z : ℂ, z < z + 1",
        "∃! a b : ℕ, a + b = 0",
    ],
)
def test_what_would_need_a_meaning_that_is_absent_does_not_elaborate(checker, statement):
    assert not checker.describe(Obligation(statement=statement)).ok


def test_the_reals_are_complete_on_the_permitted_axioms_alone(checker):
    statement = "∀ s : Set ℝ, s.Nonempty → BddAbove s → ∃ x, IsLUB s x"
    verdict = checker.check(Obligation(statement=statement, proof="@Real.exists_isLUB"))
    assert verdict.status is Status.PROVED
    assert set(verdict.axioms) == {"propext", "Classical.choice", "Quot.sound"}


def test_the_sources_have_no_gap_and_no_axiom():
    for path in (DATA / "lean_project").glob("Prelude/**/*.lean"):
        assert not re.search(r"\b(sorry|axiom|native_decide)\b", path.read_text("utf-8")), path


def test_every_name_offered_to_models_exists(checker):
    page = (DATA / "prompts/offers/prelude.md").read_text(encoding="utf-8")
    quoted = set(re.findall(r"`([^`]+)`", page)) - {"import"}
    uses = [f"@{text}" if re.fullmatch(r"[A-Za-z]\S*", text) else f"({text})" for text in quoted]
    helpers = "\n".join(f"noncomputable example := {use}" for use in sorted(uses))
    verdict = checker.check(Obligation(statement="True", helpers=helpers, proof="trivial"))
    assert len(uses) > 100
    assert verdict.status is Status.PROVED, verdict.messages
