"""Has Lean take apart the texts that people and provers send: a whole theorem, or a proof."""

import textwrap

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.defaults import TAB
from pipeline.lean.header import importing, split_header
from pipeline.proof.data import Data
from pipeline.proof.problem import LeanBlock


class Offered(Data):
    """One way to read a text that was sent as a proof."""

    proof: str
    helpers: str = ""


def stub_after(context: str, theorem: str) -> tuple[str, int]:
    """Both as one text, and the number of bytes of context that Lean will find in it."""
    before = f"{context}\n" if context.strip() else ""
    return before + theorem.expandtabs(TAB), len(split_header(before).body.encode(errors="replace"))


def split_theorem(checker: Checker, text: str, context: str = "") -> LeanBlock | Verdict:
    """The one theorem in `text` with all that comes before it, or the verdict that refuses it."""
    text, after = stub_after(context, text)
    asked = Obligation(statement="", context=text)
    found = checker.ask("split", asked, {"after": after}, cached=True)
    if found.refusal:
        status = Status.TIMEOUT if found.refusal is Status.TIMEOUT else Status.ILL_FORMED
        return Verdict(status=status, messages=found.reasons)
    theorem = LeanBlock.model_validate(found.result)
    imports = importing(split_header(text).imports).rstrip()
    context = "\n".join(filter(None, [imports, theorem.context]))
    return theorem.model_copy(update={"context": context})


def readings_of_proof(checker: Checker, obligation: Obligation, text: str) -> list[Offered]:
    """`text` as a term, as tactics that lack their `by`, or as theorems that end in the goal.

    Only the readings that parse are given. If none does, there is one for Lean to complain of.
    """
    tactics = "by\n" + textwrap.indent(text, "  ")
    asked = obligation.claim_only.model_copy(update={"proof": text})
    form = checker.ask("proof_form", asked, {"tactics": tactics}, cached=True).result or {}
    if last := form.get("last_theorem"):
        use = f"by first | exact @{last} | (intros; apply {last} <;> assumption)"
        return [Offered(proof=use, helpers=text)]
    found = [Offered(proof=text)] * form.get("is_term", False)
    found += [Offered(proof=tactics)] * form.get("is_tactics", False)
    return found or [Offered(proof=text if form.get("starts_as_term", True) else tactics)]
