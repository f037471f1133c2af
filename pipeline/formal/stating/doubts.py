"""Has the engine clear the doubts that come with a side condition, such as a nonzero divisor."""

from collections.abc import Callable, Sequence

from pipeline.lean.check.obligation import Lint, Obligation, Status, Verdict

SECONDS_A_CONDITION = 2
CONDITIONS_TRIED = 4
VACUITY_SECONDS = 3


def uncleared(
    lints: Sequence[Lint], about: Obligation, attempt: Callable[[Obligation, float], Verdict]
) -> list[str]:
    """The messages of `lints`, less those whose side condition `attempt` proves."""

    def holds(condition: str) -> bool:
        obligation = Obligation(
            statement=condition, context=about.context, definitions=about.definitions
        )
        return attempt(obligation, SECONDS_A_CONDITION).status is Status.PROVED

    conditions = [lint.condition for lint in lints if lint.condition][:CONDITIONS_TRIED]
    cleared = set(filter(holds, conditions))
    return [lint.message for lint in lints if lint.condition not in cleared]
