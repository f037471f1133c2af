"""Keeps keys out of the run folder, should a server or a command echo one."""

import os
import re

_SECRET_NAME = re.compile(r"(?:^|_)(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD)$")
# Local servers take placeholders such as `none`, which also occur in honest text.
_SHORTEST_KEY = 8

_named_in_configuration: set[str] = set()


def key_from(variable: str) -> str | None:
    """The key in the environment variable `variable`, which `redact` then knows to hide."""
    _named_in_configuration.add(variable)
    return os.environ.get(variable, "").strip() or None


def redact(text: str) -> str:
    for name, value in os.environ.items():
        secret = name in _named_in_configuration or _SECRET_NAME.search(name)
        if secret and len(value.strip()) >= _SHORTEST_KEY:
            text = text.replace(value.strip(), "[key]")
    return text
