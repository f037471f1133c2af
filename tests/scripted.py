"""A scripted model. It tests control flow, and is no evidence of solving power."""

import json
import re
import time

from pipeline.models.backend import Completion
from pipeline.proof.problem import parse_problem
from pipeline.runs.journal import load
from pipeline.runs.settings import Settings
from pipeline.solve import session
from pipeline.solve.model_choice import Setup

PROBLEM = "Show that the square of an odd number is odd."
ACCEPT = {"delivers": True, "decision": "accept"}


def objection(decision="challenge", severity="critical", **more):
    finding = {"quote": "hence", "severity": severity, "explanation": "It does not follow."}
    return {"decision": decision, "findings": [finding | more.pop("finding", {})], **more}


def plan(*steps, **more):
    """Each step is `"S2 S1"`, an id and its parents, or a dict. The last one concludes."""
    steps = [step(each) if isinstance(each, str) else each for each in steps]
    conclusion = {"depends_on": [steps[-1]["id"]], "proof": "That is all."}
    return {"sketch": "An idea.", "steps": steps, "conclusion": conclusion, **more}


def step(ids, **more):
    name, *parents = ids.split()
    return {"id": name, "claim": f"Claim {name}.", "depends_on": parents, **more}


def statements(**lean):
    return {"statements": [{"id": name, "lean": text} for name, text in lean.items()]}


def _ids(request):
    task = request.messages[1].text
    if request.key.purpose == "compare":
        return re.findall(r"^# (root|S\d+|def \S+)$", task, re.MULTILINE)
    return re.findall(r"`([^`]+)`", task.partition("these ids:")[2].partition("```")[0])


def comparing(**verdicts):
    return lambda request: {
        "comparisons": [
            {
                "id": name,
                "analysis": "Compared.",
                "verdict": verdicts.get(name.removeprefix("def "), "faithful"),
            }
            for name in _ids(request)
        ]
    }


AGREEABLE = {
    "explore": {"notes": "Nothing to note."},
    "reasoner.prove": {"proof": "It holds, hence the claim."},
    "review": ACCEPT,
    "assess": ACCEPT,
    "screen": {"violates": False},
    "back_translate": lambda r: {"readings": [{"id": n, "says": f"Of {n}."} for n in _ids(r)]},
    "compare": comparing(),
    "blame": {"at_fault": "claim"},
}


def assert_example_has_the_order_of_the_schema(request):
    """A server that enforces a schema can't go back to a field. Each scripted call is tested."""

    def check(value, schema):
        for option in schema.get("anyOf", ()):
            check(value, option)
        if "$ref" in schema:
            check(value, request.schema["$defs"][schema["$ref"].rpartition("/")[2]])
        elif isinstance(value, list) and "items" in schema:
            check(value[0], schema["items"]) if value else None
        elif isinstance(value, dict) and "properties" in schema:
            assert list(value) == [name for name in schema["properties"] if name in value]
            for name, inner in value.items():
                check(inner, schema["properties"][name])

    example = re.search(r"```json\n((?:(?!```).)*)```\Z", request.messages[-1].text, re.DOTALL)
    if example:
        check(json.loads(example[1]), request.schema)


class Script:
    """Replies by `"purpose step"`, `"role.purpose step"` or the same without the step.

    A list is used up one reply at a time, and its last one repeats.
    """

    name = "scripted"

    def __init__(self, replies, delay=0):
        self.replies = {k: list(v) if isinstance(v, list) else v for k, v in replies.items()}
        self.delay = delay
        self.requests = []

    def complete(self, request):
        self.requests.append(request)
        assert_example_has_the_order_of_the_schema(request)
        time.sleep(self.delay)
        key = request.key
        stems = [f"{key.role}.{key.purpose}", key.purpose]
        names = [*(f"{stem} {key.step}" for stem in stems), *stems]
        found = (table[n] for table in (self.replies, AGREEABLE) for n in names if n in table)
        reply = next(found, Completion(fault="absent"))
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        reply = reply(request) if callable(reply) else reply
        if isinstance(reply, Completion):
            return reply
        return Completion(reply if isinstance(reply, str) else json.dumps(reply))

    def asked(self, purpose, step=None):
        return [
            request
            for request in self.requests
            if purpose in (request.key.purpose, f"{request.key.role}.{request.key.purpose}")
            and step in (None, request.key.step)
        ]


class Run:
    """A finished command, with what tests look at."""

    def __init__(self, outcome, model):
        self.outcome, self.model = outcome, model
        self.folder, self.result = outcome.folder, outcome.result
        self.labels = {each.id: each.label for each in (*self.result.steps, self.result.root)}
        self.steps = {each.id: each for each in (*self.result.steps, self.result.root)}

    @property
    def sample(self):
        return load(self.folder).best


def solve(folder, replies, problem=PROBLEM, checker=None, setup=None, task=None, **settings):
    """With a `checker` the run is formal, and the engine is off unless it is given time."""
    model = replies if isinstance(replies, Script) else Script(replies)
    chosen = Settings(**{"formal": checker is not None, "engine_seconds": 0} | settings)
    outcome = session.start(
        session.Task(parse_problem(problem, "problem"), "problem", **task or {}),
        chosen,
        Setup(backend=model, checker=checker, **setup or {}),
        folder / "run",
    )
    return Run(outcome, model)


def resume(folder, replies, checker=None, **changes):
    model = replies if isinstance(replies, Script) else Script(replies)
    return Run(session.resume(folder, changes, Setup(backend=model, checker=checker)), model)


def stating(folder, checker, root, **more):
    """A run whose point is how its `root` is stated. Its one step and its proofs are routine."""
    replies = {"state_root": root, "plan": plan("S1"), "state_steps": statements(S1="1 < 2")}
    routine = {"formaliser.prove": {"proof": "by first | decide +kernel | (intros; grind)"}}
    return solve(folder, replies | routine | more, checker=checker)
