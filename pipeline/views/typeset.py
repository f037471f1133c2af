"""Prose with LaTeX in it, as HTML with MathML. Whatever is not mathematics stays plain text."""

import html
import re
from functools import lru_cache
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

from pipeline.views.prose import Piece, pieces

_BOLD = re.compile(r"(?<![\w*)])\*\*(?=\S)([^*\n]+)(?<=\S)\*\*(?![\w*(])")
_LONGEST_FORMULA = 3000

# LaTeX can ask for links, styles and colours. Only what sets mathematics gets through.
_ELEMENTS = re.compile(
    r"math|m(i|n|o|text|space|row|frac|sqrt|root|style|padded|enclose"
    r"|sub|sup|subsup|under|over|underover|table|tr|td)"
)
_ATTRIBUTES = re.compile(
    r"display|displaystyle|mathvariant|stretchy|fence|form|accent|linethickness|columnalign"
    r"|movablelimits|notation"
)
_SMALL_WIDTH = re.compile(r"[0-2](\.\d+)?em")


@lru_cache(maxsize=4096)
def typeset(text: str, inline: bool = False) -> Markup:
    """If `inline`, nothing starts a line of its own."""
    return Markup().join(_piece(piece, inline) for piece in pieces(text))


def _piece(piece: Piece, inline: bool) -> Markup:
    if piece.kind == "text":
        return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(piece.text))))
    if piece.kind == "block" and not inline:
        return Markup("<pre>{}</pre>").format(piece.text)
    if piece.kind in ("block", "code"):
        return Markup("<code>{}</code>").format(piece.text)
    if len(piece.text) <= _LONGEST_FORMULA:
        display = "block" if piece.kind == "display" and not inline else "inline"
        formula = piece.text.replace("{aligned}", "{matrix}")
        try:
            return _mathml(convert_to_element(formula, display=display))
        except Exception:  # noqa: BLE001 (the converter's errors share no other base)
            pass
    return Markup("<code>{}</code>").format(piece.source)


def _mathml(element: ElementTree.Element) -> Markup:
    tag = element.tag if _ELEMENTS.fullmatch(element.tag) else "mrow"
    attributes = Markup().join(
        Markup(' {}="{}"').format(name, value)
        for name, value in element.attrib.items()
        if _ATTRIBUTES.fullmatch(name) or (name == "width" and _SMALL_WIDTH.fullmatch(value))
    )
    # The converter leaves symbols as character references in its text.
    text = re.sub(r"&#x[0-9A-Fa-f]+;", lambda ref: html.unescape(ref[0]), element.text or "")
    children = Markup().join(map(_mathml, element))
    return Markup("<{0}{1}>{2}{3}</{0}>").format(tag, attributes, text, children)
