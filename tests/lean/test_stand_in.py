"""A project whose `Mathlib` is tests/lean/stand_in/Mathlib.lean."""

import shutil
import subprocess
from pathlib import Path

import pytest

from pipeline.batch.request import request_of
from pipeline.batch.verdicts import verdict_on
from pipeline.engine import attempt
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.diagnosis import diagnose, meanings_in

HEADER = "import Mathlib\nset_option maxHeartbeats 0\n"
ANSWER = "abbrev it : Set ℕ := {}\ntheorem t : ∀ n, n ∈ it ↔ 3 < 2 * n := {}"


@pytest.fixture(scope="module")
def project(checker, tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    shutil.copy(Path(__file__).parent / "stand_in/Mathlib.lean", root)
    (root / "lakefile.toml").write_text('name = "mathlib"\n[[lean_lib]]\nname = "Mathlib"\n')
    toolchain = checker.environment.toolchain
    command = [toolchain.program("lake"), "build", "Mathlib"]
    subprocess.run(command, cwd=root, env=toolchain.variables, check=True, timeout=600)
    with Checker(root, cache=False) as opened:
        yield opened


def test_a_slow_import_is_neither_on_the_engine_s_clock_nor_made_twice(project):
    claim = Obligation(context=HEADER, statement="∀ n : ℕ, n ≤ n + 1")
    assert attempt(project, claim, 2).status == "proved"
    workers = project.pool.pids()
    endless = claim.model_copy(update={"proof": "by repeat (have := 1; clear this)"})
    assert project.check(endless, 0.3).status == "timeout"
    other = Obligation(context=f"{HEADER}def a := 1", statement="a = 1", proof="rfl")
    assert project.check(other).status == "proved"
    assert project.pool.pids() == workers
    assert len(workers) == 1


@pytest.mark.parametrize(
    ("parts", "status"),
    [
        ({"proof": "fun _ _ h => congr(Nat.succ $h)"}, "proved"),
        ({"helpers": "set_option aesop.warn.nonterminal false"}, "proved"),
        ({"helpers": "set_option backward.isDefEq.respectTransparency false"}, "proved"),
        ({"helpers": "@[simps!] def a := 1\n@[push] theorem b : a = 1 := rfl"}, "proved"),
        ({"definitions": "instance : Fact (1 < 2) := ⟨by decide⟩"}, "proved"),
        ({"helpers": 'example : True := by #leansearch "anything"'}, "rejected"),
    ],
)
def test_the_screen_knows_mathlib_s_syntax(project, parts, status):
    parts = {"statement": "∀ a b : ℕ, a = b → a.succ = b.succ", "proof": "by simp"} | parts
    verdict = project.check(Obligation(context=HEADER, **parts))
    assert verdict.status == status, verdict.messages


def test_a_splice_in_a_notation_is_refused_even_inside_congr(project):
    code = 'notation "it" => congr($(id default))\ntheorem t : True := trivial'
    assert verdict_on(project, request_of({"statement": "True", "code": code})).status == "rejected"


def test_the_engine_and_the_answer_check_know_mathlib_s_sets(project):
    member = Obligation(context=HEADER, statement="∀ k : ℕ, 2 * k ∈ {n | n % 2 = 0}")
    assert attempt(project, member, 5, backstop=60).status == "proved"
    filled = ANSWER.format("{n | 2 ≤ n}", "by intro n; simp only [Set.mem_ofPred_eq]; omega")
    line = {"header": HEADER, "formal_statement": ANSWER.format("sorry", "sorry"), "code": filled}
    verdict = verdict_on(project, request_of(line))
    assert (verdict.status, list(verdict.answers)) == ("proved", ["it"]), verdict.messages


def test_doctor_tries_cheats_and_names_the_meanings_that_it_cannot_confirm(project):
    found = {finding.name: finding for finding in diagnose(project.project).findings}
    assert (found["self-test"].ok, found["meanings"].ok) == (True, False)
    assert "Core.lean:" in found["meanings"].detail


def test_the_table_of_meanings_holds_in_the_library(checker):
    held, unconfirmed = meanings_in(checker)
    assert (held > 20, unconfirmed) == (True, [])
