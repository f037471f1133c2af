"""Keeps text from users and models as text inside Markdown, for prompts and views alike."""

import re


def fenced(text: object, language: str = "") -> str:
    """`text` in a fence that nothing inside it can close, so it can't pose as instructions."""
    longest = max(map(len, re.findall("`+", str(text))), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}{language}\n{text}\n{fence}"


def one_line(text: object) -> str:
    return " ".join(str(text).split())


def inert(text: str) -> str:
    """`text` with no HTML tag, link or image in it. The spaces added mean nothing in LaTeX."""
    return re.sub(r"<(?=[A-Za-z/!?])|\](?=[(:])", r"\g<0> ", text)


def quoted(text: str) -> str:
    """A block quotation, so that a heading or a label in `text` can't pass for the page's own."""
    return "\n".join(f"> {line}".rstrip() for line in inert(text).splitlines())
