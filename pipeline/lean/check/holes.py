"""What a proof leaves to be proved. Nothing here is trusted: a filled proof is checked whole."""

from typing import Literal

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation
from pipeline.proof.data import Data


class Hole(Data):
    """One goal at one `sorry`. After `<;>`, one `sorry` may stand for several."""

    part: Literal["helpers", "proof"]
    line: int
    column: int
    start: int
    stop: int
    """Where the `sorry` is in its part, in bytes."""
    is_tactic: bool
    goal: str
    statement: str | None
    """The goal, closed over its context. There is none if it mentions the value of another hole."""
    absurdity: str | None
    """`statement` with `False` for its conclusion."""
    shape: str
    """The same for two statements that differ only in their names."""
    is_value: bool
    """Whether a value belongs here, not a proof. `statement` then says only that there is one."""
    naming: tuple[str, ...]
    """Tactics that give every variable and hypothesis of the goal a name."""
    arguments: tuple[str, ...]
    """What a proof of `statement` is applied to, after those tactics."""
    given: tuple[tuple[str, str | None], ...]
    """The closed facts in reach: the obligation's hypotheses by name, and earlier helpers."""
    setting: str
    """The helpers before it that are not theorems, without which `statement` may not be read."""
    command: int | None
    """For a hole in a helper: the byte at which that helper starts."""
    circular: bool
    """Whether `statement` is the obligation's own over again."""


class Skeleton(Data):
    """A proof with holes."""

    helpers: str
    proof: str
    holes: tuple[Hole, ...]


def skeleton_of(
    checker: Checker, obligation: Obligation, timeout: float | None = None, *, salvage: bool = False
) -> Skeleton | None:
    """With `salvage`, each part that fails becomes a hole too. None if that can't be done."""
    answer = checker.ask("holes", obligation, {"salvage": salvage}, timeout=timeout, cached=True)
    return None if answer.refusal else Skeleton.model_validate(answer.result)


def holes_in(
    checker: Checker, obligation: Obligation, timeout: float | None = None
) -> tuple[Hole, ...]:
    """Each `sorry` of the helpers and the proof, in order."""
    skeleton = skeleton_of(checker, obligation, timeout)
    return skeleton.holes if skeleton else ()
