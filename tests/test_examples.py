"""The recorded examples. The replies are model-written; Lean and the programs run live."""

import json
import shutil
import subprocess

from pipeline.runs.journal import load
from tests.command import EXAMPLES, prove


def replay(name, out, recording=None, *command):
    folder = EXAMPLES / name
    model = f"replay:{recording or folder}"
    arguments = [
        *(command or ["--formal"]),
        folder / "problem.md",
        "--model",
        model,
        "--out",
        out,
        "--json",
    ]
    done = prove(*arguments)
    return done, json.loads(done.stdout)


def labels(result):
    return {step["id"]: step["label"] for step in (*result["steps"], result["root"])}


def test_demo_is_verified_says_that_it_is_a_replay_and_compiles_with_plain_lean(tmp_path, checker):
    done, result = replay("imo1964_1", tmp_path)
    assert (done.returncode, set(labels(result).values())) == (0, {"verified"})
    assert len(result["steps"]) >= 4
    assert "--model manual" in done.stderr
    assert "Lean checked every proof live" in done.stderr
    lean = [checker.environment.lean, "-M", "2000", tmp_path / "Proof.lean"]
    assert subprocess.run(lean, timeout=120, env={}).returncode == 0


def test_spoiled_lean_proof_falls_to_the_verifier_and_turns_its_descendants_conditional(tmp_path):
    recording = shutil.copytree(EXAMPLES / "imo1964_1", tmp_path / "spoiled")
    events = [json.loads(line) for line in (recording / "journal.jsonl").read_text().splitlines()]
    for event in events:
        key = event.get("key", {})
        if (key.get("role"), key.get("step")) == ("formaliser", "S1"):
            event["text"] = json.dumps({"proof": "by intros; rfl"})
    (recording / "journal.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events))
    found = labels(replay("imo1964_1", tmp_path / "run", recording)[1])
    assert found.pop("S1") == "reviewed"
    assert found["root"] == "conditional"
    descendants = load(tmp_path / "run").best.dag.with_descendants(["S1"])
    assert found == {name: "conditional" if name in descendants else "verified" for name in found}


def test_replies_replayed_on_an_edited_problem_are_refused(tmp_path):
    edited = (
        (EXAMPLES / "imo1964_1/problem.md").read_text().replace("multiple of 3", "multiple of 4")
    )
    done = prove(
        "--problem", edited, "--formal", "--model", f"replay:{EXAMPLES / 'imo1964_1'}", cwd=tmp_path
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "different problem" in done.stderr


def test_circle_regions_falsifies_the_doubling_at_six_and_certifies_the_formula(tmp_path):
    doubling, formula = replay("circle_regions", tmp_path, None, "explore")[1]["conjectures"]
    assert doubling["counterexample"] == {"case": [6], "predicted": 32, "observed": 31}
    assert (doubling["status"], formula["status"]) == ("falsified", "certified")
