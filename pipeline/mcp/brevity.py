"""Keeps replies short, since an agent pays for each token that it reads."""

from collections.abc import Mapping
from typing import Any

_ITEMS = 12
_CHARACTERS = 1500
_WHOLE = frozenset({"proof", "helpers", "statement", "holes", "steps"})
"""What would be of no use with a part left out."""


def brief(fields: Mapping[str, Any]) -> dict[str, Any]:
    """`fields` without the empty ones, and with long texts and lists cut."""
    kept = {name: value for name, value in fields.items() if value not in (None, "", (), [], {})}
    return {name: value if name in _WHOLE else _cut(value) for name, value in kept.items()}


def _cut(value: object) -> object:
    match value:
        case Mapping():
            return brief(value)
        case list() | tuple():
            more = [f"… and {len(value) - _ITEMS} more"] if len(value) > _ITEMS else []
            return [*map(_cut, value[:_ITEMS]), *more]
        case str() if len(value) > _CHARACTERS:
            # A goal's conclusion is at its end.
            return f"{value[: _CHARACTERS // 2]}\n…\n{value[-_CHARACTERS // 2 :]}"
    return value
