import errno
import os
import shutil

import pytest

from pipeline.errors import InputError
from pipeline.runs import events
from pipeline.runs.folder import new_folder, write_file
from pipeline.runs.journal import Journal, load, read_events
from tests.formal.test_pipeline import BROKEN
from tests.scripted import ACCEPT, objection, plan, resume, solve


def turbulent():
    """A debate, a trace-back and a replan. Each reply depends only on its call."""

    def review(request):
        key = request.key
        return (
            objection() if key.step == "S2" and (key.plan == 1 or key.attempt[1] == 0) else ACCEPT
        )

    def planned(request):
        return [plan("S1", "S2 S1"), plan("S2 S1"), plan("S1", "S2", "S3 S1 S2", answer=4)][
            request.key.attempt[0]
        ]

    return {
        "plan": planned,
        "review": review,
        "respond": lambda r: {
            "response": "No.",
            "stance": "concede" if r.key.plan == 1 else "defend",
        },
        "rule": lambda r: {"action": ["trace_back", "replan"][r.key.attempt[0]], "step": "S2"},
    }


def essence(run):
    return run.result.model_dump(exclude={"usage"}), run.result.usage.calls


def assert_resumes_from(cuts, whole, replies, tmp_path, checker=None):
    lines = (whole.folder / "journal.jsonl").read_bytes().splitlines(keepends=True)
    for cut in cuts(len(lines)):
        (folder := tmp_path / f"cut{cut}").mkdir()
        torn = lines[cut][: len(lines[cut]) // 2] if cut % 2 else b""
        (folder / "journal.jsonl").write_bytes(b"".join(lines[:cut]) + torn)
        done = {call.key for call in load(folder).calls}
        run = resume(folder, replies, checker)
        assert essence(run) == essence(whole), f"after line {cut}"
        assert not done & {request.key for request in run.model.requests}


def test_run_killed_at_any_write_resumes_to_the_same_result_and_repeats_no_call(tmp_path):
    whole = solve(tmp_path, turbulent())
    assert (whole.result.answer, len(whole.sample.consultations)) == ("4", 2)
    assert_resumes_from(lambda count: range(1, count), whole, turbulent(), tmp_path)


def test_formal_run_killed_midway_resumes_to_the_same_result(tmp_path, checker):
    whole = solve(tmp_path, BROKEN, checker=checker, repair_rounds=1)
    assert_resumes_from(lambda count: range(2, count, 6), whole, BROKEN, tmp_path, checker)


@pytest.fixture
def folder(tmp_path):
    return solve(tmp_path, {"plan": plan("S1")}).folder


def test_two_writers_cannot_share_a_run(folder):
    with Journal(folder), pytest.raises(InputError, match="another process"):
        Journal(folder)


def test_full_disk_is_a_clear_error_and_loses_nothing(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = read_events(folder)
    monkeypatch.setattr(os, "fsync", full)
    with Journal(folder) as journal, pytest.raises(InputError, match=r"No space.*prove resume"):
        journal.record(events.Stopped(reason="r"))
    assert read_events(folder) == before


def test_result_for_a_revised_step_is_dropped(folder):
    before = read_events(folder)
    with Journal(folder) as journal:
        journal.record(events.Stalled(plan=1, step="S1", revision=3, reason="late"))
        journal.record(events.Stalled(plan=0, step="S1", revision=0, reason="late"))
    assert read_events(folder) == before


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"format":2', '"format":3', "Upgrade"),
        ('"event":"planned"', "oops", "is not JSON"),
        ('"event":"planned"', '"event":"danced"', "damaged"),
        ('"sample":0,"event":"planned"', '"sample":9,"event":"planned"', "does not fit"),
    ],
)
def test_damaged_or_newer_journal_is_refused_by_name(folder, old, new, complaint):
    journal = folder / "journal.jsonl"
    journal.write_text(journal.read_text().replace(old, new))
    with pytest.raises(InputError, match=complaint):
        load(folder)


def test_views_are_never_written_through_a_link(folder, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "file").write_text("mine")
    shutil.rmtree(folder / "steps")
    (folder / "steps").symlink_to(outside)
    (folder / "link.md").symlink_to(outside / "file")
    write_file(folder, "steps/file", "theirs")
    write_file(folder, "link.md", "theirs")
    assert (outside / "file").read_text() == "mine"


def test_a_run_never_overwrites_another(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [str(new_folder(None, "a b")) for _ in range(2)] == ["runs/a-b", "runs/a-b-2"]
    with pytest.raises(InputError, match="not empty"):
        new_folder(folder, "any")
