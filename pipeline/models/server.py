"""The back end `NAME`: the `openai` SDK, against OpenAI, Azure or any compatible server."""

import email.utils
import logging
import os
import random
import re
import time
from typing import Any

import openai

from pipeline.errors import UnavailableError
from pipeline.models.backend import Completion, Request
from pipeline.models.config import ModelChoice
from pipeline.models.secrets import key_from, redact
from pipeline.models.streaming import NoChoicesError, NotAnApiError, read_completion

AZURE_API_VERSION = "2025-04-01-preview"
TRIES = 10
TRIES_BEFORE_FIRST_REPLY = 5
"""A server that has never answered is more likely misconfigured than busy."""
FIRST_DELAY = 0.5
LONGEST_DELAY = 60

# What a request can do without, in the order in which it is given up.
_OPTIONAL = {
    "response_format": r"response_format|json.?schema|json.?object|grammar|structured",
    "stream_options": r"stream_options|include_usage",
    "reasoning_effort": r"reasoning",
    "max_completion_tokens": r"max_completion_tokens",
    "seed": r"\bseed",
    "system": r"\bsystem\b|roles must alternate",
    "stream": r"\bstream",
}
_OVERFLOW = re.compile(
    r"context.(length|size|window)|exceed_context|(prompt|input) is too long|too many tokens", re.I
)
_NO_QUOTA = re.compile(r"insufficient.(quota|balance|credit)|credit balance|billing_hard", re.I)

log = logging.getLogger(__name__)


class Server:
    def __init__(self, name: str, choice: ModelChoice) -> None:
        self.name = name
        self._choice = choice
        self._client = _connect(name, choice)
        self._refused: set[str] = set()
        self._has_answered = False

    @property
    def _url(self) -> str:
        url = self._client.base_url
        return f"{url.scheme}://{url.netloc.decode()}{url.path}"

    def complete(self, request: Request) -> Completion:
        deadline = time.monotonic() + request.timeout
        refused, failures = set(self._refused), 0
        while not request.cancelled.is_set():
            try:
                completion = self._send(request, refused)
            except NotAnApiError as error:
                raise UnavailableError(
                    f"{self._url} answered with {error}, not a chat completion. "
                    "Check the base URL: it usually ends in /v1."
                ) from error
            except (openai.APIError, NoChoicesError) as error:
                said = _said(error)
                status = error.status_code if isinstance(error, openai.APIStatusError) else None
                self._stop_if_hopeless(status, said)
                if status != 429 and (status == 413 or _OVERFLOW.search(said)):
                    return Completion(fault="overflow")
                if feature := _refused_feature(status, said, self._offered(request, refused)):
                    refused.add(feature)
                    continue
                failures += 1
                request.cancelled.wait(self._delay(error, status, said, failures, deadline))
            else:
                for feature in sorted(refused - self._refused):
                    log.warning("%s refuses `%s`; going on without it.", self._url, feature)
                self._refused |= refused
                self._has_answered = True
                return completion
        return Completion(fault="timeout")

    def _offered(self, request: Request, refused: set[str]) -> list[str]:
        unset = {
            "reasoning_effort": self._choice.effort is None,
            "max_completion_tokens": self._choice.max_output_tokens is None,
            "stream_options": "stream" in refused,
            "seed": request.seed is None,
            "response_format": not request.schema,
        }
        return [name for name in _OPTIONAL if name not in refused and not unset.get(name)]

    def _send(self, request: Request, refused: set[str]) -> Completion:
        offered = self._offered(request, refused)
        schema = {"name": request.key.purpose, "schema": request.schema}
        optional = {
            "response_format": {"type": "json_schema", "json_schema": schema},
            "stream": True,
            "seed": request.seed,
            "stream_options": {"include_usage": True},
            "reasoning_effort": self._choice.effort,
            "max_completion_tokens": self._choice.max_output_tokens,
        }
        arguments: dict[str, Any] = {k: v for k, v in optional.items() if k in offered}
        if "max_completion_tokens" in refused:
            arguments["max_tokens"] = self._choice.max_output_tokens
        arguments["messages"] = (
            [{"role": message.speaker, "content": message.text} for message in request.messages]
            if "system" in offered
            else [{"role": "user", "content": request.prompt}]
        )
        raw = self._client.chat.completions.with_raw_response.create(
            model=self.name, timeout=openai.Timeout(request.timeout, connect=20), **arguments
        )
        return read_completion(raw, request.cancelled)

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

    def _delay(
        self, error: Exception, status: int | None, said: str, failures: int, deadline: float
    ) -> float:
        """How long to wait before the next try; raises if there is to be none."""
        passing = status is None or status in (408, 409, 429) or status >= 500
        tries = TRIES if self._has_answered or status == 429 else TRIES_BEFORE_FIRST_REPLY
        backoff = min(FIRST_DELAY * 2.0 ** (failures - 1), LONGEST_DELAY) * random.uniform(1, 1.25)
        delay = _retry_after(error) or backoff
        if not passing or failures >= tries or time.monotonic() + delay > deadline:
            raise UnavailableError(
                f"no reply from {self._url} after {failures} tries: {said}\n"
                "Check that the server is up and the address right, then resume the run."
            ) from error
        log.warning("%s: %s Trying again in %.0f s.", self._url, said[:120], delay)
        return delay


def _connect(name: str, choice: ModelChoice) -> openai.OpenAI:
    base_url = choice.base_url or os.environ.get("OPENAI_BASE_URL") or None
    if base_url and not re.match(r"https?://[^/\s]", base_url):
        raise UnavailableError("the model's base URL must start with http:// or https://.")
    if not base_url and (endpoint := os.environ.get("AZURE_OPENAI_ENDPOINT")):
        try:
            return openai.AzureOpenAI(
                azure_endpoint=endpoint,
                api_key=key_from(choice.api_key_env or "AZURE_OPENAI_API_KEY"),
                api_version=os.environ.get("OPENAI_API_VERSION", AZURE_API_VERSION),
                max_retries=0,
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
    return openai.OpenAI(api_key=key or "unused", base_url=base_url, max_retries=0)


def _said(error: Exception) -> str:
    """The server's own words. Its error's type and code are only in the body."""
    body = error.body if isinstance(error, openai.APIError) else None
    return redact(f"{error} {body}" if body and str(body) not in str(error) else str(error))[:800]


def _refused_feature(status: int | None, said: str, offered: list[str]) -> str | None:
    """The optional feature that an error names or, for a bare 400, the next one to give up."""
    if status not in (400, 415, 422, 500, 501):
        return None
    named = next((name for name in offered if re.search(_OPTIONAL[name], said, re.I)), None)
    return named or (offered[0] if offered and status != 500 else None)


def _retry_after(error: Exception) -> float | None:
    if not isinstance(error, openai.APIStatusError):
        return None
    headers = error.response.headers
    try:
        if "retry-after-ms" in headers:
            return max(0.0, float(headers["retry-after-ms"]) / 1000)
        value = headers["retry-after"]
        if value[:1].isdigit():
            return float(value)
        return max(0.0, email.utils.parsedate_to_datetime(value).timestamp() - time.time())
    except (KeyError, ValueError):
        return None
