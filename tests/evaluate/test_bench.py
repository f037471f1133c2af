import csv
import json

import pytest

from pipeline.errors import InputError, UnavailableError
from pipeline.evaluate.bench import CONFIGURATIONS, Trial, run_bench
from pipeline.evaluate.output import bench_sheet, write
from pipeline.evaluate.runner import Runner
from pipeline.evaluate.sets import load_set
from pipeline.evaluate.statistics import summarise
from pipeline.models.config import ModelChoice
from pipeline.runs.settings import STANDING_ROLES, Settings
from pipeline.solve.model_choice import Setup
from tests.batch.test_cluster import cluster  # noqa: F401
from tests.command import EXAMPLES, prove
from tests.scripted import ACCEPT, Script, objection, plan, solve, statements


def items(tmp_path, text, name="set.csv"):
    (tmp_path / name).write_text(text)
    return load_set(tmp_path / name)


def bench(tmp_path, checker, problems, model, configurations, seeds=1, **settings):
    runner = Runner(tmp_path / "out", checker)
    trials = run_bench(
        runner, problems, configurations, seeds, Settings(**settings), Setup(backend=model)
    )
    return summarise(trials)


def answering(answer):
    return {"solution": "So.", "answer": answer, "complete": True}


def test_engine_alone_scores_the_example_and_disputes_its_false_statement(tmp_path):
    done = prove("bench", EXAMPLES / "lemmas.jsonl", "--model", "none", "--json", cwd=tmp_path)
    report = json.loads(done.stdout)
    assert [trial["grade"] for trial in report["trials"]] == ["right", "right", "disputed"]
    assert "n = 2" in report["disputes"][0]["note"]
    assert "<rect" in (tmp_path / "runs/bench-lemmas/bench.html").read_text()


