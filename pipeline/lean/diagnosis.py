"""What of the Lean set-up works, found without installing or building anything."""

import os
from collections.abc import Iterator
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.audit.file import audit_file
from pipeline.lean.audit.strict import independent_checker
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.selftest import fault_in_self_test
from pipeline.lean.folders import cache_folder
from pipeline.lean.install import build
from pipeline.lean.install.environment import libraries_for, optional_for
from pipeline.lean.install.mended import kernel_warning
from pipeline.lean.install.project import Project
from pipeline.lean.install.targets import CHECKER, SOURCES
from pipeline.lean.install.toolchain import default_version, find_toolchain, how_to_get, search_path
from pipeline.lean.process.sandbox import find_sandbox
from pipeline.proof.data import Data
from pipeline.textfiles import read_text


class Finding(Data):
    name: str
    ok: bool
    detail: str
    """What was found, or what is wrong and how to mend it."""
    needed: bool = True


class Diagnosis(Data):
    ok: bool
    findings: tuple[Finding, ...]
    lean: Path | None = None
    lean_path: str | None = None
    """LEAN_PATH, for compiling a run's Proof.lean with `lean`."""
    lean_version: str | None = None
    fingerprint: str | None = None


def diagnose(project: Path | None) -> Diagnosis:
    findings = [_sandbox(), *_installed(project)]
    if any(finding.needed and not finding.ok for finding in findings):
        return Diagnosis(ok=False, findings=tuple(findings))
    try:
        with Checker(project, cache=False) as checker:
            checker.ready()
            environment = checker.environment
            findings.append(Finding(name="worker", ok=True, detail="it accepted a proof"))
            findings += _trials(checker) if project else ()
    except UnavailableError as error:
        failure = Finding(name="worker", ok=False, detail=str(error))
        return Diagnosis(ok=False, findings=(*findings, failure))
    return Diagnosis(
        ok=all(finding.ok for finding in findings if finding.needed),
        findings=(*findings, *_kernels(environment.lean_version)),
        lean=environment.lean,
        lean_path=search_path(environment.lean_path),
        lean_version=environment.lean_version,
        fingerprint=environment.fingerprint,
    )


def _sandbox() -> Finding:
    sandbox = find_sandbox()
    if sandbox.landlock:
        detail = f"Landlock, since {sandbox.problem}"
    else:
        unisolated = f"whatever can run code is refused, and proofs still check: {sandbox.problem}"
        detail = str(sandbox.bwrap or unisolated)
    return Finding(name="sandbox", ok=sandbox.isolates, detail=detail, needed=False)


def _trials(checker: Checker) -> Iterator[Finding]:
    """What could not be tried where prove was made: this Lean, under these imports."""
    fault = fault_in_self_test(checker.check)
    detail = (
        f"{fault}. Do not trust its verdicts." if fault else "honest proofs pass, cheats do not"
    )
    yield Finding(name="self-test", ok=not fault, detail=detail)
    if "Mathlib" in checker.environment.imports:
        held, unconfirmed = meanings_in(checker)
        detail = f"{held} of the embedded library's hold in your Mathlib"
        if unconfirmed:
            detail += f". These did not, by the same proof: {', '.join(unconfirmed)}"
        yield Finding(name="meanings", ok=not unconfirmed, detail=detail, needed=False)


def meanings_in(checker: Checker) -> tuple[int, list[str]]:
    """How many lines of the tables in lean_project/Meanings hold, and where the others are."""
    held, unconfirmed = 0, []
    for table in sorted((SOURCES / "Meanings").glob("*.lean")):
        report = audit_file(checker, read_text(table), name=table.name, lenient=False).report
        held += sum(theorem.ok for theorem in report.theorems)
        failed = [f"{table}:{theorem.line}" for theorem in report.theorems if not theorem.ok]
        unconfirmed += failed or [str(table)] * (not report.ok)
    return held, unconfirmed


def _kernels(version: str) -> Iterator[Finding]:
    warning = kernel_warning(version)
    detail = warning or f"Lean {version} has no kernel bug that is known to this release"
    yield Finding(name="kernel", ok=warning is None, detail=detail, needed=False)
    if independent := independent_checker():
        yield Finding(name="strict", ok=True, detail=str(independent), needed=False)


def _installed(project: Path | None) -> Iterator[Finding]:
    cache = cache_folder()
    nearest = next(folder for folder in (cache, *cache.parents) if folder.exists())
    writable = nearest.is_dir() and os.access(nearest, os.W_OK)
    detail = str(cache) if writable else f"{cache} is not writable. Set PROVE_CACHE_DIR."
    yield Finding(name="cache", ok=writable, detail=detail, needed=False)
    try:
        lake = Project.open(project) if project else None
    except UnavailableError as error:
        yield Finding(name="project", ok=False, detail=str(error))
        return
    if lake:
        yield Finding(name="project", ok=True, detail=str(lake.root))
    version = lake.lean_version if lake else default_version()
    toolchain = find_toolchain(version, lake.some_olean() if lake else None)
    if toolchain is None:
        yield Finding(name="Lean", ok=False, detail=f"no Lean {version}. {how_to_get(version)}")
        return
    yield Finding(name="Lean", ok=True, detail=f"{version} in {toolchain.root}")
    advice = f"not built yet. Run `prove setup{f' --project {project}' if project else ''}`."
    later = "built when it is first needed, or by `prove setup --all`"
    needed = [CHECKER, *libraries_for(lake)]
    for target in dict.fromkeys((*needed, *optional_for(lake))):
        if build.is_built(target, toolchain):
            folder = build.build_folder(target, toolchain)
            yield Finding(name=target.name, ok=True, detail=str(folder), needed=target in needed)
        elif target in needed:
            yield Finding(name=target.name, ok=False, detail=advice)
        else:
            yield Finding(name=target.name, ok=True, detail=later, needed=False)
