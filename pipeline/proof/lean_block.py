"""Splits a user's Lean block into its context, its one statement and its proof.

This only finds the boundaries. Lean parses each part afterwards and refuses a wrong cut.
"""

import re

from pipeline.errors import InputError
from pipeline.proof.data import Data

_LITERAL = re.compile(r"--[^\n]*|/-|\"(?:\\.|[^\"\\])*\"|«[^»]*»|(?<![\w'])'(?:\\.|[^'\\])'")
_THEOREM = re.compile(
    r"(?:@\[[^\]]*\]\s*|(?:private|protected|public|nonrec)\s+)*"
    r"(?<![\w.'])(?:(?:theorem|lemma)\s+[^\s:({\[⦃]+|example\b)"
)
_TOKEN = re.compile(r":=|:|(?<![\w.'])(?:let|have|letI|haveI)\b|[(\[{⟨⦃]|[)\]}⟩⦄]")
_AFTERWARDS = re.compile(r"^(?:end\b|#[a-z])", re.MULTILINE)


class LeanBlock(Data):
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


def parse_lean_block(source: str, name: str) -> LeanBlock:
    code = source.expandtabs(2)
    masked = _mask(code)
    theorems = list(_THEOREM.finditer(masked))
    if not theorems:
        raise InputError(
            f"{name}: the lean block has no theorem. State the problem as `theorem name : …`."
        )
    if len(theorems) > 1:
        raise InputError(
            f"{name}: the lean block has {len(theorems)} theorems; keep the one to prove."
        )
    if re.search(r"^\s*include\b", masked, re.MULTILINE):
        raise InputError(
            f"{name}: the lean block uses `include`. Put such variables in the theorem itself."
        )
    start = theorems[0].end()
    afterwards = _AFTERWARDS.search(masked, start)
    end = afterwards.start() if afterwards else len(code)
    colon, assign = _separators(masked, start, end)
    if colon is None or not masked[colon + 1 : assign].strip():
        raise InputError(f"{name}: the theorem in the lean block has no statement after its `:`.")

    def part(first: int, last: int) -> str:
        """Without comments at either end, which would swallow whatever is put after them."""
        inner = masked[first:last]
        return code[first + len(inner) - len(inner.lstrip()) : first + len(inner.rstrip())]

    binders, claim = part(start, colon), part(colon + 1, assign)
    proof = part(assign + 2, end) if assign < end else ""
    # `open Nat in theorem …` loses its theorem here, so it must hold for the rest.
    context = re.sub(r"(?<=\s)in\Z", "", part(0, theorems[0].start()))
    context = re.sub(
        r"(?m)^((?:open|set_option) .*) in$(?=(?:\n(?:open|set_option) .*)+\Z)", r"\1", context
    )
    unproved = " ".join(masked[assign + 2 : end].split()) in ("", "by", "sorry", "by sorry")
    return LeanBlock(
        context=context.strip(),
        statement=f"∀ {binders}, {claim}" if binders else claim,
        binders=binders,
        body=None if unproved else proof,
    )


def _separators(masked: str, start: int, end: int) -> tuple[int | None, int]:
    """Where the theorem's own `:` and `:=` are."""
    colon, depth, local_bindings = None, 0, 0
    for token in _TOKEN.finditer(masked, start, end):
        if token[0] in "([{⟨⦃":
            depth += 1
        elif token[0] in ")]}⟩⦄":
            depth -= 1
        elif depth > 0:
            continue
        elif token[0] == ":":
            colon = token.start() if colon is None else colon
        elif token[0] != ":=":
            local_bindings += 1
        elif local_bindings:
            local_bindings -= 1
        else:
            return colon, token.start()
    return colon, end


def _mask(code: str) -> str:
    """`code` at the same length, with comments blanked and literals made plain letters."""
    masked, position = "", 0
    while match := _LITERAL.search(code, position):
        end = _comment_end(code, match.end()) if match[0] == "/-" else match.end()
        filler = " " if match[0].startswith(("--", "/-")) else "x"
        masked += code[position : match.start()] + re.sub(".", filler, code[match.start() : end])
        position = end
    return masked + code[position:]


def _comment_end(code: str, position: int) -> int:
    depth = 1
    for mark in re.compile(r"/-|-/").finditer(code, position):
        depth += 1 if mark[0] == "/-" else -1
        if depth == 0:
            return mark.end()
    return len(code)
