"""A call in the words of each of OpenAI's two APIs, and which of those words a server refused."""

import re
from collections.abc import Collection
from typing import Any

from pipeline.models.backend import Request
from pipeline.models.config import ModelChoice

# What a request can do without, and how a server's complaint names it.
_OPTIONAL = {
    "response_format": r"response_format|text\.format|json.?schema|json.?object|grammar|structured",
    "stream_options": r"stream_options|include_usage",
    "reasoning_effort": r"reasoning[_. ]effort|['\"`]reasoning['\"`]",
    "token_limit": r"max_(completion_)?tokens",
    "seed": r"\bseed",
    "system": r"\bsystem\b|roles must alternate",
    "stream": r"\bstream",
}
# These change what the model does or costs, so only a complaint that names them removes them.
_NEVER_GUESSED = ("reasoning_effort", "token_limit")


def offered(choice: ModelChoice, request: Request, refused: Collection[str]) -> list[str]:
    """The optional features that this call uses, in the order in which they are given up."""
    unused = {
        "response_format": not request.schema,
        "stream_options": "stream" in refused,
        "reasoning_effort": choice.effort is None,
        "token_limit": choice.max_output_tokens is None,
        "seed": request.seed is None,
    }
    return [name for name in _OPTIONAL if name not in refused and not unused.get(name)]


def refused_feature(status: int | None, said: str, features: list[str]) -> str | None:
    """The feature that an error names or, for a bare 400, the next one to give up."""
    if status not in (400, 415, 422, 500, 501):
        return None
    said = re.sub(r"https?://\S+", "", said)
    named = (name for name in features if re.search(_OPTIONAL[name], said, re.IGNORECASE))
    guessed = (name for name in features if name not in _NEVER_GUESSED and status != 500)
    return next(named, None) or next(guessed, None)


def chat_arguments(
    choice: ModelChoice, request: Request, features: list[str], is_openai: bool
) -> dict[str, Any]:
    optional = {
        "response_format": {"type": "json_schema", "json_schema": _schema(request)},
        "stream": True,
        "seed": request.seed,
        "stream_options": {"include_usage": True},
        "reasoning_effort": choice.effort,
    }
    arguments = {name: value for name, value in optional.items() if name in features}
    if choice.max_output_tokens:
        # Other servers know the older name, and some ignore the newer one without a word.
        is_newer = is_openai == ("token_limit" in features)
        arguments["max_completion_tokens" if is_newer else "max_tokens"] = choice.max_output_tokens
    return {"messages": _messages(request, features), **arguments, **_own(choice)}


def responses_arguments(
    choice: ModelChoice, request: Request, features: list[str]
) -> dict[str, Any]:
    text = {"format": {"type": "json_schema", "strict": False, **_schema(request)}}
    optional: dict[str, dict[str, Any]] = {
        "response_format": {"text": text},
        "stream": {"stream": True},
        "reasoning_effort": {"reasoning": {"effort": choice.effort}},
    }
    arguments = {k: v for name in features for k, v in optional.get(name, {}).items()}
    if choice.max_output_tokens:
        arguments["max_output_tokens"] = choice.max_output_tokens
    return {"input": _messages(request, features), "store": False, **arguments, **_own(choice)}


def _schema(request: Request) -> dict[str, Any]:
    return {"name": request.key.purpose, "schema": request.schema}


def _messages(request: Request, features: list[str]) -> list[dict[str, str]]:
    if "system" not in features:
        return [{"role": "user", "content": request.prompt}]
    return [{"role": message.speaker, "content": message.text} for message in request.messages]


def _own(choice: ModelChoice) -> dict[str, Any]:
    """What the user set is sent as it is, and never given up."""
    return choice.model_dump(include={"temperature", "extra_body"}, exclude_none=True)
