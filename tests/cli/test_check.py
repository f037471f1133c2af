"""check, audit, setup and doctor, as a user runs them."""

import json
import os
import subprocess
import sys

import pytest

PROVE = [sys.executable, "-m", "pipeline"]


@pytest.fixture
def prove(checker, tmp_path):
    def run(*arguments, text=None, **variables):
        done = subprocess.run(
            [*PROVE, *arguments],
            cwd=tmp_path,
            input=text,
            env={**os.environ, **variables},
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert "Traceback" not in done.stderr
        return done

    return run


def line(n, proof="by decide"):
    return json.dumps({"id": n, "statement": f"{n} < {n + 1}", "proof": proof}) + "\n"


def test_check_gives_each_theorem_a_verdict_and_its_lints(prove, tmp_path):
    source = "theorem a (m : Nat) : m - 2 ≤ m := by\r\n  omega\r\ntheorem b : False := sorry\r\n"
    (tmp_path / "f.lean").write_bytes(source.encode("utf-8-sig"))
    done = prove("check", "f.lean")
    assert done.returncode == 1
    assert done.stdout.startswith("proved    a\n    warning: `m - 2` is a subtraction in ℕ")
    assert "rejected  b\n    it rests on `sorry`: b → sorryAx" in done.stdout


def test_a_name_cannot_draw_a_verdict_on_the_terminal(prove, tmp_path):
    (tmp_path / "f.lean").write_text("theorem «x\x1b[2K\nproved    y» : False := sorry")
    shown = prove("audit", "f.lean").stdout
    assert "\x1b" not in shown
    assert not any(text.startswith("proved") for text in shown.splitlines())


def test_audit_prints_json_and_takes_allow(prove, tmp_path):
    (tmp_path / "f.lean").write_text("axiom given : 0 < 1\ntheorem t : 0 < 1 := given")
    refused = prove("audit", "f.lean", "--json")
    (theorem,) = json.loads(refused.stdout)["theorems"]
    assert (refused.returncode, theorem["ok"], theorem["axioms"]) == (1, False, ["given"])
    assert prove("audit", "f.lean", "--allow", "other,given").returncode == 0


def test_the_engine_s_proof_is_proved_when_sent_back_in(prove):
    statement = {"statement": "∀ a b : Nat, a ≤ a + b"}
    found = prove("check", "--batch", "-", text=json.dumps(statement))
    again = prove("check", "--batch", "-", text=json.dumps(json.loads(found.stdout) | statement))
    assert (found.returncode, again.returncode) == (0, 0)
    contract = {"id", "status", "axioms", "messages", "proof", "witness", "seconds"}
    assert contract <= set(json.loads(again.stdout))


def test_a_batch_answers_each_line_before_the_next_is_sent(checker):
    command = [*PROVE, "check", "--batch", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        for n in range(2):
            print(line(n), end="", file=run.stdin, flush=True)
            assert json.loads(run.stdout.readline())["id"] == n
    assert run.returncode == 0


def test_an_interrupted_batch_goes_on_where_it_stopped(prove, tmp_path):
    (tmp_path / "batch").write_text(line(0, "sorry") + line(1) + line(2))
    arguments = ("check", "--no-cache", "--batch", "batch", "--out", "out")
    prove(*arguments)
    first, second, _ = (tmp_path / "out").read_text().splitlines(keepends=True)
    (tmp_path / "out").write_text(first + second[:20])
    done = prove(*arguments)
    results = (tmp_path / "out").read_text().splitlines(keepends=True)
    assert (done.returncode, results[0]) == (1, first)
    assert [json.loads(result)["id"] for result in results] == [0, 1, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check"], "give one of"),
        (["check", "absent.lean"], "absent.lean"),
        (["check", "--batch", "-"], "has no lines"),
        (["check", "--batch", "-", "--timeout", "0"], "above zero"),
        (["check", "f.lean", "--cluster", "x"], "goes with --batch"),
        (["audit", "."], "no lakefile"),
        (["export", "."], "no Proof.lean"),
    ],
)
def test_bad_usage_exits_2_with_its_cause(prove, arguments, cause):
    done = prove(*arguments, text="")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_an_unusable_project_exits_3_and_prints_no_verdict(prove, tmp_path):
    (tmp_path / "lakefile.toml").write_text('name = "old"')
    (tmp_path / "lean-toolchain").write_text("leanprover/lean4:v4.8.0")
    done = prove("check", "--batch", "-", "--project", ".", text=line(0))
    assert (done.returncode, done.stdout) == (3, "")
    assert "4.8.0" in done.stderr


def test_setup_shows_the_lean_that_compiles_a_file_with_the_library(prove, tmp_path):
    found = json.loads(prove("setup", "--json").stdout)
    (tmp_path / "P.lean").write_text("import Library\nexample : (2 : ℕ) = 2 := rfl")
    variables = {"LEAN_PATH": found["lean_path"]}
    assert subprocess.run([found["lean"], tmp_path / "P.lean"], env=variables).returncode == 0


def test_doctor_says_what_is_missing_and_installs_nothing(prove, tmp_path):
    (tmp_path / "bwrap").symlink_to("/bin/false")
    cache = tmp_path / "cache"
    nothing = {"PATH": str(tmp_path), "ELAN_HOME": str(tmp_path), "PROVE_SANDBOX": "bubblewrap"}
    done = prove("doctor", PROVE_CACHE_DIR=str(cache), **nothing)
    assert done.returncode == 3
    assert "Run `prove setup`" in done.stdout
    assert "whatever can run code is refused" in done.stdout
    assert not cache.exists()


def test_doctor_keeps_a_long_name_apart_from_its_folder(prove):
    assert prove("setup", "--all").returncode == 0
    assert "Library.ComplexRoots" in prove("doctor").stdout.split()


def test_help_imports_nothing_heavy():
    probe = "import sys, pipeline.cli.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout
    assert "typer" in loaded.split()
    assert not {"pydantic", "openai", "networkx", "psutil", "rattler"} & set(loaded.split())
