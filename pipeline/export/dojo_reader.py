"""A program of its own, run in isolation: lean-dojo reads its extractor's output for Proof.lean."""

import json
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any


def _theorem(theorem: Any) -> dict[str, object]:
    tactics = [
        {
            "tactic": tactic.tactic,
            "annotated_tactic": tactic.get_annotated_tactic(),
            "state_before": tactic.state_before,
            "state_after": tactic.state_after,
        }
        for tactic in theorem.get_traced_tactics()
    ]
    return {
        "url": "",
        "commit": "",
        "file_path": "Proof.lean",
        "full_name": theorem.theorem.full_name,
        "start": list(theorem.start),
        "end": list(theorem.end),
        "traced_tactics": tactics,
    }


def _in_older_shape(syntax: Any) -> None:
    """`section` and `end` have gained parts since the Lean that lean-dojo was written for."""
    node = syntax.get("node") if isinstance(syntax, dict) else None
    if node is None:
        return
    if node["kind"] == "Lean.Parser.Command.section":
        del node["args"][:-2]
    elif node["kind"] == "Lean.Parser.Command.end":
        del node["args"][1]["node"]["args"][1:]
    for child in node["args"]:
        _in_older_shape(child)


def main() -> None:
    built = Path(".lake/build/ir")
    extracted = json.loads((built / "Proof.ast.json").read_text(encoding="utf-8"))
    for command in extracted["commandASTs"]:
        _in_older_shape(command)
    (built / "Proof.ast.json").write_text(json.dumps(extracted), encoding="utf-8")
    # Its repository classes ask GitHub about themselves, and a run is in no repository.
    file = import_module("lean_dojo").TracedFile.from_traced_file(
        Path.cwd(), built / "Proof.ast.json", None
    )
    file.traced_repo = SimpleNamespace(repo=None)
    imports = (built / "Proof.dep_paths").read_text(encoding="utf-8").split()
    traced = {
        "theorems": [_theorem(theorem) for theorem in file.get_traced_theorems()],
        "file": {
            "path": "Proof.lean",
            "imports": list(dict.fromkeys(imports)),
            "premises": file.get_premise_definitions(),
        },
    }
    Path("traced.json").write_text(json.dumps(traced), encoding="utf-8")


if __name__ == "__main__":
    main()
