import json
import sys

import pytest

from pipeline.lean.process.sandbox import find_sandbox
from pipeline.models.config import load_config
from tests.command import EXAMPLES, prove


@pytest.mark.skipif(not find_sandbox().bwrap, reason="no sandbox works here")
def test_scripted_players_get_the_scores_and_roles_that_they_should(tmp_path):
    player = f"cmd:{sys.executable} {EXAMPLES / 'scripted_player.py'}"
    flags = ["--model", f"solver={player} solver", "--model", f"critic={player} critic"]
    command = ["arena", EXAMPLES / "arena.jsonl", *flags, "--judge", f"{player} judge", "--json"]
    done = prove(*command, "--out", tmp_path)
    report = json.loads(done.stdout)
    expected = {
        "accuracy": (1, 0),
        "points": (3, 1),
        "valid_disputes": (1, 0),
        "precision": (0, 1),
        "false_alarm_rate": (1, 0),
        "settled_by_kernel": (0, 1),
        "agreement": (0.5, 1),
        "self_favour": (1, 0),
        "formalising": (1, 0),
    }
    assert {name: tuple(model[name] for model in report["models"]) for name in expected} == expected
    suggested = load_config(tmp_path / "suggested.prove.toml").roles
    assert suggested["reasoner"].model.endswith(" solver")
    assert suggested["verifier"].model.endswith(" critic")
    transcript = (tmp_path / "grading/open/judge/journal.jsonl").read_text()
    assert "says the [model]" in transcript
    assert prove(*command, "--out", tmp_path).stdout == done.stdout
    assert (tmp_path / "grading/open/judge/journal.jsonl").read_text() == transcript
