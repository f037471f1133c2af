"""The back end `replay:PATH`: the model replies of an earlier run."""

from collections import defaultdict
from pathlib import Path

from pipeline.errors import InputError
from pipeline.models.backend import Completion, Request
from pipeline.runs import events
from pipeline.runs.journal import read_events


class Replay:
    name = "replay"

    def __init__(self, path: Path) -> None:
        self._path = path
        self.events = read_events(path)
        self._replies: dict[events.CallKey, list[events.Replied]] = defaultdict(list)
        for event in self.events:
            if isinstance(event, events.Replied):
                self._replies[event.key].append(event)

    def require_same_input(self, start: events.Started) -> None:
        recorded = self.events[0]
        if not isinstance(recorded, events.Started) or recorded.problem.text != start.problem.text:
            raise self._mismatch("problem")
        if recorded.solution != start.solution:
            raise self._mismatch("solution")

    def complete(self, request: Request) -> Completion:
        recorded = self._replies.get(request.key)
        if not recorded:
            return Completion(fault="absent")
        for reply in recorded:
            if reply.subject == request.subject:
                author = reply.replayed_from or reply.model
                return Completion(reply.text, reply.fault, reply.usage, author)
        place = f"step {request.key.step}, " if request.key.step else ""
        raise self._mismatch(f"claim, statement or proof ({place}{request.key.purpose})")

    def _mismatch(self, what: str) -> InputError:
        return InputError(
            f"the replies in {self._path} were given for a different {what}, so they can't be "
            "replayed here. Restore the original, or run with a live model or --model manual."
        )
