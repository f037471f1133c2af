"""What a person sends. Each form is JSON, which another site's page can't post unasked."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel, BeforeValidator

from pipeline.errors import InputError
from pipeline.lean import search as lemmas
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.proof.problem import MAX_CHARACTERS, parse_solution
from pipeline.solve import acts
from pipeline.solve.background import folder_of
from pipeline.solve.desk import Desk
from pipeline.solve.step_check import check_step
from pipeline.views.typeset import typeset
from pipeline.web.workbench.pages import address_of

Optional = Annotated[str | None, BeforeValidator(lambda text: text or None)]


class Text(BaseModel):
    text: str


class NewRun(BaseModel):
    problem: str
    solution: str = ""
    model: str
    formal: bool = False
    confirm: bool = False
    insist: bool = False


class About(BaseModel):
    step: str = "root"
    definition: Optional = None
    lock: str = ""
    """Of what the page showed."""


class Edit(About, Text):
    answer_type: str | None = None
    meaning: Optional = None
    overrule: str = ""


class Hint(Text):
    role: Optional = None
    step: Optional = None


class Retry(BaseModel):
    step: Optional = None
    model: str = ""
    calls: Annotated[int | None, BeforeValidator(lambda text: text or None)] = None
    text: str = ""


class Reply(Text):
    token: str


@dataclass
class Done:
    """What the page does next: go somewhere, say something, or show some HTML of ours."""

    go: str | None = None
    said: str = ""
    html: str | None = None


def _from_our_own_page(request: Request) -> None:
    is_json = request.headers.get("content-type", "").startswith("application/json")
    if not is_json or request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise HTTPException(403, "only the workbench's own pages may send this.")


def form_routes(desk: Desk, checker: Checker) -> APIRouter:
    router = APIRouter(include_in_schema=False, dependencies=[Depends(_from_our_own_page)])

    @router.post("/preview")
    def preview(form: Text) -> Done:
        return Done(html=typeset(form.text[:MAX_CHARACTERS]))

    @router.post("/search")
    def search(form: Text) -> Done:
        found = lemmas.search(checker, form.text, where=lemmas.whole(checker))
        return Done(said="\n".join(map(str, found)) or "Nothing fits.")

    @router.post("/runs")
    def start(form: NewRun) -> Done:
        settings = {"formal": form.formal, "confirm": form.confirm and form.formal}
        required = {"require": "verified"} if form.insist and form.formal else {}
        return Done(
            address_of(desk.start(form.problem, form.solution, form.model, settings | required))
        )

    @router.post("/examples")
    def replay(form: Text) -> Done:
        return Done(address_of(desk.replay(form.text)))

    router.include_router(_going_on(desk), prefix="/runs/{name}")
    router.include_router(_changing(desk, checker), prefix="/runs/{name}")
    return router


def _going_on(desk: Desk) -> APIRouter:
    router = APIRouter()

    @router.post("/stop")
    def stop(name: str) -> Done:
        desk.stop(name)
        return Done()

    @router.post("/resume")
    def resume(name: str, form: Retry) -> Done:
        desk.resume(name, form.model)
        return Done()

    @router.post("/reply")
    def reply(name: str, form: Reply) -> Done:
        desk.answer(name, form.token, form.text)
        return Done()

    @router.post("/hint")
    def hint(name: str, form: Hint) -> Done:
        acts.hint(folder_of(name), form.text, form.role, form.step)
        return Done(said="The next call gets the hint.")

    @router.post("/retry")
    def retry(name: str, form: Retry) -> Done:
        with desk.changing(
            name, form.model, {"proof_calls": form.calls} if form.calls else {}
        ) as run:
            acts.retry(run, form.step, advice=form.text)
        return Done()

    return router


def _changing(desk: Desk, checker: Checker) -> APIRouter:
    router = APIRouter()

    @router.post("/approve")
    def approve(name: str, form: About) -> Done:
        with desk.changing(name) as run:
            acts.approve(run, form.step, form.definition, shown=form.lock)
        return Done()

    @router.post("/edit")
    def edit(name: str, form: Edit) -> Done:
        with desk.changing(name) as run:
            if form.definition:
                acts.edit_definition(
                    run,
                    form.definition,
                    form.text,
                    checker,
                    meaning=form.meaning,
                    overrule=form.overrule,
                )
            else:
                acts.edit_statement(
                    run,
                    form.step,
                    form.text,
                    checker,
                    answer_type=form.answer_type,
                    overrule=form.overrule,
                )
        return Done()

    @router.post("/prove")
    def prove(name: str, form: Edit) -> Done:
        with desk.changing(name) as run:
            verdict = check_step(run, form.step, form.text, checker).verdict
            if verdict.status is not Status.PROVED:
                raise InputError("\n\n".join([f"Lean: {verdict.status}", *verdict.messages]))
        return Done()

    @router.post("/rewrite")
    def rewrite(name: str, form: Text) -> Done:
        with desk.changing(name) as run:
            acts.rewrite(run, parse_solution(form.text, "the proof"))
        return Done()

    return router
