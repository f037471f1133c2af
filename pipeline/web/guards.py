"""What every request passes before any route sees it: Host, Origin, the token and its size."""

import ipaddress
import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipeline.errors import InputError

MAX_BODY_BYTES = 16 * 1024 * 1024
_TOO_LARGE = f"the request is over the limit of {MAX_BODY_BYTES:,} bytes. Send fewer lines at once."
_PUBLIC = ("/docs", "/openapi.json", "/static-offline-docs/")
"""A browser can't send a token for a page. These say nothing that the manual does not."""


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass(frozen=True)
class Access:
    """Where the server listens, and the token that requests must then carry."""

    host: str = "127.0.0.1"
    token: str | None = None

    def __post_init__(self) -> None:
        if not (self.token or is_loopback(self.host)):
            raise InputError(
                f"anyone who can reach {self.host} could use this server. Set PROVE_TOKEN to a "
                "secret, which clients then send as `Authorization: Bearer …`."
            )

    def refusal(self, path: str, headers: Headers) -> HTTPException | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        # A web page can point a name of its own at 127.0.0.1. Elsewhere, the token stops that.
        if is_loopback(self.host) and not is_loopback(_name_in(host)):
            return HTTPException(403, "the Host must be localhost or a loopback address.")
        if origin is not None and origin.lower().partition("://")[2] != host.lower():
            return HTTPException(403, "requests from another site's pages are not served.")
        if not (path.startswith(_PUBLIC) or self._is_token(headers.get("authorization", ""))):
            advice = "send the server's token as `Authorization: Bearer …`."
            return HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > MAX_BODY_BYTES:
            return HTTPException(413, _TOO_LARGE)
        return None

    def _is_token(self, authorization: str) -> bool:
        scheme, _, given = authorization.partition(" ")
        return not self.token or (
            scheme.lower() == "bearer"
            and secrets.compare_digest(given.strip().encode("latin-1"), self.token.encode())
        )


def _name_in(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


@dataclass(frozen=True)
class Guard:
    """ASGI middleware."""

    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if refusal := self.access.refusal(scope["path"], Headers(scope=scope)):
            reply = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            return await reply(scope, receive, send)
        received = 0

        async def within_the_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        return await self.app(scope, within_the_limit, send)
