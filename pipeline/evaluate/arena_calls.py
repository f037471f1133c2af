"""The jobs of an arena. Each has a journal of its own, which keeps every prompt and reply."""

import contextlib
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pipeline.evaluate.answers import same_answer
from pipeline.evaluate.runner import Unfinished
from pipeline.evaluate.sets import Item
from pipeline.explore.lab import executed_once
from pipeline.explore.sandbox import Caps, open_python
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.replies import Lean
from pipeline.formal.stating.judges import Candidate, judge
from pipeline.formal.stating.mechanical import Unfaithful, read, screen
from pipeline.formal.stating.root import state_root
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.markdown import one_line
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.models.backend import Pause
from pipeline.models.config import ModelChoice
from pipeline.models.manual import Manual
from pipeline.models.parsing import Reply
from pipeline.proof.data import Data, digest
from pipeline.proof.plan import Text
from pipeline.runs import events
from pipeline.runs.folder import write_file
from pipeline.runs.settings import STANDING_ROLES, Role, Settings
from pipeline.runs.usage import total_cost, usage_of
from pipeline.solve import model_choice
from pipeline.solve.model_choice import Setup
from pipeline.solve.replies import Solution
from pipeline.solve.sitting import sitting

ANSWER_FILE = "answer.md"
MAX_TURNS = 30
MAX_ANSWER_BYTES = 200_000

Grade = Literal["S", "A", "B", "C"]
Outcome = Literal["upheld", "partly_upheld", "false_alarm"]


@dataclass(frozen=True)
class Table:
    """One model at one problem, before the judge."""

    item: Item
    model: str
    judge: str
    setup: Setup
    seconds: float


class Spent(Data):
    calls: int = 0
    cost: float | None = 0


class Solved(Spent):
    right: bool | None
    dispute: Outcome | None = None
    formalised: bool | None = None


class Written(Spent):
    text: str | None


class Mark(Data):
    answer: str
    reason: str = ""
    grade: Grade


class Attack(Data):
    answer: str
    quote: Text
    objection: Text
    lean: Lean | None = None


class Marks(Data):
    attacks: tuple[Attack, ...] = ()
    grades: tuple[Mark, ...]


class RuledAttack(Data):
    attack: Attack
    outcome: Outcome | None
    by: Literal["kernel", "judge"]


class Graded(Spent):
    grades: dict[str, Grade] = {}
    attacks: tuple[RuledAttack, ...] = ()


class _Turn(Data):
    notes: str = ""
    program: str | None = None
    answer: str | None = None


class _Dispute(Data):
    argument: str = ""
    disputes: bool


class _Ruling(Data):
    analysis: str = ""
    ruling: Outcome


def solve_known(table: Table, folder: Path, checker: Checker) -> Solved:
    """A problem with an answer. The solver may dispute the reference, and also formalises it."""
    with _seated(table, folder, checker) as (asker, lean):
        reference = table.item.answer or ""
        values = {"settings": asker.ledger.settings}
        solution = asker.ask(Question(Role.REASONER, "solve", Solution, (), values))
        right: bool | None = False
        dispute = None
        if not isinstance(solution, NoAnswer) and solution.answer:
            right = same_answer(solution.answer, reference)
            shown: dict[str, object] = {"solution": solution, "reference": reference}
            reply = None if right else _ask(asker, Role.REASONER, "dispute", _Dispute, shown)
            if reply and reply.disputes:
                shown["argument"] = reply.argument
                ruled = _ask(asker, Role.VERIFIER, "rule_dispute", _Ruling, shown)
                dispute = ruled.ruling if ruled else None
        formalised = None
        if table.item.problem.code is None:
            state_root(asker, lean)
            formalised = asker.ledger.sample.root is not None
        return Solved(right=right, dispute=dispute, formalised=formalised, **_spent(asker))


def work_on(table: Table, folder: Path, checker: Checker) -> Written:
    """An open problem: the model has a workspace and a clock, and must leave answer.md."""
    python, workspace = open_python(table.setup.unsafe_no_sandbox), folder / "workspace"
    workspace.mkdir(exist_ok=True)
    diary: list[tuple[_Turn, str]] = []
    with _seated(table, folder, checker) as (asker, _):
        journal = asker.ledger.journal
        deadline = time.monotonic() + table.seconds - usage_of(journal.state).seconds
        while len(diary) < MAX_TURNS and (left := deadline - time.monotonic()) > 0:
            values = {"diary": diary, "minutes": left / 60, "code": not isinstance(python, str)}
            turn = _ask(
                asker, Role.REASONER, "work", _Turn, values, len(diary), about=(), within=left
            )
            if turn and turn.answer:
                write_file(workspace, ANSWER_FILE, turn.answer)
            if turn is None or not turn.program or isinstance(python, str):
                break
            caps = Caps(seconds=max(deadline - time.monotonic(), 0.1))
            run = partial(python.run, turn.program, caps, workspace=workspace)
            ran = executed_once(journal, digest(len(diary), turn.program), run)
            diary.append((turn, ran.output))
        return Written(text=_left_behind(workspace / ANSWER_FILE), **_spent(asker))


