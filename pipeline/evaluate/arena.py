"""`prove arena`: models solve, grade and attack, to find the role that each one fits."""

import json
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pipeline.evaluate import arena_calls as calls
from pipeline.evaluate.arena_calls import Graded, Solved, Spent, Table, Written
from pipeline.evaluate.runner import Job, Record, Runner
from pipeline.evaluate.sets import Item
from pipeline.evaluate.statistics import average
from pipeline.lean.check.checker import Checker
from pipeline.proof.data import Data, digest
from pipeline.runs.settings import Role
from pipeline.runs.usage import total_cost
from pipeline.solve.model_choice import Setup

POINTS = {"S": 4, "A": 3, "B": 2, "C": 1}
CREDIT = {"upheld": 1.0, "partly_upheld": 0.5, "false_alarm": 0.0}
JUDGE = "judge"


class Standing(Data):
    model: str
    accuracy: float | None
    """On the problems with answers. An upheld dispute counts as right."""
    points: float | None
    """The judge's mean grade on the open problems, from 4 to 1; 0 for leaving no answer."""
    solving: float | None
    """The mean of accuracy and points, each from 0 to 1."""
    valid_disputes: int
    attacks: int
    settled_by_kernel: int
    precision: float | None
    false_alarm_rate: float | None
    agreement: float | None
    """The share of its grades that are the judge's."""
    self_favour: float | None
    """How many points more generous than the judge it is to itself than to the others."""
    formalising: float | None
    calls: int
    cost: float | None


class ArenaReport(Data):
    models: tuple[Standing, ...]
    roles: dict[Role, str]
    unscored: dict[str, str]


@dataclass(frozen=True)
class _Results:
    """Each by problem, then by model."""

    solved: Mapping[tuple[str, str], Solved]
    written: Mapping[tuple[str, str], Written]
    graded: Mapping[tuple[str, str], Graded]
    letters: Mapping[tuple[str, str], str]


def run_arena(
    runner: Runner,
    items: Sequence[Item],
    models: Mapping[str, str],
    judge: str,
    setup: Setup,
    seconds: float,
) -> ArenaReport:
    """`models` gives each contestant's --model by its name."""
    tables = {
        (item.id, name): Table(item, model, judge, setup, seconds)
        for item in items
        for name, model in {**models, JUDGE: judge}.items()
    }

    def stage(
        title: str,
        works: Mapping[tuple[str, str], Callable[[Path, Checker], Record]],
        kind: type[Record],
    ) -> dict[tuple[str, str], Record]:
        jobs = {}
        for key, work in works.items():
            table = tables[key]
            rivals = models if kind is Graded else None
            subject = digest(table.item, table.model, judge, seconds, rivals)
            jobs[key] = Job(f"{title}/{table.item.slug}/{key[1]}", subject, work, kind)
        done = runner.run(list(jobs.values()))
        return {key: done[job.name] for key, job in jobs.items() if job.name in done}

    players = {key: table for key, table in tables.items() if key[1] != JUDGE}
    known = {k: partial(calls.solve_known, t) for k, t in players.items() if t.item.answer}
    opened = {k: partial(calls.work_on, t) for k, t in players.items() if not t.item.answer}
    solved, written = stage("known", known, Solved), stage("open", opened, Written)
    letters: dict[tuple[str, str], str] = {}
    gradings = {}
    for item in items:
        # Grading waits until every model has had its turn at the problem.
        if all((item.id, name) in written for name in models):
            texts = {name: text for name in models if (text := written[item.id, name].text)}
            order = random.Random(item.id).sample(list(texts), len(texts))
            letters |= {(item.id, name): f"X{n}" for n, name in enumerate(order, 1)}
            shown = {letters[item.id, name]: _anonymous(texts[name], models) for name in order}
            for name in (*models, JUDGE) if shown else ():
                gradings[item.id, name] = partial(
                    calls.grade, tables[item.id, name], shown, name != JUDGE
                )
    results = _Results(solved, written, stage("grading", gradings, Graded), letters)
    standings = tuple(_standing(name, results) for name in models)
    unscored = {job: str(error) for job, error in runner.failures.items()}
    return ArenaReport(models=standings, roles=_roles(standings), unscored=unscored)


