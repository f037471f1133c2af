"""From English to the words that lemmas are named with."""

import re

_SPELLINGS = {
    "abs": "absolute",
    "add": "addition plus",
    "antisymm": "antisymmetric antisymmetry",
    "assoc": "associative associativity",
    "card": "cardinality count size",
    "ceil": "ceiling",
    "choose": "binomial",
    "comm": "commutative commutativity commutes",
    "cos": "cosine",
    "div": "division quotient divided",
    "dvd": "divides divisible divisibility divisor multiple",
    "eq": "equal equals equality",
    "exp": "exponential",
    "gcd": "greatest",
    "inj": "injective",
    "inter": "intersection",
    "inv": "inverse reciprocal",
    "le": "most less inequality bound bounded",
    "log": "logarithm",
    "lt": "less smaller strictly",
    "max": "maximum",
    "mem": "member element belongs",
    "min": "minimum",
    "mod": "modulo remainder congruent congruence",
    "mono": "monotone increasing",
    "mul": "multiplication product times multiply",
    "nat": "natural",
    "int": "integer",
    "rat": "rational",
    "neg": "negative negation",
    "nonneg": "nonnegative",
    "pos": "positive",
    "pow": "power exponent",
    "prod": "product",
    "sin": "sine",
    "sq": "square squared",
    "sqrt": "root",
    "sub": "subtraction minus difference",
    "succ": "successor",
    "tan": "tangent",
    "trans": "transitive transitivity",
}
_SHORT = {"sum": ["add"]}
for _short, _long in _SPELLINGS.items():
    for _word in _long.split():
        _SHORT.setdefault(_word, []).append(_short)
_IDLE = re.compile("an?|the|of|is|are|to|in|on|for|that|than|at|by|it|its|s|numbers?|lemma|theorem")


def words_of(text: str) -> list[str]:
    """`Nat.floorDiv_le` has the words nat, floor, div and le."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def alternatives(query: str) -> list[list[str]]:
    """For each word of `query` that says something, the ways that a library may spell it."""
    words = dict.fromkeys(words_of(re.sub(r"\bnon[- ]", "non", query, flags=re.IGNORECASE)))
    return [
        [word, *_SHORT.get(word, _SHORT.get(word.removesuffix("s"), []))]
        for word in words
        if not _IDLE.fullmatch(word)
    ]
