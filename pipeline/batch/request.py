"""What a line of a batch asks, and the obligations that Lean makes of it."""

from pipeline.formal.source import tidy
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Verdict
from pipeline.lean.check.theorem import Offered, readings_of_proof, split_theorem
from pipeline.proof.problem import LeanBlock


class Request(Obligation):
    """An obligation whose statement or proof may still be in the shape that a data set gave it."""

    theorem: str | None = None
    """A whole theorem, which stands for `statement`."""
    sent: str | None = None
    """A proof as a prover sent it: a term, tactics, or a file. It stands for `proof`."""
    claim: str | None = None
    """The statement in words."""


def obligations_of(checker: Checker, request: Request) -> list[Obligation] | Verdict:
    """Each reading of `request`, the likeliest last, or the verdict that refuses its theorem."""
    plain = Obligation(**{name: getattr(request, name) for name in Obligation.model_fields})
    block, in_tactics = LeanBlock(statement=plain.statement), False
    if request.theorem is not None:
        theorem = split_theorem(checker, request.theorem, request.context)
        if isinstance(theorem, Verdict):
            return theorem
        block, in_tactics = LeanBlock.model_validate(theorem.model_dump()), theorem.in_tactics
        plain = plain.model_copy(update={"statement": block.statement, "context": block.context})
    if request.sent is None:
        return [plain.model_copy(update={"proof": block.proof}) if block.proof else plain]
    readings = readings_of_proof(checker, plain, tidy(request.sent))
    if in_tactics:
        # After a `by`, a text that could be either is tactics.
        readings = readings[-1:]
    return [_with(plain, block, reading) for reading in readings]


def _with(plain: Obligation, block: LeanBlock, reading: Offered) -> Obligation:
    proof = reading.proof if reading.helpers else block.closed(reading.proof)
    helpers = "\n\n".join(filter(None, (plain.helpers, reading.helpers)))
    return plain.model_copy(update={"proof": proof, "helpers": helpers})