def suggested_config(report: ArenaReport, models: Mapping[str, str]) -> str:
    tables = (
        f"[roles.{role}]\nmodel = {json.dumps(models[name], ensure_ascii=False)}\n"
        for role, name in report.roles.items()
    )
    return "\n".join(["# Suggested by `prove arena`, from one set of problems.\n", *tables])


def _anonymous(text: str, models: Mapping[str, str]) -> str:
    """A name of a letter or two would also be a variable, so those stay."""
    names = [re.escape(name) for name in (*models, *models.values()) if len(name) > 2]
    return re.sub(rf"\b(?:{'|'.join(names)})\b", "[model]", text, flags=re.I) if names else text


def _standing(model: str, results: _Results) -> Standing:
    def own(records: Mapping[tuple[str, str], Record]) -> dict[str, Record]:
        return {problem: record for (problem, name), record in records.items() if name == model}

    solved, written, graded = own(results.solved), own(results.written), own(results.graded)
    judged = {problem: g.grades for (problem, name), g in results.graded.items() if name == JUDGE}
    points = average(
        POINTS.get(judged.get(problem, {}).get(results.letters.get((problem, model), ""), ""))
        if answer.text
        else 0
        for problem, answer in written.items()
    )
    accuracy = average(each.dispute == "upheld" or each.right for each in solved.values())
    generosity = [
        (
            letter == results.letters.get((problem, model)),
            POINTS[grade] - POINTS[judged[problem][letter]],
        )
        for problem, each in graded.items()
        for letter, grade in each.grades.items()
        if judged.get(problem)
    ]
    to_self, to_others = (
        average(gap for mine, gap in generosity if mine is side) for side in (True, False)
    )
    attacks = [attack for each in graded.values() for attack in each.attacks]
    outcomes = [attack.outcome for attack in attacks if attack.outcome]
    spent: list[Spent] = [*solved.values(), *written.values(), *graded.values()]
    return Standing(
        model=model,
        accuracy=accuracy,
        points=points,
        solving=average([accuracy, None if points is None else points / 4]),
        valid_disputes=sum(each.dispute == "upheld" for each in solved.values()),
        attacks=len(attacks),
        settled_by_kernel=sum(attack.by == "kernel" for attack in attacks),
        precision=average(CREDIT[outcome] for outcome in outcomes),
        false_alarm_rate=average(outcome == "false_alarm" for outcome in outcomes),
        agreement=average(gap == 0 for _, gap in generosity),
        self_favour=None if to_self is None or to_others is None else round(to_self - to_others, 4),
        formalising=average(each.formalised for each in solved.values()),
        calls=sum(each.calls for each in spent),
        cost=total_cost(each.cost for each in spent),
    )


def _roles(standings: Sequence[Standing]) -> dict[Role, str]:
    """The best at each role, the cheaper among equals. A role that was not measured is left out."""

    def critic(each: Standing) -> float | None:
        if each.agreement is None:
            return None
        return (each.precision or 0) + each.agreement - max(each.self_favour or 0, 0) / 3

    merits: dict[Role, Callable[[Standing], float | None]] = {
        Role.REASONER: lambda each: each.solving,
        Role.VERIFIER: critic,
        Role.STRATEGIST: lambda each: average([each.solving, each.agreement]),
        Role.FORMALISER: lambda each: each.formalising,
    }
    roles = {}
    for role, merit in merits.items():
        ranked = [
            (score, -(s.cost or 0), -n, s.model)
            for n, s in enumerate(standings)
            if (score := merit(s))
        ]
        if ranked:
            roles[role] = max(ranked)[-1]
    return roles
