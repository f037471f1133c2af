"""The progress of a run, on stderr: a live tree on a terminal, and plain lines elsewhere."""

import contextlib
import time
from collections.abc import Iterator

from rich.console import Console
from rich.live import Live
from rich.text import Text
from rich.tree import Tree

from pipeline.cli.styles import badge, plain
from pipeline.models.panel import Panel
from pipeline.proof.labels import Label, labels
from pipeline.proof.plan import ROOT
from pipeline.runs import events
from pipeline.runs.journal import Journal
from pipeline.runs.lemmas import LemmaEvent, calls_left, lemmas_under
from pipeline.runs.state import State
from pipeline.runs.usage import usage_of
from pipeline.solve.session import Watcher


def watcher(quiet: bool) -> Watcher | None:
    if quiet:
        return None
    return _live if Console(stderr=True).is_interactive else _lines


@contextlib.contextmanager
def _live(journal: Journal, panel: Panel) -> Iterator[None]:
    began = time.monotonic()
    with Live(
        console=Console(stderr=True),
        get_renderable=lambda: tree(journal.state, panel, time.monotonic() - began),
        transient=True,
    ):
        yield


def tree(state: State, panel: Panel, seconds: float) -> Tree:
    """Each step hangs under the first step that uses it."""
    dag, usage = state.best.dag, usage_of(state)
    found, at_work = labels(dag), list(panel.at_work)
    cost = f", cost {usage.cost:.4g}" if usage.cost else ""
    status = f"{int(seconds) // 60}:{int(seconds) % 60:02}, {usage.calls} calls{cost}"
    busy = [f"{role}: {purpose.replace('_', ' ')}" for role, purpose, step in at_work if not step]
    idle = [] if at_work else ["Lean" if state.settings.formal else "running programs"]
    top = Tree(Text(" · ".join([f"plan {state.best.number}", status, *busy, *idle]), "bold"))
    shown: set[str] = set()

    def hang(under: Tree, name: str) -> None:
        shown.add(name)
        work = "".join(f"‹{role}: {purpose}› " for role, purpose, step in at_work if step == name)
        line = Text.assemble(badge(found[name]), f" {name} ", (work, "magenta"))
        line.append(plain(dag.nodes[name].claim, 200))
        line.no_wrap, line.overflow = True, "ellipsis"
        branch = under.add(line)
        if not dag.proof(dag.nodes[name]) and (search := _search_of(state, state.best_index, name)):
            branch.add(Text(search, "dim"))
        for parent in dag.nodes[name].step.depends_on:
            if parent not in shown:
                hang(branch, parent)

    for name in (ROOT, *reversed(list(dag.nodes))):
        if name not in shown:
            hang(top, name)
    return top


def _search_of(state: State, sample: int, step: str) -> str | None:
    """How the search for a step's Lean proof stands, once it has lemmas."""
    lemmas = lemmas_under(state, sample, step)
    if not lemmas:
        return None
    depth = 1 + max(len(origin.above) for _, origin in lemmas)
    left = sum(lemma.status == "open" for lemma, _ in lemmas)
    calls = calls_left(state, sample, step)
    return f"depth {depth}, {left} of {len(lemmas)} lemmas open, {calls} calls left"


@contextlib.contextmanager
def _lines(journal: Journal, panel: Panel) -> Iterator[None]:
    console = Console(stderr=True, soft_wrap=True, highlight=False)
    known = [labels(sample.dag) for sample in journal.state.samples]

    def report(state: State) -> None:
        event = journal.events[-1]
        if line := _describe(event):
            console.print(plain(line))
        if isinstance(event, LemmaEvent):
            origin = state.lemmas[event.name].origins[-1]
            if origin.step in state.samples[origin.sample].dag.nodes and (
                search := _search_of(state, origin.sample, origin.step)
            ):
                console.print(plain(f"{origin.step}: {search}"))
        if isinstance(event, events.SampleEvent):
            lead = f"sample {event.sample + 1}: " if len(known) > 1 else ""
            before, now = known[event.sample], labels(state.samples[event.sample].dag)
            known[event.sample] = now
            for name, label in now.items():
                if label is not before.get(name, Label.OPEN):
                    console.print(Text.assemble(lead, f"{name} ", badge(label)))

    journal.on_event = report
    try:
        yield
    finally:
        journal.on_event = lambda state: None


def _describe(event: events.Event) -> str | None:
    match event:
        case events.Replied(key=key):
            return f"{key.role}: {key.task}"
        case events.RootStated(failure=failure):
            return f"the problem has no Lean statement: {failure}" if failure else "root locked"
        case events.Planned():
            return f"plan {event.number}: {len(event.plan.steps)} steps"
        case events.Ruled():
            return f"ruling: {event.consultation.ruling.action.replace('_', ' ')}"
        case events.Audited():
            return f"Proof.lean {'failed' if event.failures else 'passed'} its audit"
    return None
