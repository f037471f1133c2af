"""The back end `NAME`: the `openai` SDK, against OpenAI, Azure or any compatible server."""

import logging
import os
import re
import threading
from contextvars import ContextVar
from dataclasses import replace

import openai

from pipeline.errors import UnavailableError
from pipeline.models import apis
from pipeline.models.backend import Completion, Request
from pipeline.models.config import ModelChoice
from pipeline.models.secrets import key_from, redact
from pipeline.models.streaming import NoChoicesError, NotAnApiError, read_chat, read_response

AZURE_API_VERSION = "2025-04-01-preview"
RETRIES = 12
RETRIES_BEFORE_FIRST_REPLY = 4
"""A server that has never answered is more likely misconfigured than busy."""
BROKEN_REPLIES = 5
"""The SDK retries a request that fails, but not a reply that breaks off or is empty."""

_NEEDS_RESPONSES = re.compile(r"v1/responses|Responses API|not a chat model", re.I)
_OVERFLOW = re.compile(
    r"context.(length|size|window)|exceed_context|(prompt|input) is too long|too many tokens", re.I
)
_NO_QUOTA = re.compile(r"insufficient.(quota|balance|credit)|credit balance|billing_hard", re.I)

_cancelled: ContextVar[threading.Event] = ContextVar("cancelled")

log = logging.getLogger(__name__)


class Server:
    def __init__(self, name: str, choice: ModelChoice) -> None:
        self.name = name
        self._choice = choice
        self._client = _connect(name, choice)
        self._api = choice.api or "chat"
        self._refused: set[str] = set()
        self._has_answered = False

    @property
    def _url(self) -> str:
        url = self._client.base_url
        return f"{url.scheme}://{url.netloc.decode()}{url.path}"

    def complete(self, request: Request) -> Completion:
        _cancelled.set(request.cancelled)
        refused, broken = set(self._refused), 0
        while not request.cancelled.is_set():
            api, features = self._api, apis.offered(self._choice, request, refused)
            try:
                completion = self._send(api, request, features)
            except NotAnApiError as error:
                raise UnavailableError(
                    f"{self._url} answered with {error}, not a chat completion. "
                    "Check the base URL: it usually ends in /v1."
                ) from error
            except (openai.OpenAIError, NoChoicesError) as error:
                said = _said(error)
                status = error.status_code if isinstance(error, openai.APIStatusError) else None
                if api == "chat" and not self._choice.api and _NEEDS_RESPONSES.search(said):
                    self._api = "responses"
                    continue
                self._stop_if_hopeless(status, said)
                if status != 429 and (status == 413 or _OVERFLOW.search(said)):
                    return Completion(fault="overflow")
                if feature := apis.refused_feature(status, said, features):
                    self._require_dispensable(feature, said)
                    refused.add(feature)
                    continue
                broken += 1
                was_retried = status or isinstance(error, openai.APIConnectionError)
                if (was_retried or broken == BROKEN_REPLIES) and not request.cancelled.is_set():
                    raise UnavailableError(
                        f"no reply from {self._url}: {said}\n"
                        "Check that the server is up and the address right, then resume the run."
                    ) from error
                request.cancelled.wait(2.0**broken / 4)
            else:
                for feature in sorted(refused - self._refused - {"token_limit"}):
                    log.warning("%s refuses `%s`; going on without it.", self._url, feature)
                self._refused |= refused
                self._has_answered = True
                self._require_whole_prompt(request, completion)
                effort = self._choice.effort if "reasoning_effort" in features else None
                return replace(completion, effort=effort)
        return Completion(fault="timeout")

    def _send(self, api: str, request: Request, features: list[str]) -> Completion:
        client = self._client.with_options(
            timeout=openai.Timeout(request.timeout, connect=20),
            max_retries=RETRIES if self._has_answered else RETRIES_BEFORE_FIRST_REPLY,
        )
        if api == "responses":
            arguments = apis.responses_arguments(self._choice, request, features)
            raw = client.responses.with_raw_response.create(model=self.name, **arguments)
            return read_response(raw, request.cancelled)
        is_openai = (
            isinstance(client, openai.AzureOpenAI) or client.base_url.host == "api.openai.com"
        )
        arguments = apis.chat_arguments(self._choice, request, features, is_openai)
        chat = client.chat.completions.with_raw_response.create(model=self.name, **arguments)
        return read_chat(chat, request.cancelled)

    def _require_dispensable(self, feature: str, said: str) -> None:
        """A model with no efforts can do without. One that lacks only this level must not."""
        level = self._choice.effort or ""
        if feature == "reasoning_effort" and re.search(rf"\b({re.escape(level)}|values?)\b", said):
            raise UnavailableError(
                f"`{self.name}` has no effort `{level}`. Resume the run with another --effort. "
                f"The server said: {said}"
            )

    def _require_whole_prompt(self, request: Request, completion: Completion) -> None:
        """Ollama cuts a prompt to its context, a power of two, and shows that only in the count."""
        tokens = completion.usage.input_tokens if completion.usage else 0
        fills_a_context = any(abs(tokens - 2**bits) <= 8 for bits in range(11, 19))
        if fills_a_context and len(request.prompt) > 5 * tokens:
            raise UnavailableError(
                f"{self._url} read only {tokens} tokens of a prompt of {len(request.prompt):,} "
                "characters. Give it a larger context (Ollama: OLLAMA_CONTEXT_LENGTH=64000), then "
                "resume the run."
            )

    def _stop_if_hopeless(self, status: int | None, said: str) -> None:
        if status == 402 or _NO_QUOTA.search(said):
            cause = "has no quota left for this key. Add credit or choose another model"
        elif status in (401, 403):
            variable = self._choice.api_key_env or "OPENAI_API_KEY (Azure: AZURE_OPENAI_API_KEY)"
            cause = f"refused the key. Check {variable}"
        elif status in (404, 405):
            cause = f"has no model `{self.name}`. Check the name and the base URL"
        else:
            return
        raise UnavailableError(f"{self._url} {cause}, then resume the run. It said: {said}")


