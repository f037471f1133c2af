"""All the Lean text that the pipeline puts together from a model's pieces.

Nothing here is trusted: each result is parsed as one term, back-translated and locked as a whole.
"""

import re
import textwrap
from collections.abc import Iterable

from pipeline.lean.check.obligation import Hypothesis
from pipeline.lean.defaults import TAB
from pipeline.lean.header import without_habitual_header
from pipeline.proof.evidence import Binding

_FENCED = re.compile(r"\A\s*(`{3,})[^\n]*\n(.*?)\n\s*\1\s*\Z", re.DOTALL)


def tidy(lean: str) -> str:
    """A model's Lean without a Markdown fence, tabs or its habitual header."""
    fenced = _FENCED.match(lean)
    return without_habitual_header(textwrap.dedent((fenced[2] if fenced else lean).expandtabs(TAB)))


def joined(*commands: str) -> str:
    return "\n\n".join(filter(str.strip, commands))


def theorem(name: str, hypotheses: Iterable[Hypothesis], statement: str, proof: str) -> str:
    binders = [f"({each.name} :{_hanging(each.statement)})" for each in hypotheses]
    heading = "\n    ".join([f"theorem {name}", *binders])
    return f"{heading} :{_hanging(statement)} :=\n{textwrap.indent(proof, '  ')}"


def _hanging(term: str) -> str:
    """Indentation is part of Lean's syntax, so a term of several lines moves as a whole."""
    if "\n" not in term and "--" not in term:
        return f" {term}"
    return "\n" + textwrap.indent(term, "    ") + "\n   " * ("--" in term)


def bracketed(term: str) -> str:
    # A comment on the last line would swallow the bracket.
    return f"({term}\n)" if "--" in term else f"({term})"


def in_scopes(bindings: Iterable[Binding], body: str) -> str:
    """`∀ variables, assumption → body`, outermost scope first."""
    prefix = ""
    for binding in bindings:
        if binding.variables:
            prefix += f"∀ {binding.variables}, "
        if binding.assumption:
            prefix += f"{bracketed(binding.assumption)} → "
    # `→` binds tighter than `↔`, so the body needs its brackets.
    return prefix + bracketed(body) if prefix else body


def root_text(body: str, answer_type: str | None) -> str:
    return f"∀ answer : {answer_type}, {body}" if answer_type else body


def namespace_of(step: str) -> str:
    return f"{step}_helpers"


def in_namespace(step: str, helpers: str) -> str:
    """Helpers as they will stand in Proof.lean, where two steps may use the same names."""
    return f"namespace {namespace_of(step)}\n{helpers}" if helpers.strip() else ""


def at_own_lines(messages: Iterable[str]) -> tuple[str, ...]:
    """Lean's messages on `in_namespace` helpers, whose author never saw the first line."""
    return tuple(
        re.sub(r"^helpers:(\d+)", lambda line: f"helpers:{int(line[1]) - 1}", message)
        for message in messages
    )
