import json
import os

import pytest

from pipeline.formal.hints import with_hints
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.folders import unused
from pipeline.lean.search import QueryError, building, search
from pipeline.lean.search.index import Index
from tests.command import prove


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("prime divides a product", "Nat.Prime.dvd_mul"),
        ("Nat.gcd_comm", "Nat.gcd_comm"),
        ("Nat.gdc_comm", "Nat.gcd_comm"),
        ("Nat.gcd _ _ ∣ _", "Nat.gcd_dvd_left"),
        ("Nat.gcd ?a ?b = Nat.gcd ?b ?a", "Nat.gcd_comm"),
        ("_ ^ 2 ≥ 0", "Int.sq_nonneg"),
        ("⊢ ∀ a b : ℕ, a ∣ b → 0 < b → a ≤ b", "Nat.le_of_dvd"),
        ("prime divides a * b", "Nat.Prime.dvd_or_dvd"),
    ],
)
def test_lemma_is_among_the_first_found(checker, query, wanted):
    assert wanted in [found.name for found in search(checker, query, 5)]


def test_goal_gets_lemmas_about_its_rarest_word_and_none_that_fit_anything(checker):
    goal = "⊢ ∀ A B C : EuclideanSpace ℝ (Fin 2), dist A B = 1 → Olympiad.triangleArea A B C = 2"
    names = [found.name for found in search(checker, goal, 8)]
    assert sum(name.startswith("Olympiad.triangleArea") for name in names) >= 3
    assert not {"Eq.symm", "Eq.trans"} & set(names)


@pytest.mark.parametrize("query", ["", "_ +", "(by native_decide : 1 = 1)", "x" * 30_000])
def test_query_that_cannot_be_read_says_so(checker, query):
    with pytest.raises(QueryError):
        search(checker, query)


@pytest.mark.parametrize(("kind", "first"), [("ℕ", "Nat."), ("ℤ", "Int.")])
def test_unknown_name_gets_suggestions_that_fit_the_goal(checker, kind, first):
    goal = Obligation(statement=f"∀ a b : {kind}, a ∣ b → a ∣ b * b")
    hint = with_hints(checker, ["Unknown constant `Dvd.dvd_mul_left`"], goal)[1]
    names = [line.split()[0] for line in hint.splitlines()[1:]]
    assert next(name for name in names if name.startswith(("Nat.", "Int."))).startswith(first)
    assert "Size" not in hint


def test_command_prints_names_and_types():
    first = json.loads(prove("search", "Nat.add_comm", "--json").stdout)["results"][0]
    assert first == {"name": "Nat.add_comm", "type": "∀ (n m : ℕ), n + m = m + n"}


def test_an_index_that_is_in_use_is_not_taken_for_an_old_one(checker, monkeypatch):
    used = []
    monkeypatch.setattr(building, "Index", lambda path: used.append(path) or Index(path))
    search(checker, "Nat.gcd_comm", 1)
    os.utime(used[-1], (0, 0))
    assert unused(used)
    search(checker, "Nat.gcd_comm", 1)
    assert not unused(used)
