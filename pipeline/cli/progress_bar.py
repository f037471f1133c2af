"""A count of work done, on stderr: a bar on a terminal, and plain lines elsewhere."""

import contextlib
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress_bar(
    title: str, total: int | None, quiet: bool = False
) -> Iterator[Callable[[], None]]:
    """Yields what to call as each piece of work ends."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, quiet=quiet, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    live = console.is_interactive
    with Progress(
        *columns, console=console, transient=True, disable=not live, redirect_stdout=False
    ) as bar:
        task = bar.add_task(title, total=total)

        def advance() -> None:
            bar.advance(task)
            if not live:
                console.print(f"{title}: {bar.tasks[0].completed:.0f} of {total}")

        yield advance
