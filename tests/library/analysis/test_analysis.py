import re
from pathlib import Path

import pytest

from pipeline.lean.check.obligation import Obligation, Status
from pipeline.lean.install.vocabulary import packs_used_by
from pipeline.resources import DATA

PACK = "Library.Analysis"
HEADER = "import Library\nopen BigOperators Real Nat Topology Filter Complex\n"


def check(checker, context="import Library", **parts):
    verdict = checker.check(Obligation(context=context, **parts))
    assert verdict.status is Status.PROVED, verdict.messages
    assert not any("sorry" in message for message in verdict.messages)
    return verdict


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.lean")), ids=lambda p: p.stem)
def test_every_example_is_accepted(checker, path):
    examples = path.read_text("utf-8").removeprefix(f"import {PACK}")
    check(checker, statement="True", helpers=examples, proof="trivial")


def test_every_example_in_a_docstring_is_accepted(checker):
    files = (DATA / "lean_project/Library/Analysis").rglob("*.lean")
    text = "".join(path.read_text("utf-8") for path in files)
    examples = re.findall(r"^```\n(example.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert examples
    check(checker, statement="True", helpers="".join(examples), proof="trivial")


@pytest.mark.parametrize(
    ("statement", "proof"),
    [
        ("∀ x : ℝ, 0 < (2 : ℝ) ^ x", "fun x => by positivity"),
        ("∀ z : ℂ, 0 ≤ ‖z‖", "by simp"),
        ("3 < π", "pi_gt_three"),
        ("∑' _ : ℕ, (0 : ℝ) = 0", "by simp"),
    ],
)
def test_a_statement_finds_the_pack_without_naming_it(checker, statement, proof):
    assert PACK in check(checker, HEADER, statement=statement, proof=proof).imports


def test_the_usual_open_line_does_not_call_for_the_pack():
    assert packs_used_by(f"{HEADER}theorem t (x : ℝ) : √(x ^ 2) = |x| := sqrt_sq_eq_abs x") == []


def test_the_pack_changes_the_term_of_no_statement_of_the_core(checker):
    statement = "∀ (x : ℝ) (z : ℂ) n, ∑ k ∈ Finset.range n, |x| ^ k / 2 ≤ (z ^ 2 - z⁻¹).re → True"
    plain, extended = (
        checker.describe(Obligation(context=f"import {module}", statement=statement))
        for module in ("Library", PACK)
    )
    assert plain.term and plain.term == extended.term
