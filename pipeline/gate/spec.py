"""A gate's TOML file, and the answers that it judges."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AliasChoices,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from pipeline.errors import InputError
from pipeline.gate.expressions import parse
from pipeline.gate.numbers import TooLargeError, exact
from pipeline.proof.data import Data
from pipeline.proof.plan import Text
from pipeline.textfiles import read_text, read_toml

MAX_NESTING = 30


class _Numeral(str):
    """A TOML float, as its text."""


def _exact(value: object) -> object:
    return exact(value) if isinstance(value, _Numeral) else value


def _as_json(value: object) -> str:
    """TOML values as JSON, with each number's digits as they were written."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)}: {_as_json(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_as_json, value)) + "]"
    if isinstance(value, _Numeral):
        return value.replace("_", "").lstrip("+")
    return json.dumps(value, default=str)


Exact = Annotated[Fraction, BeforeValidator(_exact)]
Values = Annotated[str, BeforeValidator(lambda v: _as_json(v) if isinstance(v, dict) else v)]


class _Table(Data):
    model_config = ConfigDict(extra="forbid")


class Constraint(_Table):
    name: Text
    expr: str
    tolerance: Exact | None = None
    """How far apart the two sides of an `==` may be."""

    @model_validator(mode="after")
    def _is_in_the_language(self) -> Self:
        parse(self.expr, condition=True)
        if self.tolerance is not None and (self.tolerance < 0 or "==" not in self.expr):
            raise ValueError("a tolerance is a number from 0 up, and goes with `==`")
        return self


class Metric(_Table):
    name: Text
    expr: str
    kind: Literal["higher_is_better", "lower_is_better", "target_value", "exact_value"] = Field(
        validation_alias=AliasChoices("kind", "direction")
    )
    target: Exact | None = None

    @model_validator(mode="after")
    def _is_in_the_language(self) -> Self:
        parse(self.expr, condition=False)
        return self


class Reference(_Table):
    name: Text = "baseline"
    values: Values


class Spec(_Table):
    constraint: Annotated[tuple[Constraint, ...], Field(min_length=1)]
    metric: tuple[Metric, ...] = ()
    reference: tuple[Reference, ...] = ()
    baseline: Reference | None = None
    given: Values = "{}"
    """The problem's own numbers, which an answer can't override."""
    data: tuple[str, ...] = ()
    """Files beside the spec that a solver may read."""

    @model_validator(mode="after")
    def _names_are_plain(self) -> Self:
        for entries in (self.constraint, self.metric, self.reference):
            for name, count in Counter(entry.name for entry in entries).items():
                if count > 1 or name.startswith("_"):
                    raise ValueError(f"the name `{name}` is repeated or starts with `_`")
        return self


def load_spec(path: Path) -> Spec:
    tables = read_toml(path, _Numeral)
    references = tables.get("reference", [])
    for entry in (*(references if isinstance(references, list) else ()), tables.get("baseline")):
        if isinstance(entry, dict) and "file" in entry:
            entry["values"] = read_text(beside(path, str(entry.pop("file"))))
    try:
        spec = Spec.model_validate(tables)
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        fault = first["msg"].removeprefix("Value error, ")
        raise InputError(f"{path}: {place or 'the spec'}: {fault}.") from error
    for each in filter(
        None, (*spec.reference, spec.baseline, Reference(name="given", values=spec.given))
    ):
        read_answer(each.values, f"{path}: {each.name}")
    return spec


def data_files(path: Path, spec: Spec) -> list[Path]:
    files = [beside(path, name) for name in spec.data]
    if missing := [file for file in files if not file.is_file()]:
        raise InputError(f"{path}: the data file {missing[0]} does not exist.")
    if len({file.name for file in files}) < len(files):
        raise InputError(f"{path}: two data files have the same name. Rename one.")
    return files


def beside(spec: Path, name: str) -> Path:
    """A spec may come from someone else, so it reaches no file outside its own folder."""
    path = spec.parent / name
    if not path.resolve().is_relative_to(spec.parent.resolve()):
        raise InputError(f"{spec}: `{name}` is outside the spec's folder. Move it there.")
    return path


def read_answer(text: str, name: str) -> dict[str, Any]:
    """A JSON object, with each number read exactly from its digits."""

    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if repeated := [key for key, count in Counter(k for k, _ in pairs).items() if count > 1]:
            raise ValueError(f"`{repeated[0]}` is given twice")
        return dict(pairs)

    try:
        answer = json.loads(text, parse_float=exact, parse_int=exact, object_pairs_hook=table)
        if _depth(answer) > MAX_NESTING:
            raise TooLargeError(f"it nests deeper than {MAX_NESTING}")
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise InputError(f"{name} can't be read as JSON: {error}. Mend it.") from error
    if not isinstance(answer, dict):
        raise InputError(f'{name} must be a JSON object, such as {{"speed": 1.5}}.')
    return answer


def _depth(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, inner), default=0)
