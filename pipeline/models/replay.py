"""The back end `replay:PATH`: the model replies of an earlier run."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from pipeline.errors import InputError
from pipeline.models.backend import Backend, Completion, Request
from pipeline.runs import events
from pipeline.runs.journal import read_events
from pipeline.runs.settings import Role, Settings


class Replay:
    name = "replay"

    def __init__(self, path: Path, otherwise: Backend | None = None) -> None:
        """`otherwise` is asked whatever the recording has no reply to."""
        self._path = path
        self._otherwise = otherwise
        self.events = read_events(path)
        if not isinstance(self.events[0], events.Started):
            raise self._mismatch("problem")
        self.started = self.events[0]
        self._replies: dict[events.CallKey, list[events.Replied]] = defaultdict(list)
        self.models: Mapping[Role, str] = {}
        self._settings = self.started.settings
        for event in self.events:
            if isinstance(event, events.Replied):
                self._replies[event.key].append(event)
            elif isinstance(event, events.Configured):
                self.models, self._settings = event.models, event.settings

    @property
    def is_alone(self) -> bool:
        """Whether the run must take the recording's path, having nobody else to ask."""
        return self._otherwise is None

    @property
    def keeps_format_1(self) -> bool:
        return self.is_alone and self.started.is_format_1

    def adopted(self, settings: Settings) -> Settings:
        """`settings`, with the recording's own wherever the user has left the default."""
        if self.keeps_format_1:
            return settings
        recorded = self._settings.model_dump(exclude_defaults=True, exclude={"formal", "confirm"})
        return Settings.model_validate(recorded | settings.model_dump(exclude_defaults=True))

    def require_same_input(self, start: events.Started) -> None:
        if self.started.problem.text != start.problem.text:
            raise self._mismatch("problem")
        if self.started.solution != start.solution:
            raise self._mismatch("solution")

    def complete(self, request: Request) -> Completion:
        key = request.key
        recorded = self._replies.get(key, [])
        # A call that timed out may have been made again.
        for reply in reversed(recorded):
            if reply.subject == request.subject:
                author = reply.replayed_from or reply.model
                return Completion(reply.text, reply.fault, reply.usage, author)
        if self._otherwise:
            return replace(self._otherwise.complete(request), model=self._otherwise.name)
        call = f"step {key.step}, {key.purpose}" if key.step else key.purpose
        if recorded:
            raise self._mismatch(f"claim, statement or proof ({call})")
        if self.keeps_format_1 or request.raced or self.models.get(key.role) == "none":
            return Completion(fault="absent")
        raise InputError(
            f"{self._path} has no reply to a call that this run makes ({call}). "
            "To ask for what it lacks, add --otherwise manual, or name another model there."
        )

    def _mismatch(self, what: str) -> InputError:
        return InputError(
            f"the replies in {self._path} were given for a different {what}, so they can't be "
            "replayed here. Restore the original, or run with a live model or --model manual."
        )
