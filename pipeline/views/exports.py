"""The DAG as Mermaid and DOT, and the proof as a leanblueprint source."""

import re
import textwrap

from pipeline.proof.labels import Label
from pipeline.proof.plan import ROOT
from pipeline.runs.state import Sample
from pipeline.views.graph import DEFINITION, SYMBOLS, Vertex, vertices

# TeX is a programming language, so only these commands of a model's text are left live.
_MATHEMATICS = re.compile(
    r"[dt]?frac|[dt]?binom|sqrt|sum|prod|int|lim|[bp]?mod|gcd|min|max|log|ln|exp|sin|cos|tan|deg"
    r"|[cl]?dots?|times|div|pm|circ|infty|[lg]eq?(slant)?|neq?|equiv|approx|sim|cong|n?mid|parallel"
    r"|perp|in|notin|su[bp]set(eq)?|cup|cap|setminus|emptyset|forall|exists|neg|not|land|lor|to"
    r"|mapsto|implies|iff|(Left|Right|Leftright|left|right)arrow|left|right|[lr](floor|ceil|vert)"
    r"|[lr]?angle|triangle|q?quad|math(bb|cal|rm|bf)|text|operatorname|overline|bar|hat|tilde|vec"
    r"|ell|(var)?(epsilon|phi)|alpha|beta|[Gg]amma|[Dd]elta|theta|lambda|mu|nu|pi|rho|sigma|tau"
    r"|psi|[Oo]mega|[{},;!| ]"
)
_TEXT_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "<": "$<$", ">": "$>$"}


def mermaid(sample: Sample) -> str:
    lines = ["flowchart TD"]
    for vertex in vertices(sample):
        coded = (re.sub(r"[^\w ,.]", lambda c: f"#{ord(c[0])};", line) for line in _caption(vertex))
        lines.append(f'  {vertex.id}["{"<br/>".join(coded)}"]')
        lines += [f"  {parent} --> {vertex.id}" for parent in vertex.parents]
    return "\n".join(lines) + "\n"


def dot(sample: Sample) -> str:
    lines = ["digraph proof {", "  node [shape=box];"]
    for vertex in vertices(sample):
        caption = r"\n".join(re.sub(r'["\\]', r"\\\g<0>", line) for line in _caption(vertex))
        style = "bold" if vertex.label == Label.VERIFIED else "dashed"
        lines.append(f'  {vertex.id} [label="{caption.replace("&", "&amp;")}", style={style}];')
        lines += [f"  {parent} -> {vertex.id};" for parent in vertex.parents]
    return "\n".join([*lines, "}"]) + "\n"


def blueprint(sample: Sample) -> str:
    """content.tex. `\\leanok` in a proof means that the kernel accepted it, given what it uses."""
    dag, blocks = sample.dag, []
    for vertex in vertices(sample):
        if vertex.label == DEFINITION:
            blocks.append(_environment("definition", rf"\label{{{vertex.id}}}\leanok", vertex.text))
            continue
        node = dag.nodes[vertex.id]
        marks = rf"[{vertex.id}: {vertex.label}]\label{{{vertex.id}}}"
        marks += _uses(tuple(parent for parent in vertex.parents if parent not in dag.nodes))
        marks += rf"\lean{{{vertex.id}_statement}}\leanok" if node.statement else ""
        blocks.append(_environment("theorem" if node.id == ROOT else "lemma", marks, node.claim))
        proved = r"\leanok" if vertex.label in (Label.VERIFIED, Label.CONDITIONAL) else ""
        prose = node.argument.prose if node.argument else "There is no argument in prose."
        blocks.append(_environment("proof", r"\relax" + _uses(dag.rests_on(node)) + proved, prose))
    return "\n\n".join(blocks) + "\n"


def _caption(vertex: Vertex) -> list[str]:
    heading = f"{SYMBOLS[vertex.label]} {vertex.id} [{vertex.label}]"
    return [heading, *textwrap.wrap(vertex.text, 36, max_lines=4, placeholder=" …")]


def _uses(names: tuple[str, ...]) -> str:
    return rf"\uses{{{', '.join(names)}}}" if names else ""


def _environment(kind: str, marks: str, text: str) -> str:
    pieces = re.split(r"(\$\$[^$]+\$\$|\$[^$]+\$)", text)
    body = "".join(
        p if n % 2 and _is_plain_mathematics(p) else _as_text(p) for n, p in enumerate(pieces)
    )
    return f"\\begin{{{kind}}}{marks}\n{{}}{body}\n\\end{{{kind}}}"


def _is_plain_mathematics(formula: str) -> bool:
    commands = re.findall(r"\\([A-Za-z]+|.)", formula, re.DOTALL)
    bare = re.sub(r"\\.", "", formula)
    depths = [bare[:end].count("{") - bare[:end].count("}") for end in range(len(bare) + 1)]
    balanced = min(depths) == 0 == depths[-1]
    harmless = not re.search(r"\^\^|[%#&]|\n\s*\n", formula)
    return balanced and harmless and all(map(_MATHEMATICS.fullmatch, commands))


def _as_text(text: str) -> str:
    return re.sub(r"[\\^~<>{}$%#&_]", lambda c: _TEXT_ESCAPES.get(c[0], "\\" + c[0]), text)
