"""A person approves, corrects, hints and retries. Only what depends on a change is done again."""

import json
import shutil

import pytest

from pipeline import InputError, api
from pipeline.cli.idle_flags import name_idle_flags
from pipeline.cli.run_options import RunFlags
from pipeline.formal.proving.own_proof import node_named
from pipeline.runs.journal import load
from pipeline.solve import acts
from pipeline.solve.run_audit import audit_run
from pipeline.views.result import result_of
from tests.command import prove
from tests.scripted import ACCEPT, Script, objection, plan, resume, solve, statements, step

ROUTINE = {"proof": "by first | decide | (intros; omega)"}
REPLIES = {
    "state_root": {"statement": "∀ n : ℕ, n < n + 1", "notes": "n is the number."},
    "plan": plan("S1"),
    "state_steps": statements(S1="1 < 2"),
    "formaliser.prove": ROUTINE,
}
BETTER = "∀ n : ℤ, n < n + 1"


@pytest.fixture(scope="module")
def original(tmp_path_factory, checker):
    return solve(tmp_path_factory.mktemp("original"), REPLIES, checker=checker).folder


@pytest.fixture
def verified(original, tmp_path):
    """The folder of a finished run of `REPLIES`, for this test alone."""
    return shutil.copytree(original, tmp_path / "run")


def purposes(run):
    return [(request.key.purpose, request.key.step) for request in run.model.requests]


def test_confirm_stops_before_any_plan_until_the_root_is_approved(tmp_path, checker):
    run = solve(tmp_path, REPLIES, checker=checker, confirm=True)
    assert run.result.awaiting_approval.key == "n is the number."
    assert not run.model.asked("explore")
    assert resume(run.folder, REPLIES, checker).model.requests == []
    api.approve(run.folder, author="the tester")
    result = resume(run.folder, REPLIES, checker).result
    assert (result.label, result.root.approved_by) == ("verified", "the tester")
    assert "the tester approved" in result.trusted[0]


def test_corrected_root_loses_its_label_keeps_the_plan_and_names_its_author(verified, checker):
    edited = acts.edit_statement(verified, "root", BETTER, checker, author="the tester")
    assert (edited.label, edited.steps[0].label) == ("open", "verified")
    again = resume(verified, REPLIES, checker)
    assert (again.result.label, again.result.root.statement) == ("verified", BETTER)
    assert purposes(again) == []
    assert "as the tester wrote it" in (verified / "report.html").read_text()
    assert audit_run(verified, checker).ok


def test_corrected_condition_keeps_the_answer(tmp_path, checker):
    finding = REPLIES | {
        "state_root": {"statement": "2 + 2 = answer", "answer_type": "ℕ"},
        "plan": plan("S1", answer="4"),
        "state_steps": statements(S1="1 < 2") | {"answer": "4"},
    }
    run = solve(tmp_path, finding, checker=checker)
    with pytest.raises(InputError, match="more than one answer"):
        acts.edit_statement(run.folder, "root", "2 < answer", checker)
    acts.edit_statement(run.folder, "root", "2 * 2 = answer", checker)
    again = resume(run.folder, finding, checker)
    assert (again.result.label, again.result.answer, purposes(again)) == ("verified", "4", [])
    assert audit_run(run.folder, checker).ok


def test_refutation_stands_until_a_person_corrects_the_translation(tmp_path, checker):
    false = REPLIES | {"state_root": {"statement": "∀ n : ℕ, n < 2 * n"}}
    run = solve(tmp_path, false, checker=checker, engine_seconds=20)
    same = acts.edit_statement(run.folder, "root", "∀ m : ℕ, m < 2 * m", checker)
    assert (run.result.label, same.label) == ("refuted", "refuted")
    acts.edit_statement(run.folder, "root", "∀ n : ℕ, 0 < n → n < 2 * n", checker)
    result = resume(run.folder, false, checker).result
    assert (result.label, [each.stands for each in result.refutations]) == ("verified", [False])


