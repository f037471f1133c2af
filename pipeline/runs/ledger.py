"""One sample's view of the journal."""

from dataclasses import dataclass
from typing import TypedDict

from pipeline.proof.dag import Dag, Node
from pipeline.proof.problem import Problem
from pipeline.runs.events import Event, SampleEvent
from pipeline.runs.journal import Journal
from pipeline.runs.settings import Settings
from pipeline.runs.state import Sample


class Place(TypedDict):
    plan: int
    step: str
    revision: int


@dataclass(frozen=True)
class Ledger:
    journal: Journal
    index: int

    @property
    def sample(self) -> Sample:
        return self.journal.state.samples[self.index]

    @property
    def dag(self) -> Dag:
        return self.sample.dag

    @property
    def problem(self) -> Problem:
        return self.journal.state.start.problem

    @property
    def settings(self) -> Settings:
        return self.journal.state.settings

    def at(self, node: Node) -> Place:
        """The fields that tie a result to this revision of `node`."""
        return Place(plan=self.sample.number, step=node.id, revision=node.revision)

    def record(self, event: Event) -> None:
        if isinstance(event, SampleEvent):
            event = event.model_copy(update={"sample": self.index})
        self.journal.record(event)
