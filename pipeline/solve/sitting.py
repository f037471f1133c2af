"""Models and Lean at work with a journal, outside any search: on a file's holes, or in an arena."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from pipeline.formal.journalled import JournalledLean
from pipeline.lean.check.checker import Checker
from pipeline.models.asker import Asker
from pipeline.models.panel import Panel
from pipeline.runs import events
from pipeline.runs.folder import JOURNAL
from pipeline.runs.journal import Journal
from pipeline.runs.ledger import Ledger


@contextlib.contextmanager
def sitting(
    folder: Path, start: events.Started, panel: Panel, checker: Checker
) -> Iterator[tuple[Asker, JournalledLean]]:
    """Goes on from the journal in `folder`, if it has one."""
    with Journal(folder, None if (folder / JOURNAL).exists() else start) as journal:
        models = {role: seat.backend.name for role, seat in panel.seats.items()}
        journal.record(events.Configured(settings=start.settings, models=models))
        lean = JournalledLean(journal, checker)
        lean.pin()
        try:
            yield Asker(Ledger(journal, 0), panel), lean
        finally:
            panel.wind_down()
