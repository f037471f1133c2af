"""The Lean in what a prover sent, with each character left on the line where it stood.

This only chooses the text to check. Lean reads it against a statement that is locked already.
"""

import bisect
import re
from dataclasses import dataclass
from functools import cached_property

from pipeline.lean.defaults import TAB
from pipeline.lean.header import Header, skip_blank, split_header

_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*([\w+-]*)[^`\n]*$|(`{3,})(lean4?)?[ \t\r]*$", re.M)
_DECLARES = re.compile(r"\b(?:theorem|lemma|example|def)\b")
_OPENS_A_FILE = re.compile(
    r"(?:theorem|lemma|example|def|abbrev|open|set_option|namespace|section|variable|universe"
    r"|noncomputable|private|protected|instance|structure|inductive|local|attribute)\b|@\["
)


@dataclass(frozen=True)
class Sent:
    text: str
    indent: str = ""
    """The start of its first line, where a data set leaves that at the end of the statement."""

    @cached_property
    def file(self) -> str:
        """The last Lean block of a reply, or else the whole text."""
        text = self.indent + self.text.removeprefix("\ufeff")
        start, stop = _last_block(text)
        return ("\n" * text.count("\n", 0, start) + text[start:stop]).expandtabs(TAB)

    @cached_property
    def header(self) -> Header:
        return split_header(self.file)

    @property
    def code(self) -> str:
        """`file` with its imports blanked out."""
        return self.header.body

    @property
    def is_fenced(self) -> bool:
        return _last_block(self.text) != (0, len(self.text))

    @property
    def may_be_a_file(self) -> bool:
        return _DECLARES.search(self.code) is not None

    @property
    def starts_as_a_file(self) -> bool:
        return (
            self.may_be_a_file
            and _OPENS_A_FILE.match(self.code, skip_blank(self.code, 0)) is not None
        )

    def column(self, line: int, column: int) -> int:
        """Where a column of `code` is in the text as it was sent."""
        column = max(0, column - len(self.indent)) if line == 1 else column
        written = "".join(self.text.split("\n")[line - 1 : line]) if "\t" in self.text else ""
        if "\t" not in written:
            return column
        ends = range(len(written))
        return bisect.bisect_left(ends, column, key=lambda end: len(written[:end].expandtabs(TAB)))


def _last_block(text: str) -> tuple[int, int]:
    """A block may be cut off by a token limit, or have been opened by the prompt."""
    blocks: list[tuple[str, int, int]] = []
    opened: tuple[str, int] | None = None
    comments, position = 0, 0
    for fence in _FENCE.finditer(text) if "```" in text or "~~~" in text else ():
        between, position = text[position : fence.start()], fence.end()
        comments = max(0, comments + between.count("/-") - between.count("-/"))
        language = (fence[2] or fence[4] or "").lower()
        # A docstring may have a fence of its own. Prose that comes before a block may have `+/-`.
        if comments and "-/" in text[position:]:
            continue
        comments = 0
        if opened and not language:
            blocks.append((*opened, fence.start()))
            opened = None
        else:
            before, opened = between, (language, min(position + 1, len(text)))
    if opened and not opened[0] and not blocks and before.strip():
        return 0, len(before)
    if opened:
        blocks.append((*opened, len(text)))
    for wanted in (("lean", "lean4"), ("",)):
        if spans := [(start, stop) for language, start, stop in blocks if language in wanted]:
            return spans[-1]
    return 0, len(text)
