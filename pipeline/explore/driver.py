"""Runs inside the sandbox: calls a model's function on some cases, and prints the values as JSON.

Its source is sent there as text, so it imports nothing of the pipeline.
"""

import contextlib
import io
import itertools
import json
import linecache
import numbers
import signal
import traceback
from fractions import Fraction
from typing import Any

MARK = "@row "
_LONGEST_NUMBER = 10**300


def plain(value: Any) -> Any:
    """One spelling for each value, so that 31, 31.0 and sympy's 31 agree."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if type(value).__name__ in ("BooleanTrue", "BooleanFalse"):
        return bool(value)
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, numbers.Rational):
        exact = Fraction(int(value.numerator), int(value.denominator))
        return int(exact) if exact.denominator == 1 and abs(exact) < _LONGEST_NUMBER else str(exact)
    if isinstance(value, numbers.Real):
        rounded = float(f"{float(value):.12g}")
        exact = Fraction(rounded).limit_denominator(10_000) if abs(rounded) < 1e12 else Fraction(0)
        return plain(exact) if float(f"{float(exact):.12g}") == rounded else repr(rounded)
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=lambda item: (str(type(item)), item))
    if isinstance(value, dict):
        return plain(set(value.items()))
    return [plain(item) for item in value] if isinstance(value, list | tuple) else str(value)


def _load(source: str) -> dict[str, Any]:
    linecache.cache["model.py"] = (0, None, source.splitlines(keepends=True), "model.py")
    names: dict[str, Any] = {"__name__": "model"}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(source, "model.py", "exec"), names)
    return names


def _too_slow(*_: object) -> None:
    raise TimeoutError("it took too long on this case")


def list_cases(source: str, count: int) -> None:
    for case in itertools.islice(_load(source)["cases"](), count):
        values = plain(case)
        print(MARK + json.dumps({"case": values if isinstance(values, list) else [values]}))


def tabulate(source: str, function: str, cases: list[list[int]], seconds: float) -> None:
    compute = _load(source)[function]
    signal.signal(signal.SIGALRM, _too_slow)
    for case in cases:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                row = {"value": plain(compute(*case))}
        except Exception as error:  # noqa: BLE001 (it goes back to the program's author)
            row = {"error": "".join(traceback.format_exception(error, limit=-2))[-1500:]}
            if isinstance(error, TimeoutError):
                seconds = min(seconds, 0.2)
        signal.setitimer(signal.ITIMER_REAL, 0)
        print(MARK + json.dumps({"case": case, **row}))
