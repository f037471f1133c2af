"""What a batch came to: its statuses, the engine's share, and pass@k over its problems."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pipeline.lean.check.obligation import Status

SKIPPED = "skipped"
"""The status of a sample that was not checked, since an earlier one solved its problem."""


@dataclass(slots=True)
class _Samples:
    checked: int = 0
    proved: int = 0
    skipped: int = 0


def pass_at(k: int, samples: int, proved: int) -> float:
    """The chance that `k` of the samples, drawn without replacement, hold a proof."""
    return 1 - math.comb(samples - proved, k) / math.comb(samples, k)


class Summary:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter()
        self._by_engine = 0
        self._problems: defaultdict[str, _Samples] = defaultdict(_Samples)

    def add(self, row: Mapping[str, Any]) -> None:
        """Only a proof that was sent is a sample: the engine's would flatter a prover."""
        status, problem = row["status"], row.get("problem")
        self.statuses[status] += 1
        self._by_engine += status == Status.PROVED and bool(row.get("technique"))
        if problem:
            samples = self._problems[problem]
            samples.skipped += status == SKIPPED
            samples.checked += status != SKIPPED
            samples.proved += status == Status.PROVED

    @property
    def solved(self) -> set[str]:
        return {problem for problem, samples in self._problems.items() if samples.proved}

    @property
    def all_accepted(self) -> bool:
        return set(self.statuses) <= {Status.PROVED, SKIPPED}

    def lines(self) -> Iterator[str]:
        engine = (
            {Status.PROVED.value: f" ({self._by_engine} by the engine)"} if self._by_engine else {}
        )
        counts = self.statuses.most_common()
        yield ", ".join(f"{n} {status}{engine.get(status, '')}" for status, n in counts)
        problems = list(self._problems.values())
        sizes = [each.checked + each.skipped for each in problems]
        if max(sizes, default=0) < 2:
            return
        solved = f"{len(self.solved)} of {len(problems)} problems solved"
        # An estimate needs samples that were checked whatever came before them.
        if any(each.skipped for each in problems):
            yield solved
            return
        fewest = min(sizes)
        ks = sorted({*(2**n for n in range(fewest.bit_length())), fewest})
        chances = (
            sum(pass_at(k, p.checked, p.proved) for p in problems) / len(problems) for k in ks
        )
        rates = (f"pass@{k} {chance:.1%}" for k, chance in zip(ks, chances, strict=True))
        yield f"{solved}: {', '.join(rates)}"
