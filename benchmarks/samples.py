"""A prover's output as it might be: 16 whole files a statement, three in four of them wrong.

Each proof has eight `have`s. A wrong one has one false `have`, at a random place.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

IMPORTS = "import Mathlib\nimport Aesop\n"
OPTIONS = "\nset_option maxHeartbeats 400000\n\nopen BigOperators Real Nat\n\n"
SAMPLES = 16

Step = tuple[str, int, str]
"""A claim that ends in a number, that number, and the tactic that proves it."""
Problem = tuple[str, list[Step], str]


@dataclass(frozen=True)
class Sample:
    theorem: str
    body: str
    """The file, less its imports."""
    is_right: bool

    @property
    def line(self) -> dict[str, str]:
        header = IMPORTS + OPTIONS
        return {"header": header, "formal_statement": self.theorem, "code": IMPORTS + self.body}


def _linear_system(a: int, b: int) -> Problem:
    x, y = a + b, a
    statement = f"(x y : ℝ) (h₀ : x + y = {x + y}) (h₁ : x - y = {b}) : x * y + x = {x * y + x}"
    steps = [
        ("2 * x =", 2 * x, "linarith"),
        ("x =", x, "linarith"),
        ("y =", y, "linarith"),
        ("x * y =", x * y, "rw [s2, s3]; norm_num"),
        ("(x + y) ^ 2 - x ^ 2 - 2 * x * y - y ^ 2 =", 0, "ring"),
        ("x ^ 2 + 1 >", 0, "positivity"),
        ("x + 3 * y ≥", x + 3 * y, "linarith"),
        ("x * y - y =", x * y - y, "linarith"),
    ]
    return statement, steps, "linarith"


def _remainders(a: int, b: int) -> Problem:
    r, s = a % 7, b % 7
    statement = (
        f"(m n : ℕ) (h₀ : m % 7 = {r}) (h₁ : n % 7 = {s}) : (m * n + m) % 7 = {(r * s + r) % 7}"
    )
    steps = [
        ("(m + n) % 7 =", (r + s) % 7, "omega"),
        ("(m * n) % 7 =", r * s % 7, "rw [Nat.mul_mod, h₀, h₁]"),
        (f"(m + {a}) % 7 =", (r + a) % 7, "omega"),
        (f"({a} * {b} : ℕ) =", a * b, "norm_num"),
        ("(2 * n) % 7 =", 2 * s % 7, "omega"),
        ("(m ^ 2) % 7 =", r * r % 7, "simp [Nat.pow_mod, h₀]"),
        ("m ≥", r, "omega"),
        ("(m * n + n) % 7 =", (r * s + s) % 7, "omega"),
    ]
    return statement, steps, "omega"


def _function_values(a: int, b: int) -> Problem:
    def f(x: int) -> int:
        return a * x + b

    statement = f"(f : ℤ → ℤ) (h₀ : ∀ x, f x = {a} * x + {b}) : f (f 1) - f 0 = {f(f(1)) - b}"
    steps = [
        ("f 0 =", f(0), "simp [h₀]"),
        ("f 1 =", f(1), "rw [h₀]; norm_num"),
        (f"f {f(1)} =", f(f(1)), "norm_num [h₀]"),
        ("f (f 1) =", f(f(1)), "rw [s2, s3]"),
        ("∀ x, f (x + 1) - f x =", a, "intro x; rw [h₀, h₀]; ring"),
        ("f 1 - f 0 =", a, "omega"),
        ("f 2 =", f(2), "simp [h₀]"),
        ("f 2 + f 0 ≥", 2 * f(1), "linarith"),
    ]
    return statement, steps, "linarith"


_KINDS: tuple[Callable[[int, int], Problem], ...] = (_linear_system, _remainders, _function_values)


def samples(statements: int, seed: int = 0) -> Iterator[Sample]:
    chance = random.Random(seed)
    for number in range(statements):
        kind = _KINDS[number % len(_KINDS)]
        statement, steps, last = kind(chance.randint(2, 60), chance.randint(2, 60))
        theorem = f"theorem problem_{number} {statement} := by\n"
        right = set(chance.sample(range(SAMPLES), SAMPLES // 4))
        for index in range(SAMPLES):
            wrong = None if index in right else chance.randrange(len(steps))
            haves = [
                f"  have s{n + 1} : {claim} {value + 2 * (n == wrong)} := by {tactic}\n"
                for n, (claim, value, tactic) in enumerate(steps)
            ]
            body = f"{OPTIONS}{theorem}  -- attempt {index}\n{''.join(haves)}  {last}\n"
            yield Sample(theorem, body, wrong is None)