def _refuse_if_cancelled(_: object) -> None:
    """Or the SDK would go on retrying, at the user's cost, a call that nobody waits for."""
    if _cancelled.get().is_set():
        raise openai.OpenAIError("the call was given up")


def _connect(name: str, choice: ModelChoice) -> openai.OpenAI:
    http = openai.DefaultHttpxClient(event_hooks={"request": [_refuse_if_cancelled]})
    base_url = choice.base_url or os.environ.get("OPENAI_BASE_URL") or None
    if base_url and not re.match(r"https?://[^/\s]", base_url):
        raise UnavailableError("the model's base URL must start with http:// or https://.")
    if not base_url and (endpoint := os.environ.get("AZURE_OPENAI_ENDPOINT")):
        try:
            return openai.AzureOpenAI(
                azure_endpoint=endpoint,
                api_key=key_from(choice.api_key_env or "AZURE_OPENAI_API_KEY"),
                api_version=os.environ.get("OPENAI_API_VERSION", AZURE_API_VERSION),
                http_client=http,
            )
        except openai.OpenAIError as error:
            raise UnavailableError("Azure needs a key. Set AZURE_OPENAI_API_KEY.") from error
    # A server named in prove.toml gets only the key named beside it, never OpenAI's.
    variable = choice.api_key_env or (None if choice.base_url else "OPENAI_API_KEY")
    key = key_from(variable) if variable else None
    if key is None and (base_url is None or choice.api_key_env):
        raise UnavailableError(
            f"the model `{name}` needs a key. Set {variable}, or OPENAI_BASE_URL if it is local."
        )
    return openai.OpenAI(api_key=key or "unused", base_url=base_url, http_client=http)


def _said(error: Exception) -> str:
    """The server's own words. Its error's type and code are only in the body."""
    body = error.body if isinstance(error, openai.APIError) else None
    return redact(f"{error} {body}" if body and str(body) not in str(error) else str(error))[:800]
