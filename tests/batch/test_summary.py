import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.batch.first_success import FirstSuccess
from pipeline.batch.lines import read_lines, run_batch
from pipeline.batch.summary import Summary, pass_at
from pipeline.batch.verdicts import verdict_on

SAMPLES = [
    {"statement": statement, "proof": proof}
    for statement, proofs in [
        ("1 < 2", ["rfl", "by decide", "by omega", "rfl"]),
        ("2 < 1", ["rfl", "by decide", "by omega", "rfl"]),
    ]
    for proof in proofs
]


def summed(checker, samples, sparing=None):
    data = "\n".join(map(json.dumps, samples)).encode()
    summary, asked = Summary(), []

    def judge(request):
        asked.append(request)
        return verdict_on(checker, request)

    with ThreadPoolExecutor(1) as thread:
        lines = read_lines(io.BufferedReader(io.BytesIO(data)))
        for row in run_batch(lines, lambda request: thread.submit(judge, request), sparing):
            summary.add(row)
    return list(summary.lines()), len(asked)


def test_samples_of_a_problem_get_pass_at_k_and_the_engine_is_counted_apart(checker):
    assert summed(checker, [*SAMPLES, {"statement": "1 < 2"}])[0] == [
        "6 failed, 3 proved (1 by the engine)",
        "1 of 2 problems solved: pass@1 25.0%, pass@2 41.7%, pass@4 50.0%",
    ]


def test_samples_after_the_first_success_are_not_checked(checker):
    lines, asked = summed(checker, SAMPLES, FirstSuccess(()))
    assert (lines, asked) == (["5 failed, 2 skipped, 1 proved", "1 of 2 problems solved"], 6)


def test_pass_at_k_is_the_share_of_draws_that_hold_a_proof():
    assert pass_at(2, 5, 2) == pytest.approx(7 / 10)
