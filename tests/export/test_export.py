import importlib.util
import json
import subprocess

import pytest

from pipeline.errors import InputError, UnavailableError
from pipeline.export.formats import export
from pipeline.lean.check.checker import Checker

PROOF = """\
theorem double (n : Nat) : n + n = 2 * n := by
  rw [Nat.two_mul]

theorem owed : 1 = 2 := by
  skip
  sorry
"""
OTHER_COMMANDS = """\
/-! A run's file has these too. -/
set_option autoImplicit false
noncomputable section
namespace Own
section Inner
open Nat
variable (k : Nat)
@[simp] private def up : Nat → Nat | 0 => 1 | n + 1 => up n
abbrev N := Nat
structure P where
  x : Nat
deriving DecidableEq
inductive C | a | b
class K (α : Type) where it : α
instance : Inhabited P := ⟨⟨0⟩⟩
open Classical in
noncomputable def pick (p : Prop) := if p then 1 else 0
mutual
def ev : Nat → Bool | 0 => true | n + 1 => od n
def od : Nat → Bool | 0 => false | n + 1 => ev n
end
end Inner
end Own
"""
HAS_DOJO = importlib.util.find_spec("lean_dojo") is not None


@pytest.fixture
def run(tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/Proof.lean").write_text(PROOF)
    return tmp_path / "run"


def test_a_nightly_toolchain_is_exported_under_its_own_name(run, tmp_path):
    (project := tmp_path / "project").mkdir()
    (project / "lakefile.toml").write_text('name = "own"')
    (project / "lean-toolchain").write_text(nightly := "leanprover/lean4:nightly-2025-03-01\n")
    with Checker(project) as unstarted:
        export(run, tmp_path / "out", "lake", unstarted)
    assert (tmp_path / "out/lean-toolchain").read_text() == nightly


def test_lake_builds_the_exported_project(checker, run, tmp_path):
    export(run, tmp_path / "out", "lake", checker)
    toolchain = checker.environment.toolchain
    command = [toolchain.program("lake"), "build"]
    subprocess.run(command, cwd=tmp_path / "out", env=toolchain.variables, check=True, timeout=300)
    assert (tmp_path / "out/.lake/build/lib/lean/Proof.olean").is_file()


def test_a_proof_that_imports_the_prelude_takes_its_sources_along(checker, run, tmp_path):
    (run / "Proof.lean").write_text(f"import Prelude\n{PROOF}")
    files = export(run, tmp_path / "out", "lake", checker)
    assert {"Prelude.lean", "Prelude"} <= {file.parts[0] for file in files}
    assert 'name = "Prelude"' in (tmp_path / "out/lakefile.toml").read_text()


def test_a_failed_export_leaves_nothing_and_overwrites_nothing(checker, run, tmp_path):
    with pytest.raises(InputError, match="not empty"):
        export(run, run, "lake", checker)
    (run / "Proof.lean").write_text("import Theirs")
    with pytest.raises(InputError, match="--project"):
        export(run, tmp_path / "out", "lake", checker)
    assert list(tmp_path.iterdir()) == [run]


@pytest.mark.skipif(HAS_DOJO, reason="lean-dojo is installed")
def test_the_missing_extra_is_named(checker, run, tmp_path):
    with pytest.raises(UnavailableError, match=r"\[dojo\]"):
        export(run, tmp_path / "out", "leandojo", checker)


@pytest.mark.skipif(not HAS_DOJO, reason="needs the extra [dojo]")
def test_leandojo_gets_the_states_and_premises_of_accepted_proofs_only(checker, run, tmp_path):
    helper = "lemma four : Even (4 : ℕ) := by\n  unfold Even\n  exact ⟨2, double 2⟩\n"
    (run / "Proof.lean").write_text(f"import Prelude\n{OTHER_COMMANDS}\n{PROOF}\n{helper}")
    export(run, tmp_path / "out", "leandojo", checker)
    text = (tmp_path / "out/random/train.json").read_text()
    double, four = json.loads(text)
    assert (double["full_name"], four["full_name"]) == ("double", "four")
    (tactic,) = double["traced_tactics"]
    assert tactic["state_before"] == "n : ℕ\n⊢ n + n = 2 * n"
    assert tactic["state_after"] == "no goals"
    marked, (premise,) = tactic["annotated_tactic"]
    assert (marked, premise["full_name"]) == ("rw [<a>Nat.two_mul</a>]", "Nat.two_mul")
    assert '"def_path": "/' not in text
    corpus = json.loads((tmp_path / "out/corpus.jsonl").read_text())
    assert "double" in [premise["full_name"] for premise in corpus["premises"]]
