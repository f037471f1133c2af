"""A second reading, in the frozen prelude, of a proof that was written for the first release.

It is for a lone obligation or file. A run's proofs must all stand in one library.
"""

import functools
import re
from typing import Any

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.header import split_header
from pipeline.lean.install.outline import Kind
from pipeline.lean.install.targets import ENGINE, LIBRARY, PRELUDE
from pipeline.lean.install.vocabulary import own_entries

FROZEN_NOTE = (
    "note: a proof fails in the library, so this was read in the frozen prelude, where what it "
    "states means the same. To go there at once, `import Prelude`."
)
_CORRECTED = frozenset({"Finset.lcm", "Finset.gcd", "Finset.sup"})
"""Definitions that the library gives another meaning than the prelude does."""
_RENAMED = {"setOf": "Set.ofPred", "Finset.product": "SProd.sprod"}
_LEANING_ON_LEMMAS = ("simp", "simp_all", "simpa", "push_cast", "norm_cast", "exact_mod_cast")


def may_have_been_written_for_it(imports: tuple[str, ...], proof: str) -> bool:
    """Whether `proof`, which failed under `imports`, uses a tactic whose behaviour changed."""
    if imports != (LIBRARY.root, ENGINE.root):
        return False
    return not _changed_tactics().isdisjoint(re.findall(r"[\w!]+", proof))


@functools.cache
def _changed_tactics() -> frozenset[str]:
    own = (entry.tokens[0] for entry in own_entries(PRELUDE) if entry.kind is Kind.TACTIC)
    return frozenset((*own, *_LEANING_ON_LEMMAS))


def means_the_same(checker: Checker, claim: Obligation, proofs: int | None = None) -> bool:
    """Whether Lean reads `claim` alike in both libraries, and it uses nothing that was corrected.

    `proofs` is how many theorems its context must be seen to state.
    """
    trees = []
    for library, reader in ((LIBRARY, checker), (PRELUDE, checker.with_prelude())):
        answer = reader.ask("meanings", claim, cached=True)
        if answer.refusal or answer.imports != (library.root, ENGINE.root):
            return False
        found = answer.result
        if not _CORRECTED.isdisjoint(found["constants"]) or proofs not in (None, found["proofs"]):
            return False
        trees.append(_renamed(found["terms"]))
    return trees[0] == trees[1]


def _renamed(trees: list[Any]) -> list[Any]:
    return [[_RENAMED.get(op, op), type, _renamed(args), text] for op, type, args, text in trees]


def check_in_either(checker: Checker, obligation: Obligation, timeout: float | None) -> Verdict:
    """The checker's verdict with lints, or the frozen prelude's if only that accepts the proof."""
    verdict = checker.check(obligation, timeout, lint=True)
    proof = f"{obligation.helpers}\n{obligation.proof}"
    if verdict.status is not Status.FAILED or split_header(obligation.context).imports:
        return verdict
    if checker.project or not may_have_been_written_for_it(verdict.imports, proof):
        return verdict
    return in_frozen_prelude(checker, obligation, timeout) or verdict


def in_frozen_prelude(
    checker: Checker, obligation: Obligation, timeout: float | None
) -> Verdict | None:
    """The verdict there, if it accepts the proof and the statement means the same."""
    again = checker.with_prelude().check(obligation, timeout, lint=True)
    if again.status is not Status.PROVED or not means_the_same(checker, obligation.claim_only):
        return None
    return again.model_copy(update={"messages": (*again.messages, FROZEN_NOTE)})
