"""Proof.lean, and the file of locked statements that an audit compares it with."""

import textwrap
from collections.abc import Iterable, Sequence

from pipeline.formal import source
from pipeline.lean.header import importing, split_header
from pipeline.markdown import one_line
from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import Definition, KernelProof
from pipeline.proof.plan import ROOT, statement_name
from pipeline.proof.problem import Problem
from pipeline.runs.state import Sample, State

PROOF_FILE = "Proof.lean"
_PREAMBLE = """\
/-!
Read the definitions and `root_statement`: they say what is proved. The kernel checks the rest.
A theorem `X_holds` takes as hypotheses the steps that it rests on and that Lean did not prove.
{how}
-/"""
_PLAIN = "This file compiles with plain `lean`."
_IMPORTING = "To compile it, give `lean` the LEAN_PATH that `prove setup` prints."


def published_proof_file(state: State) -> str:
    """The run's Proof.lean: with the imports that passed the audit or, before one, with all."""
    sample = state.best
    if sample.audit and sample.dag.audited == sample.dag.seal:
        return proof_file(state.start.problem, sample, sample.audit.imports)
    given = state.environment.imports if state.environment else ()
    return proof_file(state.start.problem, sample, imports_used(sample, given))


def imports_used(sample: Sample, given: Sequence[str]) -> tuple[str, ...]:
    """`given`, and the packs that any statement or proof was read with."""
    dag = sample.dag
    parts = (p for n in dag.nodes.values() for p in (n.statement, dag.proof(n), dag.refutation(n)))
    modules = (module for part in parts if part for module in part.imports)
    packs = sorted(m for m in modules if m.rpartition(".")[0] in given)
    return tuple(dict.fromkeys((*given, *packs)))


def proof_file(problem: Problem, sample: Sample, imports: Sequence[str]) -> str:
    """All definitions and statements come before any helper, which could change their meaning."""
    dag = sample.dag
    parts = _statements(problem, sample, imports)
    for node in dag.nodes.values():
        if evidence := dag.kernel_evidence(node):
            parts += _theorems(dag, node, evidence)
    return "\n\n".join(parts) + "\n"


def challenge_file(problem: Problem, sample: Sample, imports: Sequence[str]) -> str:
    """What Proof.lean must prove, for the labels of the run to be right."""
    dag = sample.dag
    theorems = [
        f"theorem {_final_heading(dag, node)} := sorry"
        for node in dag.nodes.values()
        if dag.kernel_evidence(node)
    ]
    return "\n\n".join([*_statements(problem, sample, imports), *theorems]) + "\n"


def step_of(theorem: str) -> str:
    """The step that a theorem of the challenge is about."""
    return theorem.rpartition(".")[2].partition("_")[0]


def _statements(problem: Problem, sample: Sample, imports: Sequence[str]) -> list[str]:
    nodes = sample.dag.nodes
    parts = [
        importing(imports).rstrip(),
        _PREAMBLE.format(how=_IMPORTING if imports else _PLAIN),
        "set_option autoImplicit false\nset_option linter.unusedVariables false",
        "noncomputable section",
        _own_words(sample),
        split_header(problem.lean.context).body.strip() if problem.lean else "",
        # The problem is stated before the steps' definitions exist, just as it was locked.
        *map(_definition, sample.root.definitions if sample.root else ()),
        _statement(nodes[ROOT]),
        *map(_definition, sample.definitions),
        *(_statement(node) for node in nodes.values() if node.id != ROOT),
    ]
    return list(filter(None, parts))


def _own_words(sample: Sample) -> str:
    """The import already defines them, so here they stand in a comment."""
    statements = (node.statement for node in sample.dag.nodes.values() if node.statement)
    words = dict.fromkeys(text for each in statements for text in each.words.values())
    if not words:
        return ""
    heading = "These words of the library are not Mathlib's. Under Mathlib, uncomment them."
    text = source.joined(heading, "namespace Olympiad", *words, "end Olympiad")
    return "\n".join(f"-- {line}".rstrip() for line in text.splitlines())


def _comment(text: str) -> str:
    """Line comments, since no text can end one early."""
    lines = textwrap.wrap(one_line(text), 97, max_lines=20, placeholder=" …")
    return "".join(f"-- {line}\n" for line in lines)


def _definition(definition: Definition) -> str:
    return _comment(definition.meaning) + definition.lean


def _statement(node: Node) -> str:
    if node.statement is None:
        return ""
    claim = node.claim.partition("```")[0].partition("~~~")[0]
    heading = f"def {statement_name(node.id)} : Prop :="
    return f"{_comment(claim)}{heading}\n{_indented(node.statement.text)}"


def _stated(step: str) -> str:
    return f"value_of% {statement_name(step)}"


def _heading(name: str, hypotheses: Iterable[str], claim: str) -> str:
    binders = "".join(f" ({step} : {_stated(step)})" for step in hypotheses)
    return f"{name}{binders} : {claim}"


def _claim(dag: Dag, node: Node) -> str:
    return f"¬ {_stated(node.id)}" if dag.refutation(node) else _stated(node.id)


def _final_heading(dag: Dag, node: Node) -> str:
    if dag.refutation(node):
        return _heading(f"{node.id}_refuted", (), _claim(dag, node))
    return _heading(f"{node.id}_holds", (n.id for n in dag.assumed(node)), _claim(dag, node))


def _reference(dag: Dag, parent: Node) -> str:
    if not dag.proof(parent):
        return f"@{parent.id}"
    applied = " ".join([f"@{parent.id}_holds", *(f"@{node.id}" for node in dag.assumed(parent))])
    return f"({applied})" if " " in applied else applied


def _theorems(dag: Dag, node: Node, evidence: KernelProof) -> list[str]:
    """The proof keeps the setting that it was checked in, and its parents are applied after."""
    final, proof = f"theorem {_final_heading(dag, node)} :=\n", _indented(evidence.proof)
    helpers, name = evidence.helpers.strip(), f"{node.id}_derivation"
    if not helpers and not evidence.uses:
        return [final + proof]
    parts = [f"theorem {_heading(name, evidence.uses, _claim(dag, node))} :=\n{proof}"]
    if helpers:
        namespace = source.namespace_of(node.id)
        parts = [source.in_namespace(node.id, evidence.helpers), *parts, f"end {namespace}"]
        name = f"{namespace}.{name}"
    parents = (_reference(dag, dag.nodes[parent]) for parent in evidence.uses)
    return [*parts, final + " ".join([f"  @{name}", *parents])]


def _indented(lean: str) -> str:
    return textwrap.indent(lean, "  ")
