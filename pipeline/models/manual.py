"""The back end `manual`: a person carries each prompt to a model, and its reply back."""

import logging
from collections.abc import Iterable
from pathlib import Path

from pipeline.errors import InputError
from pipeline.models.backend import Completion, Pause, Request
from pipeline.runs.folder import write_file
from pipeline.textfiles import read_text

FOLDER = "manual"

log = logging.getLogger(__name__)


class Waiting(Pause):
    """A prompt has been written, and its reply file has no reply that can be used."""


def pending_json(pending: Iterable[tuple[Path, Path]]) -> list[dict[str, str]]:
    """The prompts that await replies, as JSON gives them."""
    return [{"prompt": str(prompt), "reply": str(reply)} for prompt, reply in sorted(set(pending))]


class Manual:
    name = "manual"

    def __init__(self) -> None:
        self.run = Path()
        """The run's folder, which is made only once every back end is known to work."""
        self.pending: list[tuple[Path, Path]] = []
        """Each prompt file that awaits a reply, with the file that the reply goes in."""

    def complete(self, request: Request) -> Completion:
        key = request.key
        sample = f"sample{key.sample}" if key.sample else ""
        attempt = ".".join(map(str, key.attempt))
        parts = [sample, f"plan{key.plan}", key.step, key.purpose, attempt, request.subject[:6]]
        stem = f"{FOLDER}/{'-'.join(filter(None, parts))}"
        reply = self.run / f"{stem}.reply.md"
        if reply.is_symlink() or reply.parent.is_symlink():
            raise InputError(f"{reply} is a link. Replace it with a plain file.")
        if reply.exists() and (text := read_text(reply)).strip():
            try:
                request.vet(text)
            except ValueError as error:
                log.warning("the reply in %s was refused: %s. Mend it there.", reply, error)
            else:
                return Completion(text)
        prompt = write_file(self.run, f"{stem}.prompt.md", request.prompt + "\n")
        if not reply.exists():
            write_file(self.run, f"{stem}.reply.md", "")
        self.pending.append((prompt, reply))
        raise Waiting