def test_no_judge_withdraws_a_persons_statement(tmp_path, checker):
    replies = REPLIES | {"blame": {"at_fault": "translation"}}
    run = solve(tmp_path, replies, checker=checker)
    acts.edit_statement(run.folder, "1", "∀ n : ℕ, n < 2 * n", checker)
    again = resume(run.folder, replies, checker, engine_seconds=20)
    assert (again.labels["S1"], purposes(again)) == ("refuted", [])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("∀ n : ℕ, oops", "can't read"),
        ("0.1 + 0.2 > 0.3", "Float"),
        ("∀ n : ℕ, n < 0 → n = 7", "contradict"),
        ("∀ n : ℕ, n - 1 ≤ n", "--overrule"),
        ("True\ntheorem x : False := sorry", "can't read"),
        (" ", "empty"),
    ],
)
def test_edit_passes_the_mechanical_checks_or_changes_nothing(verified, checker, text, complaint):
    before = load(verified)
    with pytest.raises(InputError, match=complaint):
        acts.edit_statement(verified, "root", text, checker)
    assert load(verified).best == before.best
    assert resume(verified, REPLIES, checker).result.root == result_of(before).root


def test_person_may_overrule_a_doubt_and_supply_a_missing_root(tmp_path, checker):
    replies = REPLIES | {"state_root": {"notes": "I can't."}}
    run = solve(tmp_path, replies, checker=checker)
    acts.edit_statement(run.folder, "root", "∀ n : ℕ, n - 1 ≤ n", checker, overrule="0 is fine.")
    assert (run.result.label, resume(run.folder, replies, checker).result.label) == (
        "reviewed",
        "verified",
    )


def test_corrected_definition_voids_only_its_users(tmp_path, checker):
    double = {"name": "double", "meaning": "Twice n.", "lean": "def double (n : ℕ) := n + 2"}
    stated = statements(S1="1 < 2", S2="double 2 = 4") | {"definitions": [double]}
    replies = REPLIES | {"plan": plan("S1", "S2 S1"), "state_steps": stated}
    run = solve(tmp_path, replies, checker=checker)
    edited = acts.edit_definition(run.folder, "double", "def double (n : ℕ) := 2 * n", checker)
    assert [each.label for each in edited.steps] == ["verified", "open"]
    again = resume(
        run.folder, replies | {"state_steps": [stated, statements(S2="double 2 = 4")]}, checker
    )
    assert "can't be changed" in again.model.asked("state_steps")[1].prompt
    assert again.labels["S2"] == "verified"
    assert "2 * n" in (run.folder / "Proof.lean").read_text()


def test_conditions_added_to_a_root_stay_to_be_trusted_when_a_definition_changes(tmp_path, checker):
    twice = {"name": "twice", "meaning": "Twice n.", "lean": "def twice (n : ℕ) := 3 * n"}
    root = {
        "statement": "∀ n : ℕ, 0 < n → n < twice n",
        "definitions": [twice],
        "added_conditions": ["n is positive"],
    }
    run = solve(tmp_path, REPLIES | {"state_root": root}, checker=checker)
    acts.edit_definition(run.folder, "twice", "def twice (n : ℕ) := 2 * n", checker)
    proof = {"proof": "by intro n _; unfold twice; omega"}
    again = resume(run.folder, REPLIES | {"formaliser.prove root": proof}, checker)
    assert again.result.label == "verified"
    assert "n is positive" in " ".join(again.result.trusted)


@pytest.mark.parametrize("name", ["S1", "s1", "1", "Step 1"])
def test_a_step_may_be_named_as_a_model_would(tmp_path, name):
    run = solve(tmp_path, {"plan": plan("S1")})
    assert node_named(run.sample.dag, name).id == "S1"


def test_a_flag_with_no_effect_is_named_as_it_was_written(tmp_path, caplog):
    name_idle_flags(RunFlags(memory_mb=999), solve(tmp_path, {"plan": plan("S1")}).outcome)
    assert "--memory had no effect: the run has no --formal" in caplog.text