def grade(
    table: Table, answers: Mapping[str, str], critic: bool, folder: Path, checker: Checker
) -> Graded:
    """Grades anonymous answers. A `critic` attacks them too, and each attack is then ruled on."""

    def check(marks: Marks) -> None:
        if sorted(mark.answer for mark in marks.grades) != sorted(answers):
            raise ValueError(f"give one grade for each of {list(answers)}")
        for attack in marks.attacks:
            if one_line(attack.quote) not in one_line(answers.get(attack.answer, "")):
                raise ValueError(
                    f"answer {attack.answer} does not say “{attack.quote}”; copy it exactly"
                )

    with _seated(table, folder, checker) as (asker, lean):
        values = {"answers": answers, "critic": critic}
        question = Question(
            Role.REASONER, "grade", Marks, (answers,), values, check=check, voice="arena"
        )
        marks = asker.ask(question)
        if isinstance(marks, NoAnswer):
            return Graded(**_spent(asker))
        attacks: Sequence[Attack] = list(dict.fromkeys(marks.attacks)) if critic else []
        return Graded(
            grades={mark.answer: mark.grade for mark in marks.grades},
            attacks=tuple(
                _decide(asker, lean, a, answers[a.answer], n) for n, a in enumerate(attacks)
            ),
            **_spent(asker),
        )


def _decide(
    asker: Asker, lean: JournalledLean, attack: Attack, answer: str, number: int
) -> RuledAttack:
    """The kernel speaks only to a statement that is faithful to the quoted claim."""
    with contextlib.suppress(Unfaithful):
        if attack.lean:
            statement = screen(lean, read(lean, attack.lean, attack.lean, ()), (), "")
            claim = f"The claim “{attack.quote}”, as it is meant in this text:\n\n{answer}"
            if judge(asker, lean, [Candidate("S1", claim, statement)], (), "", (number,)).accepted:
                seconds = asker.ledger.settings.engine_seconds
                status = lean.attempt(lean.obligation(attack.lean, ()), seconds).status
                if status in (Status.PROVED, Status.REFUTED):
                    outcome: Outcome = "upheld" if status is Status.REFUTED else "false_alarm"
                    return RuledAttack(attack=attack, outcome=outcome, by="kernel")
    values = {"attack": attack, "answer": answer}
    ruled = _ask(asker, Role.VERIFIER, "rule_attack", _Ruling, values, number)
    return RuledAttack(attack=attack, outcome=ruled.ruling if ruled else None, by="judge")


def _ask(
    asker: Asker,
    role: Role,
    purpose: str,
    kind: type[Reply],
    values: Mapping[str, object],
    number: int = 0,
    about: tuple[object, ...] | None = None,
    within: float | None = None,
) -> Reply | None:
    about = tuple(values.values()) if about is None else about
    reply = asker.ask(
        Question(
            role, purpose, kind, about, values, attempt=(number,), voice="arena", within=within
        )
    )
    return None if isinstance(reply, NoAnswer) else reply


def _left_behind(file: Path) -> str | None:
    # The model made this file, so it may be a link to one of the user's.
    if file.is_symlink() or not file.is_file() or file.stat().st_size > MAX_ANSWER_BYTES:
        return None
    return file.read_text(encoding="utf-8", errors="replace").strip() or None


def _spent(asker: Asker) -> dict[str, Any]:
    """By the model at the table, and not by its judge."""
    spendings = [
        s
        for role, s in usage_of(asker.ledger.journal.state).roles.items()
        if role is not Role.VERIFIER
    ]
    return {"calls": sum(s.calls for s in spendings), "cost": total_cost(s.cost for s in spendings)}


def seats(table: Table) -> Setup:
    models = {role: ModelChoice(model=table.model) for role in STANDING_ROLES}
    return replace(table.setup, models=models | {Role.VERIFIER: ModelChoice(model=table.judge)})


@contextlib.contextmanager
def _seated(table: Table, folder: Path, checker: Checker) -> Iterator[tuple[Asker, JournalledLean]]:
    setup, manual = seats(table), Manual()
    panel, manual.run = model_choice.seat(model_choice.choose(setup), setup, manual), folder
    settings = Settings(formal=True, keep_prompts=True, statement_rounds=1)
    start = events.Started(
        id=folder.name, command="arena", problem=table.item.problem, settings=settings
    )
    with sitting(folder, start, panel, checker) as (asker, lean):
        try:
            yield asker, lean
        except Pause as pause:
            raise Unfinished(str(pause) or "it waits for a manual reply", manual.pending) from pause
