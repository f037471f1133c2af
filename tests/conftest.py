import os

import pytest

from pipeline.lean.check.checker import Checker


@pytest.fixture(scope="session")
def checker():
    """Real Lean in the embedded environment. Its cache is off, so each test asks Lean."""
    with Checker(jobs=2, cache=False) as opened:
        opened.ready()
        yield opened


@pytest.fixture(autouse=True)
def _no_model_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_", "PROVE_MODEL")):
            monkeypatch.delenv(name)