def test_bench_runs_on_a_cluster(cluster, tmp_path):  # noqa: F811
    items(tmp_path, '{"id": "a", "statement": "1 < 2"}', "set.jsonl")
    address = cluster[0].scheduler_address
    done = prove("bench", "set.jsonl", "--cluster", address, "--out", "o", "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["configurations"][0]["right"] == 1
    assert (tmp_path / "o/full/a/1/run/Proof.lean").exists()


def test_known_behaviour_gets_its_scores_and_a_real_difference_is_told_from_noise(
    tmp_path, checker
):
    problems = items(
        tmp_path, "problem,answer\n" + "".join(f"Halve one {n}.,0.5\n" for n in range(6))
    )
    replies = {
        "solve": answering("1/3"),
        "improve": answering("1/3"),
        "examine": ACCEPT,
        "plan": plan("S1", answer="1/2"),
    }
    model = Script(replies)
    report = bench(tmp_path, checker, problems, model, ["bare", "no-lean", "refine"], seeds=2)
    assert [(c.accuracy, c.spread) for c in report.configurations] == [(0, 0), (1, 0), (0, 0)]
    assert [(d.difference, d.within_noise) for d in report.differences] == [(1, False), (0, True)]
    assert report.configurations[0].calls == 12
    assert len({request.seed for request in model.asked("solve")}) == 2


def test_small_lead_is_within_the_noise():
    trials = [
        Trial(problem=str(n), configuration=name, seed=1, grade="right" if n < right else "wrong")
        for name, right in (("a", 10), ("b", 13))
        for n in range(20)
    ]
    (difference,) = summarise(trials).differences
    assert (difference.difference, difference.p_value, difference.within_noise) == (
        0.15,
        0.25,
        True,
    )


def test_outage_is_unscored_and_only_that_job_is_run_again(tmp_path, checker):
    def flaky(request):
        if "Two" in request.prompt:
            raise UnavailableError("down")
        return answering(1)

    problems = items(tmp_path, "problem,answer\nOne,1\nTwo,1\n")
    (first,) = bench(tmp_path, checker, problems, Script({"solve": flaky}), ["bare"]).configurations
    assert (first.accuracy, first.unscored) == (1, 1)
    model = Script({"solve": answering(2)})
    (second,) = bench(tmp_path, checker, problems, model, ["bare"]).configurations
    assert (second.accuracy, second.unscored, len(model.requests)) == (0.5, 0, 1)
    with pytest.raises(InputError, match="another problem, model or setting"):
        bench(tmp_path, checker, problems, model, ["bare"], hint="Changed.")


def test_verified_answer_that_contradicts_the_reference_is_a_dispute(tmp_path, checker):
    replies = {
        "state_root": {"answer_type": "ℕ", "statement": "6 * 7 = answer"},
        "plan": plan("S1", answer=42),
        "state_steps": statements(S1="1 < 2") | {"answer": "42"},
    }
    problems = items(tmp_path, "problem,answer\nSix sevens?,41\n")
    (dispute,) = bench(tmp_path, checker, problems, Script(replies), ["full"]).disputes
    assert (dispute.answer, dispute.reference) == ("42", "41")


def test_each_ablation_takes_its_part_away(tmp_path):
    def ablated(name):
        (folder := tmp_path / name).mkdir()
        rulings = [{"action": "continue", "guidance": "Remember me."}, {"action": "abort"}]
        defend = {"response": "No.", "stance": "defend"}
        replies = {"plan": plan("S1"), "review S1": objection(), "respond": defend, "rule": rulings}
        return solve(folder, replies, **CONFIGURATIONS[name] | {"formal": False}).model

    assert "Remember me." in ablated("full").asked("rule")[1].prompt
    assert "Remember me." not in ablated("no-memory").asked("rule")[1].prompt
    assert not ablated("no-debate").asked("respond")
    assert "`replan`" not in ablated("no-backtracking").asked("rule")[0].prompt
    assert "`conjectures`" not in ablated("no-conjectures").asked("explore")[0].prompt
    unadvised = ablated("no-strategist")
    assert (len(unadvised.asked("plan")), unadvised.asked("rule")) == (4, [])


def test_cells_stay_text_in_a_spreadsheet_and_on_the_page(tmp_path):
    trial = Trial(problem="=cmd()<script>", configuration="a", seed=1, grade="right", answer="1/2")
    report = summarise([trial])
    page = write(tmp_path, report, bench_sheet(report))
    (row,) = csv.DictReader((tmp_path / "trials.csv").read_text("utf-8-sig").splitlines())
    assert (row["problem"], row["answer"]) == ("'=cmd()<script>", "'1/2")
    assert "<script" not in page.read_text()


@pytest.mark.parametrize(
    "text",
    [
        'id,problem,answer\n7,"Add 1, 2.",0.10\n',
        "My set\n\nID; Question; Answer\r\n7; Add 1, 2.; 0.10\r\n;;\r\n",
        '\ufeff{"id": 7, "problem": "Add 1, 2.", "answer": 0.10}\n\n',
    ],
)
def test_sets_as_people_save_them_read_alike(tmp_path, text):
    (item,) = items(tmp_path, text)
    assert (item.id, item.problem.text, item.answer) == ("7", "Add 1, 2.", "0.10")


@pytest.mark.parametrize(
    "front",
    [
        "---\nreference: Engel\nAnswer: 3\n  # why\n---",
        "---\n\nanswer: 3\n---",
        "--- \nfinal_answer: '3'\n...",
        '+++\nanswer = "3"\n+++',
    ],
)
def test_an_answer_that_is_kept_from_the_models_is_the_reference(tmp_path, front):
    (tmp_path / "one.MD").write_text(f"{front}\nAdd.")
    assert [(item.problem.text, item.answer) for item in load_set(tmp_path)] == [("Add.", "3")]


def test_a_citation_is_no_reference_answer(tmp_path):
    (tmp_path / "one.md").write_text("---\nreference: Engel, p. 12\n---\nAdd.")
    assert [item.answer for item in load_set(tmp_path)] == [None]


def test_a_header_is_found_under_any_spelling_that_a_column_may_have(tmp_path):
    (item,) = items(tmp_path, "Informal Statement,Final Answer\nAdd.,3\n")
    assert (item.problem.text, item.answer) == ("Add.", "3")


def test_folder_and_public_lean_fields_are_sets_too(tmp_path):
    (tmp_path / "one.md").write_text('---\nanswer: "3"\n---\nAdd.')
    assert [(i.id, i.problem.text, i.answer) for i in load_set(tmp_path)] == [("one", "Add.", "3")]
    line = {"name": "../t", "header": "open Nat", "formal_statement": "theorem t : 1 < 2 := by"}
    (item,) = items(tmp_path, json.dumps(line), "set.jsonl")
    assert item.problem.code == "open Nat\n\ntheorem t : 1 < 2 := by\n"
    assert "/" not in item.slug


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("problem,answer\nAdd 1, 2.,3\n", "line 2: it has more cells"),
        ("a,b\n1,2\n", "Add a header"),
        ('{"problem": "a"}\n{oops\n', "line 2"),
    ],
)
def test_faulty_set_is_refused_by_its_line(tmp_path, text, complaint):
    with pytest.raises(InputError, match=complaint):
        items(tmp_path, text)


def test_one_odd_row_costs_only_itself(tmp_path, caplog):
    rows = [{"id": "a", "problem": "One."}, {"id": "a", "problem": "Two."}, {"id": "b"}]
    rows.append({"problem_name": "c", "informal_statement": "Three.", "answer": ["$1$", 2]})
    found = items(tmp_path, json.dumps(rows), "set.json")
    assert [(each.id, each.answer) for each in found] == [("a", None), ("a#2", None), ("c", "1, 2")]
    assert "line 3: it has no `problem`" in caplog.text


def test_folder_of_lean_files_is_a_set_with_its_answers_filled_in(tmp_path):
    (tmp_path / "p.lean").write_text(
        "abbrev p_solution : Nat := sorry\n-- 4\ntheorem p : 2 + 2 = p_solution := sorry"
    )
    (item,) = load_set(tmp_path)
    assert (item.id, item.problem.code.splitlines()[0]) == ("p", "abbrev p_solution : Nat := 4")


def test_one_recording_may_be_named_by_its_journal(tmp_path, checker):
    problems = items(tmp_path, "problem,answer\nAdd 1 and 2.,3\n")
    replies = {"plan": plan("S1", answer="3")}
    journal = solve(tmp_path, replies, problems[0].problem.text).folder / "journal.jsonl"
    models = dict.fromkeys(STANDING_ROLES, ModelChoice(model=f"replay:{journal}"))
    runner = Runner(tmp_path / "out", checker)
    (trial,) = run_bench(runner, problems, ["no-lean"], 1, Settings(), Setup(models=models))
    assert trial.grade == "right"
