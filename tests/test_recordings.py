"""Every recording replays, with live Lean, to what docs/examples.md says of it."""

import re

import pytest

from benchmarks.recordings import step_labels
from pipeline.lean.cache import Store
from pipeline.models.config import ModelChoice
from pipeline.runs.journal import load
from pipeline.runs.settings import STANDING_ROLES, Settings
from pipeline.solve import session
from pipeline.solve.arguments import task_of
from pipeline.solve.model_choice import Setup
from tests.command import EXAMPLES

PAGE = (EXAMPLES.parent / "docs/examples.md").read_text()
TABLE = {
    name: (outcome, label, steps)
    for name, outcome, label, steps in re.findall(
        r"^\| (\w+) \| (.*?) \| `(\w+)` \| (.*?) \|", PAGE, re.MULTILINE
    )
}


@pytest.fixture
def checker(checker, tmp_path_factory):
    """With a cache, as users have, but an empty one: Lean is asked once about each proof."""
    caching = checker.within(None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PROVE_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        caching.cache = Store("verdicts")
    with caching.cache:
        yield caching


def test_table_lists_every_recording():
    assert sorted(TABLE) == sorted(path.parent.name for path in EXAMPLES.glob("*/journal.jsonl"))


@pytest.mark.parametrize("name", TABLE)
def test_recording_replays_to_its_documented_labels(tmp_path, checker, name):
    folder, (outcome, label, steps) = EXAMPLES / name, TABLE[name]
    recorded, solution = load(folder), folder / "solution.md"
    task = task_of(folder / "problem.md", solution if solution.exists() else None)
    models = dict.fromkeys(STANDING_ROLES, ModelChoice(model=f"replay:{folder}"))
    settings = Settings(formal=recorded.settings.formal)
    result = session.start(task, settings, Setup(models=models, checker=checker), tmp_path).result
    assert (result.label, step_labels(result)) == (label, steps)
    assert not outcome.isdigit() or result.answer == outcome
    assert {call.replayed_from or call.model for call in recorded.calls} in ({"manual"}, {"mcp"})
