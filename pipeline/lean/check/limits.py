"""The stated limits on an obligation. Past them it is refused before Lean is asked."""

import re

from pipeline.lean.check.obligation import Obligation

MAX_BYTES = 4 * 1024 * 1024
MAX_NESTING = 1000

_BRACKETS = re.compile(r"[(\[{⟨]+|[)\]}⟩]+")


def nesting_fault(name: str, text: str) -> str | None:
    depth = 0
    for run in _BRACKETS.findall(text) if len(text) > MAX_NESTING else ():
        depth = depth + len(run) if run[0] in "([{⟨" else max(0, depth - len(run))
        if depth > MAX_NESTING:
            return f"{name}: brackets nest deeper than the limit of {MAX_NESTING}. Name some parts."
    return None


def obligation_fault(obligation: Obligation) -> str | None:
    """Why `obligation` cannot be sent to Lean, if it cannot."""
    parts = [
        ("context", obligation.context),
        ("definitions", obligation.definitions),
        ("statement", obligation.statement),
        ("helpers", obligation.helpers),
        ("proof", obligation.proof or ""),
        *(("hypothesis", f"{h.name} {h.statement}") for h in obligation.hypotheses),
    ]
    try:
        size = sum(len(text.encode()) for _, text in parts)
    except UnicodeEncodeError:
        return "the text has half of a surrogate pair, which is not Unicode. Remove it."
    if size > MAX_BYTES:
        return f"the obligation is over the limit of {MAX_BYTES:,} bytes. Split it into lemmas."
    return next(filter(None, (nesting_fault(name, text) for name, text in parts)), None)
