import json

import pytest

from pipeline.errors import InputError, UnavailableError
from pipeline.gate import decision
from pipeline.gate.decision import Decision, decide
from pipeline.gate.evaluation import Claim, Evaluation
from pipeline.gate.scoring import score
from pipeline.gate.spec import Spec, load_spec, read_answer
from pipeline.lean.process.sandbox import find_sandbox
from tests.command import EXAMPLES, prove
from tests.scripted import ACCEPT, solve

ANSWER = """{"a": 0.1, "b": 0.2, "n": 3.0, "tiny": 1e-30, "on": true, "mode": "fast", "none": null,
"p": [20.5, 29.5, 50], "x": [1, 0, 1], "empty": [], "grid": [[1, 2], [3, 4]],
"plant": {"lines": [{"load": 2}, {"load": -7}]}, "nan": NaN, "word": "\\" := by sorry --"}"""

FEASIBLE = [
    "a + b == 0.3",
    "0 ≤ a < b <= 0.2",
    "integer(n) and binary(x) and binary(on)",
    "increasing(p)",
    "sum(p) == 100",
    "sum(p * x) == 70.5",
    "mode in ['slow', 'fast']",
    "n not in [1, 2]",
    "abs(plant.lines.load) <= 7",
    "plant.lines[-1]['load'] == -7",
    "a / n * 30 == 1",
    "1 / plant.lines[1].load < 0",
    "max(grid) - min(p[0], 1) == len(p)",
    "tiny > 0 and -a ^ 2 == -0.01",
    "word != 'x'",
]
INFEASIBLE = [
    "a + b == 0.30000000000000004",
    "1 + tiny <= 1",
    "integer(a)",
    "binary(grid)",
    "p <= 30",
    "decreasing(p)",
    "mode in ['slow']",
    "a / (n - 3) <= 1",
    "not a < b",
]
INCOMPLETE = [
    "missing <= 1",
    "none <= 1",
    "p[3] > 0",
    "mode > 1",
    "empty >= 0",
    "p <= grid",
    "nan <= 1",
    "plant.lines.cost > 0",
]


def spec(*expressions, **more):
    return Spec(
        constraint=[{"name": f"c{n}", "expr": e} for n, e in enumerate(expressions)], **more
    )


def test_every_form_is_decided_exactly_by_the_kernel(checker):
    expected = {
        **dict.fromkeys(FEASIBLE, "feasible"),
        **dict.fromkeys(INFEASIBLE, "infeasible"),
        **dict.fromkeys(INCOMPLETE, "incomplete"),
    }
    decided = decide(checker, spec(*expected), ANSWER, "answer")
    assert {each.expr: each.status for each in decided.constraints} == expected
    assert all(c.obligations for c in decided.constraints if c.status != "incomplete")


def test_tolerance_holds_only_where_it_is_stated_and_givens_cannot_be_overridden(checker):
    constraints = [
        {"name": "exact", "expr": "3 * third == one"},
        {"name": "near", "expr": "3 * third == one", "tolerance": "0.001"},
    ]
    rules = Spec(constraint=constraints, given={"one": 1})
    decided = decide(checker, rules, '{"third": 0.333, "one": 0.999}', "answer")
    assert [each.status for each in decided.constraints] == ["infeasible", "feasible"]


def test_mistake_in_python_cannot_pass_the_kernel(checker, monkeypatch):
    monkeypatch.setattr(Evaluation, "claims", lambda self: [Claim("(2 : Int) ≤ 1", holds=True)])
    with pytest.raises(UnavailableError, match="did not confirm"):
        decision.decide(checker, spec("a <= 1"), '{"a": 2}', "answer")


@pytest.mark.parametrize(
    ("answer", "code", "status", "points"),
    [("too_fast", 1, "infeasible", 0), ("ok", 0, "feasible", 1)],
)
def test_published_case(tmp_path, answer, code, status, points):
    files = EXAMPLES / "speed_cap.toml", EXAMPLES / f"speed_cap_{answer}.json"
    done = prove("gate", *files, "--json", "--out", tmp_path)
    report = json.loads(done.stdout)
    assert (done.returncode, report["status"], report["score"]) == (code, status, points)
    assert report["references"]["too fast"] == "infeasible"
    audit = json.loads(prove("audit", tmp_path / "Gate.lean", "--json").stdout)
    assert audit["ok"]
    assert {a for theorem in audit["theorems"] for a in theorem["axioms"]} <= {
        "propext",
        "Quot.sound",
    }


