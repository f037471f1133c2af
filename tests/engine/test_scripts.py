import pytest

from pipeline.engine.search.scripts import exact, rcases, script
from pipeline.lean.check.obligation import Obligation, Status


@pytest.mark.parametrize("count", [2, 40])
def test_a_split_gives_its_cases_in_order_and_leaves_each_whole(checker, count):
    cases = [f"(n = {k} ∨ n = {k} + 100)" for k in range(count - 1)] + ["n = 99"]
    branches = (f"have _ : {case} := h" + exact("trivial") for case in cases)
    proof = sum((each.bullet() for each in branches), script("intro n h") + rcases("h", "h", count))
    asked = Obligation(statement=f"∀ n : Nat, {' ∨ '.join(cases)} → True", proof=proof.term)
    assert checker.check(asked).status is Status.PROVED
