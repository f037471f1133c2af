"""The formal pipeline, with a scripted model and real Lean."""

import json
import subprocess

import pytest

from pipeline.cli.check_step import check_step
from pipeline.runs.journal import load
from pipeline.solve.run_audit import audit_run
from tests.scripted import Script, comparing, plan, resume, solve, statements, step

ROOT = "∀ n : Nat, n % 2 = 1 → n * n % 2 = 1"
S1 = "∀ a b : Nat, a * b % 2 = a % 2 * (b % 2) % 2"
HONEST = {
    "state_root": {"statement": ROOT},
    "plan": plan("S1", "S2 S1"),
    "state_steps": statements(S1=S1, S2="∀ n : Nat, n % 2 = 1 → n * n % 2 ≠ 0"),
    "formaliser.prove S1": {"proof": "by intro a b; exact Nat.mul_mod a b 2"},
    "formaliser.prove S2": {"proof": "by intro n h; rw [S1, h]; decide"},
    "formaliser.prove root": {"proof": "by intro n h; have := S2 n h; omega"},
}
BROKEN = HONEST | {"formaliser.prove S1": {"proof": "by intro a b; rfl"}}


@pytest.fixture(scope="module")
def verified(tmp_path_factory, checker):
    return solve(tmp_path_factory.mktemp("verified"), HONEST, checker=checker)


def copy_of(run, tmp_path):
    import shutil

    return shutil.copytree(run.folder, tmp_path / "copy")


def test_kernel_proofs_of_every_step_verify_the_root(verified):
    assert set(verified.labels.values()) == {"verified"}
    assert not verified.model.asked("review")
    assert "model's translation" in verified.result.trusted[0]


def test_proof_file_compiles_with_plain_lean(verified, checker):
    lean = [checker.environment.lean, "-M", "2000", verified.folder / "Proof.lean"]
    compiled = subprocess.run(lean, capture_output=True, text=True, timeout=120, env={})
    assert (compiled.returncode, compiled.stdout) == (0, "")


def test_back_translation_sees_neither_the_problem_nor_the_claims(verified):
    for request in verified.model.asked("back_translate"):
        assert "odd number" not in request.prompt
        assert "Claim S1" not in request.prompt


def test_run_holds_no_absolute_path(verified, checker):
    text = "".join(f.read_text() for f in verified.folder.rglob("*") if f.is_file())
    assert str(verified.folder.parent) not in text
    assert str(checker.environment.lean.parents[2]) not in text


def test_audit_of_a_run_catches_a_weakened_statement(verified, checker, tmp_path):
    assert audit_run(verified.folder, checker).ok
    file = copy_of(verified, tmp_path) / "Proof.lean"
    file.write_text(file.read_text().replace(f"  {ROOT}", "  ∀ n : Nat, n % 2 = 1 → n * n % 2 ≤ 1"))
    report = audit_run(file.parent, checker)
    assert {t.name: t.ok for t in report.theorems} == {
        "S1_holds": True,
        "S2_holds": True,
        "root_holds": False,
    }


def test_audit_of_a_run_catches_a_theorem_added_by_sorry(verified, checker, tmp_path):
    file = copy_of(verified, tmp_path) / "Proof.lean"
    file.write_text(file.read_text() + "\ntheorem extra : False := sorry\n")
    report = audit_run(file.parent, checker)
    assert (report.ok, [t.name for t in report.theorems if not t.ok]) == (False, ["extra"])


def test_forged_evidence_in_a_journal_does_not_survive_a_resume(verified, checker, tmp_path):
    journal = copy_of(verified, tmp_path) / "journal.jsonl"
    journal.write_text(journal.read_text().replace("exact Nat.mul_mod a b 2", "sorry"))
    run = resume(journal.parent, HONEST, checker)
    assert run.labels == {"S1": "reviewed", "S2": "conditional", "root": "conditional"}
    assert "failed its audit" in run.steps["S1"].reason


def test_changed_environment_has_the_proofs_checked_again_with_no_call(verified, checker, tmp_path):
    journal = copy_of(verified, tmp_path) / "journal.jsonl"
    journal.write_text(journal.read_text().replace(checker.environment.fingerprint, "older"))
    run = resume(journal.parent, {}, checker)
    assert (run.result.label, run.model.requests) == ("verified", [])
    assert run.sample.dag.nodes["S1"].proof.environment == checker.environment.fingerprint


def test_unproved_step_falls_to_the_verifier_until_the_user_proves_it(tmp_path, checker, capsys):
    run = solve(tmp_path, BROKEN, checker=checker)
    assert run.labels == {"S1": "reviewed", "S2": "conditional", "root": "conditional"}
    assert run.result.root.waits_on == ("S1",)
    assert len(run.model.asked("formaliser.prove", "S1")) == 4
    assert "⊢ a * b % 2" in run.model.asked("formaliser.prove", "S1")[1].prompt
    assert "root_holds (S1 : value_of% S1_statement)" in (run.folder / "Proof.lean").read_text()

    assert check_step(run.folder, "S1", None, checker, as_json=False) == 1
    assert "⊢ a * b % 2" in capsys.readouterr().out
    own = tmp_path / "own.lean"
    own.write_text("sorry")
    assert check_step(run.folder, "S1", own, checker, as_json=False) == 1
    own.write_text(f"import Mathlib\n\ntheorem mine : {S1} := fun a b => Nat.mul_mod a b 2\n")
    assert check_step(run.folder, "S1", own, checker, as_json=False) == 0
    assert json.loads((run.folder / "result.json").read_text())["label"] == "verified"


