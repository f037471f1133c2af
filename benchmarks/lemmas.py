"""Distinct small lemmas for timing: omega, grind and decide in equal parts."""

import random
from collections.abc import Iterator

Lemma = dict[str, str]


def _omega(n: int, a: int, b: int) -> str:
    return [
        f"∀ x y : Nat, x + {a} ≤ y → {b} * x < {b} * y + {n}",
        f"∀ x y : Int, {a} * x + y = {n} → y ≤ {n} → 0 ≤ x",
        f"∀ x : Nat, ({a} * x + {n}) % {a} = {n % a}",
        f"∀ x y : Nat, y ≤ x → (x - y + {n}) / {b} ≤ x + {n}",
    ][n % 4]


def _grind(n: int, a: int, b: int) -> str:
    return [
        f"∀ x y : Int, (x + {a} * y) * (x + {n}) = x ^ 2 + {a} * x * y + {n} * x + {a * n} * y",
        f"∀ (f : Nat → Nat) (x y : Nat), x = y + {n} → f x = {a} → f ({n} + y) < {a + b}",
        f"∀ x y : Nat, max x {n} + {a} ≤ y → {n} < y",
        f"∀ xs : List Nat, (xs ++ [{n}, {a}]).length = xs.length + 2",
    ][n % 4]


def _decide(n: int, a: int, b: int) -> str:
    return [
        f"{n} * {a} % {b} = {n * a % b}",
        f"∀ i : Fin {a}, i.val * {b} < {a * b + n}",
        f"{a} ∣ {a * n} ∧ {n} < {n + b}",
        f"[{n}, {a}, {b}].reverse = [{b}, {a}, {n}]",
    ][n % 4]


def lemmas(count: int) -> Iterator[Lemma]:
    numbers = random.Random(0)
    kinds = (("by omega", _omega), ("by grind", _grind), ("by decide", _decide))
    for n in range(1, count + 1):
        proof, statement = kinds[n % 3]
        a, b = numbers.randint(2, 12), numbers.randint(2, 12)
        yield {"statement": statement(n, a, b), "proof": proof}


def in_own_contexts(count: int) -> Iterator[Lemma]:
    """The same lemmas, each under a context that no other has, which it uses."""
    for n, lemma in enumerate(lemmas(count)):
        yield {
            "context": f"def shift{n} (k : Nat) := k + {n}",
            "statement": f"shift{n} 1 = {n + 1} ∧ ({lemma['statement']})",
            "proof": f"⟨rfl, {lemma['proof']}⟩",
        }
