import pytest

from pipeline.evaluate.answers import same_answer


@pytest.mark.parametrize(
    ("given", "reference", "same"),
    [
        ("1/2", "0.5", True),
        (r"$\boxed{\dfrac{1}{2}}$", "1 / 2", True),
        ("070", "70", True),
        ("n = 1,024", "2^{10}", True),
        (r"\frac{\sqrt{8}}{2}", "√2", True),
        (r"2\sqrt3", "sqrt(12)", True),
        ("{(1, 1)}", "(a, b) = (1, 1)", True),
        (r"\{4, 1, 2\}", "1, 2, 4", True),
        (r"\binom{n}{2}", "n(n-1)/2", True),
        (r"\text{Yes}", "yes", True),
        (r"3\frac{1}{4}", "3.25", True),
        ("3¼", "3 1/4", True),
        ("3 1/4", "31/4", False),
        (r"\frac{3}{4}", r"3\frac14", False),
        ("2R + r", "2r + R", False),
        ("(1+i)^2", "2i", True),
        (r"\ln 4", r"2\ln 2", True),
        ("[0, 2]", "[0, 1]", False),
        ("(0, 1)", "(0, 1]", False),
        (r"(-\infty, 0) \cup [1/2, \infty)", "[0.5, ∞) ∪ (-∞, 0)", True),
        ("0.333333", "1/3", False),
        ("3.14159265358979", r"\pi", False),
        ("10000000000000001", "1e16", False),
        ("(1, 2)", "(2, 1)", False),
        ("{1, 2}", "1", False),
        ("all even numbers", "{2}", None),
        ("12.5", "12,5", None),
        ("9^9^9^9", "1", None),
        ("__import__('os').system('touch marker')", "1", None),
    ],
)
def test_answers_are_compared_exactly_as_mathematics(given, reference, same):
    assert same_answer(given, reference) is same
