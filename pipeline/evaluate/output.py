"""An evaluation's result as JSON, as CSV and as a page with charts."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.evaluate.arena import ArenaReport
from pipeline.evaluate.statistics import BenchReport
from pipeline.gate.scoring import GateReport
from pipeline.proof.data import Data
from pipeline.runs.folder import write_file
from pipeline.views.html import render_page


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[tuple[str, float, float | None]]
    """Each with its name, its value and its spread."""


@dataclass(frozen=True)
class Sheet:
    """What is said of an evaluation, on the terminal and on its page."""

    name: str
    findings: list[str]
    tables: dict[str, Sequence[Data]]
    """The first is the one that the terminal shows."""
    charts: list[Chart]


def write(folder: Path, report: Data, sheet: Sheet) -> Path:
    write_file(folder, f"{sheet.name}.json", report.model_dump_json(indent=2) + "\n")
    tables = {
        title: [row.model_dump(mode="json") for row in rows] for title, rows in sheet.tables.items()
    }
    for title, rows in tables.items():
        write_file(folder, f"{title}.csv", _csv(rows))
    charts = [chart for chart in sheet.charts if chart.bars]
    page = render_page("evaluation.html", sheet=sheet, charts=charts, tables=tables)
    return write_file(folder, f"{sheet.name}.html", page)


def bench_sheet(report: BenchReport) -> Sheet:
    findings = [
        f"{d.configuration} against {d.against}: {d.difference:+.1%} on {d.problems} problems, "
        f"which is {'within' if d.within_noise else 'beyond'} the noise (p = {d.p_value:g})."
        for d in report.differences
    ]
    findings += dict.fromkeys(f"Dispute on {t.problem}: {t.note}." for t in report.disputes)
    if unscored := [trial for trial in report.trials if trial.grade == "unscored"]:
        first = unscored[0]
        findings.append(f"{len(unscored)} unscored. The first, {first.problem}: {first.note}")
    rows = report.configurations
    charts = [
        _chart(
            "Accuracy, with its spread between seeds", rows, "configuration", "accuracy", "spread"
        ),
        _chart("Share of roots verified", rows, "configuration", "roots_verified"),
        _chart("Tokens", [row for row in rows if row.tokens], "configuration", "tokens"),
    ]
    return Sheet("bench", findings, {"configurations": rows, "trials": report.trials}, charts)


def arena_sheet(report: ArenaReport) -> Sheet:
    findings = [f"Suggested {role}: {model}." for role, model in report.roles.items()]
    findings += [f"Unscored, {job}: {reason}" for job, reason in report.unscored.items()]
    shares = ("solving", "precision", "agreement", "formalising")
    charts = [_chart(share.capitalize(), report.models, "model", share) for share in shares]
    return Sheet("arena", findings, {"models": report.models}, charts)


def gate_sheet(report: GateReport) -> Sheet:
    scored = "" if report.score is None else f", and scores {report.score:.6g}"
    findings = [f"The answer is {report.status}{scored}."]
    findings += [f"Its gain index is {report.gain:.6g}."] if report.gain is not None else []
    findings += [
        f"The reference “{name}” is {status}, so it does not count."
        for name, status in report.references.items()
        if status != "feasible"
    ]
    findings.append(f"The kernel checked {report.obligations} theorems, in Gate.lean.")
    tables: dict[str, Sequence[Data]] = {
        "constraints": report.constraints,
        "metrics": report.metrics,
    }
    charts = [
        _chart("Score (1 matches the references)", report.metrics, "name", "score"),
        _chart("Theorems checked", report.constraints[:40], "name", "obligations"),
    ]
    return Sheet("gate", findings, tables, charts)


def _chart(title: str, rows: Sequence[Data], name: str, value: str, spread: str = "") -> Chart:
    measured = (dict(row) for row in rows if getattr(row, value) is not None)
    return Chart(title, [(row[name], row[value], row.get(spread)) for row in measured])


def _csv(rows: Sequence[dict[str, object]]) -> str:
    # The mark tells a spreadsheet that the file is UTF-8.
    text = io.StringIO("\ufeff")
    text.seek(0, io.SEEK_END)
    writer = csv.writer(text)
    writer.writerows([list(rows[0])] if rows else [])
    writer.writerows([_cell(value) for value in row.values()] for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run `=…` as a formula, and turn the answer 1/2 into a date."""
    risky = isinstance(value, str) and re.match(
        r"\s*[=+\-@]|[\t\r]|[\d.]+ ?[-/:eE]|0\d|\d{16}", value
    )
    return f"'{value}" if risky else value
