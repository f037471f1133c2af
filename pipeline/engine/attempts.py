"""The engine's entry points. Each positive answer is the checker's verdict on a proof.

`seconds` is a budget of work. `backstop` is a limit on the clock, and is the same unless given.
"""

from pipeline.engine.inquiry import Aim, Question
from pipeline.engine.processes import search_apart
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.search import like_name


def _search(
    checker: Checker, obligation: Obligation, aim: Aim, seconds: float, backstop: float | None
) -> Verdict:
    clock = seconds if backstop is None else backstop
    claim = obligation.with_proof(None)
    read = checker.ask("export", claim, timeout=clock, cached=True)
    if read.refusal is Status.ILL_FORMED:
        return Verdict(status=read.refusal, messages=read.messages, imports=read.imports)
    if read.refusal:
        messages = ("the engine cannot read the statement", *read.messages)
        return Verdict(status=Status.FAILED, messages=messages, seconds=read.seconds)
    question = Question(aim, claim, read.result, read.imports, bool(checker.project), seconds)
    verdict = search_apart(checker, question, clock - read.seconds)
    return verdict.model_copy(update={"seconds": verdict.seconds + read.seconds})


def attempt(
    checker: Checker, obligation: Obligation, seconds: float, *, backstop: float | None = None
) -> Verdict:
    """`proved`, `refuted` or `vacuous` as the kernel confirmed, else `failed` or `ill_formed`."""
    return _search(checker, obligation, Aim.VERDICT, seconds, backstop)


def vacuous(
    checker: Checker, obligation: Obligation, seconds: float, *, backstop: float | None = None
) -> bool:
    """Whether the kernel accepts that the statement's own hypotheses contradict each other."""
    return _search(checker, obligation, Aim.VACUITY, seconds, backstop).status is Status.VACUOUS


def instance(
    checker: Checker, obligation: Obligation, seconds: float, *, backstop: float | None = None
) -> str | None:
    """Values at which the kernel accepts all of the statement's own hypotheses."""
    verdict = _search(checker, obligation, Aim.INSTANCE, seconds, backstop)
    return verdict.witness if verdict.status is Status.PROVED else None


def nearest(checker: Checker, name: str, count: int = 5) -> list[str]:
    """The real lemmas whose names are most like `name`, each as `name : type`."""
    return [str(found) for found in like_name(checker, name[:200], count)]
