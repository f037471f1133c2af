"""A run's proof as a Lake project, which `lake build` checks with no part of prove installed."""

import json
import os
import re
from pathlib import Path

from pipeline.errors import InputError
from pipeline.formal.composing.proof_file import PROOF_FILE
from pipeline.lean.check.checker import Checker
from pipeline.lean.header import components, split_header
from pipeline.lean.install.environment import importable_for
from pipeline.lean.install.project import Project
from pipeline.lean.install.targets import provider, sources
from pipeline.lean.install.toolchain import default_version, elan_name
from pipeline.textfiles import read_text

_TOOLCHAIN_MODULES = ("Init", "Std", "Lean", "Lake")


def write_lake_project(run: Path, folder: Path, checker: Checker) -> None:
    proof = read_text(run / PROOF_FILE)
    project = Project.open(checker.project) if checker.project else None
    modules = split_header(proof).imports
    used = filter(None, (provider(module, importable_for(project)) for module in modules))
    carried = {path: text for target in used for path, text in sources(target).items()}
    libraries = sorted({Path(path.parts[0]).stem for path in carried})
    foreign = {components(module)[0] for module in modules} - {*libraries, *_TOOLCHAIN_MODULES}
    if foreign and project is None:
        raise InputError(
            f"Proof.lean imports {', '.join(sorted(foreign))}. Name its project with --project DIR."
        )
    tables = ['name = "proof"\ndefaultTargets = ["Proof"]']
    if project and foreign:
        path = os.path.relpath(project.root, folder)
        tables += [f"[[require]]\nname = {_quoted(_name(project))}\npath = {_quoted(path)}"]
    tables += [f'[[lean_lib]]\nname = "{name}"' for name in ("Proof", *libraries)]
    version = project.lean_version if project else default_version()
    files = {
        Path(PROOF_FILE): proof.encode(),
        Path("lakefile.toml"): ("\n\n".join(tables) + "\n").encode(),
        Path("lean-toolchain"): f"{elan_name(version)}\n".encode(),
        Path(".gitignore"): b".lake/\n",
    }
    files |= carried
    if (run / "problem.md").is_file():
        files[Path("problem.md")] = read_text(run / "problem.md").encode()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _name(project: Project) -> str:
    assert project.own.lakefile
    named = r'^(?:package\s+|name\s*=\s*)["«]?([^\s"»]+)'
    found = re.search(named, read_text(project.own.lakefile), re.MULTILINE)
    return found[1] if found else project.root.name
