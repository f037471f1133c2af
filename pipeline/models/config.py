"""prove.toml and the environment: models for the roles, prices and limits."""

import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import (
    ConfigDict,
    JsonValue,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from pipeline.errors import InputError
from pipeline.proof.data import Data
from pipeline.runs.events import Usage
from pipeline.runs.folder import JOURNAL
from pipeline.runs.settings import Role, Settings
from pipeline.textfiles import read_toml

TIMEOUTS = dict.fromkeys(Role, 1800) | {Role.VERIFIER: 1200, Role.STRATEGIST: 600}

Table = TypeVar("Table", bound=Data)


class _Table(Data):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class ModelChoice(_Table):
    model: str | None = None
    effort: str | None = None
    timeout: PositiveFloat | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    max_output_tokens: PositiveInt | None = None
    api: Literal["chat", "responses"] | None = None
    temperature: NonNegativeFloat | None = None
    extra_body: dict[str, JsonValue] | None = None
    """Added to each request as it is."""
    empty_folder: bool | None = None
    """Whether a `cmd:` runs where there is nothing to read."""
    otherwise: str | None = None
    """Beside `replay:PATH`: the model that is asked whatever the recording lacks."""

    def over(self, weaker: "ModelChoice") -> "ModelChoice":
        """Each field, or else `weaker`'s. What was named for one server goes to no other."""
        merged = {name: getattr(weaker, name) for name in ModelChoice.model_fields}
        merged |= {name: own for name in merged if (own := getattr(self, name)) not in (None, "")}
        if self.base_url not in (None, weaker.base_url):
            merged |= {name: getattr(self, name) for name in ("api_key_env", "api", "extra_body")}
        return ModelChoice(**merged)


class Price(_Table):
    """Per million tokens, in any one currency."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cached_input: NonNegativeFloat | None = None

    def of(self, usage: Usage) -> float:
        cached = self.input if self.cached_input is None else self.cached_input
        fresh = (usage.input_tokens - usage.cached_tokens) * self.input
        return (fresh + usage.cached_tokens * cached + usage.output_tokens * self.output) / 1e6


class Limits(_Table):
    """What one command may spend. A resumed run starts its count again."""

    max_cost: PositiveFloat | None = None
    max_tokens: PositiveInt | None = None
    max_calls: PositiveInt | None = None
    max_time: PositiveFloat | None = None
    parallel_calls: PositiveInt = 8


class Config(ModelChoice):
    roles: dict[Role, ModelChoice] = {}
    prices: dict[str, Price] = {}
    search: Settings = Settings()
    limits: Limits = Limits()

    def choices(self, flags: Mapping[Role, ModelChoice]) -> dict[Role, ModelChoice]:
        """Flags come before the environment, and that before the file."""
        chosen = {}
        for role in Role:
            own = self.roles.get(role, ModelChoice())
            choice = flags.get(role, ModelChoice()).over(_from_environment(role)).over(own)
            if role is Role.PROVER and not choice.model:
                continue
            chosen[role] = choice.over(self).over(ModelChoice(timeout=TIMEOUTS[role]))
        return chosen


def load_config(path: Path | None = None) -> Config:
    """The file `path`, or else prove.toml in the working folder if there is one."""
    if path is None:
        path = Path("prove.toml")
        # One that lies in a run may have come with it from someone else.
        if not path.exists() or Path(JOURNAL).exists():
            return Config()
    try:
        return Config.model_validate(read_toml(path))
    except ValidationError as error:
        raise InputError(f"{path}: {_complaint(error)}") from error


def validated(kind: type[Table], values: Mapping[str, object]) -> Table:
    """`values`, from flags or from Python, as a `kind`."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise InputError(_complaint(error)) from error


def _complaint(error: ValidationError) -> str:
    """The first fault in some settings, by the name of its key."""
    first = error.errors()[0]
    names = [str(part) for part in first["loc"] if part != "[key]"]
    if first["type"] != "extra_forbidden":
        return f"`{'.'.join(names)}`: {first['msg']}."
    tables: dict[str, type[Data]] = {"search": Settings, "limits": Limits, "prices": Price}
    homes = {key: f"{name}.{key}" for name, table in tables.items() for key in table.model_fields}
    homes |= {key: key for key in Config.model_fields} | {role: f"roles.{role}" for role in Role}
    close = difflib.get_close_matches(names[-1].replace("-", "_"), homes, 1)
    advice = f"Did you mean `{homes[close[0]]}`?" if close else "Remove it."
    if "key" in names[-1]:
        advice = "Keep keys in the environment; `api_key_env` names the variable."
    return f"unknown key `{'.'.join(names)}`. {advice}"


def _from_environment(role: Role) -> ModelChoice:
    def variable(name: str) -> str | None:
        return os.environ.get(f"{name}_{role.upper()}") or os.environ.get(name) or None

    model = os.environ.get("PROVE_MODEL_PROVER") if role is Role.PROVER else variable("PROVE_MODEL")
    return ModelChoice(model=model or None, effort=variable("PROVE_EFFORT"))
