"""A reply that is lost can only lower a label. Each call of a run is spoilt in turn."""

import functools
import json
import random
import re
from collections import namedtuple

import pytest

from pipeline.cli.summary import exit_code
from pipeline.errors import UnavailableError
from pipeline.formal.composing import audit
from pipeline.lean.check.checker import Checker
from pipeline.models.backend import Completion
from pipeline.proof.labels import Label
from pipeline.solve.session import Outcome
from pipeline.views.result import Result
from tests.scripted import Script, comparing, objection, plan, solve, statements, step

Story = namedtuple("Story", "replies task label")

STATED = {
    "state_root": {"statement": "∀ n : Nat, 3 ∣ n → n % 3 = 0"},
    "state_steps": statements(S1="∀ n : Nat, n % 3 = 0 → 3 ∣ n"),
    "formaliser.prove": {"proof": "by intro n h; omega"},
}
SOLVED = STATED | {"plan": plan("S1")}
SPLIT = {
    "steps": [step("S1", passages=[1])],
    "conclusion": {"passages": [2], "depends_on": ["S1"]},
}
WRITTEN = {"command": "verify", "solution": "No remainder makes a multiple.\nSo it holds, hence."}
DENIED = objection(delivers=False)
CONCEDED = {"respond": {"stance": "concede", "response": "True."}, "rule": {"action": "abort"}}
MISTRANSLATED = {"compare": comparing(root="weaker"), "review root": DENIED}
UNPROVED = {"formaliser.prove": {"proof": "sorry"}, "review S1": DENIED}
STORIES = {
    "sound solution": Story(SOLVED, None, "verified"),
    "mistranslated problem": Story(SOLVED | CONCEDED | MISTRANSLATED, None, "open"),
    "false step": Story(SOLVED | CONCEDED | UNPROVED, None, "open"),
    "sound proof": Story(STATED | {"split": SPLIT}, WRITTEN, "verified"),
    "converse": Story(STATED | {"split": SPLIT, "review root": DENIED}, WRITTEN, "rejected"),
    "fault between steps": Story(STATED | {"split": SPLIT, "assess": DENIED}, WRITTEN, "rejected"),
}


def timed_out(_, __):
    return Completion(fault="timeout")


def garbled(text, chance):
    return Completion("".join(chance.sample(text, len(text))))


def cut_off(text, chance):
    fault = chance.choice(["truncated", None])
    return Completion(text[: chance.randrange(len(text))], fault)


class Spoiling(Script):
    def __init__(self, replies, call, spoil):
        super().__init__(replies)
        self.call, self.spoil, self.chance = call, spoil, random.Random(str(call))

    def complete(self, request):
        reply = super().complete(request)
        return self.spoil(reply.text, self.chance) if call_of(request) == self.call else reply


def call_of(request):
    return request.key.role, request.key.purpose, request.key.step


@pytest.fixture(scope="module")
def remembering():
    """Real Lean, which is asked each of the few different questions once."""
    real, audits = audit.audit_file, {}

    def audit_file(checker, source, *, challenge, **options):
        if (key := (source, challenge)) not in audits:
            audits[key] = real(checker, source, challenge=challenge, **options)
        return audits[key]

    with Checker(jobs=2) as checker, pytest.MonkeyPatch.context() as patch:
        patch.setattr(audit, "audit_file", audit_file)
        patch.setattr(audit, "begin_challenge", functools.cache(audit.begin_challenge))
        yield checker


def outcome_of(folder, model, story, checker):
    try:
        return solve(folder, model, checker=checker, task=story.task, code=False).outcome
    except UnavailableError:
        result = Result.model_validate_json((folder / "run/result.json").read_text())
        return Outcome(folder / "run", result, "solve")


def assert_every_view_agrees(outcome):
    label, run = outcome.result.label, outcome.folder
    assert json.loads((run / "result.json").read_text())["label"] == label
    assert re.search(r"\[(\w+)\]", (run / "solution.md").read_text())[1] == label
    assert re.search(r"<title>\[(\w+)\]", (run / "report.html").read_text())[1] == label
    assert exit_code(outcome, "reviewed") == (0 if label.accepted else 1)
    assert exit_code(outcome, "verified") == (0 if label is Label.VERIFIED else 1)
    assert label.accepted or outcome.result.answer is None


@pytest.mark.parametrize("spoil", [timed_out, garbled, cut_off])
@pytest.mark.parametrize("name", STORIES)
def test_no_lost_reply_gets_an_unsound_run_accepted(tmp_path, remembering, name, spoil):
    story, whole = STORIES[name], Script(STORIES[name].replies)
    assert outcome_of(tmp_path / "whole", whole, story, remembering).result.label == story.label
    for number, call in enumerate(sorted({call_of(request) for request in whole.requests})):
        model = Spoiling(story.replies, call, spoil)
        outcome = outcome_of(tmp_path / str(number), model, story, remembering)
        assert_every_view_agrees(outcome)
        assert story.label == "verified" or not outcome.result.label.accepted, call
        if story.task and call[1] in ("review", "assess", "split"):
            assert not outcome.result.label.accepted, call
