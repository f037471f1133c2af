"""Keeps text from users and models as text inside Markdown, for prompts and views alike."""

import re
import textwrap
from dataclasses import dataclass


def fenced(text: object, language: str = "") -> str:
    """`text` in a fence that nothing inside it can close, so it can't pose as instructions."""
    longest = max(map(len, re.findall("`+", str(text))), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{language}\n{text}\n{fence}"


def without_controls(text: str) -> str:
    """`text` without the characters that could redraw a terminal or reorder a line."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "", text)


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def inert(text: str) -> str:
    """`text` with no HTML tag, link or image in it. The spaces added mean nothing in LaTeX."""
    return re.sub(r"<(?=[A-Za-z/!?])|\](?=[(:])", r"\g<0> ", without_controls(text))


def quoted(text: str) -> str:
    """A block quotation, so that a heading or a label in `text` can't pass for the page's own."""
    return "\n".join(f"> {line}".rstrip() for line in inert(text).splitlines())


@dataclass(frozen=True)
class Block:
    info: tuple[str, ...]
    """The words after the opening fence."""
    text: str
    whole: str
    """With its fences."""


_BLOCK = re.compile(r"^ {0,8}(`{3,})([^`\n]*)\n(.*?)^[ \t]*\1`*[ \t]*$", re.DOTALL | re.MULTILINE)


def fenced_blocks(text: str) -> list[Block]:
    return [
        Block(tuple(match[2].split()), textwrap.dedent(match[3]).rstrip(), match[0])
        for match in _BLOCK.finditer(text.replace("\r\n", "\n"))
    ]
