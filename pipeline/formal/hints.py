"""Adds to Lean's messages what a model or a person needs in order to act on them."""

import re
from collections.abc import Sequence

from pipeline import engine
from pipeline.lean.check.checker import Checker

_UNKNOWN = re.compile(
    r"(?:[Uu]nknown (?:identifier|constant)|does not contain) [`']([^`'\s]+'*)[`']"
)
_NAMES_LOOKED_UP = 4


def with_hints(checker: Checker, messages: Sequence[str]) -> tuple[str, ...]:
    """`messages`, then the nearest real lemmas to each name that Lean did not know."""
    unknown = dict.fromkeys(_UNKNOWN.findall("\n".join(messages)))
    # A name of a letter or two is a stray variable, not a lemma.
    names = [name for name in unknown if len(name) > 3][:_NAMES_LOOKED_UP]
    hints = [
        f"`{name}` does not exist. The nearest that do:\n  " + "\n  ".join(nearest)
        for name in names
        if (nearest := engine.nearest(checker, name))
    ]
    return (*messages, *hints)
