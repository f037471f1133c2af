"""The routes that check Lean. Bodies are read as JSON whatever their Content-Type says."""

import json
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from pipeline.batch import kimina
from pipeline.batch.lines import digest_of, encode, line_of, row_of, start_line
from pipeline.batch.request import settings_of
from pipeline.batch.service import Service
from pipeline.resources import release
from pipeline.web.waiting import Queue

Body = TypeVar("Body", bound=BaseModel)


class Line(BaseModel):
    """A line of a batch. A list of them gets a list of results."""

    id: Any = None
    statement: str | None = Field(None, examples=["∀ n : Nat, n < n + 1"])
    proof: str | None = Field(None, examples=["by omega"])
    context: str | None = None
    helpers: str | None = None
    header: str | None = None
    formal_statement: str | None = None
    code: str | None = Field(None, description="A whole Lean file, or a reply that has one.")
    claim: str | None = None
    engine: bool = Field(False, description="Whether the engine tries a line with no proof.")
    all_errors: bool = Field(False, description="Whether a file is read past its first error.")
    timeout: float | None = Field(None, description="Fewer seconds than the server allows.")


class Audit(BaseModel):
    source: str = Field(validation_alias=AliasChoices("source", "code"))
    challenge: str | None = None
    strict: bool = False
    allow: list[str] = []


class Search(BaseModel):
    query: str = Field(examples=["_ * _ ≤ _ ^ 2 + _ ^ 2"])
    count: int = Field(10, ge=1, le=200)
    context: str = Field("", description="Imports and `open`s to read the query under.")


def checking_routes(service: Service, queue: Queue) -> APIRouter:
    router = APIRouter(tags=["checking"])

    @router.get("/health")
    async def health() -> dict[str, object]:
        """The server listens only once Lean has accepted a proof."""
        service.checker.pool.refuse_if_closed()
        environment = service.checker.environment
        return {
            "status": "ok",
            "ready": True,
            "fingerprint": environment.fingerprint,
            "lean_version": environment.lean_version,
            "version": release(),
            "jobs": service.checker.jobs,
            "queued": queue.tasks,
        }

    @router.post("/v1/check", openapi_extra=_takes(Line))
    async def check(request: Request) -> Response:
        """The result that `prove check --batch` gives. A wrong proof is a result, with code 200."""
        body = await _json(request)
        lines = [
            line_of(fields, number, digest_of(ascii(fields)), **_settings(fields))
            for number, fields in enumerate(body if isinstance(body, list) else [body], 1)
            if number <= queue.limit + 1
        ]
        starts = [partial(start_line, line, service.submit) for line in lines]
        rows = list(map(row_of, lines, await queue.results(request, starts)))
        return _reply(rows if isinstance(body, list) else rows[0])

    @router.post("/v1/audit", openapi_extra=_takes(Audit))
    async def audit(request: Request) -> Response:
        """The report that `prove audit --json` gives on a file."""
        asked = await _read(request, Audit)
        start = partial(
            service.submit_audit, asked.source, asked.challenge, asked.strict, asked.allow
        )
        (report,) = await queue.results(request, [start])
        return _reply(report.model_dump(mode="json"))

    @router.post("/v1/search", openapi_extra=_takes(Search))
    async def search(request: Request) -> Response:
        """Lemmas by words, a name or a pattern, as `prove search --json` gives them."""
        asked = await _read(request, Search)
        start = partial(service.submit_search, asked.query, asked.count, asked.context)
        (found,) = await queue.results(request, [start])
        return _reply({"results": [each.model_dump() for each in found]})

    @router.post("/api/check", openapi_extra=_takes(kimina.CheckRequest))
    async def check_as_kimina(request: Request) -> Response:
        """Kimina Lean Server's request and reply. What an audit refuses is an error message."""
        asked = await _read(request, kimina.CheckRequest)
        starts = [partial(service.submit, each) for each in asked.requests()]
        verdicts = await queue.results(request, starts)
        return _reply({"results": list(map(kimina.result_of, asked.snippets, verdicts))})

    return router


def _settings(fields: object) -> dict[str, object]:
    return settings_of(fields if isinstance(fields, dict) else {}, engine=False)


async def _json(request: Request) -> dict[str, Any] | list[Any]:
    try:
        body = json.loads(await request.body(), strict=False)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"the body is not JSON ({error}).") from error
    if not isinstance(body, dict | list):
        raise HTTPException(400, "the body must be a JSON object.")
    return body


async def _read(request: Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await request.body())
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, e['loc'])) or 'the body'}: {e['msg']}" for e in error.errors()
        )
        raise HTTPException(422, "; ".join(faults)[:2000]) from error


def _reply(content: dict[str, Any] | list[dict[str, Any]]) -> Response:
    return Response(encode(content), media_type="application/json")


def _takes(model: type[BaseModel]) -> dict[str, object]:
    schema = model.model_json_schema()
    # The page can't follow a reference into a route's own schema.
    for name, inner in schema.pop("$defs", {}).items():
        reference = json.dumps({"$ref": f"#/$defs/{name}"})
        schema = json.loads(json.dumps(schema).replace(reference, json.dumps(inner)))
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
