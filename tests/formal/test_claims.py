"""A claim's words against its statement, with no model."""

import pytest

from pipeline.formal.stating.claims import differences
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.check.statement import outline


@pytest.mark.parametrize(
    ("claim", "statement", "doubted"),
    [
        (r"We have $31\equiv16\pmod5$.", "31 ≡ 16 [MOD 5]", None),
        (r"So $8 \in \{8,32,200\}$.", "8 ∈ [8, 32, 200]", None),
        ("32,200 is even.", "Even 32200", None),
        ("Twice x, rounded down, is an integer.", "∀ x : ℝ, (⌊2 * x⌋ : ℝ) = ⌊2 * x⌋", None),
        ("The number is odd.", "Odd 2025", None),
        ("The number is odd.", "Odd 2027", "2027"),
        ("Then 7 is odd.", "Odd 2025", "7"),
    ],
)
def test_numerals_are_held_against_the_claim_and_its_problem(checker, claim, statement, doubted):
    found = outline(checker, Obligation(statement=statement))
    doubts = differences(claim, found, "Consider the number 2025.")
    assert [doubted in doubt for doubt in doubts] == ([True] if doubted else [])
