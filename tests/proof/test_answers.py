import pytest

from pipeline.proof.answers import same_spelling


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (r"$\boxed{\dfrac{1}{2}}$", "0.5"),
        (r"\frac12", "1/2"),
        (r"x = −\frac{3}{4}.", "-0.75"),
        (r"2\frac{1}{2}", "5/2"),
        ("1,000", r"1\,000"),
        (r"90^\circ", "90"),
        (r"\frac{n+1}{2}", "(n + 1) / 2"),
        (r"x=\boxed{5}", "5"),
        (r"f(x)=\frac{1}{x}", "f(x) = 1/x"),
        ("n\tis even", "n is even"),
        ("All even numbers", "all even numbers."),
    ],
)
def test_typography_does_not_set_answers_apart(one, other):
    assert same_spelling(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (r"2\frac{1}{2}", r"\frac{21}{2}"),
        ("1 1/2", "11/2"),
        (r"\frac{n+1}{2}", r"n+\frac{1}{2}"),
        ("R-2r", "r-2R"),
        ("[0, 1]", "[0, 1)"),
        (r"\leftarrow", r"\rightarrow"),
        ("Nat.sqrt 2", "Real.sqrt 2"),
        ("1/0", "2/0"),
        ("9^9^9^9", "(" * 400),
    ],
)
def test_refuting_one_answer_says_nothing_of_another(one, other):
    assert not same_spelling(one, other)
