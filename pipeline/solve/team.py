"""What the roles of one sample work with."""

from dataclasses import dataclass

from pipeline.explore.lab import Lab
from pipeline.formal.proving.prover import Prover
from pipeline.models.asker import Asker
from pipeline.runs.ledger import Ledger


@dataclass(frozen=True)
class Team:
    asker: Asker
    prover: Prover | None
    """Absent without --formal."""
    lab: Lab | None
    """Absent when code is off."""

    @property
    def ledger(self) -> Ledger:
        return self.asker.ledger

    @property
    def reasoners_lab(self) -> Lab | None:
        """The Meta-Strategist may take code away from the Reasoner, but not from the Verifier."""
        return None if self.ledger.sample.without_code else self.lab
