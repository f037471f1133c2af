"""`prove doctor`."""

from typing import TYPE_CHECKING

import typer

from pipeline.cli import options
from pipeline.errors import UnavailableError

if TYPE_CHECKING:
    from pipeline.lean.diagnosis import Diagnosis


def doctor(project: options.Project = None, as_json: options.Json = False) -> None:
    """Say what is missing and how to mend it. It installs nothing."""
    from pipeline.lean.diagnosis import diagnose

    raise typer.Exit(print_diagnosis(diagnose(project), as_json))


def print_diagnosis(diagnosis: "Diagnosis", as_json: bool) -> int:
    if as_json:
        print(diagnosis.model_dump_json(indent=2))
    else:
        for finding in diagnosis.findings:
            mark = "ok" if finding.ok else "MISSING" if finding.needed else "warning"
            print(f"{mark:<9}{finding.name:<11}{finding.detail}")
        if diagnosis.lean:
            print(f"\nfingerprint {diagnosis.fingerprint}\nTo compile a run's proof yourself:")
            print(f"  LEAN_PATH={diagnosis.lean_path} {diagnosis.lean} Proof.lean")
    return 0 if diagnosis.ok else UnavailableError.exit_code
