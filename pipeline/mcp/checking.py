"""The tools that ask Lean. Each docstring is what the agent reads."""

import asyncio
from dataclasses import dataclass
from typing import Any

from pipeline.batch.service import Service
from pipeline.errors import InputError
from pipeline.mcp.brevity import brief

_SAID = {"status", "axioms", "diagnostics", "holes", "doubts", "answers", "witness"}
_FOUND = {"proof", "helpers", "technique"}
_MOST_LEMMAS = 50


@dataclass(frozen=True)
class CheckingTools:
    service: Service

    async def check(
        self,
        statement: str = "",
        proof: str = "",
        code: str = "",
        context: str = "",
        helpers: str = "",
        formal_statement: str = "",
        header: str = "",
        claim: str = "",
        timeout: float | None = None,
    ) -> dict[str, Any]:
        """Check a Lean 4 proof with the kernel. Only the status `proved` means that it holds.

        Give a closed `statement` and a `proof` term such as `by omega`, with any definitions in
        `context` and lemmas in `helpers`. Or give a whole file as `code`: alone, or against a
        `statement` or a theorem's `formal_statement` and `header`. With no proof, a symbolic
        engine tries to prove or refute the statement. `claim` is the statement in words.
        """
        texts = {"statement": statement, "proof": proof, "code": code, "context": context}
        texts |= {"helpers": helpers, "formal_statement": formal_statement, "header": header}
        line = {name: text for name, text in {**texts, "claim": claim}.items() if text}
        verdict = await asyncio.wrap_future(
            self.service.submit({**line, "all_errors": True, "timeout": timeout})
        )
        return brief(
            verdict.model_dump(
                mode="json", include=_SAID | (_FOUND if verdict.technique else set())
            )
        )

    async def holes(
        self,
        statement: str = "",
        proof: str = "",
        code: str = "",
        context: str = "",
        helpers: str = "",
    ) -> dict[str, Any]:
        """The goal at each `sorry` of a proof or a file, given as for `check`.

        Each comes with a closed `statement`, which `check` with no proof hands to the engine.
        Errors must be mended first, and are listed.
        """
        if not (proof or code):
            raise InputError("give a `proof` with its `statement`, or a file as `code`.")
        found = await self.check(statement, proof, code, context, helpers)
        said = {} if "holes" in found else found
        return {**said, "status": found["status"], "holes": found.get("holes", [])}

    async def search(self, query: str, count: int = 8, context: str = "") -> dict[str, Any]:
        """Find lemmas by words, a name, a pattern like `_ * ?x ≤ ?x ^ 2`, or a goal after `⊢`."""
        started = self.service.submit_search(query, min(max(count, 1), _MOST_LEMMAS), context)
        return {
            "results": [brief(each.model_dump()) for each in await asyncio.wrap_future(started)]
        }

    async def audit(self, code: str, challenge: str = "") -> dict[str, Any]:
        """Replay each theorem of a Lean file through the kernel, and list its axioms.

        With a `challenge`, a file of theorems proved by `sorry`, `code` must prove just those.
        """
        started = self.service.submit_audit(code, challenge or None, strict=False, allow=())
        report = await asyncio.wrap_future(started)
        at_fault_first = sorted(report.theorems, key=lambda theorem: theorem.ok)
        shown = {"name", "status", "line", "axioms", "reasons", "answers"}
        theorems = [theorem.model_dump(mode="json", include=shown) for theorem in at_fault_first]
        return brief({"ok": report.ok, "theorems": theorems, "messages": report.messages})
