"""Whether a project's compiled modules are those of its sources. If not, no verdict is given."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.cache import Store
from pipeline.lean.header import split_header
from pipeline.lean.install.build import digest
from pipeline.lean.install.lake import run_lake
from pipeline.lean.install.project import Project
from pipeline.lean.install.toolchain import Toolchain
from pipeline.textfiles import read_text


def require_built(project: Project, toolchain: Toolchain, modules: Iterable[str]) -> None:
    """Raises `UnavailableError` for one of `modules` that is not built, or is out of date."""
    todo, built = list(modules), dict[str, int]()
    suspects: dict[str, tuple[int, int]] = {}
    imported: list[tuple[str, str]] = []
    while todo:
        module = todo.pop()
        found = project.locate(module)
        if module in built or found is None:
            continue
        package, source = found
        olean = package.olean_of(module)
        if not olean.is_file():
            raise UnavailableError(
                f"{module} has not been built. Run `lake build {module}` in {project.root}."
            )
        built[module], edited = olean.stat().st_mtime_ns, source.stat().st_mtime_ns
        if edited > built[module]:
            suspects[module] = (edited, built[module])
        # Fetched dependencies are large and are not edited.
        if not package.fetched:
            imports = split_header(read_text(source)).imports
            imported += [(module, other) for other in imports]
            todo += imports
    for module, other in imported:
        if built.get(other, 0) > built[module]:
            suspects.setdefault(module, (built[other], built[module]))
    if suspects:
        _ask_lake(project, toolchain, suspects)


def _ask_lake(project: Project, toolchain: Toolchain, suspects: dict[str, tuple[int, int]]) -> None:
    """A checkout changes a file's time and not its text, so only Lake's own hashes can tell."""
    key = digest("up to date", project.root, sorted(suspects.items()))
    with Store("files") as known, tempfile.TemporaryDirectory(prefix="prove-") as scratch:
        if known.get(key):
            return
        arguments = ["build", "--no-build", *(f"+{module}:olean" for module in suspects)]
        code, _ = run_lake(
            project, toolchain, arguments, root=project.root, scratch=Path(scratch), seconds=600
        )
        if code:
            names = " ".join(sorted(suspects))
            raise UnavailableError(
                f"the build of {names} is out of date. Run `lake build {names}` in {project.root}."
            )
        known.put(key, "yes")
