import re
from pathlib import Path

import pytest

from pipeline.lean.check.obligation import Obligation, Status
from pipeline.resources import DATA

SOURCES = sorted((DATA / "lean_project/Library/Tactic").rglob("*.lean"))


def docstring_examples():
    text = "".join(path.read_text("utf-8") for path in SOURCES)
    return re.findall(r"^```\n(example.*?)^```", text, re.MULTILINE | re.DOTALL)


def check(checker, **parts):
    return checker.check(Obligation(context="import Library", **parts))


def accepts(checker, examples):
    verdict = check(checker, statement="True", helpers=examples, proof="trivial")
    assert verdict.status is Status.PROVED, verdict.messages
    assert not any("sorry" in message for message in verdict.messages)


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.lean")), ids=lambda p: p.stem)
def test_every_example_is_accepted(checker, path):
    accepts(checker, path.read_text("utf-8").removeprefix("import Library"))


def test_every_example_in_a_docstring_is_accepted(checker):
    accepts(checker, "".join(docstring_examples()))


def test_each_everyday_tactic_has_an_example_in_its_docstring():
    everyday = """ring ring_nf norm_num field_simp push_neg zify qify rify simp_rw nth_rewrite
        linarith nlinarith linear_combination positivity gcongr bound cases' induction' set wlog
        choose split_ifs convert contrapose! fin_cases lift apply_fun interval_cases Type*"""
    words = set(re.findall(r"[\w'!*]+", "".join(docstring_examples())))
    assert set(everyday.split()) - words == set()


@pytest.mark.parametrize(
    "proof",
    [
        "simp",
        "simp_all",
        "dsimp; simp; omega",
        "apply add_le_add_left; simp",
        "have k : n < n; simp; omega",
    ],
)
def test_what_is_forgiven_proves_nothing(checker, proof):
    statement = "∀ (f : ℕ → ℕ) (n : ℕ), f n ≤ f 0"
    verdict = check(checker, statement=statement, proof=f"by intro f n; {proof}")
    assert verdict.status is Status.FAILED


def test_an_unknown_tactic_is_named(checker):
    verdict = check(checker, statement="True", proof="by polyrith")
    assert "polyrith" in verdict.messages[0]


@pytest.mark.parametrize(
    ("claim", "tactic", "left"),
    [
        ("(x + 1) ^ 2 = x ^ 2 + 1", "ring1", "1 + x * 2 + x ^ 2 = 1 + x ^ 2"),
        ("(x + 1) ^ 2 = x ^ 2 + 1", "ring", "1 + x * 2 + x ^ 2 = 1 + x ^ 2"),
        ("x < y", "linarith", "x < y"),
        ("x ≤ x ^ 2", "nlinarith", "x ≤ x ^ 2"),
        ("x = 2", "linear_combination h", "-2 + y"),
        ("0 < x ^ 2", "positivity", "0 < x ^ 2"),
        ("x ^ 2 ≤ y", "bound", "x ^ 2 ≤ y"),
        ("x + 1 ≤ y * 2", "gcongr", "x + 1 ≤ y * 2"),
        ("x = 1 ∨ y = 2", "tauto", "x = 1 ∨ y = 2"),
        ("n = 0", "interval_cases n", "no upper bound"),
        ("x + 1 ≤ 2", "grw [h.ge]", "grw found no y"),
    ],
)
def test_a_failure_says_in_a_few_lines_what_was_left(checker, claim, tactic, left):
    statement = f"∀ (x y : ℝ) (n : ℕ), x = y → {claim}"
    verdict = check(checker, statement=statement, proof=f"by intro x y n h; {tactic}")
    assert verdict.status is Status.FAILED
    assert left in verdict.messages[0]
    assert len(verdict.messages[0].splitlines()) <= 6
