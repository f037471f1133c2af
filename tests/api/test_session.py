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
