"""The second reading in the frozen prelude, shown on toy libraries that differ in known ways."""

import pytest

from pipeline.batch.verdicts import verdict_on
from pipeline.lean.audit.file import audit_file, audit_source
from pipeline.lean.check import frozen
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status

SHARED = 'notation "ℕ" => Nat\n'
PRELUDE = """\
macro "ring_nf" : tactic => `(tactic| decide)
def Finset.lcm := 1
notation "⟦" n "⟧" => n + 1
"""
LIBRARY = """\
macro "ring_nf" : tactic => `(tactic| skip)
def Finset.lcm := 2
notation "⟦" n "⟧" => n + 2
"""


@pytest.fixture(scope="module")
def toy(own_sources):
    own_sources(Library=SHARED + LIBRARY, Prelude=SHARED + PRELUDE)
    with Checker(cache=False) as opened:
        yield opened
    frozen._changed_tactics.cache_clear()


def test_a_proof_for_the_old_tactics_is_accepted_with_a_note(toy):
    old = Obligation(context="def two : ℕ := 2", statement="two + two = 4", proof="by ring_nf")
    verdict = verdict_on(toy, old)
    assert (verdict.status, verdict.imports) == (Status.PROVED, ("Prelude", "Engine"))
    assert verdict.messages[-1] == frozen.FROZEN_NOTE
    assert toy.check(old).status is Status.FAILED


@pytest.mark.parametrize(
    ("context", "statement", "proof"),
    [
        ("", "Finset.lcm = 1", "by ring_nf"),
        ("", "⟦1⟧ = 2", "by ring_nf"),
        ("def one := Finset.lcm", "one = 1", "by ring_nf"),
        ("def two := ⟦1⟧", "two = 2", "by ring_nf"),
        ("instance : Inhabited ℕ := ⟨⟦1⟧⟩", "(default : ℕ) = 2", "by ring_nf"),
        ("import Mathlib", "2 + 2 = 4", "by ring_nf"),
        ("", "2 = 2", "(rfl : ⟦1⟧ = 2)"),
    ],
    ids=[
        "definition",
        "notation",
        "inner definition",
        "inner notation",
        "instance",
        "import",
        "no tactic",
    ],
)
def test_it_is_not_read_again_if_it_would_mean_something_else_or_has_no_claim_to_be(
    toy, context, statement, proof
):
    obligation = Obligation(context=context, statement=statement, proof=proof)
    assert toy.with_prelude().check(obligation).status is Status.PROVED
    assert verdict_on(toy, obligation).status is Status.FAILED


def test_a_file_is_read_again_only_leniently_and_if_every_statement_means_the_same(toy):
    source = "theorem a : (2 : ℕ) + 2 = 4 := by ring_nf\nexample : (1 : ℕ) < 2 := by ring_nf\n"
    report = audit_file(toy, source).report
    assert (report.ok, report.messages[0]) == (True, frozen.FROZEN_NOTE)
    assert not audit_source(toy, source).ok
    for changed in ("theorem b", "example", "private example"):
        assert not audit_file(toy, f"{source}{changed} : ⟦1⟧ = 2 := by ring_nf").report.ok
