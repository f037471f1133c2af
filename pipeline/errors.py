"""Failures that a user can act on. Each message names the cause and the next step."""


class ProveError(Exception):
    """Shown as one message with no traceback; the command exits with `exit_code`."""

    exit_code = 2


class InputError(ProveError):
    """Bad usage or bad input."""


class UnavailableError(ProveError):
    """Lean or a model cannot be used. This is never a verdict on a proof."""

    exit_code = 3
