"""Each flag of each command is given once, on input that ends quickly. None may crash."""

import shutil
from pathlib import Path

import pytest
from typer.main import get_command

from pipeline.cli.app import app
from pipeline.errors import ProveError
from pipeline.textfiles import _others

FILES = {
    "p.md": "Show that 1 + 1 = 2.",
    "note.md": "It is clear.",
    "prove.toml": "[prices.manual]\ninput = 1\noutput = 1",
    "set.jsonl": '{"id": "a", "problem": "What is 1 + 1?", "answer": "2"}',
    "one.jsonl": "{}",
}
MANUAL = ["--model", "manual"]
ARGUMENTS = {
    "solve": ["p.md", *MANUAL],
    "verify": ["p.md", "note.md", *MANUAL],
    "explore": ["p.md", *MANUAL],
    "bench": ["set.jsonl", *MANUAL],
    "arena": ["set.jsonl", "--model", "a=none", "--model", "b=none", "--judge", "none"],
    "check": ["--batch", "one.jsonl"],
    "search": ["Nat.le_refl"],
    "gate": ["note.md", "note.md"],
    "hint": ["run", "Try again."],
    "serve": [],
    "mcp": [],
    "setup": [],
    "doctor": [],
}
"""Any other command is given a run."""
VALUES = {
    "--config": "prove.toml",
    "--hint-file": "note.md",
    "--strategy": "refine",
    "--require": "verified",
    "--effort": "low",
    "--encoding": "cp1252",
    "--format": "lake",
    "--configuration": "bare",
    "--memory": "3000",
    "--port": "0",
    "--host": "127.0.0.1",
    "--cluster": "no address://",
    "--import": "Library",
    "--step": "root",
    "--role": "reasoner",
    "--prover-template": "file",
    "--batch": "one.jsonl",
}
"""Any other flag that takes a value is given a model or a number."""
SLOW = {("setup", "--all"), ("setup", "--mathlib")}
"""These are tested where they are built."""

COMMANDS = get_command(app).commands


def words_for(option):
    flag = max(option.opts, key=len)
    if option.is_flag:
        return [flag]
    return [flag, VALUES.get(flag, "manual" if flag.endswith(("model", "otherwise")) else "2")]


def invoke(*words):
    try:
        app(list(words), prog_name="prove")
    except SystemExit as ending:
        return ending.code
    except ProveError as error:
        return error.exit_code


@pytest.mark.parametrize("name", COMMANDS)
def test_no_flag_crashes_or_is_refused_by_the_parser(name, checker, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pipeline.textfiles._others", _others)
    # Runs share one warm Lean, and servers end as soon as they are ready.
    monkeypatch.setattr("pipeline.solve.session.Checker", lambda *_, **__: Borrowed(checker))
    monkeypatch.setattr("pipeline.cli.options.open_checker", lambda *_: Borrowed(checker))
    monkeypatch.setattr("pipeline.web.server.run", lambda *_: None)
    monkeypatch.setattr("mcp.server.mcpserver.MCPServer.run", lambda _: None)
    for file, text in FILES.items():
        Path(file).write_text(text)
    assert invoke("solve", "p.md", *MANUAL, "--out", "run") == 4
    for option in COMMANDS[name].params:
        if option.opts[0].startswith("-") and (name, option.opts[0]) not in SLOW:
            words = [name, *ARGUMENTS.get(name, ["run"]), *words_for(option)]
            code = invoke(*words)
            assert "Usage:" not in capsys.readouterr().err, words
            if name in ("solve", "verify", "resume") and words[-2] not in NEED_MORE:
                assert code in (1, 4), words
            shutil.rmtree("2", ignore_errors=True)


NEED_MORE = ("--problem", "--project", "--gate", "--otherwise", "--step", "resume", "run")


class Borrowed:
    """A checker that its user can't close."""

    def __init__(self, checker):
        self._checker = checker

    def __getattr__(self, name):
        return getattr(self._checker, name)

    def __enter__(self):
        return self._checker

    def __exit__(self, *_):
        pass

    close = __exit__
