"""Counts the statements of a benchmark that elaborate in the embedded library.

    python benchmarks/statements.py PATH [--verbose]

PATH is yours to supply: a .jsonl file whose lines have `id`, `context` and `statement`, or a folder
of Lean files with `sorry` for their proofs. An answer that is `sorry`, with its value in a comment
on the next line, is filled in first, as PutnamBench needs.
"""

import argparse
import json
import re
from pathlib import Path

from pipeline import Session, Status

ANSWER = re.compile(r":=\s*sorry\s*\n--(.*)")


def sources(path):
    if path.is_dir():
        for file in sorted(path.rglob("*.lean")):
            # An answer in ℝ has no code to compile.
            text = file.read_text("utf-8").replace("\nabbrev ", "\nnoncomputable abbrev ")
            yield file.stem, ANSWER.sub(r":=\1", text).replace("import Mathlib", "")
        return
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        theorem = f"theorem stated : {case['statement']} := sorry"
        yield case["id"], f"{case['context']}\n{theorem}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("path", type=Path)
    parser.add_argument("--verbose", action="store_true", help="show each first error")
    options = parser.parse_args()
    cases, stated = list(sources(options.path)), 0
    with Session(jobs=1) as session:
        for name, source in cases:
            verdict = session.check(statement="True", helpers=source, proof="trivial")
            stated += verdict.status is Status.PROVED
            if verdict.status is not Status.PROVED and options.verbose:
                print(f"{name}: {' '.join(' '.join(verdict.messages).split())[:200]}", flush=True)
    print(f"{stated} of {len(cases)} statements elaborate ({stated / len(cases):.1%})")


if __name__ == "__main__":
    main()
