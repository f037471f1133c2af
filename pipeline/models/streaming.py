"""Reads a chat completion, streamed or not, from servers that only roughly follow the API."""

import json
import threading
from collections.abc import Iterable
from typing import Any

import openai
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from pipeline.models.backend import Completion
from pipeline.runs.events import Usage

MAX_REPLY_CHARACTERS = 4_000_000


class NotAnApiError(Exception):
    """The address serves something else, such as a web page."""


class NoChoicesError(Exception):
    """A success with no reply in it, as gateways send when the model behind them fails."""


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Content(BaseModel):
    # `reasoning` and `reasoning_content` are left out on purpose: thinking is never an answer.
    content: str | list[_Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Choice(BaseModel):
    said: _Content | None = Field(None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None


class _Details(BaseModel):
    cached_tokens: int | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _Details | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Tokens | None = None
    error: Any = None


def read_completion(raw: Any, cancelled: threading.Event) -> Completion:
    """The completion in a raw response of the SDK."""
    response = raw.http_response
    kind = response.headers.get("content-type", "")
    try:
        if "event-stream" in kind and isinstance(stream := raw.parse(), openai.Stream):
            chunks = (_Chunk.model_validate(c, from_attributes=True) for c in stream)
            return _assemble(chunks, cancelled)
        body = response.read()
        if "html" in kind or body.lstrip().startswith(b"<"):
            raise NotAnApiError("an HTML page")
        # Some servers ignore `stream`, and some stream under another content type.
        streamed = [line[5:] for line in body.splitlines() if line.startswith(b"data:")]
        texts = [text for text in streamed if b"[DONE]" not in text[:8]] or [body]
        return _assemble((_Chunk.model_validate(json.loads(text)) for text in texts), cancelled)
    except (ValueError, ValidationError) as error:
        raise NoChoicesError("the response is not a chat completion.") from error
    finally:
        response.close()


def _assemble(chunks: Iterable[_Chunk], cancelled: threading.Event) -> Completion:
    text, finish, usage, had_choice = "", None, None, False
    for chunk in chunks:
        if chunk.error:
            raise NoChoicesError(str(chunk.error))
        if cancelled.is_set() or len(text) > MAX_REPLY_CHARACTERS:
            return Completion(fault="truncated")
        for choice in (chunk.choices or [])[:1]:
            had_choice = True
            text += choice.said.text if choice.said else ""
            finish = choice.finish_reason or finish
        if tokens := chunk.usage:
            details = tokens.prompt_tokens_details or _Details()
            usage = Usage(
                input_tokens=tokens.prompt_tokens or 0,
                output_tokens=tokens.completion_tokens or 0,
                cached_tokens=details.cached_tokens or 0,
            )
    if not had_choice or finish == "error":
        raise NoChoicesError("the response has no choices.")
    # With no finish reason the stream may have been cut, unless it is just the object asked for.
    whole = text.strip().startswith(("{", "```")) and text.strip().endswith(("}", "```"))
    cut = finish in ("length", "max_tokens", "content_filter") or (finish is None and not whole)
    return Completion(text, "truncated" if cut else None, usage)
