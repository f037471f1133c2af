"""Audits every theorem of a Lake project, from a new build of a copy of its sources."""

import os
import shutil
import tempfile
import time
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.audit.compilation import Declared, result_of
from pipeline.lean.audit.judgement import (
    NATIVE,
    AuditedTheorem,
    AuditReport,
    Judgement,
    judge,
    report,
    unfinished,
)
from pipeline.lean.audit.strict import second_opinion
from pipeline.lean.check.checker import Checker
from pipeline.lean.header import components, module_at, split_header
from pipeline.lean.install.environment import Environment
from pipeline.lean.install.lake import run_lake
from pipeline.lean.install.project import Project
from pipeline.lean.install.staleness import require_built
from pipeline.lean.process.child import LimitError
from pipeline.lean.process.sandbox import refusal_to_run
from pipeline.lean.process.worker import CrashError, Opening
from pipeline.textfiles import read_text


def audit_project(
    checker: Checker, *, strict: bool = False, allow: Collection[str] = ()
) -> AuditReport:
    """Audits the checker's project. Its dependencies must be built, and are trusted.

    Each module adds the checker's time limit to that of the whole.
    """
    if not checker.may_run_code:
        raise UnavailableError(refusal_to_run("building a project"))
    environment = checker.environment
    project = environment.lake
    assert project, "the checker was opened without a project"
    with tempfile.TemporaryDirectory(prefix="prove-") as folder:
        scratch = Path(folder).resolve()
        copy = scratch / "project"
        _copy_sources(project, copy)

        def lake(seconds: float, *arguments: str) -> tuple[int, str]:
            toolchain = environment.toolchain
            return run_lake(
                project, toolchain, arguments, root=copy, scratch=scratch, seconds=seconds
            )

        settings = copy / "lakefile.toml"
        if (copy / "lakefile.lean").is_file():
            settings = scratch / "settings.toml"
            if (said := lake(600, "translate-config", "toml", str(settings)))[0]:
                raise UnavailableError(f"Lake cannot read the project:\n{said[1]}")
        files, outside = _modules(copy, settings)
        messages = [f"note: {file} is in no library, and was not audited" for file in outside]
        if not files:
            return report((), messages, has_errors=False)
        imports = {module: split_header(read_text(file)).imports for module, file in files.items()}
        foreign = {other for others in imports.values() for other in others if other not in files}
        require_built(project, environment.toolchain, foreign)

        seconds = checker.timeout * (len(files) + 1)
        began = time.monotonic()
        targets = (f"+{module}:olean" for module in files)
        code, output = lake(seconds, "build", "--quiet", "--log-level=error", *targets)
        seconds += time.monotonic() - began
        built = replace(project.own, built=copy / project.own.built.relative_to(project.root))
        modules = [module for module in files if built.olean_of(module).is_file()]
        errors = [f"error: the project does not build:\n{output[-8000:]}"] if code else []
        errors += [f"error: {module} was not audited" for module in files if module not in modules]

        # The judge must not find the project's own modules, old or new.
        trusted = replace(environment, lean_path=environment.lean_path[1:])
        whole = replace(environment, lean_path=(built.built, *trusted.lean_path))
        theorems: dict[tuple[str | None, str], AuditedTheorem] = {}
        groups = [modules] if modules else []
        while groups:
            group = groups.pop()
            try:
                found = _audit(checker, whole, trusted, group, modules, seconds, allow)
                theorems |= {(each.module, each.name): each for each in found.theorems.values()}
                messages += [note for note in found.notes if note not in messages]
            except UnavailableError:
                # Modules that declare one name, such as `main`, can't be imported together.
                if len(group) == 1:
                    raise
                used = {other for module in group for other in imports[module]}
                tops = [module for module in group if module not in used]
                groups += [half for half in (tops[::2], tops[1::2]) if half]
            except (LimitError, CrashError) as error:
                errors.append(unfinished(error))
        if strict and modules:
            second = second_opinion(checker, modules, seconds, built.built)
            errors += second.objections
            messages += second.notes
    ordered = sorted(theorems.values(), key=lambda t: (t.module or "", t.line or 0))
    errors = [text.replace(f"{copy}/", "") for text in errors]
    return report(ordered, [*messages, *errors], bool(errors))


def _audit(
    checker: Checker,
    whole: Environment,
    trusted: Environment,
    group: list[str],
    own: list[str],
    seconds: float,
    allow: Collection[str],
) -> Judgement:
    with checker.pool.fresh(whole, Opening(tuple(group), elaborates=False)) as worker:
        found = result_of(worker, seconds, "modules", modules=[components(m) for m in own])
    declared = [(m, Declared.model_validate(t)) for m, listed in found["theorems"] for t in listed]
    places = {theorem.key: {"module": module, "line": theorem.line} for module, theorem in declared}
    imports = tuple(found["imports"])
    keys = list(places)
    if NATIVE in allow:
        with checker.pool.fresh(whole, Opening(tuple(group), add_lemma=False)) as worker:
            computed = result_of(worker, seconds, "imported_computed_axioms", theorems=keys)
        allow = {*allow, *computed} - {NATIVE}
    judged = judge(checker, trusted, imports, found["constants"], keys, seconds, allow)
    placed = {key: each.model_copy(update=places.get(key)) for key, each in judged.theorems.items()}
    return replace(judged, theorems=placed)


def _copy_sources(project: Project, copy: Path) -> None:
    left_out = {project.own.built.parent.parent, *(p.root for p in project.dependencies)}

    def ignored(folder: str, names: list[str]) -> list[str]:
        return [n for n in names if n in (".git", ".lake", ".venv") or Path(folder, n) in left_out]

    try:
        shutil.copytree(project.root, copy, symlinks=True, ignore=ignored)
    except OSError as error:
        raise UnavailableError(f"cannot copy the project: {error}. Check TMPDIR.") from error


def _modules(root: Path, settings_file: Path) -> tuple[dict[str, Path], list[Path]]:
    """The source of each module that Lake can build, and the Lean files that it can't."""
    try:
        settings = tomllib.loads(read_text(settings_file))
    except tomllib.TOMLDecodeError as error:
        raise UnavailableError(f"lakefile.toml cannot be read: {error}. Mend it.") from error
    files = set(_lean_files(root))
    modules: dict[str, Path] = {}
    for kind in ("lean_lib", "lean_exe"):
        for target in settings.get(kind, ()):
            folder = (root / settings.get("srcDir", ".") / target.get("srcDir", ".")).resolve()
            roots = target.get("roots", [target.get("root", target.get("name", ""))])
            globs = target.get("globs", [])
            for name in (*roots, *([globs] if isinstance(globs, str) else globs)):
                top = folder.joinpath(*components(name))
                for file in sorted(files):
                    inside = kind == "lean_lib" and file.is_relative_to(top)
                    if inside or file.with_suffix("") == top:
                        modules[module_at(file.relative_to(folder))] = file
    return modules, sorted(file.relative_to(root) for file in files - set(modules.values()))


def _lean_files(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        yield from (Path(folder, n) for n in names if n.endswith(".lean") and n != "lakefile.lean")
