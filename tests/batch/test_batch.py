import io
import json
import threading
from concurrent.futures import Future

import pytest

from pipeline.batch.lines import encode, read_lines, run_batch
from pipeline.batch.ordered import finished, in_order
from pipeline.batch.request import Request
from pipeline.batch.results_file import continuing
from pipeline.batch.verdicts import verdict_on
from pipeline.errors import InputError
from pipeline.lean.check.limits import MAX_BYTES

GOOD = '{"id": 7, "statement": "∀ n : ℕ, n = n", "proof": "by simp", "source": ["ignored"]}'


def lines(data):
    return read_lines(io.BufferedReader(io.BytesIO(data)))


@pytest.mark.parametrize(
    "data",
    [
        f"{GOOD}\n{GOOD}".encode(),
        f"{GOOD}\r\n\r\n  {GOOD}\r\n\r\n".encode("utf-8-sig"),
        f"{GOOD}\r\n{GOOD}\r\n".encode("utf-16"),
        f"{GOOD}\r".encode("utf-8-sig") * 2,
    ],
    ids=["plain", "Notepad", "PowerShell", "joined"],
)
def test_a_batch_reads_alike_however_it_was_saved(data):
    expected = Request(statement="∀ n : ℕ, n = n", proof="by simp").model_dump()
    assert [(line.id, line.content.model_dump()) for line in lines(data)] == [(7, expected)] * 2


BAD = {
    b"{not json": "not JSON",
    b'["True"]': "not a JSON object",
    b'{"id": NaN, "statement": "True"}': "not JSON",
    b'{"id": 1e999, "statement": 1}': "not JSON",
    b'{"id": "a", "proof": "trivial"}': "no `statement`",
    b'{"statement": "True", "proof": ["trivial"]}': "`proof` must be a string",
    b'{"statement": "\xacFalse"}': "not UTF-8",
    b'{"id": "\\ud800", "statement": "\\ud800", "proof": "rfl"}': "not Unicode",
    b"[" * 100_000: "nested too deeply",
    b" " * MAX_BYTES + b"{}": "over the limit",
}


def test_a_bad_line_gets_its_own_result_and_the_batch_goes_on(checker):
    data = b"\n".join([*BAD, GOOD.encode()])
    rows = run_batch(lines(data), lambda obligation: finished(checker.check(obligation)))
    *bad, good = (json.loads(encode(row)) for row in rows)
    for row, cause in zip(bad, BAD.values(), strict=True):
        assert row["status"] == "ill_formed"
        assert cause in row["messages"][0]
    assert (good["id"], good["status"], good["line"]) == (7, "proved", len(BAD) + 1)


def test_results_keep_their_order_and_do_not_wait_for_more_input():
    futures, more = [Future(), Future()], threading.Event()

    def items():
        yield from (0, 1)
        futures[1].set_result("second")
        futures[0].set_result("first")
        more.wait(10)
        raise InputError("no more")

    results = in_order(items(), futures.__getitem__)
    assert [next(results), next(results)] == [(0, "first"), (1, "second")]
    more.set()
    with pytest.raises(InputError):
        next(results)


@pytest.mark.parametrize("text", ["my notes", "my notes\n", '{"input": "0", "status": "proved"}\n'])
def test_a_file_that_is_not_this_batch_s_results_is_left_alone(tmp_path, text):
    (tmp_path / "out").write_text(text)
    refused = pytest.raises(InputError, match="not this batch's results")
    with refused, continuing(tmp_path / "out", lines(GOOD.encode())):
        pass
    assert (tmp_path / "out").read_text() == text


@pytest.mark.parametrize("ending", [":= by\n", ":= by sorry", ":= sorry"])
def test_the_fields_of_public_data_sets_are_read(checker, ending):
    fields = {
        "name": "t",
        "header": "import Mathlib\nset_option maxHeartbeats 0\nopen Nat\n",
        "formal_statement": f"/-- In prose. -/\ntheorem t (n : ℕ) (h : 2 < n) :\n  1 < n {ending}",
        "proof": "  skip\n  omega" if "by" in ending else "by omega",
    }
    (line,) = lines(json.dumps(fields).encode())
    assert (line.id, verdict_on(checker, line.content).status) == ("t", "proved")


@pytest.mark.parametrize("field", ["code", "full_code", "formal_proof", "completion", "content"])
@pytest.mark.parametrize(("proof", "status"), [("by rfl", "failed"), ("by omega", "proved")])
def test_the_proof_that_was_sent_is_the_one_judged(checker, field, proof, status):
    (line,) = lines(json.dumps({"statement": "∀ n : ℕ, n < n + 2", field: proof}).encode())
    verdict = verdict_on(checker, line.content)
    assert (verdict.status, verdict.technique) == (status, None)
