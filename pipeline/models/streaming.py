"""Reads a reply of either API, streamed or not, from servers that only roughly follow the API."""

import json
import threading
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Any, TypeVar

import openai
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from pipeline.models.backend import Completion
from pipeline.runs.events import Fault, Usage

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
            return "".join(
                part.text for part in self.content if part.type in ("text", "output_text")
            )
        return self.content or ""


class _Choice(BaseModel):
    said: _Content | None = Field(None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None


class _Details(BaseModel):
    cached_tokens: int | None = None


class _Tokens(BaseModel):
    read: int | None = Field(None, validation_alias=AliasChoices("prompt_tokens", "input_tokens"))
    written: int | None = Field(
        None, validation_alias=AliasChoices("completion_tokens", "output_tokens")
    )
    total_tokens: int | None = None
    details: _Details | None = Field(
        None, validation_alias=AliasChoices("prompt_tokens_details", "input_tokens_details")
    )
    prompt_cache_hit_tokens: int | None = None

    @property
    def usage(self) -> Usage:
        """Gemini and xAI bill for thinking, but count it only in the total."""
        read, cached = self.read or 0, self.details and self.details.cached_tokens
        return Usage(
            input_tokens=read,
            output_tokens=max(self.written or 0, (self.total_tokens or 0) - read),
            cached_tokens=cached or self.prompt_cache_hit_tokens or 0,
        )


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Tokens | None = None
    error: Any = None


class _Item(_Content):
    type: str = ""


class _Response(BaseModel):
    status: str | None = None
    output: list[_Item] | None = None
    usage: _Tokens | None = None
    error: Any = None


class _Event(_Response):
    """One event of a streamed response, or the whole of one that was not streamed."""

    response: _Response | None = None


Shape = TypeVar("Shape", bound=BaseModel)


def _parts(raw: Any, shape: type[Shape]) -> Generator[Shape, None, None]:
    """The events of a raw response of the SDK, or its one body."""
    response = raw.http_response
    kind = response.headers.get("content-type", "")
    try:
        if "event-stream" in kind and isinstance(stream := raw.parse(), openai.Stream):
            yield from (shape.model_validate(each, from_attributes=True) for each in stream)
            return
        body = response.read()
        if "html" in kind or body.lstrip().startswith(b"<"):
            raise NotAnApiError("an HTML page")
        # Some servers ignore `stream`, and some stream under another content type.
        streamed = [line[5:] for line in body.splitlines() if line.startswith(b"data:")]
        texts = [text for text in streamed if b"[DONE]" not in text[:8]] or [body]
        yield from (shape.model_validate(json.loads(text)) for text in texts)
    except (ValueError, ValidationError) as error:
        raise NoChoicesError("the response is not a chat completion.") from error
    finally:
        response.close()


def read_chat(raw: Any, cancelled: threading.Event) -> Completion:
    with closing(_parts(raw, _Chunk)) as chunks:
        return _assemble(chunks, cancelled)


def read_response(raw: Any, cancelled: threading.Event) -> Completion:
    """The last event of a stream holds the whole response."""
    with closing(_parts(raw, _Event)) as events:
        for event in events:
            whole = event.response or event
            if whole.error:
                raise NoChoicesError(str(whole.error))
            if cancelled.is_set():
                return Completion(fault="truncated")
            if whole.status in ("completed", "incomplete") and whole.output is not None:
                text = "".join(item.text for item in whole.output if item.type == "message")
                fault: Fault | None = "truncated" if whole.status == "incomplete" else None
                return Completion(text, fault, whole.usage.usage if whole.usage else None)
    raise NoChoicesError("the response broke off.")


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
        usage = chunk.usage.usage if chunk.usage else usage
    if not had_choice or finish == "error":
        raise NoChoicesError("the response has no choices.")
    # With no finish reason the stream may have been cut, unless it is just the object asked for.
    whole = text.strip().startswith(("{", "```")) and text.strip().endswith(("}", "```"))
    cut = finish in ("length", "max_tokens", "content_filter") or (finish is None and not whole)
    return Completion(text, "truncated" if cut else None, usage)
