"""One worker beside the community REPL, with the same allocator. See docs/speed.md."""

import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

import httpx
import psutil

from benchmarks.lemmas import lemmas
from benchmarks.samples import samples
from benchmarks.serving import PROVE, family, processor_seconds, serving
from pipeline.lean.install.environment import load_environment
from pipeline.threads import spawn

CLIENTS = 4


@dataclass(frozen=True)
class Workload:
    lines: list[dict[str, str]]
    commands: list[str]
    """The same proofs, as the REPL takes them."""
    right: list[bool]


@dataclass(frozen=True)
class Cost:
    """With start-up. `processor` is that of every process on the checking side."""

    clock: float
    processor: float


def small_lemmas(count: int) -> Workload:
    lines = list(lemmas(count))
    commands = [f"theorem t : {each['statement']} := {each['proof']}" for each in lines]
    return Workload(lines, commands, [True] * count)


def sampled(statements: int) -> Workload:
    found = list(samples(statements))
    lines, right = [each.line for each in found], [each.is_right for each in found]
    return Workload(lines, [each.body for each in found], right)


def _cost(began: float, process: psutil.Process) -> Cost:
    return Cost(time.perf_counter() - began, processor_seconds(family(process)))


def _piped(
    command: Sequence[str | Path],
    text: str,
    read: Callable[[IO[bytes]], list[bool]],
    variables: dict[str, str] | None = None,
) -> tuple[list[bool], Cost]:
    """All the input is sent ahead, and stdin stays open until the process has been measured."""
    began, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=variables) as child:
        stdin, stdout = child.stdin, child.stdout
        assert stdin and stdout
        spawn(lambda: (stdin.write(text.encode()), stdin.flush()))
        found = read(stdout), _cost(began, psutil.Process(child.pid))
        child.communicate()
    return found


def batch(work: Workload, jobs: int = 1) -> tuple[list[bool], Cost]:
    return _piped(
        [*PROVE, "check", "--batch", "-", "--no-cache", "--jobs", str(jobs)],
        "".join(json.dumps(line) + "\n" for line in work.lines),
        lambda out: [json.loads(out.readline())["status"] == "proved" for _ in work.lines],
    )


def over_http(work: Workload) -> tuple[list[bool], Cost]:
    """One line a request, from a few clients at once."""
    began = time.perf_counter()
    with (
        serving() as (address, server),
        httpx.Client(base_url=address, timeout=600, trust_env=False) as client,
        ThreadPoolExecutor(CLIENTS) as clients,
    ):
        rows = clients.map(lambda line: client.post("/v1/check", json=line).json(), work.lines)
        return [row["status"] == "proved" for row in rows], _cost(began, server)


def _replies(out: IO[bytes]) -> Iterator[Any]:
    while lines := list(iter(lambda: out.readline().strip(), b"")):
        yield json.loads(b"".join(lines))


def repl(work: Workload, program: Path) -> tuple[list[bool], Cost]:
    """The REPL at its best: one import, and then every command in that environment."""
    header = "".join(f"import {module}\n" for module in load_environment().imports)
    commands = [{"cmd": header}, *({"cmd": text, "env": 0} for text in work.commands)]

    def read(out: IO[bytes]) -> list[bool]:
        said = (
            reply.get("messages", ()) for _, reply in zip(commands, _replies(out), strict=False)
        )
        return [all(each["severity"] != "error" for each in messages) for messages in said][1:]

    text = "".join(json.dumps(command, ensure_ascii=False) + "\n\n" for command in commands)
    return _piped([program], text, read, dict(load_environment().launch().variables))


def compare(name: str, work: Workload, options: argparse.Namespace) -> None:
    ways: dict[str, Callable[[Workload], tuple[list[bool], Cost]]] = {"batch": batch}
    ways |= {"REPL": partial(repl, program=options.repl)} if options.repl else {}
    ways |= {"HTTP": over_http, "two workers": partial(batch, jobs=2)}
    ways = {way: run for way, run in ways.items() if way not in options.skip}
    costs: dict[str, list[Cost]] = {way: [] for way in ways}
    # Rounds alternate between the ways, so that a slow spell of the machine falls on all of them.
    for _ in range(options.rounds):
        for way, run in ways.items():
            accepted, cost = run(work)
            assert accepted == work.right, f"{way} gave a wrong verdict"
            costs[way].append(cost)
    print(f"{name}, {len(work.lines)} proofs")
    for way, each in costs.items():
        for kind in ("clock", "processor"):
            rates = [len(work.lines) / getattr(cost, kind) for cost in each]
            pairs = zip(each, costs["batch"], strict=True)
            ratios = sorted(getattr(own, kind) / getattr(base, kind) for own, base in pairs)
            print(
                f"  {way:<12}{statistics.median(rates):6.1f} a second of {kind:<10} batch / this: "
                f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repl", type=Path, help="the REPL's program, built with the same Lean")
    parser.add_argument("--lemmas", type=int, default=1000)
    parser.add_argument("--statements", type=int, default=18, help="each has 16 samples")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--skip", nargs="*", default=[], choices=["HTTP", "two workers"])
    options = parser.parse_args()
    batch(small_lemmas(3))
    if options.statements:
        compare("sampled files", sampled(options.statements), options)
    if options.lemmas:
        compare("small true lemmas", small_lemmas(options.lemmas), options)


if __name__ == "__main__":
    main()
