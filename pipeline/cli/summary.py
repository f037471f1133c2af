"""What a run prints at its end: the result, and the next useful command."""

import json
import shlex
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from rich.console import Console
from rich.text import Text

from pipeline.cli.styles import badge, plain
from pipeline.markdown import without_controls
from pipeline.models.manual import pending_json
from pipeline.proof.labels import Label
from pipeline.solve.session import Outcome
from pipeline.views.result import Result
from pipeline.views.wording import still_to_trust

CLAIM_WIDTH = 76


def show(outcome: Outcome, as_json: bool) -> None:
    result = outcome.result
    if as_json:
        pending = pending_json(outcome.pending)
        extra = {"pending": pending} if pending else {}
        print(json.dumps(result.model_dump(mode="json") | extra, indent=2))
    # With --json, stdout holds nothing else.
    console = Console(file=sys.stderr if as_json else sys.stdout, soft_wrap=True, highlight=False)
    if outcome.pending:
        lines = _waiting(outcome)
    elif result.awaiting_approval:
        lines = chain(proposal(outcome), _how_to_approve(outcome))
    elif as_json:
        lines = map(plain, result.notices)
    else:
        lines = _summary(outcome)
    for line in lines:
        console.print(line)


def exit_code(outcome: Outcome, required: str) -> int:
    """0 at the `required` label or a stronger one, 4 while a person is awaited, and else 1."""
    if outcome.pending or outcome.result.awaiting_approval:
        return 4
    if outcome.command == "explore":
        return 0 if outcome.result.finished else 1
    return 0 if outcome.result.label.meets(Label(required)) else 1


def pending_text(pending: Iterable[tuple[Path, Path]]) -> str:
    pairs = pending_json(pending)
    return "\n\n".join(f"  prompt: {each['prompt']}\n  reply:  {each['reply']}" for each in pairs)


def _waiting(outcome: Outcome) -> Iterator[Text]:
    yield plain(
        "Give each prompt to a model, in a new chat, and paste its reply into the file named."
    )
    yield Text(f"\n{pending_text(outcome.pending)}")
    yield Text(f"\nThen: prove resume {shlex.quote(str(outcome.folder))}")


def proposal(outcome: Outcome) -> Iterator[Text]:
    """The root that awaits approval, with all that helps to judge it."""
    proposed = outcome.result.awaiting_approval
    if proposed and proposed.failure:
        yield plain(f"The problem has no Lean statement: {proposed.failure}")
        yield plain("Give one, or approve going on without. Then the run can't be verified.")
    elif proposed:
        yield Text(
            "Does this say what the problem says? It is the one thing you will have to trust."
        )
        for lean in (*proposed.definitions, proposed.printed):
            yield Text(f"\n{without_controls(lean)}", "bold")
        yield Text.assemble(
            "\n", plain(f"Read back from the Lean alone: {proposed.back_translation}")
        )
        yield from [plain(f"Key: {proposed.key}")] if proposed.key else []
        yield from (plain(f"Doubt: {doubt}") for doubt in proposed.doubts)


def _how_to_approve(outcome: Outcome) -> Iterator[Text]:
    run = shlex.quote(str(outcome.folder))
    yield Text(f"\n  prove approve {run}\n  prove edit {run} --step root --statement FILE")
    yield Text(f"\nThen: prove resume {run}")


def _summary(outcome: Outcome) -> Iterator[Text]:
    result = outcome.result
    yield from _exploration(result) if outcome.command == "explore" else _proof(result)
    yield from map(plain, filter(None, (result.reason, *result.notices)))
    usage = result.usage
    tokens = f"{'about ' if usage.estimated else ''}{usage.input_tokens + usage.output_tokens:,}"
    cost = f", cost {usage.cost:.4g}" if usage.cost else ""
    if usage.calls:
        roles = ", ".join(f"{role} {spent.calls}" for role, spent in usage.roles.items())
        yield plain(f"{usage.calls} model calls ({roles}), {tokens} tokens{cost}.")
    yield Text(f"Written: {outcome.folder / 'report.html'}")
    if command := _next_command(outcome):
        yield Text(f"Next: {command}")


def _proof(result: Result) -> Iterator[Text]:
    for step in result.steps:
        yield Text.assemble(
            f"  {step.id:<4}", badge(step.label, 14), plain(step.claim, CLAIM_WIDTH)
        )
    yield Text.assemble(
        "\n" if result.steps else "", badge(result.label), " ", plain(result.verdict)
    )
    if result.answer:
        yield plain(f"Answer: {result.answer}")
    for step in (*result.steps, result.root):
        if step.id == result.first_failure:
            lines = f" (line {step.lines[0]})" if step.lines else ""
            lead = f"The first step that fails is {step.id}{lines}. " if result.steps else ""
            yield plain(lead + step.reason, 600)
        elif step.gap_filled:
            yield plain(f"{step.id} has a gap, which Lean filled.")
    yield from (plain(r.reason) for r in result.refutations if r.step != result.first_failure)
    if result.root.statement and result.root.back_translation:
        yield plain(f"In Lean: {result.root.printed}")
    yield from (plain(f"Warning: {warning}") for warning in result.root.warnings)
    yield from (plain(still_to_trust(item)) for item in result.trusted)


def _exploration(result: Result) -> Iterator[Text]:
    for row in result.observations:
        case, note = ", ".join(map(str, row.case)), " (withdrawn)" if row.withdrawn else ""
        yield plain(f"{row.experiment}({case}) = {row.value}{note}", 200)
    for conjecture in result.conjectures:
        line = f"{conjecture.id} is {conjecture.status}: {conjecture.claim}"
        if miss := conjecture.counterexample:
            case = ", ".join(map(str, miss.case))
            line += f" At {case} it gave {miss.predicted}, not {miss.observed}."
        yield plain(line, 400)
    yield plain("A certified conjecture is evidence, not a proof.")


def _next_command(outcome: Outcome) -> str | None:
    result, run = outcome.result, shlex.quote(str(outcome.folder))
    if not result.finished:
        return f"prove resume {run}"
    if outcome.command == "explore":
        return f"prove {shlex.quote(str(outcome.folder / 'problem.md'))} --formal"
    if result.label in (Label.VERIFIED, Label.REFUTED):
        return f"prove audit {run}"
    for step in (*result.steps, result.root):
        if step.statement and not step.proved_by and step.label is not Label.REFUTED:
            return f"prove check {run} --step {step.id}"
    return None
