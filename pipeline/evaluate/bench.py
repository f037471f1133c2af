"""`prove bench`: a set of problems over configurations and seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from pipeline.evaluate.answers import same_answer
from pipeline.evaluate.runner import Job, Runner, Unfinished
from pipeline.evaluate.sets import Item
from pipeline.formal.stating.root import UnreadableBlockError
from pipeline.gate.spec import load_spec
from pipeline.lean.check.checker import Checker
from pipeline.models.config import ModelChoice
from pipeline.proof.data import Data, digest
from pipeline.proof.labels import Label
from pipeline.runs.folder import JOURNAL, journal_path
from pipeline.runs.journal import load
from pipeline.runs.settings import Role, Settings
from pipeline.runs.state import Sample
from pipeline.solve import model_choice, session
from pipeline.solve.model_choice import Setup
from pipeline.views.result import Result

CONFIGURATIONS: dict[str, dict[str, object]] = {
    "full": {"formal": True},
    "bare": {"formal": False, "strategy": "bare"},
    "refine": {"formal": False, "strategy": "refine"},
    "no-lean": {"formal": False},
    "no-debate": {"formal": True, "debate_rounds": 1},
    "no-backtracking": {"formal": True, "max_trace_backs": 0, "max_replans": 0},
    "no-strategist": {"formal": True, "strategist": False},
    "no-memory": {"formal": True, "memory": False},
    "no-conjectures": {"formal": True, "conjectures": False},
    "no-holes": {"formal": True, "holes": False},
    "no-decomposition": {"formal": True, "max_depth": 0},
    "no-search": {"formal": True, "lemma_search": False},
}

Grade = Literal["right", "wrong", "disputed", "unscored"]


class Trial(Data):
    """One problem, in one configuration, with one seed."""

    problem: str
    configuration: str
    seed: int
    grade: Grade
    note: str = ""
    label: Label | None = None
    answer: str | None = None
    reference: str | None = None
    gate_score: float | None = None
    steps: int = 0
    steps_verified: int = 0
    calls: int = 0
    tokens: int = 0
    cost: float | None = None
    seconds: float = 0
    """In model calls and in Lean, added up."""


def run_bench(
    runner: Runner,
    items: Sequence[Item],
    configurations: Sequence[str],
    seeds: int,
    base: Settings,
    setup: Setup,
) -> list[Trial]:
    chosen = model_choice.choose(setup)
    models = [(choice.model, choice.effort) for choice in chosen.values()]
    jobs, blanks = [], []
    for item in items:
        gate = load_spec(item.gate) if item.gate else None
        for name in configurations:
            for seed in range(1, seeds + 1):
                settings = base.model_copy(update=CONFIGURATIONS[name] | {"seed": seed})
                blank = Trial(
                    problem=item.id,
                    configuration=name,
                    seed=seed,
                    grade="unscored",
                    reference=item.answer,
                )
                work = partial(_trial, item, settings, _for_item(setup, chosen, item), blank)
                subject = digest(item.problem, item.answer, gate, settings, models)
                jobs.append(Job(f"{name}/{item.slug}/{seed}", subject, work, Trial))
                blanks.append(blank)
    done = runner.run(jobs)
    return [
        done.get(job.name) or blank.model_copy(update={"note": str(runner.failures[job.name])})
        for job, blank in zip(jobs, blanks, strict=True)
    ]


def _for_item(setup: Setup, chosen: Mapping[Role, ModelChoice], item: Item) -> Setup:
    """`replay:FOLDER` means each problem's own recording in that folder."""

    def own(choice: ModelChoice) -> ModelChoice:
        kind, _, path = (choice.model or "").partition(":")
        if kind != "replay" or journal_path(Path(path).expanduser()).exists():
            return choice
        return choice.model_copy(update={"model": f"replay:{Path(path, item.slug)}"})

    return replace(setup, models={role: own(choice) for role, choice in chosen.items()})


def _trial(
    item: Item, settings: Settings, setup: Setup, blank: Trial, folder: Path, checker: Checker
) -> Trial:
    run, setup = folder / "run", replace(setup, checker=checker)
    if (run / JOURNAL).exists():
        outcome = session.resume(run, {}, setup)
    else:
        try:
            task = session.Task(item.problem, item.id, gate=item.gate)
            outcome = session.start(task, settings, setup, run)
        except UnreadableBlockError as error:
            return blank.model_copy(update={"note": str(error)})
    result, state = outcome.result, load(run)
    if not result.finished:
        raise Unfinished(result.reason or "it did not finish", outcome.pending)
    sample, usage = state.best, result.usage
    proposed = result.answer or (sample.plan.answer if sample.plan else None)
    grade, note = _grade(item, result, sample, proposed)
    if grade == "wrong" and proposed is None and any(c.fault == "timeout" for c in state.calls):
        grade, note = "unscored", "the model's server did not answer in time"
    measured = {
        "grade": grade,
        "note": note,
        "label": result.label,
        "answer": proposed,
        "gate_score": (result.gate or {}).get("score"),
        "steps": len(result.steps),
        "steps_verified": sum(step.label is Label.VERIFIED for step in result.steps),
        "calls": usage.calls,
        "tokens": usage.input_tokens + usage.output_tokens,
        "cost": usage.cost,
        "seconds": round(usage.seconds + usage.lean_seconds, 2),
    }
    return blank.model_copy(update=measured)


def _grade(item: Item, result: Result, sample: Sample, proposed: str | None) -> tuple[Grade, str]:
    if item.gate:
        return ("right", "") if (result.gate or {}).get("ok") else ("wrong", "it failed the gate")
    if result.label is Label.REFUTED:
        witness = result.root.counterexample
        return "disputed", "Lean refuted the statement" + (f" at {witness}" if witness else "")
    if item.problem.code:
        return ("right", "") if result.label is Label.VERIFIED else ("wrong", result.reason or "")
    if item.answer is None:
        if result.label is Label.VERIFIED:
            return "right", ""
        return "unscored", "it has no reference answer and no Lean statement"
    if any(same_answer(ban.text, item.answer) for ban in sample.refuted_answers):
        return "disputed", "Lean refuted the reference answer"
    same = same_answer(proposed, item.answer) if proposed else False
    if same is None:
        return "unscored", "the answers can't be compared as mathematics"
    if not same and result.label is Label.VERIFIED and result.answer:
        return "disputed", "Lean verified another answer; read its statement"
    return "right" if same else "wrong", ""
