"""The documented commands run, and the installed package does the main job."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pipeline.cli.app import app
from pipeline.gate.spec import load_spec
from pipeline.models.config import Limits, load_config
from pipeline.runs.settings import Settings
from tests.command import EXAMPLES

PROJECT = EXAMPLES.parent
PAGES = [*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")]


def blocks(page, language):
    pattern = rf"^(`{{3,}}){language}\n(.*?)^\1$"
    return [code for _, code in re.findall(pattern, (PROJECT / page).read_text(), re.M | re.S)]


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    return tmp_path


def run(command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_command_of_the_tutorial_exits_as_it_says(checkout):
    script = "\n".join(["set -ex", *blocks("docs/tutorial.md", "sh")])
    script = re.sub(r"(?m)^(prove .*?) +# exits (\d)$", r"\1 && exit 9 || test $? = \2", script)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert "[conditional]" in run(["bash", "-c", script], checkout, PATH=path)


def test_documented_files_are_valid_and_every_setting_is_documented(tmp_path):
    for page, load in (("docs/commands.md", load_config), ("docs/evaluation.md", load_spec)):
        (file := tmp_path / "example.toml").write_text(blocks(page, "toml")[0])
        assert load(file)
    for provider in blocks("docs/models.md", "toml"):
        file.write_text(provider)
        assert load_config(file)
    text = (PROJECT / "docs/commands.md").read_text()
    assert [
        key for key in (*Settings.model_fields, *Limits.model_fields) if f"`{key}`" not in text
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_flags_exist(page):
    from typer.main import get_command

    text, group = page.read_text(), get_command(app)
    links = [link for link in re.findall(r"\]\(([^)#]+)", text) if "://" not in link]
    assert [link for link in links if not (page.parent / link).exists()] == []
    flags = {o for c in (group, *group.commands.values()) for p in c.params for o in p.opts}
    used = {
        f for line in re.findall(r"\bprove [^`\n#]*", text) for f in re.findall(r"--[a-z-]+", line)
    }
    assert used - flags <= {"--help"}


def test_wheel_does_the_main_job_outside_the_checkout(checkout):
    site = checkout / "site"
    run(
        [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, PROJECT],
        checkout,
    )
    code = "\n".join(blocks("docs/python.md", "python"))
    where = "from pipeline.resources import DATA; print(DATA)"
    printed = run([sys.executable, "-c", f"{code}\n{where}"], checkout, PYTHONPATH=str(site))
    assert printed.strip() == str(site / "pipeline/_data")
