"""Tests conjectures: replays them against the table, then runs the cases that tell them apart."""

from collections.abc import Sequence

from pipeline.explore.lab import Lab, ProgramError
from pipeline.proof.conjectures import (
    UNSEEN_CASES,
    Case,
    Conjecture,
    Counterexample,
    Experiment,
    Notebook,
    Observation,
    Prediction,
    Standing,
)
from pipeline.runs.events import Noted
from pipeline.runs.fold import noted
from pipeline.runs.ledger import Ledger

LOOKAHEAD = 40
"""How many unobserved cases are searched for one on which the conjectures disagree."""
MAX_BATCHES = 8
PREDICTION_SECONDS = 5
PROBE_SECONDS = 60
"""For a case that the loop itself picks, since a brute force soon grows out of reach."""


class Bench:
    """Keeps its own notebook, so that a resumed exploration retraces its steps exactly."""

    def __init__(self, ledger: Ledger, lab: Lab) -> None:
        self._ledger, self._lab = ledger, lab
        self.notebook = Notebook()

    def observe(self, quantity: str, program: str, count: int) -> Experiment:
        """Begins an experiment with its first `count` cases."""
        cases = self._lab.cases(program, count)
        rows = self._lab.tabulate(program, "observe", cases, self._ledger.settings.program_seconds)
        if not rows:
            raise ProgramError("`cases()` gave no case")
        if failed := next((row for row in rows if row.error), None):
            raise ProgramError(f"`observe` failed on {failed.case}:\n{failed.error}")
        name = self.notebook.next_experiment_id
        experiment = Experiment(id=name, quantity=quantity, program=program)
        observations = [Observation(experiment=name, case=r.case, value=r.value) for r in rows]
        self._note(Noted(experiments=(experiment,), observations=tuple(observations)))
        return experiment

    def withdraw(self, experiment: str, reason: str) -> None:
        self._note(Noted(withdrawals=((experiment, reason),)))

    def propose(self, experiment: str, claim: str, program: str) -> None:
        """Adds a conjecture, replayed against all that has been observed."""
        if any(
            (c.experiment, c.program) == (experiment, program) for c in self.notebook.conjectures
        ):
            return
        name = f"C{len(self.notebook.conjectures) + 1}"
        conjecture = Conjecture(id=name, experiment=experiment, claim=claim, program=program)
        replayed = self._forecast(conjecture, list(self.notebook.table(experiment)))
        if all(prediction.error for prediction in replayed):
            raise ProgramError(f"`predict` failed on every case:\n{replayed[0].error}")
        self._note(Noted(conjectures=(conjecture,), predictions=tuple(replayed)))

    def probe(self, experiment: Experiment) -> None:
        """Runs new cases until the survivors agree and are certified, or none is left."""
        for _ in range(MAX_BATCHES):
            survivors = [
                conjecture
                for conjecture in self.notebook.conjectures
                if conjecture.experiment == experiment.id
                and self.notebook.standing(conjecture) is not Standing.FALSIFIED
            ]
            if not survivors:
                return
            table = self.notebook.table(experiment.id)
            ahead = self._lab.cases(experiment.program, len(table) + LOOKAHEAD)
            unobserved = [case for case in ahead if case not in table]
            forecasts = [{p.case: p for p in self._forecast(c, unobserved)} for c in survivors]
            batch = self._next_batch(survivors, forecasts, unobserved)
            for case in batch:
                surprised = self._act(experiment, case, [each[case] for each in forecasts])
                if surprised is None:
                    return
                if surprised:
                    break
            if not batch:
                return

    def _next_batch(
        self,
        survivors: Sequence[Conjecture],
        forecasts: Sequence[dict[Case, Prediction]],
        unobserved: Sequence[Case],
    ) -> Sequence[Case]:
        for case in unobserved:
            if len({repr(f[case].value) for f in forecasts if f[case].error is None}) > 1:
                return [case]
        hopeful = any(
            self.notebook.standing(conjecture) is Standing.PROPOSED
            and not any(p.error for p in self.notebook.predicted(conjecture).values())
            for conjecture in survivors
        )
        return unobserved[:UNSEEN_CASES] if hopeful else []

    def _act(
        self, experiment: Experiment, case: Case, predictions: Sequence[Prediction]
    ) -> bool | None:
        """Whether the case surprised a conjecture; None if the brute force can't reach it."""
        # A withdrawn experiment has shown its cases to the model all the same.
        shown = {experiment.id, *dict(self.notebook.withdrawals)}
        unseen = all(
            o.case != case or o.experiment not in shown for o in self.notebook.observations
        )
        self._note(
            Noted(predictions=tuple(p.model_copy(update={"unseen": unseen}) for p in predictions))
        )
        seconds = min(PROBE_SECONDS, self._ledger.settings.program_seconds)
        try:
            (row,) = self._lab.tabulate(experiment.program, "observe", [case], seconds)
        except ProgramError:
            return None
        if row.error:
            return None
        observation = Observation(experiment=experiment.id, case=case, value=row.value)
        self._note(Noted(observations=(observation,)))
        return any(p.error is None and p.value != row.value for p in predictions)

    def _forecast(self, conjecture: Conjecture, cases: Sequence[Case]) -> list[Prediction]:
        rows = self._lab.tabulate(conjecture.program, "predict", cases, PREDICTION_SECONDS)
        return [Prediction(conjecture=conjecture.id, **row.model_dump()) for row in rows]

    def _note(self, event: Noted) -> None:
        self.notebook = noted(self.notebook, event)
        journalled = self._ledger.sample.notebook
        if noted(journalled, event) != journalled:
            self._ledger.record(event)


def against_table(
    lab: Lab, notebook: Notebook, experiment: str, program: str
) -> Counterexample | None:
    """The first row of an experiment's table that the program's `predict` gets wrong."""
    table = notebook.table(experiment)
    for row in lab.tabulate(program, "predict", list(table), PREDICTION_SECONDS):
        if row.error:
            raise ProgramError(f"`predict` failed on {row.case}:\n{row.error}")
        if row.value != table[row.case]:
            return Counterexample(case=row.case, predicted=row.value, observed=table[row.case])
    return None
