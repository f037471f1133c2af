"""The imports that an obligation is read under: the packs that it needs, less what it clashes with.

Words and messages choose what to try here. Each answer is still Lean's, under the imports it names.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline.lean.check.obligation import Status
from pipeline.lean.install.environment import Environment, Imports

if TYPE_CHECKING:
    from pipeline.lean.check.checker import Answer

Modules = tuple[str, ...]


def best_reading(
    environment: Environment,
    own: Imports,
    request: Mapping[str, object],
    ask: Callable[[Modules], "Answer"],
) -> "Answer":
    """Lean's answer to `request`, whose context imports `own`."""
    given = environment.around(own.modules)
    answer = environment.with_packs(
        given,
        "\n".join(_texts(request)),
        ask,
        errors=lambda found: found.messages if found.refusal else (),
    )
    if _library_may_be_at_fault(answer) and not (environment.project and own.modules):
        for left_out, fewer in _smaller(environment, answer, given, request):
            if (alone := ask(fewer)).refusal is not Status.ILL_FORMED:
                notice = f"note: the context clashes with {left_out}, so it was read without that."
                return replace(alone, messages=(*alone.messages, notice))
    return replace(answer, messages=(*own.notices, *answer.messages))


def _texts(value: object) -> list[str]:
    if isinstance(value, Mapping):
        value = [inner for key, inner in value.items() if key != "op"]
    if isinstance(value, list | tuple):
        return [text for inner in value for text in _texts(inner)]
    return [value] if isinstance(value, str) else []


def _smaller(
    environment: Environment, answer: "Answer", given: Modules, request: Mapping[str, object]
) -> list[tuple[str, Modules]]:
    """Without the packs that nobody asked for by name, and then without the library."""
    options = []
    # A name that a pack makes ambiguous stays so: without the pack it would get a second meaning.
    redeclares = any("already" in text for text in answer.messages)
    if redeclares and (packs := [module for module in answer.imports if module not in given]):
        options.append((", ".join(packs), given))
    library = environment.library_in(given)
    if library and str(request["context"]).strip():
        options.append((library, environment.without_library(given)))
    return options


def _library_may_be_at_fault(answer: "Answer") -> bool:
    """A library's names, and its notation, can get in the way of a context written without it."""
    in_context = any(text.startswith("context:") for text in answer.messages)
    return answer.refusal is Status.ILL_FORMED and (in_context or clashes(answer))


def clashes(answer: "Answer") -> bool:
    """Whether a name seems to be taken. This chooses a second try, never a verdict."""
    return any(sign in text for text in answer.messages for sign in ("already", "mbiguous"))
