"""A problem as people write it down: prose, and perhaps a Lean statement."""

import re
import unicodedata

from pipeline.errors import InputError
from pipeline.proof.data import Data

MAX_CHARACTERS = 100_000

_FRONT_MATTER = re.compile(
    r"\A(?:---[ \t]*\n[\w-]+:.*?\n(?:---|\.\.\.)|\+\+\+\n.*?\n\+\+\+)[ \t]*(?:\n|\Z)", re.DOTALL
)
_BANNER = re.compile(
    r"\A([*=#-])\1{2,} *(?:problem|solution|proof)(?: statement)? *\1{3,} *$", re.I
)
_DOCUMENT = re.compile(r"(.*?)\\begin\{document\}(.*?)(?:\\end\{document\}|\Z)", re.DOTALL)
_MACRO = re.compile(r"^ *\\(?:(?:re)?newcommand|def|DeclareMathOperator)\b.*$", re.MULTILINE)
_FENCE = re.compile(
    r"^(?P<indent>[ \t]*)(?P<fence>`{3,}|~{3,})[ \t]*\{?\.?lean ?4?\b[^\n]*\n"
    r"(?P<code>.*?)(?:^[ \t]*(?P=fence)[`~]*[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


class LeanBlock(Data):
    """A theorem of the user's, as Lean took it apart."""

    context: str = ""
    statement: str
    binders: str = ""
    body: str | None = None
    """The proof as it was written, with the binders in scope."""

    @property
    def proof(self) -> str | None:
        return None if self.body is None else self.closed(self.body)

    def closed(self, body: str) -> str:
        """A proof of the statement, from one that takes the theorem's binders as given."""
        return f"fun {self.binders} =>\n{body}" if self.binders else body


class Problem(Data):
    text: str
    lean: LeanBlock | None = None
    """`code` in its parts, once Lean has read it."""

    @property
    def code(self) -> str | None:
        """What the text has in Lean fences."""
        blocks = [
            re.sub(f"(?m)^{match['indent']}", "", match["code"])
            for match in _FENCE.finditer(self.text)
        ]
        return "\n".join(blocks) if blocks else None


def parse_problem(source: str, name: str) -> Problem:
    """The problem in `source`, which messages call `name`."""
    return Problem(text="\n".join(line.rstrip() for line in body(source, name).split("\n")).strip())


def body(source: str, name: str) -> str:
    """`source` without front matter, banner or LaTeX preamble. Each line keeps its number."""
    if len(source) > MAX_CHARACTERS:
        raise InputError(
            f"{name} has {len(source):,} characters, over the limit of {MAX_CHARACTERS:,}. "
            "Keep one problem to a file."
        )
    text = unicodedata.normalize("NFC", source).replace("\r\n", "\n")
    text = re.sub("[\u00a0\u2007\u202f\u3000]", " ", re.sub("[\ufeff\u200b]", "", text))
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    lines = text.split("\n")
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    lines[first] = _BANNER.sub("", lines[first])
    text = "\n".join(lines)
    if "\\documentclass" in text and (document := _DOCUMENT.match(text)):
        # The author's macros give the body its meaning, so they stay.
        preamble = [line if _MACRO.match(line) else "" for line in document[1].split("\n")]
        text = re.sub(r"(?<!\\)%.*|\\maketitle\b", "", "\n".join(preamble) + document[2])
    if not text.strip():
        raise InputError(f"{name} is empty. Write the text in it and save it.")
    return text
