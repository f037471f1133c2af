"""The application. Whatever is added to it stands behind the same guards."""

from collections.abc import Iterable

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.requests import ClientDisconnect

from pipeline.batch.service import Service
from pipeline.errors import InputError, UnavailableError
from pipeline.lean.defaults import DEFAULT_QUEUE
from pipeline.resources import release
from pipeline.web.checking import checking_routes
from pipeline.web.guards import Access, Guard
from pipeline.web.waiting import Queue

_STATUS_CODES = {InputError: 422, UnavailableError: 503, ClientDisconnect: 499}


def create_app(
    service: Service, access: Access, queue: int = DEFAULT_QUEUE, routers: Iterable[APIRouter] = ()
) -> FastAPI:
    """The caller closes `service`. The OpenAPI page loads nothing from another host."""
    app: FastAPI = FastAPIOffline(title="prove", version=release(), redoc_url=None)
    app.add_middleware(Guard, access=access)
    for kind in _STATUS_CODES:
        app.add_exception_handler(kind, _refusal)
    for router in (checking_routes(service, Queue(queue)), *routers):
        app.include_router(router)
    return app


async def _refusal(_: Request, error: Exception) -> JSONResponse:
    code = next(code for kind, code in _STATUS_CODES.items() if isinstance(error, kind))
    return JSONResponse({"detail": str(error)}, code)
