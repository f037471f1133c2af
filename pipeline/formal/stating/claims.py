"""Holds a claim's words against the outline of its statement, with no model.

These are doubts, never faults: English has many ways to say each thing.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from pipeline.lean.check.statement import Outline

_NUMERAL = re.compile(
    r"(?<![A-Za-z\d.])(?:(?<!\d,)\d{1,3}(?:(?:,|\{,\}|\\,)\d{3})+(?!\d)|\d+(?:\.\d+)?)"
)
_COMMAND = re.compile(r"\\[A-Za-z]+")
_LONGEST_NUMERAL = 1000
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS_IN_WORDS = {word: {value} for value, word in enumerate(_COUNTING.split())} | {
    "cube": {3},
    "third": {3},
    "fourth": {4},
    "quarter": {4},
    "fifth": {5},
    "digit": {9, 10},
    "hundred": {100},
    "thousand": {1000},
}
# These come in with "positive", "odd", "square" and the ends of a range.
_EVERYDAY = {Fraction(0), Fraction(1), Fraction(2)}

_EXTREMAL = (
    "IsLeast",
    "IsGreatest",
    "IsLUB",
    "IsGLB",
    "IsMinOn",
    "IsMaxOn",
    "sInf",
    "sSup",
    "find",
)
_COUNTS = ("card", "ncard", "encard", "length", "count", "countP")
_BOUNDING = r"[<>≤≥]|\\[lg]e|at least|greater|from|between"
_ORDER = ("le", "lt", "ge", "gt")


def _uses(outline: Outline, *names: str) -> bool:
    """By the last part of a constant's name, which libraries agree on."""
    return any(constant.rpartition(".")[2] in names for constant in outline.constants)


def _over(outline: Outline, *types: str) -> bool:
    return any(name in domain for domain in outline.domains for name in types)


def _is_extremal(outline: Outline) -> bool:
    bounds_and_attains = outline.has_forall and _uses(outline, "And", "Exists", "Iff")
    return bounds_and_attains or _uses(outline, *_EXTREMAL, "min", "max", "min'", "max'")


def _is_unbounded(outline: Outline) -> bool:
    order = "".join(quantifier[0] for quantifier in outline.quantifiers)
    return "∀∃" in order or _uses(outline, "Infinite", "Finite", "atTop", "Injective", "StrictMono")


@dataclass(frozen=True)
class _Cue:
    """Words of a claim, and what a statement that says them is expected to have."""

    words: str
    is_met: Callable[[Outline], bool]
    lack: str


_CUES = (
    _Cue(
        r"if and only if|iff|(?:exactly|precisely) when|necessary and sufficient",
        lambda o: _uses(o, "Iff", "setOf", "ofPred"),
        "has no `↔`",
    ),
    _Cue(
        r"(?<!at )(?:least|greatest|smallest|largest|minimum|maximum)(?! common)",
        _is_extremal,
        "does not say both that the value is attained and that none is better",
    ),
    _Cue(r"infinitely many|arbitrarily large", _is_unbounded, "would hold of finitely many"),
    _Cue(
        r"exactly one|unique",
        lambda o: o.has_forall or _uses(o, "ExistsUnique", "singleton", *_COUNTS),
        "does not rule out a second one",
    ),
    _Cue(
        r"(?:for|of) (?:all|every|each|any)",
        lambda o: (
            o.has_forall or _uses(o, "all", "sum", "prod", "Subset", "setOf", "ofPred", *_COUNTS)
        ),
        "has no `∀`",
    ),
    _Cue(
        r"(?:for|there (?:is|are|exists?)) no",
        lambda o: not o.denies_forall,
        "says only `¬ ∀`, that some fail",
    ),
    _Cue(r"reals?", lambda o: _over(o, "ℝ", "Real"), "has no real number"),
    _Cue(r"complex", lambda o: _over(o, "ℂ", "Complex"), "has no complex number"),
    _Cue(
        r"rationals?",
        lambda o: _over(o, "ℚ", "Rat", "ℤ", "Int") or _uses(o, "Irrational"),
        "has no rational number",
    ),
    _Cue(
        rf"(?:all|every|any|an|some) integers?(?!.*(?:{_BOUNDING}))",
        lambda o: _over(o, "ℤ", "Int") or _uses(o, "floor", "ceil"),
        "has no negative integers",
    ),
    _Cue(
        r"positive|non-?zero",
        lambda o: bool({"0", "1"} & set(o.numerals)) or _uses(o, "PNat", "Prime", "divisors"),
        "rules out nothing at 0",
    ),
    _Cue(
        r"distinct|different",
        lambda o: _uses(o, "Ne", "Not", "Nodup", "Injective", "Pairwise", "lt", "gt", *_COUNTS),
        "lets them be equal",
    ),
    _Cue(
        r"unordered",
        lambda o: not _over(o, "×") or _uses(o, *_ORDER),
        "counts ordered tuples",
    ),
)


def differences(claim: str, outline: Outline, problem: str = "") -> list[str]:
    """Sentences on where the statement seems not to say what `claim`, a step of `problem`, says."""
    found = [
        f"the claim says “{words[0]}”, but the statement {cue.lack}"
        for cue in _CUES
        if (words := re.search(rf"\b(?:{cue.words})\b", claim, re.I)) and not cue.is_met(outline)
    ]
    return found + _differing_numerals(claim, outline, problem)


def _numerals(text: str) -> dict[Fraction, str]:
    return {
        Fraction(re.sub(r"[^\d.]", "", numeral)): numeral
        for numeral in _NUMERAL.findall(_COMMAND.sub(" ", text))
        if len(numeral) <= _LONGEST_NUMERAL
    }


def _differing_numerals(claim: str, outline: Outline, problem: str) -> list[str]:
    written = _numerals(claim)
    stated = {Fraction(each): each for each in outline.numerals if len(each) <= _LONGEST_NUMERAL}
    words = {word.rstrip("sd") for word in re.findall(r"[a-z]+", claim.lower())}
    spelt = {
        n
        for word, values in _NUMBERS_IN_WORDS.items()
        if word.rstrip("sd") in words
        for n in values
    }
    found = []
    if dropped := [text for n, text in written.items() if n not in stated.keys() | _EVERYDAY]:
        found.append(f"the claim has {', '.join(dropped)}, which the statement has not")
    known = written.keys() | _numerals(problem).keys() | spelt | _EVERYDAY
    if added := [text for n, text in stated.items() if n not in known]:
        found.append(f"the statement has {', '.join(added)}, which the claim has not")
    return found
