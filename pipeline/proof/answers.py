"""Tells when two spellings are of one answer."""

import re
from fractions import Fraction


def same_spelling(one: str, other: str) -> bool:
    """Whether only typography sets them apart, as it does `$\\frac{1}{2}$` and `0.5`."""
    return _value(one) == _value(other)


def _value(answer: str) -> Fraction | str:
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", answer)
    text = re.sub(r"\\boxed\{(.*)\}", r"\1", text)
    text = re.sub(r"\\[(),;!]|[\s$]|\.$", "", text).replace("−", "-")
    text = re.sub(r"^[A-Za-z]=", "", text)
    is_number = re.fullmatch(r"-?\d{1,99}(\.\d{1,99}|/[1-9]\d{0,99})?", text)
    return Fraction(text) if is_number else text.lower()
