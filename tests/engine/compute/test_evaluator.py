"""The engine's printing and its arithmetic agree with Lean's, on seeded random terms."""

import math
import random

import pytest

from pipeline.engine.compute.evaluator import Evaluator
from pipeline.engine.terms.printing import show
from pipeline.engine.terms.reading import read_term
from pipeline.engine.terms.tree import INT, NAT, RAT, joined, number
from pipeline.lean.check.obligation import Obligation, Status

TOWER = (NAT, INT, RAT)


def random_term(pick, type, depth):
    if depth == 0:
        return number(pick.randint(0, 6), type)
    a, b = (random_term(pick, type, pick.randrange(depth)) for _ in range(2))
    options = [a + b, a - b, a * b, a / b, a ** pick.randint(0, 3)]
    options += [a % b] if type != RAT else []
    if type != NAT:
        lower = pick.choice(TOWER[: TOWER.index(type)])
        options += [-a, random_term(pick, lower, depth - 1).cast(type)]
    return pick.choice(options)


@pytest.fixture(params=TOWER)
def equations(request):
    pick, evaluator = random.Random(request.param), Evaluator({}, math.inf)
    terms = [random_term(pick, request.param, 4) for _ in range(25)]
    return [term.eq(number(evaluator.value(term), term.type)) for term in terms]


def test_a_printed_term_reads_back_as_itself(checker, equations):
    claim = joined("∧", equations)
    answer = checker.ask("export", Obligation(statement=show(claim)))
    assert read_term(answer.result["terms"][0]) == claim


def test_the_kernel_agrees_with_each_computed_value(checker, equations):
    helpers = "\n".join(f"example : {show(claim)} := by decide +kernel" for claim in equations)
    verdict = checker.check(Obligation(statement="True", helpers=helpers, proof="trivial"))
    assert verdict.status is Status.PROVED, verdict.messages
