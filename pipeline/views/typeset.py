"""Prose with LaTeX in it, as HTML with MathML. Whatever is not mathematics stays plain text."""

import html
import re
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

_PIECE = re.compile(
    r"^(?P<fence>`{3,}|~{3,})[^\n]*\n(?P<block>.*?)\n(?P=fence)[ \t]*$|`(?P<code>[^`\n]+)`"
    r"|\$\$(?P<display>.+?)\$\$|\\\[(?P<bracketed>.+?)\\\]"
    r"|\\begin\{(?P<name>(?:align|equation|gather)\*?)\}(?P<environment>.+?)\\end\{(?P=name)\}"
    r"|(?<!\\)\$(?P<inline>[^$]+?)(?<!\\)\$(?!\d)|\\\((?P<parenthesised>.+?)\\\)",
    re.DOTALL | re.MULTILINE,
)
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


def typeset(text: str, inline: bool = False) -> Markup:
    """If `inline`, nothing starts a line of its own."""
    parts, position = [], 0
    for match in _PIECE.finditer(text):
        parts += [_prose(text[position : match.start()]), _piece(match, inline)]
        position = match.end()
    return Markup().join([*parts, _prose(text[position:])])


def _prose(text: str) -> Markup:
    return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(text))))


def _piece(match: re.Match[str], inline: bool) -> Markup:
    if match["block"] is not None and not inline:
        return Markup("<pre>{}</pre>").format(match["block"])
    if match["fence"] or match["code"]:
        return Markup("<code>{}</code>").format(match["block"] or match["code"] or "")
    environment = match["environment"] and rf"\begin{{matrix}}{match['environment']}\end{{matrix}}"
    display = match["display"] or match["bracketed"] or environment
    formula = display or match["inline"] or match["parenthesised"]
    if len(formula) <= _LONGEST_FORMULA:
        try:
            tree = convert_to_element(
                formula, display="block" if display and not inline else "inline"
            )
            return _mathml(tree)
        except Exception:  # noqa: BLE001 (the converter's errors share no other base)
            pass
    return Markup("<code>{}</code>").format(match[0])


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
