"""What a browser reads. No route here changes anything."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse, HTMLResponse

from pipeline.errors import InputError
from pipeline.export.graphs import VIEWS
from pipeline.formal.composing.proof_file import PROOF_FILE, published_proof_file
from pipeline.proof.data import digest
from pipeline.proof.plan import ROOT
from pipeline.runs.lemmas import calls_left
from pipeline.runs.state import State
from pipeline.solve.desk import Desk, Showing, examples
from pipeline.views.graph import SYMBOLS, named_definitions
from pipeline.views.html import render_page
from pipeline.views.report import report, run_values
from pipeline.views.result import result_of

_SCRIPTS = {file.name: file for file in Path(__file__).with_name("static").glob("*.js")}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_DOWNLOADS: dict[str, Callable[[State], str]] = {
    PROOF_FILE: published_proof_file,
    "report.html": lambda state: report(state, result_of(state)),
    **dict([VIEWS["latex"], VIEWS["markdown"]]),
}


def address_of(name: str) -> str:
    return f"/runs/{quote(name, safe='')}"


def page_routes(desk: Desk) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    def runs() -> Response:
        listed = [(run, address_of(run.name)) for run in desk.listing()]
        return _page("runs", runs=listed, choices=desk.choices, examples=list(examples()))

    @router.get("/runs/{name}")
    def run(name: str, step: str = "") -> Response:
        try:
            showing = desk.showing(name)
        except InputError as error:
            return _page("missing", 404, reason=str(error))
        state, base = showing.state, address_of(name)
        values = run_values(state, result_of(state))
        definitions = named_definitions(state.best)
        if step in state.best.dag.nodes or step in definitions:
            values["opens_on"] = step
        is_step = values["opens_on"] not in definitions
        left = calls_left(state, state.best_index, str(values["opens_on"]) if is_step else ROOT)
        own = {"link": f"{base}?step=", "is_workbench": True, "definitions": definitions}
        own |= {"base": base, "choices": desk.choices, "downloads": _DOWNLOADS, "calls_left": left}
        return _page("run", **(values | own), showing=showing, version=_version(showing))

    @router.get("/runs/{name}/version")
    def version(name: str) -> str:
        return _version(desk.showing(name))

    @router.get("/runs/{name}/files/{file}")
    def download(name: str, file: str) -> Response:
        if file not in _DOWNLOADS:
            raise HTTPException(404, f"there is no download `{file}`.")
        headers = _HEADERS | {"Content-Disposition": f'attachment; filename="{file}"'}
        return Response(_DOWNLOADS[file](desk.showing(name).state), 200, headers, "text/plain")

    @router.get("/static/{file}")
    def script(file: str) -> Response:
        if file not in _SCRIPTS:
            raise HTTPException(404, f"there is no script `{file}`.")
        return FileResponse(_SCRIPTS[file], headers=_HEADERS, media_type="text/javascript")

    return router


def _version(showing: Showing) -> str:
    """It changes whenever the run's page would."""
    tokens = [token for token, _ in showing.prompts]
    return digest(showing.state.length, showing.going, tokens, showing.at_work, showing.error)


def _page(name: str, status: int = 200, /, **values: object) -> Response:
    text = render_page(f"workbench/{name}.html", **{"symbols": SYMBOLS, "link": "", **values})
    return HTMLResponse(text, status, _HEADERS)
