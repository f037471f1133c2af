"""The whole command, with each back end."""

import json
import re
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.command import PROVE, prove
from tests.formal.test_pipeline import HONEST
from tests.scripted import ACCEPT, PROBLEM, plan, step
from tests.server import fails, says, serving

EASY = {"notes": "Easy.", "solution": plan(step("S1", proof="At sight."))}
MODEL = f"""
import json, os, sys
sys.stdin.read()
print(json.dumps({EASY!r} if os.environ["PROVE_PURPOSE"] == "explore" else {ACCEPT!r}))
"""


@pytest.fixture
def here(tmp_path):
    (tmp_path / "odd.md").write_text(PROBLEM)
    (tmp_path / "model.py").write_text(MODEL)
    return tmp_path


def lean_problem(folder, statement):
    (folder / "p.md").write_text(f"Prove it.\n\n```lean\ntheorem t {statement} := by sorry\n```\n")
    return folder / "p.md"


def test_lean_block_is_verified_with_no_model_and_its_false_twin_is_not(tmp_path):
    true = prove(lean_problem(tmp_path, "(n : ℕ) : n < n + 1"), "--formal", "--json", cwd=tmp_path)
    assert (true.returncode, json.loads(true.stdout)["label"]) == (0, "verified")
    assert prove("audit", "runs/p", cwd=tmp_path).returncode == 0
    false = prove(
        lean_problem(tmp_path, "(n : ℕ) : n + 1 < n"), "--model", "none", "--json", cwd=tmp_path
    )
    assert (false.returncode, json.loads(false.stdout)["label"]) == (1, "refuted")
    assert (tmp_path / "runs/p-2/report.html").exists()


def test_contradictory_hypotheses_of_the_user_are_named_and_not_verified(tmp_path):
    done = prove(lean_problem(tmp_path, "(n : ℕ) (h : n < 0) : n = 4"), cwd=tmp_path)
    assert done.returncode == 1
    assert "contradict" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["odd.md", "--formal"], 3, "--model manual"),
        (["odd.md", "--model", "none"], 2, "```lean block"),
        (["odd.md", "--model", "cmd:"], 2, "cmd:./ask.sh"),
        (["odd.md", "--model", "manual", "--max-steps", "0"], 2, "max_steps"),
        (["odd.md", "--model", "manual", "--max-cost", "1"], 2, "needs a price"),
        (["odd.md", "--model", "cmd:touch called", "--formal", "--project", "."], 2, "Lake"),
        (["missing.md"], 2, "missing.md: No such file"),
        (["chekc"], 2, "Did you mean `prove check`"),
        (["resume", "."], 2, "folder of a run"),
    ],
)
def test_bad_use_is_explained_before_any_run_or_call(here, arguments, code, said):
    done = prove(*arguments, cwd=here)
    assert (done.returncode, done.stdout) == (code, "")
    assert said in done.stderr
    assert sorted(file.name for file in here.iterdir()) == ["model.py", "odd.md"]


def test_manual_waits_asks_again_after_a_bad_paste_and_ends(here):
    done = prove("--problem", PROBLEM, "--model", "manual", "--out", "r", "--json", cwd=here)
    pastes = iter(["Sorry, what?", json.dumps(EASY), *[json.dumps(ACCEPT)] * 3])
    said = []
    while done.returncode == 4:
        for each in json.loads(done.stdout)["pending"]:
            (here / each["reply"]).write_text(next(pastes), encoding="utf-16")
        done = prove("resume", "r", "--json", cwd=here)
        said.append(done.stderr)
    assert (done.returncode, json.loads(done.stdout)["label"]) == (0, "reviewed")
    assert ".reply.md was refused: it holds no JSON object" in said[0]


def test_command_shows_its_errors_and_can_run_in_an_empty_folder(here):
    (here / "prove.toml").write_text("empty_folder = true")
    done = prove(
        "odd.md", "--model", 'cmd:echo "sees [$(ls)] of $(ls $PROVE_FOLDER)"; exit 1', cwd=here
    )
    assert (done.returncode, "sees [] of model.py" in done.stderr) == (3, True)


def test_command_ends_with_the_run_that_is_terminated(here):
    command = [*PROVE, "odd.md", "--model", "cmd:echo $$ > pid.new; mv pid.new pid; sleep 600"]
    with subprocess.Popen(command, cwd=here, stderr=subprocess.DEVNULL) as run:
        while not (here / "pid").exists():
            time.sleep(0.05)
        run.terminate()
    assert not psutil.pid_exists(int((here / "pid").read_text()))


