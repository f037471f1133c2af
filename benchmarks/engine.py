"""Runs the engine, with no model, on each statement of a JSON Lines file.

    python benchmarks/engine.py FILE.jsonl [--seconds 10] [--jobs 1] [--only ID ...] [--trace]

A line has `id`, `statement`, and optionally `context` and `truth` (true, false or vacuous).
"""

import argparse
import json
import logging
import statistics
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pipeline.engine import attempt
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status


def arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=10, help="for each statement")
    parser.add_argument("--backstop", type=float, help="the limit on the clock, if not --seconds")
    parser.add_argument("--memory", type=int, default=3000, help="MB for each process")
    parser.add_argument("--prelude", action="store_true", help="use the frozen prelude")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", nargs="+", metavar="ID", help="ids that end with one of these")
    parser.add_argument("--trace", action="store_true", help="show each goal, try and proof")
    return parser.parse_args()


def summarize(results):
    outcomes = Counter((case.get("truth", ""), verdict.status.value) for case, verdict in results)
    for (truth, status), count in sorted(outcomes.items()):
        print(f"{truth:8} {status:11} {count}")
    proved = Counter(v.technique for _, v in results if v.status is Status.PROVED)
    for technique, count in proved.most_common():
        print(f"| {technique} | {count} |")
    print(f"median {statistics.median(verdict.seconds for _, verdict in results):.2f} s")
    print(f"longest {max(verdict.seconds for _, verdict in results):.2f} s")


def main():
    options = arguments()
    logging.basicConfig(format="%(relativeCreated)6d %(message)s")
    logging.getLogger("pipeline.engine").setLevel(logging.DEBUG if options.trace else logging.INFO)
    cases = [json.loads(line) for line in options.file.read_text("utf-8").splitlines() if line]
    cases = [case for case in cases if case["id"].endswith(tuple(options.only or [""]))]
    limits = {"jobs": options.jobs, "memory_mb": options.memory}
    with Checker(**limits, cache=False, prelude=options.prelude) as checker:
        checker.ready()

        def run(case):
            obligation = Obligation(statement=case["statement"], context=case.get("context", ""))
            verdict = attempt(checker, obligation, options.seconds, backstop=options.backstop)
            note = verdict.witness or verdict.technique or "".join(verdict.messages[-1:])[:80]
            note = " ".join(note.split())
            print(f"{case['id']:44} {verdict.status:10} {verdict.seconds:5.2f} {note}", flush=True)
            if options.trace and verdict.proof:
                print(verdict.helpers, verdict.proof, sep="\n\n")
            return case, verdict

        with ThreadPoolExecutor(options.jobs) as pool:
            summarize(list(pool.map(run, cases)))


if __name__ == "__main__":
    main()
