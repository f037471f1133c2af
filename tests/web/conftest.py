import contextlib
import os
import re
import subprocess

import pytest

from tests.command import PROVE


@contextlib.contextmanager
def _serving(*options):
    variables = {name: value for name, value in os.environ.items() if name != "PROVE_TOKEN"}
    command = [*PROVE, "serve", "--port", "0", "--no-cache", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=variables) as process:
        try:
            process.url = re.search(r"http://[\d.:]+", process.stderr.readline())[0]
            yield process
        finally:
            process.terminate()
            said = process.communicate(timeout=30)[1]
    assert (process.returncode, said) == (0, "")


@pytest.fixture(scope="session")
def serving(checker):
    """Starts `prove serve`, which must also end cleanly and in silence."""
    return _serving


@pytest.fixture(scope="module")
def url(serving):
    with serving("--queue", "8") as server:
        yield server.url
