"""What a line of a batch asks, under any of the names that data sets give its fields."""

import math
from collections.abc import Mapping

from pipeline.errors import InputError
from pipeline.lean.check.obligation import Obligation
from pipeline.lean.install.build import digest

_SENT = ("code", "full_code", "formal_proof", "completion", "content")
_FIELDS = {"context": ("context", "header"), "helpers": ("helpers",), "claim": ("claim",)}
_WITH_STATEMENT = {"statement": ("statement",), "proof": ("proof",), "sent": _SENT}
_WITH_THEOREM = {"theorem": ("formal_statement",), "sent": ("proof", *_SENT)}
_ALONE = {"file": _SENT}


class Request(Obligation):
    """An obligation whose statement or proof may still be in the shape that a data set gave it."""

    statement: str = ""
    theorem: str | None = None
    """A whole theorem, which stands for `statement`."""
    sent: str | None = None
    """A proof as a prover sent it: a term, tactics, a file or a reply. It stands for `proof`."""
    file: str | None = None
    """A file with no statement beside it, to be judged by its own theorems."""
    needs_theorem: bool = True
    """Whether a `file` that only defines or prints is refused."""
    claim: str | None = None
    """The statement in words."""
    engine: bool = True
    """Whether the engine tries a statement that has no proof."""
    all_errors: bool = False
    """Whether the proofs of a file beside a statement are read past their first error."""
    timeout: float | None = None
    """Fewer seconds than the session allows."""

    @property
    def plain(self) -> Obligation:
        return Obligation.model_construct(**{n: getattr(self, n) for n in Obligation.model_fields})

    @property
    def problem(self) -> str | None:
        """A hash that the samples of one statement share."""
        if self.file is not None:
            return None
        texts = (self.context, self.statement, self.theorem or "")
        return digest(*(text.strip().encode(errors="replace") for text in texts))[:16]


def request_of(fields: Mapping[str, object], **settings: object) -> Request:
    """Each field is read from the first of its names that is there. Raises `InputError`."""
    present = {name: value for name, value in fields.items() if value is not None}
    stated = _WITH_THEOREM if "formal_statement" in present else _ALONE
    given: dict[str, object] = {}
    for field, names in (_FIELDS | (_WITH_STATEMENT if "statement" in present else stated)).items():
        if name := next((each for each in names if each in present), None):
            if not isinstance(present[name], str):
                raise InputError(f"`{name}` must be a string")
            given[field] = present[name]
    if given.keys().isdisjoint(("statement", "theorem", "file")):
        raise InputError("it has no `statement`, and no whole file as `code`")
    if "proof" in given:
        given.pop("sent", None)
    # Not validated: half of a surrogate pair is for the checker to refuse.
    return Request().model_copy(update=given | settings)


def settings_of(fields: Mapping[str, object], engine: bool) -> dict[str, object]:
    """What a call may choose, though a line of a batch may not."""
    chosen: dict[str, object] = {"engine": engine, "all_errors": False}
    for name in chosen:
        if not isinstance(wanted := fields.get(name), bool | None):
            raise InputError(f"`{name}` must be true or false")
        chosen[name] = chosen[name] if wanted is None else wanted
    seconds = fields.get("timeout")
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and 0 < seconds < math.inf):  # type: ignore[operator]
        raise InputError("`timeout` must be a number of seconds above zero")
    return chosen | {"timeout": seconds}
