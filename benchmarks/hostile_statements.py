"""Seeded statements that tempt the engine to make huge terms, numbers and polynomials.

python -m benchmarks.hostile_statements 1000 > hostile.jsonl
"""

import json
import random
import sys
from collections.abc import Iterator

TYPES = ("ℕ", "ℤ", "ℚ", "ℝ")


def large(pick):
    return pick.randint(2, 9) * 10 ** pick.choice([0, 1, 1, 2, 3, 6, 30])


def recurrence(pick):
    step = pick.choice(
        ["a (n + 1) + a n", "a (n + 1) * a n + 1", "a (n + 1) ^ 3 - a n", "(a (n + 1) + 1) / a n"]
    )
    start = pick.choice(["a 0 = 1 → a 1 = 2 → ", "a 0 = 3 → ", ""])
    rule = f"(∀ n, a (n + 2) = {step})"
    return f"∀ a : ℕ → {pick.choice(TYPES)}, {start}{rule} → a {large(pick)} = {large(pick)}"


def chain(pick):
    count, sign = pick.randint(10, 70), pick.choice("+*")
    names = " ".join(f"x{k}" for k in range(count))
    steps = " → ".join(f"x{k + 2} = x{k + 1} {sign} x{k}" for k in range(count - 2))
    return f"∀ {names} : {pick.choice(TYPES)}, {steps} → x{count - 1} ≥ x0"


def tower(pick):
    powers = " ^ ".join(str(pick.randint(2, 99)) for _ in range(pick.randint(2, 5)))
    return pick.choice(
        [
            f"{powers} % {large(pick)} = 1",
            f"∀ n : ℕ, n ^ {powers} ≤ {large(pick)} ^ n",
            f"(1 / 3 : ℝ) ^ {powers} < 1",
            f"Nat.factorial ({powers}) % 1009 = 0",
            f"(Finset.range ({powers})).card > 5",
        ]
    )


def polynomial(pick, depth):
    if depth == 0:
        return pick.choice(["x", "y", "z", "w", str(large(pick))])
    left, right = polynomial(pick, depth - 1), polynomial(pick, pick.randrange(depth))
    power = pick.choice([2, 3, 7, 39, 1000])
    return pick.choice(
        [f"({left} {op} {right})" for op in "+-*/"] + [f"({left} + 1) ^ {power}"] * 3
    )


def high_degree(pick):
    first, second, third = (polynomial(pick, pick.randint(1, 4)) for _ in range(3))
    relation = pick.choice("=≤≠")
    return f"∀ x y z w : {pick.choice(TYPES)}, x + {first} = 1 → y * {second} {relation} {third}"


def count(pick):
    size = large(pick)
    return pick.choice(
        [
            f"((Finset.range {size}).powerset.filter fun s => s.card = 3).card = 7",
            f"∑ i ∈ Finset.range {size}, ∑ j ∈ Finset.range {size}, i ^ j = 12",
            f"∏ i ∈ Finset.Icc 1 {size}, (i ^ i + 1) > 0",
            f"(Nat.divisors ({size} ^ 7 + 1)).card = 4",
            f"(fun x : ℕ => x * x + 1)^[{size}] 2 % 7 = 5",
        ]
    )


KINDS = (recurrence, chain, tower, high_degree, count)


def statements(how_many: int, seed: int = 0) -> Iterator[dict[str, str]]:
    pick = random.Random(seed)
    for number in range(how_many):
        kind = KINDS[number % len(KINDS)]
        yield {"id": f"{kind.__name__}_{number}", "statement": kind(pick)}


if __name__ == "__main__":
    for each in statements(int(sys.argv[1])):
        print(json.dumps(each, ensure_ascii=False))
