"""A run's files are only data: an audit or an export believes none of them."""

import shutil

import pytest

from pipeline.errors import InputError
from pipeline.export.formats import export
from pipeline.runs.journal import load
from pipeline.solve.publish import has_own_problem, publish
from pipeline.solve.run_audit import audit_run
from tests.scripted import plan, solve, statements

REPLIES = {
    "state_root": {"answer_type": "ℕ", "statement": "6 * 7 = answer"},
    "plan": plan("S1", answer="42"),
    "state_steps": statements(S1="1 < 2") | {"answer": "42"},
    "formaliser.prove root": {"proof": "rfl"},
}


@pytest.fixture(scope="module")
def original(tmp_path_factory, checker):
    run = solve(tmp_path_factory.mktemp("original"), REPLIES, "What is 6 times 7?", checker)
    assert run.labels == {"S1": "reviewed", "root": "verified"}
    return run.folder


@pytest.fixture
def edited(original, tmp_path):
    def edit(name, old, new):
        file = shutil.copytree(original, tmp_path / "run") / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
        return tmp_path / "run"

    return edit


def test_unedited_run_passes(original, checker):
    assert audit_run(original, checker).ok


def test_answer_edited_in_the_journal_is_not_verified(edited, checker):
    run = edited("journal.jsonl", '"answer":"42"', '"answer":"41"')
    assert publish(run, load(run)).label != "verified"
    report = audit_run(run, checker)
    assert not report.ok
    assert "its answer is given as 41, but Lean has 42" in " ".join(report.messages)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("result.json", '"reviewed"', '"verified"'),
        ("solution.md", "[reviewed]", "[verified]"),
        ("report.html", "42", "41"),
        ("problem.md", "7", "8"),
    ],
)
def test_view_that_differs_from_the_journal_fails_the_audit(edited, checker, name, old, new):
    report = audit_run(edited(name, old, new), checker)
    assert not report.ok
    assert any(text.startswith(f"error: {name}") for text in report.messages)


def test_edited_proof_file_is_not_exported(edited, checker, tmp_path):
    with pytest.raises(InputError, match="not what the run's journal says"):
        export(edited("Proof.lean", "rfl", "sorry"), tmp_path / "out", "lake", checker)
    assert not (tmp_path / "out").exists()


def test_problem_that_would_read_otherwise_a_second_time_is_still_the_runs_own(tmp_path):
    problem = "---\ntitle: One\n---\n---\ntitle: Two\n---\nWhat is 6 times 7?"
    run = solve(tmp_path, {"plan": plan("S1")}, problem).folder
    assert "Two" in (run / "problem.md").read_text()
    assert has_own_problem(run, load(run))
