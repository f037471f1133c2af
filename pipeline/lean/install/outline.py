"""What a source file of ours declares, found without building it.

It chooses what to import and what to tell a model of. It decides no verdict.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    DEFINITION = auto()
    THEOREM = auto()
    INSTANCE = auto()
    NOTATION = auto()
    TACTIC = auto()


@dataclass(frozen=True)
class Entry:
    kind: Kind
    name: str
    """In full. For a notation or a tactic, the namespace that must be open, if any."""
    signature: str = ""
    """What follows the name, up to the value."""
    tokens: tuple[str, ...] = ()
    """For a notation or a tactic, the tokens that each use of it has."""
    doc: str = ""


_COMMENT = re.compile(r"/-(?!-).*?-/|(?<!/)--(?!/)[^\n]*", re.DOTALL)
_NAME = r"[^\s:({\[⦃⟨]+"
_COMMAND = re.compile(
    r"^(?:/--(?P<doc>(?:(?!-/).)*)-/\s*)?(?:@\[[^\n]*?\]\s+)?"
    r"(?P<modifiers>(?:(?:private|protected|public|noncomputable|partial|unsafe|nonrec|meta|local"
    r"|scoped(?:\[[\w.]+\])?)\s+)*)"
    r"(?P<keyword>class inductive|class abbrev|[a-z_]+3?)\b(?P<rest>[^\n]*(?:\n[ \t][^\n]*)*)",
    re.MULTILINE | re.DOTALL,
)
_DEFINING = ("def", "abbrev", "opaque", "structure", "class", "inductive", "irreducible_def")
_NOTATIONS = ("notation", "notation3", "infix", "infixl", "infixr", "prefix", "postfix")
_SYNTAXES = ("syntax", "macro", "elab")
_PATTERN_PART = re.compile(r'"(?P<token>(?:[^"\\]|\\.)+)"(?P<optional>[?*])?|[()]')


def outline(source: str) -> Iterator[Entry]:
    scopes: list[str] = []
    for command in _COMMAND.finditer(_COMMENT.sub("", source)):
        keyword, rest = command["keyword"].split()[0], command["rest"].strip()
        modifiers, doc = command["modifiers"], " ".join((command["doc"] or "").split())
        if keyword in ("namespace", "section", "mutual"):
            scopes.append(rest if keyword == "namespace" else "")
        elif keyword == "end":
            del scopes[-1:]
        elif "private" not in modifiers and "local" not in modifiers:
            namespace = ".".join(filter(None, scopes))
            if keyword in (*_NOTATIONS, *_SYNTAXES):
                yield from _notation(keyword, rest, _scope_of(modifiers, namespace), doc)
            else:
                yield from _declarations(keyword, rest, namespace, doc)


def _scope_of(modifiers: str, namespace: str) -> str:
    scoped = re.search(r"scoped(?:\[([\w.]+)\])?", modifiers)
    return (scoped[1] or namespace) if scoped else ""


def _notation(keyword: str, rest: str, scope: str, doc: str) -> Iterator[Entry]:
    pattern = re.split(r"\s=>\s", rest)[0]
    tokens = tuple(_required_tokens(pattern))
    if not tokens:
        return
    if keyword in _NOTATIONS:
        yield Entry(Kind.NOTATION, scope, pattern, tokens, doc)
    elif category := re.search(r":\s*(tactic|term)$", pattern):
        is_tactic = category[1] == "tactic"
        kind = Kind.TACTIC if is_tactic else Kind.NOTATION
        yield Entry(kind, scope, pattern, tokens[:1] if is_tactic else tokens, doc)


def _required_tokens(pattern: str) -> Iterator[str]:
    """One that is in brackets, or has a question mark, may be left out of a use."""
    depth = 0
    for found in _PATTERN_PART.finditer(pattern):
        depth += (found[0] == "(") - (found[0] == ")")
        if found["token"] and found["token"].strip() and not (depth or found["optional"]):
            yield found["token"].strip()


def _declarations(keyword: str, rest: str, namespace: str, doc: str) -> Iterator[Entry]:
    head = " ".join(re.split(r":=(?![^()]*\))|\bwhere\b|\n\s*\|", rest)[0].split())

    def entry(kind: Kind, name: str, signature: str = "") -> Entry:
        is_rooted = name.startswith("_root_.") or not namespace
        full = name.removeprefix("_root_.") if is_rooted else f"{namespace}.{name}"
        return Entry(kind, full, signature.strip(), doc=doc)

    if keyword == "instance":
        yield Entry(Kind.INSTANCE, namespace, head)
    elif keyword == "alias":
        yield from (entry(Kind.THEOREM, name) for name in re.findall(r"[^\s⟨⟩,]{2,}", head))
    elif keyword == "export" and (listed := re.search(r"\((.*)\)", head)):
        # In Lean's naming, only a theorem has an underscore.
        for exported in listed[1].split():
            yield entry(Kind.THEOREM if "_" in exported else Kind.DEFINITION, exported)
    elif keyword in (*_DEFINING, "theorem", "lemma") and (name := re.match(_NAME, head)):
        kind = Kind.DEFINITION if keyword in _DEFINING else Kind.THEOREM
        yield entry(kind, name[0].rstrip("."), head[name.end() :])


def summary(source: str) -> str:
    """The first sentence of the module's docstring."""
    found = re.search(r"/-!\s*(.*?(?:\.(?=\s)|(?=-/)))", source, re.DOTALL)
    return " ".join(found[1].split()) if found else ""
