"""A problem as people write it down: prose, and perhaps a Lean statement."""

import logging
import re
import unicodedata
from pathlib import Path

from pipeline.errors import InputError
from pipeline.proof.data import Data

MAX_CHARACTERS = 100_000

_FRONT_MATTER = re.compile(
    r"\A(?:---[ \t]*\n((?:(?:#[^\n]*)?\n)*[\w-]+:.*?\n)(?:---|\.\.\.)"
    r"|\+\+\+\n(.*?\n)\+\+\+)[ \t]*$",
    re.S | re.M,
)
# An entry that is not known to be about the file may be part of the problem, so it stays.
_METADATA = re.compile(
    r"^(?:(?:sub)?title|authors?|date|created|updated|modified|tags?|keywords|aliases|categor\w+"
    r"|source|url|contest|year|id|name|number|topics?|subject|difficulty|level|points|licen[cs]e"
    r"|layout|draft|lang|output|format|math|geometry|documentclass|fontsize|toc"
    r"|(?:final_|expected_)?answer|reference|solution|gate) *[:=].*(?:\n(?:[ \t]|- ).*)*",
    re.IGNORECASE | re.MULTILINE,
)
_QUOTED = re.compile(r"""\A(["'])(.*)\1\Z""")
_FIGURE = re.compile(
    r"\\includegraphics\b[^{]*\{([^}]*)|!\[[^\]\n]*\]\(([^)\s]*)|<img [^>]*src=.([^\"'>]*)"
)
_BANNER = re.compile(
    r"\A([*=#-])\1{2,} *(?:problem|solution|proof)(?: statement)? *\1{3,} *$", re.I
)
_FENCE = re.compile(
    r"^(?P<indent>[ \t]*)(?P<fence>`{3,}|~{3,})[ \t]*\{?\.?lean ?4?\b[^\n]*\n"
    r"(?P<code>.*?)(?:^[ \t]*(?P=fence)[`~]*[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)

log = logging.getLogger(__name__)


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


def parse_solution(source: str, name: str) -> str:
    """A written proof, whose lines keep their numbers."""
    return body(source, name).rstrip()


def is_problem_file(name: str) -> bool:
    return name.lower().endswith((".md", ".txt", ".tex"))


def front_matter(source: str) -> list[tuple[str, str]]:
    """Of each entry that `body` takes for metadata, the name and the rest of that line."""
    front = _FRONT_MATTER.match(_normalized(source))
    entries = _METADATA.findall(front[1] or front[2]) if front else []
    pairs = (re.split("[:=]", entry.partition("\n")[0], maxsplit=1) for entry in entries)
    return [(name.strip(), _QUOTED.sub(r"\2", value.strip())) for name, value in pairs]


def _normalized(source: str) -> str:
    text = unicodedata.normalize("NFC", source).replace("\r\n", "\n")
    return re.sub("[\u00a0\u2007\u202f\u3000]", " ", re.sub("[\ufeff\u200b]", "", text))


def body(source: str, name: str) -> str:
    """`source` without metadata, banner or LaTeX's layout. Each line keeps its number."""
    text = _FRONT_MATTER.sub(_without_metadata, _normalized(_within_limit(source, name)))
    lines = text.split("\n")
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    lines[first] = _BANNER.sub("", lines[first])
    text = "\n".join(lines)
    is_tex_file = name.lower().endswith(".tex")
    if is_tex_file or re.search(r"(?m)^\s*\\documentclass", text):
        from pipeline.proof.latex import document

        text = _within_limit(document(text, name, Path(name).parent if is_tex_file else None), name)
    for figure in _FIGURE.finditer(text):
        file = next(filter(None, figure.groups()), "")[:100]
        log.warning("%s has a figure, %r, that no model will see. Say what it shows.", name, file)
    if not text.strip():
        raise InputError(f"{name} is empty. Write the text in it and save it.")
    return text


def _within_limit(text: str, name: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"{name} has {len(text):,} characters, over the limit of {MAX_CHARACTERS:,}. "
            "Keep one problem to a file."
        )
    return text


def _without_metadata(front: re.Match[str]) -> str:
    return "\n" + _METADATA.sub(lambda entry: "\n" * entry[0].count("\n"), front[1] or front[2])
