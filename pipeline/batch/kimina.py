"""The request and reply of Kimina Lean Server, whose messages are those of the community REPL."""

from typing import Any

from pydantic import BaseModel, Field

from pipeline.batch.request import Request
from pipeline.lean.check.obligation import Diagnostic, Status, Verdict
from pipeline.proof.evidence import PERMITTED_AXIOMS


class Snippet(BaseModel):
    id: str
    code: str


class CheckRequest(BaseModel):
    """`debug` and `reuse` are taken and ignored."""

    snippets: list[Snippet] = Field(min_length=1)
    timeout: float = Field(default=30, ge=0, allow_inf_nan=False)
    infotree: None = Field(default=None, description="Info trees are not offered.")

    def requests(self) -> list[Request]:
        limit = self.timeout or None
        return [Request(file=s.code, needs_theorem=False, timeout=limit) for s in self.snippets]


def result_of(snippet: Snippet, verdict: Verdict) -> dict[str, Any]:
    """Its client takes a reply with no error and no `sorry` for valid. Only `proved` gets one."""
    result = {"id": snippet.id, "time": round(verdict.seconds, 4)}
    if verdict.status is Status.TIMEOUT:
        # The client looks for these two words.
        return result | {"error": f"Lean timed out: {' '.join(verdict.messages)}"}
    shown = list(verdict.diagnostics)
    only_sorry = set(verdict.axioms) - PERMITTED_AXIOMS == {"sorryAx"} and verdict.holes
    if verdict.status is Status.REJECTED and only_sorry:
        shown = [each for each in shown if each.severity != "error"]
    elif verdict.status is not Status.PROVED and all(each.severity != "error" for each in shown):
        shown.append(Diagnostic(severity="error", text=f"its status is {verdict.status}"))
    response: dict[str, object] = {"env": 0}
    if shown:
        response["messages"] = [
            _message(d) for d in sorted(shown, key=lambda d: (d.line, d.column))
        ]
    if verdict.holes:
        response["sorries"] = [
            {
                "pos": {"line": hole.line, "column": hole.column},
                "endPos": {"line": hole.line, "column": hole.column + len("sorry")},
                "goal": hole.goal,
            }
            for hole in verdict.holes
        ]
    return result | {"response": response}


def _message(each: Diagnostic) -> dict[str, object]:
    end = None if each.end_line is None else {"line": each.end_line, "column": each.end_column}
    position = {"line": each.line, "column": each.column}
    return {"severity": each.severity, "pos": position, "endPos": end, "data": each.text}