@pytest.mark.parametrize(
    ("expr", "complaint"),
    [
        ("_x <= 1", "starts with `_`"),
        ("a.__class__ == 1", "starts with `_`"),
        ("open('marker', 'w') == 1", "not allowed"),
        ("a + 1", "not a condition"),
        ("a = 1", "=="),
        ("a ** 99999 > 1", "not allowed"),
        ("a < 1e99999", "digits"),
        ("-" * 200 + "a < 1", "nests"),
    ],
    ids=range(8),
)
def test_bad_spec_is_refused_by_its_constraint(tmp_path, expr, complaint):
    (file := tmp_path / "s.toml").write_text(
        f'[[constraint]]\nname = "c"\nexpr = {json.dumps(expr)}'
    )
    with pytest.raises(InputError, match=f"constraint 1: .*{complaint}"):
        load_spec(file)


@pytest.mark.parametrize(
    "text", ["[1]", '{"a": 1, "a": 2}', '{"a": 1e999999}', "{", '{"a":' * 999], ids=range(5)
)
def test_unreadable_answer_is_bad_input(text):
    with pytest.raises(InputError):
        read_answer(text, "answer")


def scored(kind, value, panel, baseline=None, target=None):
    def decided(number):
        status = "infeasible" if number == 999 else "feasible"
        return Decision(status=status, constraints=(), values={"m": str(number)}, lean="")

    rules = spec("v > 0", metric=[{"name": "m", "expr": "v", "kind": kind, "target": target}])
    references = {str(n): decided(each) for n, each in enumerate(panel)}
    return score(rules, decided(value), references, None if baseline is None else decided(baseline))


@pytest.mark.parametrize(
    ("kind", "value", "panel", "target", "points"),
    [
        ("higher_is_better", 12, [10], None, 1.2),
        ("higher_is_better", -5, [-10], None, 1.5),
        ("lower_is_better", 12, [10], None, 0.8),
        ("lower_is_better", 0, [0], None, 1),
        ("higher_is_better", 10, [10, 20, 999], None, 0.75),
        ("target_value", 9, [11], 10, 1),
        ("target_value", 9, [], 10, 0.9),
        ("exact_value", 10, [10, 11], None, 0.5),
    ],
)
def test_scores_are_one_sided_and_each_feasible_reference_has_one_vote(
    kind, value, panel, target, points
):
    assert scored(kind, value, panel, target=target).score == points


def test_gain_is_one_plus_the_share_of_the_gap_closed():
    assert scored("lower_is_better", 15, [8, 12], baseline=20).gain == 1.5


@pytest.mark.skipif(not find_sandbox().bwrap, reason="no sandbox works here")
def test_modelling_run_reads_its_data_and_goes_on_until_the_answer_passes(tmp_path, checker):
    (tmp_path / "ratio.txt").write_text("1.604793")
    gate = tmp_path / "gate.toml"
    gate.write_text(
        'data = ["ratio.txt"]\n[[constraint]]\nname = "cap"\nexpr = "speed * 1.604793 <= 2"'
    )
    replies = [
        {"notes": "Read.", "program": "print(2 / float(open('data/ratio.txt').read()))"},
        {"notes": "Round.", "answer": {"speed": 1.25}},
        {"notes": "Round down.", "answer": {"speed": 1.246266}},
    ]
    review = ACCEPT | {"output_settles": True}
    run = solve(
        tmp_path, {"model": replies, "review": review}, checker=checker, task={"gate": gate}
    )
    assert "1.246266" in run.model.asked("model")[1].prompt
    assert "cap (speed * 1.604793 <= 2): it is violated" in run.model.asked("model")[2].prompt
    assert (run.result.label, run.result.gate["score"]) == ("computed", 1)
    assert json.loads((run.folder / "answer.json").read_text()) == {"speed": 1.246266}
