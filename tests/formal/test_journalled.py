"""A journal answers for Lean only where Lean really answered."""

import pytest

from pipeline.formal.journalled import JournalledLean
from pipeline.lean.check.obligation import Obligation
from pipeline.proof.problem import Problem
from pipeline.runs import events
from pipeline.runs.journal import Journal
from pipeline.runs.settings import Settings

EASY = Obligation(statement="1 < 2", proof="by decide")


@pytest.fixture
def after(tmp_path, checker):
    """Checks EASY for `seconds`, in a journal that has `result` for it at 30 seconds."""

    def check(result, seconds):
        started = events.Started(id="", problem=Problem(text="?"), settings=Settings(formal=True))
        with Journal(tmp_path, started) as journal:
            JournalledLean(journal, checker).check(EASY, 30)
            checked = journal.events[-1]
        (tmp_path / "journal.jsonl").unlink()
        with Journal(tmp_path, started) as journal:
            journal.record(checked.model_copy(update={"result": result}))
            return JournalledLean(journal, checker).check(EASY, seconds).status

    return check


def test_time_out_stands_at_its_own_limit(after):
    assert after({"status": "timeout"}, 30) == "timeout"


def test_time_out_is_checked_again_at_a_larger_limit(after):
    assert after({"status": "timeout"}, 31) == "proved"


@pytest.mark.parametrize("status", ["timeout", "failed"])
def test_crash_is_always_checked_again(after, status):
    assert after({"status": status, "interrupted": True}, 30) == "proved"
