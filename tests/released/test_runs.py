"""Runs as the first release stored them, with their views, open whole today."""

import json
import shutil
from pathlib import Path

import pytest

from tests.command import EXAMPLES, prove

STORED = Path(__file__).parent / "runs"


@pytest.fixture
def stored(tmp_path):
    return lambda name: shutil.copytree(STORED / name, tmp_path / name)


def claims(result):
    steps = [
        [step[key] for key in ("id", "label", "claim", "statement")] for step in result["steps"]
    ]
    return result["label"], result["answer"], result["first_failure"], steps


@pytest.mark.parametrize("name", sorted(run.name for run in STORED.iterdir()))
def test_report_says_what_the_release_said_and_leaves_the_journal_alone(stored, name):
    run = stored(name)
    then, journal = json.loads((run / "result.json").read_text()), run / "journal.jsonl"
    now = json.loads(prove("report", run, "--json").stdout)
    assert claims(now) == claims(then)
    assert now["usage"]["calls"] == then["usage"]["calls"]
    assert journal.read_bytes() == (STORED / name / journal.name).read_bytes()


@pytest.mark.parametrize("name", ["answer", "lean_block", "written_proof"])
def test_stored_proof_and_views_pass_the_audit(stored, name):
    done = prove("audit", stored(name))
    assert done.returncode == 0, done.stdout


def test_stopped_run_resumes_to_its_verified_answer(stored):
    model = f"replay:{EXAMPLES / 'aime2025_I1'}"
    result = json.loads(prove("resume", stored("stopped"), "--model", model, "--json").stdout)
    assert (result["label"], result["answer"], result["usage"]["calls"]) == ("verified", "70", 9)


def test_reply_to_a_prompt_of_the_release_is_taken(stored):
    run = stored("waiting")
    (reply,) = run.glob("manual/*reply*")
    reply.write_text(json.dumps({"notes": "Three numbers in a row."}))
    assert prove("resume", run).returncode == 4
    assert "Three numbers in a row." in (run / "journal.jsonl").read_text()
