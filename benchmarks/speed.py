"""Times start-up, the cache, a long batch and the builds. See docs/speed.md."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest import mock

import psutil

from benchmarks.lemmas import Lemma, in_own_contexts, lemmas
from benchmarks.serving import PROVE, family, private_megabytes, processor_seconds
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status
from pipeline.lean.folders import cache_folder
from pipeline.lean.header import split_header
from pipeline.lean.install.build import ensure_built
from pipeline.lean.install.environment import load_environment
from pipeline.lean.install.targets import CHECKER, ENGINE, LIBRARY, PRELUDE, packs, sources


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def timed(action: Callable[[], object]) -> tuple[float, float]:
    """Its seconds, and how many cores the whole machine kept busy meanwhile."""
    before = psutil.cpu_times()
    took = seconds(action)
    after = psutil.cpu_times()
    return took, (after.user + after.system - before.user - before.system) / took


def as_batch(batch: list[Lemma]) -> bytes:
    return "".join(json.dumps(lemma) + "\n" for lemma in batch).encode()


def growth(count: int) -> None:
    """Processor time and memory, Python's and Lean's together, for each tenth of a long batch."""
    with tempfile.NamedTemporaryFile(suffix=".jsonl") as file:
        file.write(as_batch(list(in_own_contexts(count))))
        file.flush()
        command = [*PROVE, "check", "--batch", file.name, "--no-cache"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as batch:
            assert batch.stdout
            before = 0.0
            for done, line in enumerate(batch.stdout, 1):
                assert json.loads(line)["status"] == "proved", line
                # The last measurement must come while the processes are still there.
                if (done + 10) % (count // 10) == 0:
                    members = family(psutil.Process(batch.pid))
                    memory, spent = sum(map(private_megabytes, members)), processor_seconds(members)
                    took, before = spent - before, spent
                    print(f"{done:>6}: {took:5.1f} s, {memory} MB, worker {members[-1].pid}")


def latencies() -> None:
    obligations = [Obligation.model_validate(lemma) for lemma in lemmas(100)]
    with Checker() as checker:
        assert all(checker.check(each).status is Status.PROVED for each in obligations)
    with Checker() as checker:
        times = [seconds(lambda each=each: checker.check(each)) for each in obligations]
        started = len(checker.pool.pids())
    print(f"cached verdict: {statistics.median(times) * 1000:.2f} ms, {started} Lean started")
    show_help = [*PROVE, "--help"]
    times = [seconds(lambda: subprocess.run(show_help, capture_output=True)) for _ in range(9)]
    print(f"prove --help: {statistics.median(times):.2f} s")


def family_seconds() -> float:
    """Processor time of this process's descendants, living or ended."""
    root = psutil.Process()
    times = [member.cpu_times() for member in root.children(recursive=True)]
    ended = sum(t.children_user + t.children_system for t in (root.cpu_times(), *times))
    return ended + sum(t.user + t.system for t in times)


def start_and_check(prelude: bool, context: str = "", count: int = 150) -> tuple[float, float]:
    """Processor seconds for a worker to start, and for each warm check after that."""
    first, *rest = (Obligation(**lemma, context=context) for lemma in lemmas(count + 1))
    with Checker(cache=False, prelude=prelude) as checker:
        checker.environment  # noqa: B018 (building is measured apart)
        before = family_seconds()
        assert checker.check(first).status is Status.PROVED
        started = family_seconds()
        assert all(checker.check(each).status is Status.PROVED for each in rest)
        return started - before, (family_seconds() - started) / count


def elaborator_imports() -> str:
    """The modules of Lean's own elaborator that the library's tactics are written with."""
    headers = (split_header(text.decode()) for text in sources(LIBRARY).values())
    modules = {module for each in headers for module in each.imports if module.startswith("Lean.")}
    return "".join(f"import {module}\n" for module in sorted(modules))


def libraries(rounds: int) -> None:
    ways = {
        "Prelude": partial(start_and_check, True),
        "Prelude and elaborator": partial(start_and_check, True, elaborator_imports()),
        "Library": partial(start_and_check, False),
    }
    measured = [[way() for way in ways.values()] for _ in range(rounds)]
    for name, pairs in zip(ways, zip(*measured, strict=True), strict=True):
        start, check = map(statistics.median, zip(*pairs, strict=True))
        print(f"{name}: worker start {start:.2f} s, warm check {check * 1000:.1f} ms of processor")


def cold_builds(with_packs: bool) -> None:
    """Each target in turn, into an empty cache folder that has only the toolchains."""
    toolchain, toolchains = load_environment().toolchain, cache_folder() / "toolchains"
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ):
        os.environ["PROVE_CACHE_DIR"] = folder
        Path(folder, "toolchains").symlink_to(toolchains)
        spent = {}
        for target in (CHECKER, ENGINE, PRELUDE, LIBRARY, *(packs(LIBRARY) if with_packs else ())):
            # By the clock: the processor time of a build is lost with its sandbox.
            took, cores = timed(partial(ensure_built, target, toolchain))
            spent[target] = took
            print(f"cold build of {target.name}: {took:.0f} s, {cores:.2f} cores busy", flush=True)
    shared = spent[CHECKER] + spent[ENGINE]
    ratio = (shared + spent[LIBRARY]) / (shared + spent[PRELUDE])
    print(f"all that a first run builds, Library / Prelude: {ratio:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", type=int, default=10_000, help="the length of the long batch")
    parser.add_argument("--starts", type=int, default=5, help="of a worker, for each library")
    parser.add_argument("--cold", choices=("core", "all"), help="also time builds from nothing")
    options = parser.parse_args()
    if options.starts:
        libraries(options.starts)
    if options.cold:
        cold_builds(with_packs=options.cold == "all")
    latencies()
    if options.long:
        growth(options.long)


if __name__ == "__main__":
    main()
