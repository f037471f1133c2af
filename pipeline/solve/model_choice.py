"""Decides which model plays each role, for a new run and for a resumed one."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pipeline.errors import InputError, UnavailableError
from pipeline.lean.check.checker import Checker
from pipeline.lean.defaults import DEFAULT_MEMORY_MB
from pipeline.lean.folders import cache_folder
from pipeline.models.backend import Backend, Completion, Request
from pipeline.models.config import TIMEOUTS, Config, Limits, ModelChoice, validated
from pipeline.models.manual import Manual
from pipeline.models.panel import Panel, Seat, open_backend
from pipeline.models.replay import Replay
from pipeline.proof.data import Data, digest
from pipeline.runs.settings import AGENT, Role, Settings
from pipeline.runs.state import State

HOW_TO_CONNECT = """\
no model is configured. Connect one:
  --model NAME           OpenAI (set OPENAI_API_KEY), or any compatible server (OPENAI_BASE_URL)
  --model cmd:COMMAND    a program that reads a prompt on stdin and prints the reply
  --model manual         paste each prompt into a chat yourself
PROVE_MODEL or prove.toml makes the choice last. A problem with a ```lean block needs no model."""
_NOT_NAMES = ("cmd", "replay", AGENT)
"""Kinds of back end that a journal names, and that no server would know as a model."""


@dataclass(frozen=True)
class Setup:
    """What belongs to one command on one machine, and so is never journalled."""

    config: Config = field(default_factory=Config)
    models: Mapping[Role, ModelChoice] = field(default_factory=dict)
    """From flags, which come before the environment and `config`."""
    limits: Limits = field(default_factory=Limits)
    project: Path | None = None
    jobs: int = 2
    memory_mb: int = DEFAULT_MEMORY_MB
    unsafe_no_sandbox: bool = False
    backend: Backend | None = None
    """A back end of the caller's own, which plays every role."""
    checker: Checker | None = None
    """A warm checker to share between runs, in place of `project`, `jobs` and `memory_mb`."""

    def settings(self, given: Mapping[str, object]) -> Settings:
        """Those of a new run: what was `given`, over prove.toml."""
        return validated(Settings, {**dict(self.config.search), **given})


class RememberedSetup(Data):
    """How this user started a run, kept in their own cache since the journal may not hold it."""

    models: dict[Role, ModelChoice] = {}
    folder: Path = Path()
    project: Path | None = None


@dataclass(frozen=True)
class _Withheld:
    """Stands in for a command or a recording that only the journal speaks of."""

    name: str

    def complete(self, request: Request) -> Completion:
        raise InputError(
            f"this run used --model {self.name}:…, which is never taken from a journal. "
            "Pass --model to go on."
        )


def choose(
    setup: Setup, earlier: Mapping[Role, ModelChoice] | None = None
) -> dict[Role, ModelChoice]:
    """A role with no model of its own gets the Reasoner's."""
    flags = {role: setup.models.get(role, ModelChoice()) for role in Role}
    if earlier:
        flags = {role: flags[role].over(earlier.get(role, ModelChoice())) for role in Role}
    chosen = setup.config.choices(flags)
    reasoner = chosen[Role.REASONER]

    def with_reasoners(role: Role, choice: ModelChoice) -> ModelChoice:
        if choice.base_url is None and reasoner.base_url:
            # It goes to the Reasoner's server, which the top-level key was not named for.
            own = setup.config.roles.get(role, ModelChoice()).api_key_env
            choice = choice.model_copy(update={"api_key_env": own})
        return choice.over(reasoner)

    return {role: c if c.model else with_reasoners(role, c) for role, c in chosen.items()}


def choose_again(
    setup: Setup, state: State, remembered: RememberedSetup
) -> dict[Role, ModelChoice]:
    """Flags, then this user's earlier choice, then the configuration, then the journal's name."""
    harmless = {r: ModelChoice(model=m) for r, m in state.models.items() if m in ("manual", "none")}
    chosen = choose(setup, harmless | remembered.models)
    for role, name in state.models.items():
        chosen.setdefault(role, ModelChoice())
        if not chosen[role].model and name.strip().partition(":")[0] not in _NOT_NAMES:
            chosen[role] = ModelChoice(model=name).over(chosen[role])
    return chosen


def seat(
    chosen: Mapping[Role, ModelChoice],
    setup: Setup,
    manual: Manual,
    folder: Path | None = None,
    journalled: Mapping[Role, str] | None = None,
) -> Panel:
    """`folder` is where the relative paths of a remembered choice start."""
    backends: dict[str, Backend] = {}
    seats = {}
    for role, choice in chosen.items():
        shared = choice.model_dump_json(exclude={"timeout"})
        if setup.backend:
            backend = setup.backend
        elif not choice.model and journalled and role in journalled:
            backend = _Withheld(journalled[role].partition(":")[0])
        else:
            flagged = setup.models.get(role, ModelChoice()).model
            backends[shared] = backend = backends.get(shared) or open_backend(
                choice, manual, None if flagged else folder
            )
        price = setup.config.prices.get(backend.name)
        if setup.limits.max_cost and price is None and backend.name != "none":
            raise InputError(
                f'--max-cost needs a price for each model. Add [prices."{backend.name}"] to '
                "prove.toml, with `input` and `output` per million tokens."
            )
        seats[role] = Seat(backend, choice.timeout or TIMEOUTS[role], price)
    writer = seats[Role.FORMALISER]
    if isinstance(writer.backend, Replay) and Role.PROVER in writer.backend.models:
        seats.setdefault(Role.PROVER, writer)
    return Panel(seats, setup.limits)


def require_a_model(chosen: Mapping[Role, ModelChoice]) -> None:
    match chosen[Role.REASONER].model:
        case None:
            raise UnavailableError(HOW_TO_CONNECT)
        case "none":
            raise InputError(
                "--model none can only solve a problem that has a ```lean block. "
                "Add one, or name a model."
            )


def remember(run: Path, state: State, remembered: RememberedSetup) -> None:
    with contextlib.suppress(OSError):
        path = _path_of_remembered(run, state)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_text(remembered.model_dump_json(), encoding="utf-8")


def recall(run: Path, state: State) -> RememberedSetup:
    """Nothing, for a run that was made elsewhere or has been moved."""
    try:
        return RememberedSetup.model_validate_json(_path_of_remembered(run, state).read_bytes())
    except (OSError, ValueError):
        return RememberedSetup()


def in_its_project(setup: Setup, run: Path, state: State) -> Setup:
    """`setup`, with the Lake project that this user began the run in, unless it names one."""
    setup = replace(setup, project=setup.project or recall(run, state).project)
    state.require_project(setup.project)
    return setup


def _path_of_remembered(run: Path, state: State) -> Path:
    return cache_folder() / "runs" / f"{digest(state.start.id, str(run.resolve()))}.json"
