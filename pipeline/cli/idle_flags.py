"""Names the flags that had no effect on a run."""

import logging
from collections.abc import Iterator

from pipeline.cli.run_options import RunFlags, flag_of
from pipeline.runs.journal import load
from pipeline.runs.settings import Role
from pipeline.solve.session import Outcome

_OF_LEAN = (
    *("confirm", "project", "engine_seconds", "lean_seconds", "repair_rounds", "proof_calls"),
    *("max_depth", "formaliser_model", "prover_model", "review_prose", "jobs", "memory_mb"),
)
_OF_A_PROVER = ("prover_template", "prover_samples")
_OF_THE_COMMAND = ("quiet", "json", "require", "project", "config", "unsafe_no_sandbox", "encoding")

log = logging.getLogger(__name__)


def name_idle_flags(flags: RunFlags, outcome: Outcome) -> None:
    for names, why in _idle(flags, outcome):
        if idle := [flag_of(name) for name in flags.given() if name in names]:
            log.warning("%s had no effect: %s.", ", ".join(idle), why)


def _idle(flags: RunFlags, outcome: Outcome) -> Iterator[tuple[tuple[str, ...], str]]:
    if outcome.idle:
        shaping = tuple(name for name in flags.given() if name not in _OF_THE_COMMAND)
        yield shaping, "the run had finished. Add --retry to try its unproved steps again"
        return
    state = load(outcome.folder)
    if not state.settings.formal:
        yield _OF_LEAN, "the run has no --formal"
    elif state.start.problem.lean:
        yield ("confirm",), "the statement is the problem's own lean block"
    if Role.PROVER not in state.models:
        yield _OF_A_PROVER, "there is no --prover-model"
    if "replay" not in state.models.values():
        yield ("otherwise",), "the model is not replay:PATH"
    if set(state.models.values()) <= {"manual", "cmd", "none"}:
        yield ("effort",), "only a model behind an API has an effort"