def test_root_from_a_lean_block_is_changed_only_there(tmp_path, checker):
    run = solve(tmp_path, REPLIES, "```lean\ntheorem t : 1 < 2 := by decide\n```", checker)
    with pytest.raises(InputError, match="Change it there"):
        acts.edit_statement(run.folder, "root", "2 < 3", checker)


def test_hint_reaches_its_role_while_the_run_goes_on_and_never_a_blind_call(tmp_path, checker):
    def plan_and_hint(_):
        api.hint(tmp_path / "run", "Use integers.", role="formaliser")
        api.hint(tmp_path / "run", "Be strict.", role="verifier")
        return plan("S1")

    run = solve(tmp_path, Script(REPLIES | {"plan": plan_and_hint}), checker=checker)
    assert "Use integers." in run.model.asked("state_steps")[0].prompt
    assert "Be strict." in run.model.asked("compare")[-1].prompt
    assert "Be strict." not in run.model.asked("back_translate")[-1].prompt
    assert "Use integers." not in run.model.asked("reasoner.prove")[0].prompt
    assert any("Be strict." in notice for notice in run.result.notices)


def test_retry_asks_again_only_for_what_lean_has_not_proved(tmp_path, checker):
    resting = REPLIES | {"formaliser.prove root": {"proof": "by have := S1; intros; omega"}}
    run = solve(tmp_path, resting | {"formaliser.prove S1": {"notes": "No."}}, checker=checker)
    assert (run.result.label, resume(run.folder, resting, checker).outcome.idle) == (
        "conditional",
        True,
    )
    api.retry(run.folder)
    again = resume(run.folder, resting, checker)
    assert (again.result.label, purposes(again)) == ("verified", [("prove", "S1")])
    with pytest.raises(InputError, match="nothing to retry"):
        api.retry(run.folder)


def test_mended_proof_has_only_its_changed_step_reviewed_again(tmp_path, checker):
    split = {
        "steps": [step("S1", passages=[1]), step("S2", passages=[2])],
        "conclusion": {"passages": [3], "depends_on": ["S1", "S2"]},
    }
    replies = REPLIES | {"split": split, "state_steps": statements(S1="1 < 2", S2="2 < 3")}
    task = {"command": "verify", "solution": "One.\nWrong, hence.\nDone."}
    run = solve(tmp_path, replies | {"review S2": objection()}, checker=checker, task=task)
    assert (run.result.label, run.result.first_failure) == ("rejected", "S2")
    assert not api.rewrite(run.folder, "One.\nRight.\nDone.").label.accepted
    again = resume(run.folder, replies | {"review S2": ACCEPT}, checker)
    assert again.result.label == "verified"
    assert sorted(purposes(again)) == [
        ("assess", ""),
        ("review", "S2"),
        ("review", "root"),
        ("split", ""),
    ]


def test_commands_name_what_has_no_effect_and_keep_an_edited_file(tmp_path, verified):
    run = verified
    (run / "problem.md").write_text("Another problem.")
    done = prove("resume", run, "--model", "manual", "--hint", "Think.")
    assert "--model, --hint had no effect: the run had finished" in done.stderr
    assert "problem.md has no effect" in done.stderr
    assert [file.read_text() for file in (run / "edited").iterdir()] == ["Another problem."]
    (file := tmp_path / "root.lean").write_text(BETTER)
    edited = prove("edit", run, "--step", "root", "--statement", file, "--author", "me", "--json")
    assert json.loads(edited.stdout)["root"]["written_by"] == "me"


def test_confirm_exits_4_with_no_terminal(tmp_path, checker):
    run = solve(tmp_path, REPLIES, checker=checker, confirm=True).folder
    done = prove("resume", run, "--model", "manual")
    assert (done.returncode, "prove approve" in done.stdout, "Key: n is" in done.stdout) == (
        4,
        True,
        True,
    )
