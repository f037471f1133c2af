"""From a model's text to a typed reply. Whatever is unclear is an error, never a guess."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pipeline.markdown import fenced_blocks

Reply = TypeVar("Reply", bound=BaseModel)

_THINKING = "think|thinking|thought|reasoning"
_OBJECT_START = re.compile(r'\{\s*"')
_STRING = r'"(?:\\.|[^"\\])*"'
_STRUCTURE = re.compile(rf"{_STRING}|[{{}}]", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|[A-Za-z]+|.)", re.DOTALL)

# LaTeX commands that JSON would read as a newline or a tab, followed by letters.
_COMMANDS = re.compile(
    r"n(?:abla|eq?|i|u|mid|otin|ot|eg|leq|geq|less|gtr|subseteq|parallel|exists|ewline|onumber)"
    r"|t(?:o|imes|heta|au|an|anh|frac|binom|ilde|herefore|riangle\w*|ext\w*|op|ag)"
)
_FORMULA = re.compile(
    r"\$\$[^$]+\$\$|\$[^\s$](?:[^$]*[^\s$])?\$|\\\(.*?\\\)|\\\[.*?\\\]", re.DOTALL
)


class ReplyError(ValueError):
    """A reply can't be used. The message goes back to the model."""


def parse_reply(text: str, kind: type[Reply]) -> Reply:
    """The one JSON object of type `kind` that `text` gives after its thinking."""
    replies: list[Reply] = []
    complaint = "it holds no JSON object"
    text, named = _without_named_blocks(after_thinking(text))
    for candidate in _objects(text):
        try:
            fields = json.loads(_mend(candidate), strict=False, object_pairs_hook=_without_nulls)
            fields = _with_blocks(fields, named)
            # A lone surrogate could not be journalled.
            json.dumps(fields, ensure_ascii=False).encode()
            if not fields.keys() & kind.model_fields.keys():
                raise ReplyError("it has none of the fields asked for")
            replies.append(kind.model_validate(fields))
        except ValidationError as error:
            complaint = "; ".join(
                f"{'.'.join(map(str, each['loc'])) or 'reply'}: {each['msg']}"
                for each in error.errors()[:5]
            )
            replies.clear()
        except (ValueError, RecursionError) as error:
            complaint = f"its JSON is not valid ({error})"
            # What came before may be a draft or a quotation that this object overrules.
            replies.clear()
    if not replies:
        raise ReplyError(complaint)
    if any(reply != replies[0] for reply in replies):
        raise ReplyError("it holds several different JSON objects; give exactly one")
    return replies[0]


def is_echo(reply: BaseModel, shown: Iterable[str]) -> bool:
    """Whether `reply` is an object that stands in the prompt, or still has an example's blanks."""
    if re.search(r'"(?:…|\.\.\.)"', reply.model_dump_json()):
        return True
    for candidate in (each for text in shown for each in _objects(text)):
        with contextlib.suppress(ReplyError):
            if parse_reply(candidate, type(reply)) == reply:
                return True
    return False


def after_thinking(text: str) -> str:
    if text.lstrip().startswith("{") and text.rstrip().endswith("}"):
        outside = re.sub(_STRING, "", text, flags=re.DOTALL)
        if not re.search(f"</?(?:{_THINKING})>", outside, re.IGNORECASE):
            return text
    # Some chat templates open the tag themselves, so only its end may be there.
    answer = re.split(f"</(?:{_THINKING})>", text, flags=re.IGNORECASE)[-1]
    if re.search(f"<(?:{_THINKING})>", answer, re.IGNORECASE):
        raise ReplyError("it ends in the middle of its thinking")
    return answer


def _without_named_blocks(text: str) -> tuple[str, dict[str, str]]:
    """Code need not be escaped: the string `"@f"` stands for the block fenced as `lean f`."""
    text, named = text.replace("\r\n", "\n"), {}
    for block in fenced_blocks(text):
        if len(block.info) == 2 and f'"@{block.info[1]}"' in text:
            text, named[f"@{block.info[1]}"] = text.replace(block.whole, ""), block.text
    return text, named


def _with_blocks(value: Any, named: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {name: _with_blocks(inner, named) for name, inner in value.items()}
    if isinstance(value, list):
        return [_with_blocks(inner, named) for inner in value]
    return named.get(value, value) if isinstance(value, str) else value


def _objects(text: str) -> Iterator[str]:
    position = 0
    while start := _OBJECT_START.search(text, position):
        depth, position = 0, len(text)
        for token in _STRUCTURE.finditer(text, start.start()):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0:
                position = token.end()
                break
        yield text[start.start() : position]


def _without_nulls(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(dict(pairs)) < len(pairs):
        raise ReplyError("a field is given twice")
    return {name: value for name, value in pairs if value is not None}


def _mend(candidate: str) -> str:
    """`candidate` without trailing commas, and with LaTeX's single backslashes doubled."""
    return re.sub(
        rf"{_STRING}|,(?=\s*[}}\]])",
        lambda match: "" if match[0] == "," else _mend_string(match[0]),
        candidate,
        flags=re.DOTALL,
    )


def _mend_string(literal: str) -> str:
    """`\\neq` is also a new line and `eq`. It is LaTeX only in a formula, where none is doubled."""
    escapes_properly = any(each[0] == "\\\\" for each in _ESCAPE.finditer(literal)) and _is_json(
        literal
    )
    formulas = [] if escapes_properly else [range(*f.span()) for f in _FORMULA.finditer(literal)]

    def mend(match: re.Match[str]) -> str:
        in_formula = any(match.start() in formula for formula in formulas)
        return "\\" + match[0] if _is_latex(match[0][1:], in_formula) else match[0]

    return _ESCAPE.sub(mend, literal)


def _is_json(literal: str) -> bool:
    return re.fullmatch(r'(?:[^\\]|\\["\\/nt]|\\u[0-9a-fA-F]{4})*', literal) is not None


def _is_latex(name: str, in_formula: bool) -> bool:
    """Whether a backslash before `name` is LaTeX's rather than JSON's."""
    if name in ('"', "\\", "/", "n", "t", "r") or re.fullmatch("u[0-9a-fA-F]{4}", name):
        return False
    # Nobody means a backspace, a form feed, or a carriage return before a letter.
    return name[0] not in "nt" or (in_formula and bool(_COMMANDS.fullmatch(name)))
