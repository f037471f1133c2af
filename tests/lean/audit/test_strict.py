"""`--strict`, with a program in the place of an independent checker."""

import pytest

from pipeline.errors import UnavailableError
from pipeline.lean.audit.file import audit_source
from pipeline.lean.audit.strict import OWN_CHOICE, independent_checker


@pytest.mark.parametrize(("code", "said"), [(0, "accepts it too"), (3, "objects (exit code 3)")])
def test_independent_checker_has_a_veto(checker, tmp_path, monkeypatch, code, said):
    program = tmp_path / "second"
    program.write_text(f'#!/bin/sh\ntest -f "${{LEAN_PATH%%:*}}/$1.olean" && exit {code}\n')
    program.chmod(0o755)
    monkeypatch.setenv(OWN_CHOICE, str(program))
    report = audit_source(checker, "theorem t : 1 < 2 := by decide", strict=True)
    assert report.ok == (code == 0)
    assert said in " ".join(report.messages)


def test_chosen_checker_that_is_missing_is_not_passed_over(monkeypatch):
    monkeypatch.setenv(OWN_CHOICE, "no-such-checker")
    with pytest.raises(UnavailableError, match="is no program"):
        independent_checker()
