"""The imports at the top of Lean text.

This only chooses a worker. An `import` that it misses stays in the text, where Lean refuses it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_PART = r"«[^»\n/]+»|[^\W\d][\w'!?]*"
_IMPORT = re.compile(
    rf"(?:public\s+)?(?:meta\s+)?import\s+(?:all\s+)?((?:{_PART})(?:\.(?:{_PART}))*)"
)
_MODULE = re.compile(r"module(?![\w'.])")
_BLANK = re.compile(r"(?:\s+|--[^\n]*)*")
_COMMENT_EDGE = re.compile(r"/-|-/")
_NO_LIMIT = re.compile(r"^[ \t]*set_option\s+\S*maxHeartbeats\s+0\b(\s+in\b)?", re.MULTILINE)


@dataclass(frozen=True)
class Header:
    imports: tuple[str, ...]
    is_module: bool
    body: str
    """The text with its imports blanked out, so that positions in it are unchanged."""


def skip_blank(text: str, position: int) -> int:
    while True:
        blank = _BLANK.match(text, position)
        assert blank
        position = blank.end()
        if not text.startswith("/-", position):
            return position
        depth = 0
        for edge in _COMMENT_EDGE.finditer(text, position):
            depth += 1 if edge[0] == "/-" else -1
            if depth == 0:
                position = edge.end()
                break
        else:
            return position


def split_header(text: str) -> Header:
    imports: list[str] = []
    kept: list[str] = []
    position, is_module = 0, False
    while True:
        start = skip_blank(text, position)
        if found := _IMPORT.match(text, start):
            imports.append(found[1])
        elif position == 0 and (found := _MODULE.match(text, start)):
            is_module = True
        else:
            body = "".join(kept) + text[position:]
            return Header(tuple(dict.fromkeys(imports)), is_module, body)
        kept += [text[position:start], re.sub(r"[^\n]", " ", found[0])]
        position = found.end()


def components(module: str) -> list[str]:
    return [part.strip("«»") for part in re.findall(_PART, module)]


def module_path(module: str, suffix: str = ".lean") -> Path:
    return Path("/".join(components(module)) + suffix)


def module_at(path: Path) -> str:
    """The inverse of `module_path`."""
    parts = path.with_suffix("").parts
    return ".".join(part if part.isidentifier() else f"«{part}»" for part in parts)


def importing(modules: Iterable[str], end: str = "\n") -> str:
    """With a space for `end`, what follows keeps its line numbers."""
    return "".join(f"import {module}{end}" for module in modules)


def without_habitual_header(reply: str) -> str:
    """A model's Lean without the imports and the `maxHeartbeats 0` that it writes from habit."""
    return split_header(_NO_LIMIT.sub("", reply)).body.strip()
