import asyncio

import pytest

from pipeline import InputError
from pipeline.api import resume, solve, verify
from tests.scripted import PROBLEM, Script, plan


def test_solve_works_inside_a_running_event_loop_as_in_a_notebook(tmp_path):
    async def cell():
        return solve(PROBLEM, model=Script({"plan": plan("S1")}), out=tmp_path, max_calls=2)

    assert not asyncio.run(cell()).finished
    run = resume(tmp_path, model=Script({}))
    assert (run.label, run.steps[0].id) == ("reviewed", "S1")
    assert run._repr_html_().startswith("<iframe sandbox srcdoc=")


def test_verify_with_a_manual_model_returns_its_pending_prompt(tmp_path):
    (run_folder := tmp_path / "run").mkdir()
    ((prompt, _),) = verify(
        PROBLEM, "Odd times odd is odd.", model="manual", out=run_folder
    ).pending
    assert "[1] Odd times odd is odd." in prompt.read_text()


def test_unknown_setting_is_named():
    with pytest.raises(InputError, match="formla"):
        solve(PROBLEM, model="manual", formla=True)


def test_a_name_with_a_files_suffix_in_capitals_is_a_file(tmp_path):
    (file := tmp_path / "P.TXT").write_text(PROBLEM)
    solve(str(file), model=Script({"plan": plan("S1")}), out=tmp_path / "run")
    assert (tmp_path / "run/problem.md").read_text().strip() == PROBLEM


def test_a_replay_that_goes_on_with_a_live_model_still_says_so(tmp_path):
    solve(PROBLEM, model=Script({"plan": plan("S1")}), out=tmp_path / "first")
    solve(PROBLEM, model=f"replay:{tmp_path / 'first'}", out=tmp_path / "run", max_calls=2)
    run = resume(tmp_path / "run", model=Script({}))
    assert "This is a replay: some of the model replies" in " ".join(run.notices)
