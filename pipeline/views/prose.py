"""Takes apart the prose of people and models: Markdown, LaTeX's text commands, and formulas."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pylatexenc import latex2text, latexwalker

from pipeline.markdown import without_controls

_DISPLAYS = "align|alignat|eqnarray|equation|gather|multline|displaymath"
_PIECE = re.compile(
    r"^(?P<fence>`{3,}|~{3,})[^\n]*\n(?P<block>.*?)\n(?P=fence)[ \t]*$"
    r"|(?<!`)`(?!`)(?P<code>[^`\n$]+)`(?!`)"
    r"|\$\$(?P<display>.+?)\$\$|(?<!\\)\\\[(?P<bracketed>.+?)\\\]"
    rf"|\\begin\{{(?P<name>(?:{_DISPLAYS})\*?)\}}(?P<environment>.+?)\\end\{{(?P=name)\}}"
    r"|(?<!\\)\$(?P<inline>(?:\\(?:text|mbox)\{[^{}]*\}|\\.|[^$\\])+)\$(?!\d)"
    r"|\\\((?P<parenthesised>.+?)\\\)",
    re.DOTALL | re.MULTILINE,
)
_MARK = "\ue000"
_TEXT_COMMAND = re.compile(r"""\\[A-Za-z$%&#\\ ,;"'`^~-]""")
_SPELLINGS = {
    r"\\mbox\b|\\parbox\{[^{}]*\}": r"\\text",
    r"\\textsuperscript\{([^{}]*)\}": r"^{\\text{\1}}",
    r"(?<!\\)\\([NZQRC])(?![A-Za-z])": r"\\mathbb{\1}",
    r"\\\\\[[\d.]+[a-z]{2}\]": r"\\\\",
    r"\\lt(?![A-Za-z])": "<",
    r"\\gt(?![A-Za-z])": ">",
}
_NUMBERING = re.compile(r"\\(?:nonumber|notag|label\{[^{}]*\})")


@dataclass(frozen=True)
class Piece:
    kind: Literal["text", "code", "block", "inline", "display"]
    text: str
    source: str = ""
    """With its delimiters."""


def pieces(prose: str) -> list[Piece]:
    """Text and other pieces in turn. A command such as `\\emph` may hold formulas."""
    prose = without_controls(prose).replace(_MARK, "")
    others = [_piece(match) for match in _PIECE.finditer(prose)]
    marked = _PIECE.sub(_MARK, prose)
    texts = _as_text(marked).split(_MARK)
    if len(texts) != len(others) + 1:
        texts = marked.split(_MARK)
    found = [Piece("text", texts[0])]
    for other, text in zip(others, texts[1:], strict=True):
        found += [other, Piece("text", text)]
    return found


def _piece(match: re.Match[str]) -> Piece:
    if match["fence"] or match["code"]:
        return Piece("block" if match["fence"] else "code", match["block"] or match["code"] or "")
    if match["environment"]:
        rows = _NUMBERING.sub("", re.sub(r"\A\{\d+\}", "", match["environment"]))
        return Piece("display", _plain(rf"\begin{{aligned}}{rows}\end{{aligned}}"), match[0])
    if display := match["display"] or match["bracketed"]:
        return Piece("display", _plain(display), match[0])
    return Piece("inline", _plain(match["inline"] or match["parenthesised"]), match[0])


def _plain(formula: str) -> str:
    """`formula` in the words that both MathML and plain LaTeX have."""
    for pattern, spelling in _SPELLINGS.items():
        formula = re.sub(pattern, spelling, formula)
    return re.sub(r"\\text\{((?:[^{}$]*\$[^$]+\$)+[^{}$]*)\}", _apart, formula)


def _apart(text: re.Match[str]) -> str:
    """Words with formulas among them, as each in turn."""
    parts = enumerate(text[1].split("$"))
    return "{" + "".join(f"{{{part}}}" if n % 2 else rf"\text{{{part}}}" for n, part in parts) + "}"


def _as_text(text: str) -> str:
    """Only a text with a command in it is LaTeX. Even there, a lone `%` or `$` is itself."""
    if not _TEXT_COMMAND.search(text):
        return text
    escaped = re.sub(r"(?<!\\)[%$&#]", r"\\\g<0>", text)
    try:
        return str(_reader().latex_to_text(escaped))
    except (latexwalker.LatexWalkerError, RecursionError, LookupError, AttributeError, TypeError):
        return text


def _verbatim(node: Any) -> str:
    return str(node.latex_verbatim())


@cache
def _reader() -> Any:
    """What the library does not know is kept as it was written, never dropped."""
    known = latex2text.get_default_latex_context_db()
    spacing = ("noindent", "smallskip", "medskip", "bigskip", "em", "it", "bf", "rm", "centering")
    known.add_context_category(
        "prose",
        prepend=True,
        macros=[latex2text.MacroTextSpec(name, "") for name in spacing],
        environments=[
            latex2text.EnvironmentTextSpec(name) for name in ("center", "quote", "tabular")
        ],
    )
    known.set_unknown_macro_spec(latex2text.MacroTextSpec("", _verbatim))
    return latex2text.LatexNodes2Text(known, keep_braced_groups=False, strict_latex_spaces=True)
