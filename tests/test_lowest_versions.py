"""The lower bounds of the libraries whose interfaces move fastest are versions that work."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parent.parent
MOVING = ("typer", "pydantic", "openai", "fastapi", "uvicorn", "mcp")
SMOKE = """
from typer.main import get_command
from pipeline.cli.app import app
from pipeline.mcp.server import create_server
from pipeline.web.app import create_app
from pipeline.web.guards import Access

get_command(app)
create_server(None, None)
assert "/v1/check" in create_app(None, Access()).openapi()["paths"]
"""


def test_the_commands_and_a_model_call_work_with_the_lowest_versions(tmp_path):
    wanted = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = [each.replace(">=", "==") for each in wanted if each.partition(">=")[0] in MOVING]
    assert len(lowest) == len(MOVING)
    variables = os.environ | {"PYTHONPATH": str(tmp_path)}
    for arguments in (
        ["-m", "pip", "install", "--quiet", "--no-compile", "--target", tmp_path, *lowest],
        ["-c", SMOKE],
        ["-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/models/test_server.py"],
    ):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=PROJECT, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
