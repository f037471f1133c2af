"""Tactic states and premises of a run's accepted proofs, extracted by the lean-dojo package."""

import importlib.util
import json
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from pipeline.errors import InputError, UnavailableError
from pipeline.formal.composing.proof_file import PROOF_FILE
from pipeline.lean.audit.file import audit_source
from pipeline.lean.check.checker import Checker
from pipeline.lean.process.child import LimitError, run_to_end
from pipeline.lean.process.sandbox import find_sandbox
from pipeline.textfiles import read_text

_READER = Path(__file__).with_name("dojo_reader.py")
_SECONDS = 1800

_ADAPTATIONS = (
    (r"\bSubstring\b(?!\.Raw)", "Substring.Raw"),
    (r"\bString\.Pos\b(?!\.Raw)", "String.Pos.Raw"),
    (r"(\w+\.drop \d+)", r"(\1).toString"),
    # A premise's path is only a label here: the sources of what is imported are not laid out.
    (r"(?m)^\s*assert! ← path\.pathExists$", ""),
)
"""What lean-dojo's extractor needs, to compile with today's Lean."""


def write_leandojo(run: Path, folder: Path, checker: Checker) -> None:
    package = importlib.util.find_spec("lean_dojo")
    if package is None or package.origin is None:
        raise UnavailableError(
            "this format needs lean-dojo, on Python 3.11 or 3.12. In prove's source folder, run "
            "`pip install '.[dojo]'`."
        )
    proof = read_text(run / PROOF_FILE)
    report = audit_source(checker, proof)
    accepted = {theorem.name for theorem in report.theorems if theorem.ok}
    if not accepted:
        said = " ".join(report.messages)
        raise InputError(f"Lean accepts no proof in {run}, so there is nothing to export. {said}")
    extractor = read_text(Path(package.origin).with_name("data_extraction") / "ExtractData.lean")
    with tempfile.TemporaryDirectory(prefix="prove-") as temporary:
        scratch = Path(temporary).resolve()
        _extract(checker, extractor, proof, scratch)
        # Importing lean-dojo reads .env files and logs in to GitHub if it finds a token.
        variables = {"PATH": os.defpath, "HOME": str(scratch), "DISABLE_REMOTE_CACHE": "1"}
        python = [Path(sys.prefix), Path(sys.base_prefix), Path(package.origin).parent.parent]
        command = [sys.executable, "-P", str(_READER)]
        _run(checker, "lean-dojo", command, variables, [*python, _READER], scratch)
        traced = json.loads((scratch / "traced.json").read_text(encoding="utf-8"))

    theorems = [t for t in traced["theorems"] if t["full_name"] in accepted]
    metadata = {
        "dataset_name": run.resolve().name,
        "from_repo": {"url": "", "commit": ""},
        "leandojo_version": version("lean-dojo"),
        "lean_version": checker.environment.lean_version,
    }
    (folder / "random").mkdir()
    files = {"random/train.json": theorems, "random/val.json": [], "random/test.json": []}
    for name, content in {
        **files,
        "corpus.jsonl": traced["file"],
        "metadata.json": metadata,
    }.items():
        (folder / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", encoding="utf-8")


def _extract(checker: Checker, extractor: str, proof: str, scratch: Path) -> None:
    """Runs the extractor in a folder laid out as the Lake project that it expects."""
    for old, new in _ADAPTATIONS:
        extractor = re.sub(old, new, extractor)
    (scratch / "ExtractData.lean").write_text(extractor, encoding="utf-8")
    # lean-dojo knows `lemma` only in the form that Mathlib gives it.
    (scratch / "Proof.lean").write_text(_without_lemma(proof), encoding="utf-8")
    built = Path(".lake/build/lib/lean")
    (scratch / built).mkdir(parents=True)
    (scratch / built / "Proof.olean").touch()
    environment = checker.environment
    names = [p.root.name for p in environment.lake.packages] if environment.lake else []
    names += [folder.name.partition("-")[0] for folder in environment.lean_path[len(names) :]]
    search_path = [built]
    for name, real in dict(zip(names, environment.lean_path, strict=True)).items():
        search_path.append(".lake/packages" / Path(name) / built)
        (scratch / search_path[-1]).parent.mkdir(parents=True)
        (scratch / search_path[-1]).symlink_to(real)
    toolchain = environment.toolchain
    variables = toolchain.variables_for(search_path)
    command = [str(environment.lean), "--run", "ExtractData.lean", "Proof.lean"]
    readable = [toolchain.root, *environment.lean_path]
    _run(checker, "lean-dojo's extractor", command, variables, readable, scratch)


def _without_lemma(proof: str) -> str:
    modifiers = r"(?m)^([ \t]*(?:@\[[^\]\n]*\][ \t]*)?(?:private |protected )?)lemma\b"
    return re.sub(modifiers, r"\1theorem", proof)


def _run(
    checker: Checker,
    what: str,
    command: Sequence[str],
    variables: dict[str, str],
    readable: Sequence[Path],
    scratch: Path,
) -> None:
    isolated = find_sandbox().command(command, readable=readable, writable=[scratch], cwd=scratch)
    try:
        code, output = run_to_end(isolated, variables, scratch, _SECONDS, checker.memory_mb)
    except LimitError as error:
        raise UnavailableError(f"{what} did not finish: {error}. Raise --memory.") from error
    if code:
        raise UnavailableError(
            f"{what} failed. lean-dojo 4.20 is known to work with Lean 4.33.\n{output[-2000:]}"
        )
