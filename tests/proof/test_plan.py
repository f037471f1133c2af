import pytest

from pipeline.proof.plan import Plan, PlanError
from tests.scripted import plan, step

CASE = {"id": "A", "kind": "case", "assumes": "n is odd"}


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        (plan("S1", "S1"), "more than one step"),
        (plan("S1 S1"), "cycle"),
        (plan("root"), "names the problem"),
        (plan(step("S1", scope="Z")), "not declared"),
        (plan(step("S1", scope="A"), "S2 S1", scopes=[CASE]), "outside its scope"),
        (plan(step("S1", scope="A"), scopes=[CASE]), "outside its scope"),
        (plan(step("S1", scope="A"), "S2", scopes=[CASE]), "one step that closes it"),
        (plan(step("S1", scope="A", closes=["A"]), "S2", scopes=[CASE]), "just outside"),
        (plan("S1", scopes=[CASE | {"within": "A"}]), "within itself"),
    ],
)
def test_plan_that_breaks_a_rule_is_refused(fields, complaint):
    with pytest.raises(PlanError, match=complaint):
        Plan(**fields).check()


def test_step_ids_are_normalised_and_cannot_be_paths_or_lean():
    assert Plan(steps=[{"id": 3, "claim": "c", "depends_on": ["Step 2"]}]).steps[0].depends_on == (
        "S2",
    )
    for name in ("../x", "S1 : False", "S1/"):
        with pytest.raises(ValueError, match="pattern"):
            Plan(steps=[{"id": name, "claim": "c"}])
