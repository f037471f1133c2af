"""`prove doctor --model`: one small call, made as a run would make it."""

from pipeline.errors import InputError, UnavailableError
from pipeline.models.backend import Message, Request
from pipeline.models.config import ModelChoice, load_config
from pipeline.models.manual import Manual
from pipeline.models.parsing import ReplyError, parse_reply
from pipeline.models.prompts import render
from pipeline.proof.data import Data
from pipeline.runs.events import CallKey
from pipeline.runs.settings import STANDING_ROLES, Role
from pipeline.solve import model_choice


class _Sum(Data):
    total: int


def try_model(model: str) -> str:
    """What the call showed. It has the settings of the role that prove.toml gives `model` to."""
    if model.partition(":")[0] in ("manual", "none", "replay"):
        raise InputError(f"`{model}` is no model to call. Give a name, or cmd:COMMAND.")
    config = load_config()
    role = next((r for r, own in config.roles.items() if own.model == model), Role.REASONER)
    flags = dict.fromkeys((*STANDING_ROLES, role), ModelChoice(model=model))
    setup = model_choice.Setup(config, flags)
    chosen = model_choice.choose(setup)[role]
    panel = model_choice.seat(dict.fromkeys((Role.FORMALISER, role), chosen), setup, Manual())
    key = CallKey(sample=0, plan=0, step="", role=role, purpose="trial", attempt=())
    messages = (Message("system", render("parts/manners")), Message("user", render("trial")))
    request = Request(key, "", messages, _Sum.model_json_schema(), panel.seats[role].timeout)
    replied = panel.call(request, lambda: None)
    if replied is None or replied.fault:
        fault = replied.fault if replied else "absent"
        raise UnavailableError(f"its reply was {fault}. Raise `timeout` or `max_output_tokens`.")
    try:
        parse_reply(replied.text, _Sum)
    except ReplyError as error:
        raise UnavailableError(
            f"its reply can't be used, since {error}: {replied.text[:200]!r}"
        ) from error
    usage = replied.usage
    cost = "no price in prove.toml" if usage.cost is None else f"cost {usage.cost:.3g}"
    tokens = f"{'about ' * usage.estimated}{usage.input_tokens} + {usage.output_tokens} tokens"
    return (
        f"replied in {usage.seconds:.1f} s; {tokens}, effort {replied.effort or 'not set'}, {cost}"
    )