def test_step_that_does_not_use_its_unproved_parent_is_verified(tmp_path, checker):
    alone = {"formaliser.prove S2": {"proof": "intro n h\nsimp [Nat.mul_mod, h]"}}
    run = solve(tmp_path, BROKEN | alone, checker=checker, repair_rounds=0)
    assert run.labels == {"S1": "reviewed", "S2": "verified", "root": "verified"}


def test_step_that_needs_a_parent_with_no_statement_is_only_reviewed(tmp_path, checker):
    run = solve(tmp_path, HONEST | {"compare": comparing(S1="weaker")}, checker=checker)
    assert run.labels == {"S1": "reviewed", "S2": "reviewed", "root": "conditional"}
    assert "weaker than what was meant" in run.steps["S1"].reason
    assert len(run.model.asked("compare", "")) == 1, "the same statement is not judged twice"


def test_root_with_no_faithful_statement_is_at_best_reviewed(tmp_path, checker):
    run = solve(tmp_path, HONEST | {"compare": comparing(root="different")}, checker=checker)
    assert run.labels == {"S1": "verified", "S2": "verified", "root": "reviewed"}


def test_two_steps_may_give_their_helpers_one_name(tmp_path, checker):
    helper = "lemma key (a b : Nat) : a * b % 2 = a % 2 * (b % 2) % 2 := Nat.mul_mod a b 2"
    header = "import Mathlib\nset_option maxHeartbeats 0\n"
    replies = HONEST | {
        "formaliser.prove S1": {"helpers": header + helper, "proof": "key"},
        "formaliser.prove S2": {"helpers": helper, "proof": "by intro n h; rw [key, h]; decide"},
    }
    assert set(solve(tmp_path, replies, checker=checker).labels.values()) == {"verified"}


def test_code_prefixes_scopes_and_an_impossible_case_is_closed(tmp_path, checker):
    scopes = [
        {"id": "A", "kind": "suppose", "assumes": "Let n be odd"},
        {"id": "B", "kind": "case", "assumes": "Suppose n = 0", "within": "A"},
    ]
    steps = [
        step("S1", scope="B"),
        step("S2 S1", scope="A", closes=["B"]),
        step("S3 S2", closes=["A"]),
    ]
    lean = statements(S1="n = 7", S2="0 < n ↔ n ≠ 0", S3=ROOT) | {
        "scopes": [
            {"id": "A", "variables": "(n : Nat)", "assumption": "n % 2 = 1"},
            {"id": "B", "assumption": "n = 0"},
        ]
    }
    proof = {"proof": "by intros; first | omega | simp [Nat.mul_mod, *]"}
    replies = {"state_root": HONEST["state_root"], "state_steps": lean, "formaliser.prove": proof}
    run = solve(tmp_path, replies | {"plan": plan(*steps, scopes=scopes)}, checker=checker)
    assert run.steps["S1"].statement == "∀ (n : Nat), (n % 2 = 1) → (n = 0) → (n = 7)"
    assert run.steps["S2"].statement == "∀ (n : Nat), (n % 2 = 1) → (0 < n ↔ n ≠ 0)"
    assert run.steps["S1"].claim == "Let n be odd. Suppose n = 0. Then: Claim S1."
    assert set(run.labels.values()) == {"verified"}


def test_mending_a_definition_voids_its_users(tmp_path, checker):
    def square(body):
        return {
            "definitions": [
                {"name": "square", "meaning": "n²", "lean": f"def square (n : Nat) := {body}"}
            ]
        }

    replies = HONEST | {
        "state_steps": [
            statements(S1="square 2 = 4", S2="square 3 = nine") | square("n + n"),
            statements(S2="square 3 = 9") | square("n * n"),
        ],
        "formaliser.prove S1": {"proof": "rfl"},
        "formaliser.prove S2": {"proof": "rfl"},
    }
    run = solve(tmp_path, replies, checker=checker, repair_rounds=0)
    second = run.model.asked("back_translate", "")[1].prompt
    assert "`def square`, `S1`, `S2`" in second
    assert "n * n" in run.sample.dag.nodes["S1"].statement.definitions["square"]
    assert run.labels["S1"] == run.labels["S2"] == "verified"


def test_eight_steps_each_proved_by_the_model_take_at_most_25_calls(tmp_path, checker):
    replies = HONEST | {
        "plan": plan("S1", *(f"S{n + 1} S{n}" for n in range(1, 8))),
        "state_steps": statements(**{f"S{n}": f"{n} < {n + 1}" for n in range(1, 9)}),
    }
    replies = {k: v for k, v in replies.items() if "prove" not in k}
    proof = {"proof": "by first | decide | (intro n h; simp [Nat.mul_mod, h])"}
    run = solve(tmp_path, replies | {"formaliser.prove": proof}, checker=checker)
    assert set(run.labels.values()) == {"verified"}
    assert run.result.usage.calls <= 25


def test_samples_stop_at_the_first_verified(tmp_path, checker):
    def explore(request):
        if request.key.sample == 0:
            request.cancelled.wait(120)
        return {"notes": "None."}

    run = solve(tmp_path, Script(HONEST | {"explore": explore}), checker=checker, samples=2)
    assert (run.result.label, load(run.folder).best_index) == ("verified", 1)
    assert [each for each in run.model.asked("plan") if each.key.sample == 0] == []


@pytest.mark.parametrize(("type", "imports"), [("Nat", ()), ("ℕ", ("Library", "Engine"))])
def test_proof_file_imports_the_library_only_if_it_must(tmp_path, checker, type, imports):
    replies = {
        "state_root": {"statement": f"∀ n : {type}, n < n + 1"},
        "plan": plan("S1"),
        "state_steps": statements(S1="1 < 2"),
        "formaliser.prove": {"proof": "by intros; omega"},
    }
    run = solve(tmp_path, replies, checker=checker)
    assert (run.result.label, run.sample.audit.imports) == ("verified", imports)
