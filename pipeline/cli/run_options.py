"""The flags that the commands which make or resume a run have in common."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from pipeline.cli.options import Encoding, Json, Project, UnsafeNoSandbox

if TYPE_CHECKING:
    from pipeline.runs.settings import Settings
    from pipeline.solve.model_choice import Setup


def _flag(text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, show_default=False)


def _model(role: str) -> Any:
    return _flag(f"The {role}'s own model.", metavar="MODEL")


@dataclasses.dataclass(frozen=True)
class RunFlags:
    model: Annotated[
        str | None, _flag("NAME, cmd:COMMAND, manual, replay:PATH or none.", metavar="MODEL")
    ] = None
    reasoner_model: Annotated[str | None, _model("Reasoner")] = None
    verifier_model: Annotated[str | None, _model("Verifier")] = None
    strategist_model: Annotated[str | None, _model("Meta-Strategist")] = None
    formaliser_model: Annotated[str | None, _model("formaliser")] = None
    prover_model: Annotated[
        str | None, _flag("A model that writes only the Lean proofs.", metavar="MODEL")
    ] = None
    prover_template: Annotated[
        str | None, _flag("`file`, or its own prompt with {code} in it.", metavar="TEXT")
    ] = None
    prover_samples: Annotated[int | None, _flag("Its tries side by side (4).")] = None
    otherwise: Annotated[
        str | None, _flag("With replay:PATH, the model to ask for the rest.", metavar="MODEL")
    ] = None
    effort: Annotated[str | None, _flag("Reasoning effort, such as high.", metavar="LEVEL")] = None
    call_timeout: Annotated[float | None, _flag("For each model call.", metavar="SECONDS")] = None
    config: Annotated[Path | None, _flag("Use this, not ./prove.toml.", metavar="FILE")] = None
    hint: Annotated[str | None, _flag("A hint for all but the Verifier.", metavar="TEXT")] = None
    hint_file: Annotated[Path | None, _flag("Read the hint from a file.", metavar="FILE")] = None
    require: Annotated[
        Literal["verified", "conditional", "computed", "reviewed"] | None,
        _flag("Work for this label, and exit 0 only at it or a stronger one."),
    ] = None
    max_cost: Annotated[float | None, _flag("Stop at this cost; needs prices.")] = None
    max_tokens: Annotated[int | None, _flag("Stop after this many tokens.")] = None
    max_calls: Annotated[int | None, _flag("Stop after this many model calls.")] = None
    max_time: Annotated[float | None, _flag("Stop after this long.", metavar="SECONDS")] = None
    max_steps: Annotated[int | None, _flag("Steps in a plan (20).")] = None
    max_replans: Annotated[int | None, _flag("New plans after the first (3).")] = None
    max_trace_backs: Annotated[int | None, _flag("Trace-backs (5).")] = None
    debate_rounds: Annotated[int | None, _flag("Rounds of debate on a step (5).")] = None
    repair_rounds: Annotated[int | None, _flag("Repairs of a Lean proof (3).")] = None
    proof_calls: Annotated[int | None, _flag("Calls for a step's proof and lemmas (24).")] = None
    max_depth: Annotated[int | None, _flag("Levels of lemmas under a step (3).")] = None
    engine_seconds: Annotated[float | None, _flag("The engine's time for a step (10).")] = None
    lean_seconds: Annotated[float | None, _flag("Lean's time for a proof (120).")] = None
    confirm: Annotated[
        bool | None, _flag("Wait for you to approve the problem's Lean statement.", "--confirm")
    ] = None
    opening: Annotated[
        bool | None, _flag("Begin with the Meta-Strategist's analysis.", "--opening")
    ] = None
    review_prose: Annotated[
        bool | None, _flag("Review the prose of Lean-proved steps too.", "--review-prose")
    ] = None
    code: Annotated[bool | None, _flag("Whether the models may have programs run.")] = None
    unsafe_no_sandbox: UnsafeNoSandbox = False
    project: Project = None
    jobs: Annotated[int, typer.Option(min=1, help="How many Lean workers to run at once.")] = 2
    memory_mb: Annotated[
        int | None, _flag("Each Lean worker's memory.", "--memory", metavar="MB")
    ] = None
    encoding: Encoding = None
    quiet: Annotated[bool, _flag("Show no progress.", "--quiet", "-q")] = False
    json: Json = False

    def settings(self, **more: object) -> dict[str, object]:
        """The search settings that were given."""
        from pipeline.runs.settings import Settings
        from pipeline.textfiles import read_text

        hints = [self.hint, read_text(self.hint_file, 100_000).strip() if self.hint_file else None]
        given = {**vars(self), "hint": "\n\n".join(filter(None, hints)) or None, **more}
        return {k: v for k, v in given.items() if k in Settings.model_fields and v is not None}

    def given(self) -> list[str]:
        """The names of the flags that were given."""
        return [f.name for f in dataclasses.fields(self) if getattr(self, f.name) != f.default]

    def search(self, setup: "Setup", **more: object) -> "Settings":
        """The settings of a new run: the flags, over prove.toml."""
        return setup.settings(self.settings(**more))

    def setup(self) -> "Setup":
        from pipeline.lean.defaults import DEFAULT_MEMORY_MB
        from pipeline.models.config import Limits, ModelChoice, load_config, validated
        from pipeline.runs.settings import STANDING_ROLES, Role
        from pipeline.solve.model_choice import Setup

        config = load_config(self.config)
        limits = {k: v for k, v in vars(self).items() if k in Limits.model_fields and v is not None}
        common = {"effort": self.effort, "timeout": self.call_timeout, "otherwise": self.otherwise}
        named = {role: vars(self)[f"{role}_model"] or self.model for role in STANDING_ROLES}
        named[Role.PROVER] = self.prover_model
        return Setup(
            config=config,
            models={r: validated(ModelChoice, common | {"model": m}) for r, m in named.items()},
            limits=validated(Limits, dict(config.limits) | limits),
            project=self.project,
            jobs=self.jobs,
            memory_mb=self.memory_mb or DEFAULT_MEMORY_MB,
            unsafe_no_sandbox=self.unsafe_no_sandbox,
        )


def flag_of(name: str) -> str:
    """How the user writes a field of `RunFlags`."""
    return "--memory" if name == "memory_mb" else f"--{name.replace('_', '-')}"


def with_run_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer each field of `RunFlags` as an option, in place of the parameter `flags`."""
    shared = inspect.signature(RunFlags).parameters
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "flags"]

    @functools.wraps(command)
    def wrapper(**given: Any) -> None:
        command(RunFlags(**{name: given.pop(name) for name in shared}), **given)

    parameters = [*own, *shared.values()]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    wrapper.__dict__["__signature__"] = inspect.Signature(parameters)
    return wrapper
