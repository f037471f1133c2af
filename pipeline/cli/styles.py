"""Labels and other people's text on a terminal."""

from rich.text import Text

from pipeline.markdown import one_line, without_controls
from pipeline.proof.labels import Label

_COLOURS = {
    Label.VERIFIED: "bold green",
    Label.CONDITIONAL: "cyan",
    Label.COMPUTED: "blue",
    Label.REVIEWED: "yellow",
    Label.OPEN: "dim",
    Label.REJECTED: "red",
    Label.REFUTED: "bold red",
}


def badge(label: Label, width: int = 0) -> Text:
    return Text(f"[{label}]".ljust(width), _COLOURS[label])


def plain(text: str, width: int | None = None) -> Text:
    """`text` on one line, with no markup read in it."""
    line = Text(without_controls(one_line(text)))
    if width:
        line.truncate(width, overflow="ellipsis")
    return line
