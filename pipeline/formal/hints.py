"""Adds to Lean's messages what a model or a person needs in order to act on them."""

import contextlib
import re
from collections.abc import Sequence

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.search import QueryError, like_name

_UNKNOWN = re.compile(
    r"(?:[Uu]nknown (?:identifier|constant)|does not contain) [`']([^`'\s]+'*)[`']"
)
_NAMES_LOOKED_UP = 4
_ANY_GOAL = Obligation(statement="True")


def with_hints(
    checker: Checker, messages: Sequence[str], goal: Obligation = _ANY_GOAL
) -> tuple[str, ...]:
    """`messages`, then for each name that Lean did not know, the nearest that fit `goal`."""
    unknown = dict.fromkeys(_UNKNOWN.findall("\n".join(messages)))
    hints = []
    # A name of a letter or two is a stray variable, not a lemma.
    for name in [name for name in unknown if len(name) > 3][:_NAMES_LOOKED_UP]:
        with contextlib.suppress(QueryError):
            if nearest := "\n  ".join(map(str, like_name(checker, name, where=goal))):
                hints.append(f"`{name}` does not exist. The nearest that do:\n  {nearest}")
    return (*messages, *hints)
