"""All that a program can depend on: Python names, flags and JSON fields.

`python -m tests.released.surface` prints it, to be kept when a release is made.
"""

import dataclasses
import enum
import inspect
import json
from importlib import import_module

from pydantic import BaseModel
from typer.main import get_command

PUBLIC = {
    "pipeline": None,
    "pipeline.api": None,
    "pipeline.engine": None,
    "pipeline.lean.checker": ["Checker"],
    "pipeline.models.backend": ["Backend", "Completion", "Message", "Pause", "Request"],
}


def parameters(function):
    """Each is `name`, then `=` if it is optional. Those that go by position begin with that."""
    found = []
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        prefix = f"{place}:" if each.kind is each.POSITIONAL_OR_KEYWORD else ""
        optional = each.default is not each.empty or each.kind is each.VAR_KEYWORD
        found.append(f"{prefix}{each.name}{'=' * optional}")
    return found


def members(name, value):
    if inspect.isfunction(value):
        return {name: parameters(value)}
    if issubclass(value, enum.Enum):
        return {name: [f"{each.name}:{each.value}=" for each in value]}
    if issubclass(value, BaseModel):
        return {name: [f"{field}=" for field in value.model_fields]}
    found = {name: parameters(value) if dataclasses.is_dataclass(value) else []}
    for own, method in vars(value).items():
        if inspect.isfunction(method) and (own == "__init__" or not own.startswith("_")):
            found[f"{name}.{own}"] = parameters(method)
    return found


def surface():
    found = {}
    for home, names in PUBLIC.items():
        module = import_module(home)
        for name in names or module.__all__:
            found |= members(f"{home}.{name}", getattr(module, name))
    for name, command in get_command(import_module("pipeline.cli.app").app).commands.items():
        flags = (flag for each in command.params for flag in (*each.opts, *each.secondary_opts))
        found[f"prove {name}"] = [f"{flag}=" for flag in flags if flag.startswith("-")]
    schema = import_module("pipeline.views.result").Result.model_json_schema()
    for name, part in {"Result": schema, **schema["$defs"]}.items():
        found[f"result.json {name}"] = [f"{field}=" for field in part.get("properties", ())]
    return found


if __name__ == "__main__":
    rows = (f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in surface().items())
    print("{\n" + ",\n".join(rows) + "\n}")
