"""Programs that were written against a release keep working."""

import json
from pathlib import Path

import pytest

from tests.released.surface import surface

RELEASED = json.loads((Path(__file__).parent / "surface.json").read_text())


@pytest.fixture(scope="module")
def today():
    return surface()


@pytest.mark.parametrize("name", RELEASED)
def test_released_name_keeps_all_its_parts_and_requires_no_new_one(today, name):
    then, now = set(RELEASED[name]), set(today[name])
    assert [part for part in then if not {part, f"{part}="} & now] == []
    assert [part for part in now - then if not part.endswith("=")] == []
