"""`prove doctor`."""

from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli import options
from pipeline.errors import UnavailableError

if TYPE_CHECKING:
    from pipeline.lean.diagnosis import Diagnosis


def doctor(
    project: options.Project = None,
    model: Annotated[
        str | None, typer.Option("--model", metavar="MODEL", help="Try it with one call.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Say what is missing and how to mend it. It installs nothing."""
    from pipeline.lean.diagnosis import diagnose

    diagnosis = diagnose(project)
    raise typer.Exit(
        print_diagnosis(_with_model(diagnosis, model) if model else diagnosis, as_json)
    )


def _with_model(diagnosis: "Diagnosis", model: str) -> "Diagnosis":
    from pipeline.lean.diagnosis import Finding
    from pipeline.solve.trial_call import try_model

    try:
        finding = Finding(name="model", ok=True, detail=try_model(model))
    except UnavailableError as error:
        finding = Finding(name="model", ok=False, detail=str(error))
    findings = (*diagnosis.findings, finding)
    return diagnosis.model_copy(update={"findings": findings, "ok": diagnosis.ok and finding.ok})


def print_diagnosis(diagnosis: "Diagnosis", as_json: bool) -> int:
    if as_json:
        print(diagnosis.model_dump_json(indent=2))
    else:
        width = max(len(finding.name) for finding in diagnosis.findings)
        for finding in diagnosis.findings:
            mark = "ok" if finding.ok else "MISSING" if finding.needed else "warning"
            print(f"{mark:<9}{finding.name:<{width}}  {finding.detail}")
        if diagnosis.lean:
            print(f"\nfingerprint {diagnosis.fingerprint}\nTo compile a run's proof yourself:")
            print(f"  LEAN_PATH={diagnosis.lean_path} {diagnosis.lean} Proof.lean")
    return 0 if diagnosis.ok else UnavailableError.exit_code
