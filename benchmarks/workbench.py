"""Times how long a run of 80 steps takes to open in Chromium: python -m benchmarks.workbench."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.serving import serving
from tests.scripted import plan, solve, step

STEPS = 80
CLAIM = r"For each $n \ge {0}$, $\sum_{{k=1}}^n k^2 \le \frac{{n^3}}{{3}} + {0} n^2$."
PROOF = r"Compare the sum with $\int_0^{n+1} x^2 \, dx$, and expand $(n+1)^3$. " * 8


def make_run(folder):
    steps = [
        step(" ".join(f"S{k}" for k in (n, n - 1, n // 2) if k), claim=CLAIM.format(n))
        for n in range(1, STEPS + 1)
    ]
    replies = {"plan": plan(*steps), "prove": {"proof": PROOF}}
    solve(folder / "runs", replies, max_steps=STEPS)


def seconds_to_open(page, address):
    began = time.perf_counter()
    page.goto(address)
    assert page.get_by_role("navigation").get_by_role("link", name=f"S{STEPS}").count()
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        make_run(Path(folder))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with serving(folder=Path(folder)) as (url, _):
            page.goto(url)
            first, *rest = (seconds_to_open(page, f"{url}/runs/run") for _ in range(6))
    print(f"first {first:.2f} s, then a median of {statistics.median(rest):.2f} s")


if __name__ == "__main__":
    main()
