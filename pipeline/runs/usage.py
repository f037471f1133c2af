"""What a run has cost, in all and for each role."""

from collections.abc import Iterable, Sequence

from pipeline.proof.data import Data
from pipeline.runs.events import Replied
from pipeline.runs.settings import Role
from pipeline.runs.state import State


class Spending(Data):
    calls: int
    input_tokens: int
    output_tokens: int
    cached_tokens: int
    estimated: bool
    """Whether some tokens were estimated from the length of the text."""
    seconds: float
    cost: float | None
    """Unknown unless every model that was called has a price."""
    efforts: tuple[str, ...] = ()
    """The levels of reasoning effort that were used."""


class RunUsage(Spending):
    lean_seconds: float
    roles: dict[Role, Spending]


def total_cost(costs: Iterable[float | None]) -> float | None:
    """Unknown if any part is."""
    costs = list(costs)
    return None if None in costs else round(sum(filter(None, costs)), 6)


def usage_of(state: State) -> RunUsage:
    by_role = {role: [call for call in state.calls if call.key.role is role] for role in Role}
    return RunUsage(
        **_spending(state.calls).model_dump(),
        lean_seconds=round(state.lean_seconds, 2),
        roles={role: _spending(calls) for role, calls in by_role.items() if calls},
    )


def _spending(calls: Sequence[Replied]) -> Spending:
    usages = [call.usage for call in calls]
    return Spending(
        calls=len(usages),
        input_tokens=sum(usage.input_tokens for usage in usages),
        output_tokens=sum(usage.output_tokens for usage in usages),
        cached_tokens=sum(usage.cached_tokens for usage in usages),
        estimated=any(usage.estimated for usage in usages),
        efforts=tuple(sorted({call.effort for call in calls if call.effort})),
        seconds=round(sum(usage.seconds for usage in usages), 2),
        cost=total_cost(usage.cost for usage in usages),
    )
