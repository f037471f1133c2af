"""What a file may assume without a theorem of it saying so."""

import os

import pytest

from pipeline.lean.audit.file import audit_file
from tests.command import prove

FINE = "theorem fine : 1 < 2 := by decide\n"


def audited(checker, source, **options):
    report = audit_file(checker, source, **options).report
    said = [*report.messages, *(text for t in report.theorems for text in t.reasons + t.warnings)]
    return report.ok, " ".join(said)


@pytest.mark.parametrize(
    ("source", "ok"),
    [
        ("theorem big : 99 * 99 = 9801 := by native_decide", True),
        (
            "axiom big._native.native_decide.ax_1_1 : decide (0 = 1) = true\n"
            "theorem big : 0 = 1 := of_decide_eq_true big._native.native_decide.ax_1_1",
            False,
        ),
    ],
)
def test_native_decide_is_allowed_by_what_it_computes_not_by_name(checker, source, ok):
    assert audited(checker, source, allow={"native_decide"})[0] == ok


def test_name_that_lean_bound_by_itself_is_warned_of(checker):
    ok, said = audited(checker, "theorem t : bound ≤ bound + 1 := Nat.le_succ bound")
    assert ok
    assert "`bound`" in said


def test_unknown_name_is_refused_where_the_library_stands_in_for_mathlib(checker):
    ok, said = audited(checker, "import Mathlib\ntheorem t : 2 < φ → 3 ≤ φ := by omega")
    assert not ok
    assert "φ" in said


def test_unknown_name_is_refused_in_a_challenge(checker):
    theorem = "theorem t : bound ≤ bound + 1 :="
    assert not audited(checker, f"{theorem} Nat.le_succ bound", challenge=f"{theorem} sorry")[0]


@pytest.mark.parametrize(
    "holed", ["def unused : Nat := sorry", "instance : Inhabited Empty := ⟨by sorry⟩"]
)
def test_sorry_outside_any_theorem_fails_the_audit(checker, holed):
    ok, said = audited(checker, FINE + holed)
    assert not ok
    assert "sorry" in said


def test_axiom_that_no_theorem_uses_is_mentioned(checker):
    assert "the axiom `spare` is declared" in audited(checker, FINE + "axiom spare : False")[1]


def test_with_no_sandbox_code_runs_only_by_leave_and_proofs_still_check(tmp_path, monkeypatch):
    (broken := tmp_path / "bwrap").write_text("#!/bin/sh\nexit 1\n")
    broken.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PROVE_SANDBOX", "bubblewrap")
    trace, file = tmp_path / "trace", tmp_path / "File.lean"
    file.write_text(f'{FINE}#eval IO.FS.writeFile "{trace}" ""')
    refused = prove("audit", file)
    assert (refused.returncode != 0, trace.exists()) == (True, False)
    assert "--unsafe-no-sandbox" in refused.stdout + refused.stderr
    assert (prove("audit", file, "--unsafe-no-sandbox").returncode, trace.exists()) == (0, True)
    file.write_text(FINE)
    assert prove("audit", file).returncode == 0
