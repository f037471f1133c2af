"""Checks each Lean file in a folder, and counts those accepted and the first faults of the rest.

    python benchmarks/corpus.py FOLDER [--jobs 2] [--seconds 60] [--theorems] [--verbose]

The files are yours to supply. Each is audited as `prove check FILE` would audit it.
"""

import argparse
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pipeline import InputError, Session

# Only for this tally: no verdict is ever read from a message.
KINDS = {
    "unknown tactic": r"unknown tactic",
    "unknown name": r"[Uu]nknown (identifier|constant|namespace)|does not contain `",
    "syntax": r"unexpected (token|identifier|end)|expected token",
    "missing instance": r"failed to synthesize",
    "out of time": r"timeout|time limit|maximum recursion|memory",
    "goal closed too early": r"No goals",
    "rewrite found nothing": r"made no progress|[Dd]id not find",
    "goal left open": r"unsolved goals",
    "arithmetic failed": r"(linarith|positivity|ring|linear_combination) failed|omega could not",
    "type mismatch": r"[Tt]ype mismatch|could not unify",
    "sorry": r"sorry",
}


def arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="for each theorem")
    parser.add_argument("--memory", type=int, default=3000, help="MB for each Lean process")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--theorems", action="store_true", help="count theorems, not files")
    parser.add_argument("--verbose", action="store_true", help="show each first fault")
    options = parser.parse_args()
    options.files = sorted(options.folder.rglob("*.lean"))
    if not options.files:
        parser.error(f"{options.folder} holds no .lean file; name a folder that does")
    return options


def faults(report, by_theorem):
    """The first fault of the file, or of each theorem in it. None stands for acceptance."""
    if by_theorem and report.theorems:
        return [None if each.ok else next(iter(each.reasons), "") for each in report.theorems]
    errors = [message for message in report.messages if "error" in message]
    reasons = [reason for theorem in report.theorems for reason in theorem.reasons]
    return [None if report.ok else next(iter(errors + reasons), "")]


def kind(fault):
    headline = fault.partition("\n")[0]
    return next((name for name, pattern in KINDS.items() if re.search(pattern, headline)), "other")


def main():
    options = arguments()
    session = Session(jobs=options.jobs, timeout=options.seconds, memory_mb=options.memory)

    def check(path):
        try:
            found = faults(session.audit(path.read_text("utf-8")), options.theorems)
        except (InputError, UnicodeDecodeError) as error:
            found = [str(error)]
        for fault in found:
            if options.verbose and fault is not None:
                print(f"{path.stem}: {' '.join(fault.split())[:200]}", flush=True)
        return found

    with session, ThreadPoolExecutor(options.jobs) as pool:
        results = [fault for found in pool.map(check, options.files) for fault in found]
    accepted = results.count(None)
    print(f"accepted {accepted} of {len(results)} ({accepted / len(results):.0%})")
    for name, count in Counter(kind(fault) for fault in results if fault is not None).most_common():
        print(f"{count:5} {name}")


if __name__ == "__main__":
    main()
