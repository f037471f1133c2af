import asyncio

import pytest

from pipeline import AsyncSession, Obligation, Session, Status, UnavailableError

PARITIES = [Obligation(statement=f"{n} % 2 = 0", proof="by decide") for n in range(6)]
ALTERNATING = [Status.PROVED, Status.FAILED] * 3
FILE = "theorem a : True := trivial\ntheorem b : False := sorry"


def test_a_session_checks_and_audits(checker):
    with Session(jobs=2, cache=False) as lean:
        assert lean.check("c = 4", "rfl", context="def c := 4").status is Status.PROVED
        assert lean.check("∀ n : Nat, n < n + 2").status is Status.PROVED
        assert lean.check("∀ n : Nat, n < n + 2", "").status is Status.FAILED
        assert [verdict.status for verdict in lean.check_many(PARITIES)] == ALTERNATING
        assert [theorem.ok for theorem in lean.audit(FILE).theorems] == [True, False]
    with pytest.raises(UnavailableError, match="closed"):
        lean.check("True", "trivial")


def test_an_async_session_leaves_the_event_loop_free(checker):
    async def use():
        async with AsyncSession(cache=False) as lean:
            work = asyncio.gather(
                lean.check("True", "trivial"), lean.check_many(PARITIES), lean.audit(FILE)
            )
            turns = 0
            while not work.done():
                turns += 1
                await asyncio.sleep(0.01)
            return turns, *await work

    turns, one, many, report = asyncio.run(use())
    assert turns > 5
    assert [verdict.status for verdict in (one, *many)] == [Status.PROVED, *ALTERNATING]
    assert not report.ok


def test_a_session_takes_the_fields_of_a_batch_line(checker):
    stub, file = "theorem t : 1 < 2 := by", "theorem t : 1 < 2 := by decide"
    with Session(cache=False) as lean:
        assert lean.check(formal_statement=stub, code=file).status is Status.PROVED
        assert lean.check("1 < 2", engine=False).status is Status.FAILED
        verdicts = lean.check_many([{"code": file}, {"proof": "rfl"}])
        assert [verdict.status for verdict in verdicts] == [Status.PROVED, Status.ILL_FORMED]


def test_a_cancelled_call_frees_its_worker(checker):
    endless = "set_option maxHeartbeats 0\nexample : True := by repeat (have := 1; clear this)"

    async def use():
        async with AsyncSession(cache=False, timeout=600) as lean:
            for call in (lean.check(code=endless), lean.audit(endless)):
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(call, 2)
            return await asyncio.wait_for(lean.check("True", "trivial"), 60)

    assert asyncio.run(use()).status is Status.PROVED
