"""What a run of journal format 1 keeps of its own, so that it still opens, resumes and replays.

Its statements are printed without their implicit carriers, in the frozen prelude, and its problem
is kept as it was taken apart. The rules for labels, and the check of its answer, are today's.
"""

from collections.abc import Iterable, Mapping

from pipeline.proof.data import digest


def lock(text: str, printed: str, definitions: Mapping[str, str]) -> str:
    """It has no hash of the term."""
    return digest(text, printed, definitions)


def declares(listed_name: str, constants: Iterable[str]) -> bool:
    """It does not say what a definition declares, beyond the name that it was listed under."""
    return any(f".{name}".endswith(f".{listed_name}") for name in constants)


def subject(written: tuple[object, ...], shown: object, is_format_1: bool) -> tuple[object, ...]:
    """What a judge's reply is tied to. In format 1 that is what was written, not what was shown."""
    return written if is_format_1 else (*written, shown)
