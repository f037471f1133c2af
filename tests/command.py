"""Runs the `prove` command as a user does."""

import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"
PROVE = [sys.executable, "-m", "pipeline"]


def prove(*arguments, cwd=None, stdin=""):
    done = subprocess.run(
        [*PROVE, *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