def test_doctor_tries_a_model_with_one_call(here, monkeypatch):
    with serving([says('{"total": 42}'), says("Hello.")]) as (url, seen):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        found = [
            json.loads(prove("doctor", "--model", "m", "--json", cwd=here).stdout) for _ in "12"
        ]
    assert [each["findings"][-1]["ok"] for each in found] == [True, False]
    assert ("11 + 5 tokens" in found[0]["findings"][-1]["detail"], len(seen)) == (True, 2)


def test_command_is_a_model_and_require_tightens_the_exit_code(here):
    model = f"cmd:{sys.executable} model.py"
    done = prove("--model", model, "--require", "verified", "--quiet", cwd=here, stdin=PROBLEM)
    assert (done.returncode, done.stderr) == (1, "")
    assert "[reviewed]" in done.stdout
    assert "model.py" not in (here / "runs/stdin/journal.jsonl").read_text()


def test_command_is_remembered_for_its_own_run_and_never_taken_from_a_journal(here):
    model = f"cmd:{sys.executable} model.py"
    assert prove("odd.md", "--model", model, "--max-calls", 1, cwd=here).returncode == 1
    journal = shutil.copytree(here / "runs/odd", here / "theirs") / "journal.jsonl"
    journal.write_text(journal.read_text().replace('"cmd"', '"cmd:touch marker"'))
    refused = prove("resume", "theirs", cwd=here)
    assert (refused.returncode, (here / "marker").exists()) == (2, False)
    assert "Pass --model" in refused.stderr
    assert prove("resume", "odd", cwd=here / "runs").returncode == 0


def test_interrupt_ends_the_model_command_and_keeps_the_run(here):
    command = [*PROVE, "odd.md", "--model", "cmd:echo $$ > pid; exec sleep 60"]
    with subprocess.Popen(command, cwd=here, stderr=subprocess.PIPE, text=True) as process:
        while not ((here / "pid").exists() and (here / "pid").read_text()):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert not psutil.pid_exists(int((here / "pid").read_text()))
    assert not json.loads((here / "runs/odd/result.json").read_text())["finished"]


def test_whole_formal_run_goes_through_the_sdk_and_keeps_no_key(here, monkeypatch):
    key = "sk-test-only-key"

    def answer(body):
        task = body["messages"][1]["content"]
        titles = {"explore": "explore", "plan": "plan", "state the p": "state_root"}
        titles |= {"state these": "state_steps", "prove a Lean": "prove"}
        named = (purpose for title, purpose in titles.items() if f"# Task: {title}" in task)
        purpose = next(named, None) or body["response_format"]["json_schema"]["name"]
        ids = re.findall(r"^##? (root|S\d)$", task, re.MULTILINE)
        step = "root" if "(S2 :" in task else "S2" if "(S1 :" in task else "S1"
        reply = HONEST | {
            "explore": {"notes": f"The key is {key}."},
            "back_translate": {"readings": [{"id": name, "says": "It."} for name in ids]},
            "compare": {"comparisons": [{"id": name, "verdict": "faithful"} for name in ids]},
            "prove": HONEST[f"formaliser.prove {step}"],
        }
        return says(f"<think>Hmm.</think>{json.dumps(reply[purpose])}")

    with serving(answer) as (url, seen):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        monkeypatch.setenv("OPENAI_API_KEY", key)
        flags = ["--formal", "--model", "big", "--verifier-model", "strict", "--engine-seconds", 0]
        done = prove("odd.md", *flags, "--json", cwd=here)
    result = json.loads(done.stdout)
    assert (done.returncode, result["label"]) == (0, "verified")
    assert {sent["model"] for sent in seen} == {"big", "strict"}
    assert result["usage"]["input_tokens"] == 11 * len(seen)
    stored = "".join(file.read_text() for file in (here / "runs").rglob("*") if file.is_file())
    assert key not in stored
    assert url not in stored


def test_bad_key_stops_at_once_and_says_how_to_go_on(here, monkeypatch):
    with serving([fails(401, "Incorrect key")]) as (url, seen):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        done = prove("odd.md", "--model", "big", cwd=here)
    assert (done.returncode, len(seen)) == (3, 1)
    assert "prove resume runs/odd" in done.stderr


def test_mathematics_prints_in_an_ascii_locale(here, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = prove("--problem", "Show that n² ≥ 0.", "--model", "manual", "--out", "é", cwd=here)
    assert (done.returncode, "prove resume 'é'" in done.stdout) == (4, True)
