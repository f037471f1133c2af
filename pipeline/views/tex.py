"""Prose as LaTeX. TeX is a programming language, so only plain mathematics is left live."""

import re

from pylatexenc.latexencode import UnicodeToLatexEncoder

from pipeline.views.prose import Piece, pieces

_COMMANDS = re.compile(
    r"[cdt]?frac|[dt]?binom|choose|over|sqrt|sum|prod|i*int|oint|lim(sup|inf|its)?|nolimits|[bp]?mod"
    r"|gcd|min|max|sup|inf|log|lg|ln|exp|(arc)?(sin|cos|tan)h?|cot|sec|csc|deg|det|dim|ker|arg|Pr"
    r"|Re|Im|[cdlv]?dots?[bcimo]?|times|div|pm|mp|circ|infty|n?[lg]eq?(slant)?|neq?|ll|gg|equiv"
    r"|approx|sim(eq)?|n?cong|n?mid|n?parallel|perp|in|ni|notin|n?su[bp]set(n?eq)?|propto|prec(eq)?"
    r"|succ(eq)?|(big)?(cup|cap|oplus|otimes|vee|wedge|sqcup)|(small)?setminus|backslash|emptyset"
    r"|varnothing|forall|n?exists|neg|l?not|land|lor|to|gets|(long)?mapsto|implies|iff|colon"
    r"|([Ll]ong)?([Ll]eft|[Rr]ight|[Ll]eftright|up|down)arrow|left|right|middle|[Bb]igg?[lrm]?"
    r"|[lr](floor|ceil|[vV]ert|brace|brack)|[vV]ert|[lr]?angle|measuredangle|triangle|square|q?quad"
    r"|math(bb|cal|rm|bf|it|sf|frak|op|rel|bin)|boldsymbol|text(rm|bf|it|style)?|mbox|rm|bf|it|cal"
    r"|operatorname|(over|under)(line|brace|set)|overrightarrow|stackrel|substack|boxed|phantom"
    r"|bar|(wide)?(hat|tilde)|vec|(display|script)style|hline|partial|nabla|prime|ast|star|bullet"
    r"|dagger|top|bot|aleph|ell|therefore|because|(var)?(epsilon|phi|theta|rho|pi|sigma)|alpha|beta"
    r"|[Gg]amma|[Dd]elta|zeta|eta|Theta|iota|kappa|[Ll]ambda|mu|nu|[Xx]i|Pi|Sigma|tau|[Uu]psilon|Phi"
    r"|chi|[Pp]si|[Oo]mega|[{},:;!| \n\\$%&#_]"
)
_ENVIRONMENT = re.compile(
    r"\\(begin|end)\{(aligned|gathered|split|cases|array|(?:[pbBvV]|small)?matrix)\}"
)
_ENCODER = UnicodeToLatexEncoder(unknown_char_warning=False)


def as_tex(prose: str) -> str:
    return "".join(map(_piece, pieces(prose)))


def _piece(piece: Piece) -> str:
    if piece.kind == "text":
        parts = re.split(r"\*\*([^*\n]+)\*\*", piece.text)
        return "".join(
            rf"\textbf{{{_text(part)}}}" if n % 2 else _text(part) for n, part in enumerate(parts)
        )
    formula = re.sub(r"\\(?!begin|end)([A-Za-z]+)|\\.", _known_or_named, piece.text.strip())
    braces = re.sub(r"\\.", "", formula)
    formula += "}" * (braces.count("{") - braces.count("}"))
    if piece.kind in ("inline", "display") and _is_plain_mathematics(formula):
        formula = re.sub(r"[^\x00-\x7f]", lambda letter: rf"\text{{{_text(letter[0])}}}", formula)
        return rf"\[{formula} \]" if piece.kind == "display" else f"${formula} $"
    return rf"\texttt{{{_text(piece.source or piece.text)}}}"


def _known_or_named(command: re.Match[str]) -> str:
    is_known = command[1] is None or _COMMANDS.fullmatch(command[1])
    return command[0] if is_known else rf"\operatorname{{{command[1]}}}"


def _text(text: str) -> str:
    return str(_ENCODER.unicode_to_latex(text))


def _is_plain_mathematics(formula: str) -> bool:
    """Whether it has only harmless commands, and closes all that it opens and nothing else."""
    opened: list[str] = []
    for token in re.finditer(
        rf"{_ENVIRONMENT.pattern}|\\([A-Za-z]+|.|\Z)|[{{}}&$]", formula, re.DOTALL
    ):
        side, environment, command = token.groups()
        if side == "begin" or token[0] == "{":
            opened.append(environment or "{")
        elif side == "end" or token[0] == "}":
            if not opened or opened.pop() != (environment or "{"):
                return False
        elif command is not None:
            if not _COMMANDS.fullmatch(command):
                return False
        elif not opened:
            return False
    return not opened and not re.search(r"\^\^|(?<!\\)[%#]|\n\s*\n", formula)
