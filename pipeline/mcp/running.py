"""The tools that make the agent the model of a run. None approves or edits as a person does."""

import asyncio
import json
from dataclasses import dataclass
from typing import Any

from pipeline.mcp.brevity import brief
from pipeline.models.inbox import Inbox
from pipeline.proof.problem import parse_problem
from pipeline.runs.settings import AGENT, Requirement
from pipeline.solve.background import BackgroundRun, BackgroundRuns
from pipeline.solve.session import Task

_WAIT_SECONDS = 20
"""Well within the time that agents allow a tool."""


@dataclass(frozen=True)
class RunTools:
    runs: BackgroundRuns

    async def start_run(
        self, problem: str, formal: bool = True, require: Requirement | None = None
    ) -> dict[str, Any]:
        """Start a run on a problem's text, with you as its model. Returns as `prompts` does.

        With `formal`, each step is stated and proved in Lean. With `require` as "verified", the
        run goes on until Lean has accepted every step, or its budget is spent. You also play the
        judges, so the result is marked as self-judged.
        """
        task = Task(parse_problem(problem, "problem"), "agent")
        required = {"require": require} if require else {}
        settings = self.runs.setup.settings({"formal": formal, **required})
        return await _next(await asyncio.to_thread(self.runs.start, task, settings, Inbox(AGENT)))

    async def resume_run(self, run: str) -> dict[str, Any]:
        """Go on with a run that was stopped, by its name. Returns as `prompts` does."""
        return await _next(await asyncio.to_thread(self.runs.resume, run, {}, Inbox(AGENT)))

    async def prompts(self, run: str) -> dict[str, Any]:
        """The run's oldest prompt that awaits a reply. With none and not `finished`, ask again."""
        return await _next(self.runs[run])

    async def reply(self, run: str, prompt_id: int, text: str | dict[str, Any]) -> dict[str, Any]:
        """Answer a prompt in the form that it asks for. Returns as `prompts` does.

        A reply that can't be used is an error that says why, and the prompt goes on waiting.
        """
        written = text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)
        await asyncio.to_thread(self.runs[run].answer, prompt_id, written)
        return await _next(self.runs[run])

    async def result(self, run: str) -> dict[str, Any]:
        """What a run has established so far: its label, its answer and the label of each step."""
        found = self.runs[run]
        result = found.result()
        shown = {"label", "answer", "verdict", "self_judged", "finished", "reason", "trusted"}
        steps = [
            brief(step.model_dump(mode="json", include={"id", "label", "claim", "statement"}))
            for step in (*result.steps, result.root)
        ]
        fields = result.model_dump(mode="json", include=shown)
        return brief({**fields, "steps": steps, "folder": str(found.journal.folder)})


async def _next(run: BackgroundRun) -> dict[str, Any]:
    """One prompt at a time: each is long, and a blind one should be read apart from the others."""
    waiting = await asyncio.to_thread(run.prompts, _WAIT_SECONDS)
    prompts = [
        {"id": each.id, "role": each.request.key.role, "prompt": each.request.prompt}
        for each in waiting[:1]
    ]
    return {"run": run.name, "finished": not run.going, "waiting": len(waiting), "prompts": prompts}
