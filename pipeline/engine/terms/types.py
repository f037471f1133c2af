"""Takes apart the name of a type, as Lean prints it with no notation."""

import math
from itertools import accumulate

_MAX_EXPONENT = 1000


def _split(text: str, separator: str) -> list[str]:
    """At each `separator` that is outside all brackets."""
    depths = list(accumulate((c == "(") - (c == ")") for c in text))
    cuts = [k for k, depth in enumerate(depths) if not depth and text.startswith(separator, k)]
    starts = [0, *(cut + len(separator) for cut in cuts)]
    return [text[start:end] for start, end in zip(starts, [*cuts, len(text)], strict=True)]


def shape(type: str) -> tuple[str, ...]:
    """Its head, then its arguments. The head of a function type is `→`."""
    domain, *rest = _split(type, " → ")
    if rest:
        return "→", _bare(domain), " → ".join(rest)
    return tuple(map(_bare, _split(type, " ")))


def _bare(type: str) -> str:
    return type[1:-1] if type.startswith("(") and len(_split(type, " ")) == 1 else type


def finset_of(type: str) -> str:
    return f"Finset ({type})" if " " in type else f"Finset {type}"


def element(collection: str) -> str:
    """The type of the members of a `Finset` or a `List`."""
    return shape(collection)[1]


def size(type: str) -> int | None:
    """How many values it has, if that is a number that can be told and written."""
    head, *arguments = shape(type)
    if head in ("Fin", "ZMod") and arguments and arguments[0].isdecimal():
        return int(arguments[0]) or None
    sizes = [size(argument) for argument in arguments]
    match head, sizes:
        case ("Bool", []):
            return 2
        case ("Prod", [int(first), int(second)]):
            return first * second
        case ("Finset", [int(members)]) if members <= _MAX_EXPONENT:
            return 1 << members
        case ("→", [int(domain), int(values)]) if domain * values.bit_length() <= _MAX_EXPONENT:
            return int(values**domain)
        case ("Equiv" | "Equiv.Perm", [int(members), *_]) if members <= _MAX_EXPONENT:
            return math.factorial(members)
    return None
