"""Many clients against `prove serve`, with proofs that hang, while its workers are killed."""

import argparse
import asyncio
import contextlib
import random
import time
from collections import Counter

import httpx
import psutil

from benchmarks.serving import family, private_megabytes, serving

_ENDLESS = "set_option maxHeartbeats 0\nexample : True := by repeat (have := 1; clear this)"


def line_for(number: int) -> tuple[dict[str, object], str]:
    """A request that only its own reply fits, and the status that it must get."""
    if number % 200 == 199:
        return {"id": number, "code": _ENDLESS, "timeout": 0.5}, "timeout"
    is_true = number % 3 != 0
    theorem = f"theorem t : {number} + 1 = {number + 1 + (not is_true)} := by\n"
    line = {"id": number, "formal_statement": theorem, "code": f"{theorem}  decide"}
    return line, "proved" if is_true else "failed"


def outcome_of(number: int, reply: httpx.Response) -> str:
    if reply.status_code != 200:
        assert reply.status_code in (429, 503) and reply.json()["detail"], reply.text
        return f"refused with {reply.status_code}"
    row, wanted = reply.json(), line_for(number)[1]
    assert row["id"] == number, row
    if row["status"] == "timeout" and "Lean stopped" in row["messages"][-1]:
        return "killed each time that it was tried"
    assert row["status"] == wanted, row
    assert wanted != "failed" or f"{number} + 1" in row["diagnostics"][0]["text"], row
    return f"right: {wanted}"


def megabytes(server: psutil.Process) -> tuple[int, int]:
    """The private memory of the server, and of its largest worker."""
    sizes = []
    for member in family(server):
        with contextlib.suppress(psutil.Error):
            sizes.append(private_megabytes(member))
    return sizes[0], max(sizes[1:], default=0)


async def load(address: str, server: psutil.Process, options: argparse.Namespace) -> None:
    numbers = iter(range(options.requests))
    outcomes: Counter[str] = Counter()
    kills = 0

    async def client() -> None:
        async with httpx.AsyncClient(base_url=address, timeout=600, trust_env=False) as http:
            for number in numbers:
                reply = await http.post("/v1/check", json=line_for(number)[0])
                outcomes[outcome_of(number, reply)] += 1
                if outcomes.total() % (options.requests // 10) == 0:
                    own, worker = megabytes(server)
                    print(f"{outcomes.total():>6}: server {own} MB, worker {worker} MB", flush=True)

    async def kill_workers() -> None:
        nonlocal kills
        chance = random.Random(0)
        while True:
            await asyncio.sleep(chance.uniform(0, 2 * options.kill_every))
            with contextlib.suppress(psutil.Error, IndexError):
                chance.choice([p for p in family(server) if p.name() == "checker"]).kill()
                kills += 1

    began, killer = time.monotonic(), asyncio.create_task(kill_workers())
    await asyncio.gather(*(client() for _ in range(options.clients)))
    killer.cancel()
    print(f"{dict(outcomes)}; {kills} workers killed in {time.monotonic() - began:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--requests", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--kill-every", type=float, default=5, help="seconds, on average")
    options = parser.parse_args()
    with serving("--jobs", options.jobs) as (address, server):
        asyncio.run(load(address, server, options))


if __name__ == "__main__":
    main()
