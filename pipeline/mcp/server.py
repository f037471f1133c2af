"""The server and its tools. A fault that the agent can mend comes back as the tool's error."""

import functools
from collections.abc import Awaitable, Callable
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from pipeline.batch.service import Service
from pipeline.errors import ProveError
from pipeline.mcp.checking import CheckingTools
from pipeline.mcp.running import RunTools
from pipeline.resources import release
from pipeline.solve.background import BackgroundRuns

_INSTRUCTIONS = """\
Lean 4's kernel decides what is proved here. Use `check` for a proof or a file, `holes` for the \
goal at each `sorry`, `search` for lemmas, and `audit` for a finished file. To solve a problem \
step by step, as the model of a run: `start_run`, `reply` to each prompt, then `result`."""

Tool = Callable[..., Awaitable[dict[str, Any]]]


def create_server(service: Service, runs: BackgroundRuns) -> MCPServer:
    server = MCPServer("prove", instructions=_INSTRUCTIONS, version=release(), log_level="WARNING")
    lean, run = CheckingTools(service), RunTools(runs)
    tools: list[Tool] = [lean.check, lean.holes, lean.search, lean.audit]
    tools += [run.start_run, run.resume_run, run.prompts, run.reply, run.result]
    for tool in tools:
        server.add_tool(_with_plain_errors(tool))
    return server


def _with_plain_errors(tool: Tool) -> Tool:
    @functools.wraps(tool)
    async def call(**arguments: object) -> dict[str, Any]:
        try:
            return await tool(**arguments)
        except ProveError as error:
            raise ToolError(str(error)) from error

    return call
