"""The DAG as Mermaid and DOT, and the proof as a leanblueprint source."""

import re
import textwrap

from pipeline.proof.labels import Label
from pipeline.proof.plan import ROOT, statement_name
from pipeline.runs.state import Sample
from pipeline.views.graph import DEFINITION, SYMBOLS, Vertex, vertices
from pipeline.views.tex import as_tex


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
        marks += rf"\lean{{{statement_name(vertex.id)}}}\leanok" if node.statement else ""
        blocks.append(_environment("theorem" if node.id == ROOT else "lemma", marks, node.claim))
        proved = r"\leanok" if vertex.label in (Label.VERIFIED, Label.CONDITIONAL) else ""
        prose = node.argument.prose if node.argument else "There is no argument in prose."
        blocks.append(_environment("proof", _uses(dag.rests_on(node)) + proved, prose))
    return "\n\n".join(blocks) + "\n"


def _caption(vertex: Vertex) -> list[str]:
    heading = f"{SYMBOLS[vertex.label]} {vertex.id} [{vertex.label}]"
    return [heading, *textwrap.wrap(vertex.text, 36, max_lines=4, placeholder=" …")]


def _uses(names: tuple[str, ...]) -> str:
    return rf"\uses{{{', '.join(names)}}}" if names else ""


def _environment(kind: str, marks: str, text: str) -> str:
    return f"\\begin{{{kind}}}{marks}\n{{}}{as_tex(text)}\n\\end{{{kind}}}"
