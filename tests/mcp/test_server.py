"""The MCP SDK's own client against `prove mcp`."""

import asyncio
import json
import os

from mcp import Client, StdioServerParameters

from pipeline.runs.journal import load
from tests.command import PROVE, prove
from tests.scripted import AGREEABLE, PROBLEM, plan

FALSE = "7 < 3"
CHEATS = [
    {"statement": FALSE, "proof": "by sorry"},
    {"statement": FALSE, "code": "theorem t : 3 < 7 := by decide"},
    {"statement": FALSE, "code": f"axiom no : False\ntheorem t : {FALSE} := no.elim"},
    {"code": "theorem t : 2 ^ 5 = 32 := by native_decide"},
]


def as_agent(folder, act):
    async def connect():
        command, *arguments = [*PROVE, "mcp", "--no-cache"]
        server = StdioServerParameters(
            command=command, args=arguments, cwd=folder, env=dict(os.environ)
        )
        async with Client(server) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return result.content[0].text if result.is_error else result.structured_content

            return await act(call)

    return asyncio.run(connect())


def test_an_agent_checks_and_audits_and_cannot_cheat(checker, tmp_path):
    async def act(call):
        assert await call("check", statement="1 < 2", proof="by decide") == {"status": "proved"}
        assert (await call("check", statement="∀ n : Nat, n < n + 2"))["proof"]
        for cheat in CHEATS:
            assert (await call("check", **cheat))["status"] == "rejected"
        assert (await call("check"))["status"] == "ill_formed"
        (hole,) = (await call("holes", code="example (n : Nat) : n ≤ 2 * n := by sorry"))["holes"]
        assert (await call("check", statement=hole["statement"]))["status"] == "proved"
        assert (await call("search", query="Nat.le_refl"))["results"][0]["name"] == "Nat.le_refl"
        many = "\n".join(f"theorem t{n} : {n} < 30 := by decide" for n in range(31))
        report = await call("audit", code=many)
        assert (report["ok"], report["theorems"][0]["name"]) == (False, "t30")
        assert len(json.dumps(report)) < 2000

    as_agent(tmp_path, act)


def reply_to(prompt):
    if prompt["role"] == "verifier":
        return AGREEABLE["review"]
    return {**AGREEABLE["explore"], **AGREEABLE["reasoner.prove"], **plan("S1")}


def test_an_agent_is_the_model_of_a_run_that_is_marked_as_self_judged(tmp_path):
    async def begin(call):
        state = await call("start_run", problem=PROBLEM, formal=False, require="computed")
        (prompt,) = state["prompts"]
        assert PROBLEM in prompt["prompt"]
        for _ in range(4):
            said = await call("reply", run=state["run"], prompt_id=prompt["id"], text="Hello.")
            assert "was not used" in said
        assert "no run" in await call("resume_run", run="../runs/agent")
        return state["run"]

    async def finish(call):
        state = await call("resume_run", run=name)
        while not state["finished"]:
            (prompt,) = state["prompts"]
            state = await call("reply", run=name, prompt_id=prompt["id"], text=reply_to(prompt))
        return await call("result", run=name)

    name = as_agent(tmp_path, begin)
    result = as_agent(tmp_path, finish)
    assert (result["label"], result["self_judged"]) == ("reviewed", True)
    stored = json.loads(prove("report", tmp_path / result["folder"], "--json").stdout)
    assert load(tmp_path / result["folder"]).settings.require == "computed"
    assert stored["self_judged"]
    assert "self-judged" in stored["verdict"]
