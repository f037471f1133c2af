"""The solution as one would hand it in, in Markdown or LaTeX, with each label beside its step."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipeline.markdown import inert, one_line, quoted
from pipeline.proof.labels import Label
from pipeline.proof.plan import ROOT, Plan
from pipeline.runs.state import State
from pipeline.views.result import Result, result_of
from pipeline.views.tex import as_tex
from pipeline.views.wording import still_to_trust

_PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern,amsmath,amssymb}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\newcommand{\status}[1]{\leavevmode\marginpar{\footnotesize\textsf{#1}}}
\begin{document}"""


@dataclass(frozen=True)
class _Part:
    title: str
    label: Label
    assumptions: str
    """Those that begin here. A step in the same scope as the one before does not repeat them."""
    claim: str
    proof: str


def _parts(state: State, result: Result) -> Iterator[_Part]:
    plan, standing = state.best.plan or Plan(), set[str]()
    for step in (*result.steps, result.root):
        node = state.best.dag.nodes[step.id]
        scopes = plan.enclosing(node.step.scope)
        said = ["This no longer assumes what the last step did."] * bool(
            standing - {scope.id for scope in scopes}
        )
        said += [scope.assumes for scope in scopes if scope.id not in standing]
        standing = {scope.id for scope in scopes}
        is_root = step.id == ROOT
        title, claim = ("Conclusion", "") if is_root else (f"Step {step.id}", node.step.claim)
        proof = node.argument.prose if node.argument else step.reason
        yield _Part(title, step.label, " ".join(said), claim, proof)


def _closing(result: Result) -> str:
    return " ".join([result.verdict, *map(still_to_trust, result.trusted)])


def markdown(state: State) -> str:
    result = result_of(state)
    blocks = ["# Problem", quoted(result.root.claim), f"# Solution [{result.label}]"]
    blocks += [f"**Answer:** {inert(one_line(result.answer))}"] if result.answer else []
    for part in _parts(state, result):
        blocks += [quoted(part.assumptions), f"## {part.title} [{part.label}]"]
        blocks += [quoted(f"**Claim.** {part.claim}") if part.claim else "", quoted(part.proof)]
    return "\n\n".join(filter(None, [*blocks, "---", inert(one_line(_closing(result)))])) + "\n"


def latex(state: State) -> str:
    result = result_of(state)
    blocks = [_PREAMBLE, r"\section*{Problem}", as_tex(result.root.claim), r"\section*{Solution}"]
    answer = rf"\textbf{{Answer:}} {as_tex(result.answer)}" if result.answer else ""
    blocks.append(rf"\status{{{result.label}}}{answer}")
    for part in _parts(state, result):
        heading = rf"\status{{{part.label}}}\textbf{{{part.title}.}} {as_tex(part.claim)}"
        proof = as_tex(part.proof)
        blocks += [
            as_tex(part.assumptions),
            heading,
            rf"\textit{{Proof.}} {proof}" if part.claim else proof,
        ]
    closing = rf"\medskip\hrule\medskip{{\footnotesize {as_tex(_closing(result))}\par}}"
    return "\n\n".join(filter(None, [*blocks, closing, r"\end{document}"])) + "\n"
