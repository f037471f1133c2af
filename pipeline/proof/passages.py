"""Cuts a written proof into numbered passages, so that a step can quote by number."""

import re
from dataclasses import dataclass

# A sentence ends at a full stop outside mathematics, before the start of the next.
_TOKEN = re.compile(r"\$\$.*?\$\$|\$[^$]*\$|\\\(.*?\\\)|(?P<end>[.?!] +(?=[A-Z$\\(*])|[。；])")


@dataclass(frozen=True)
class Passage:
    number: int
    line: int
    text: str


def passages(text: str) -> list[Passage]:
    """Every line that is not blank, cut at the ends of its sentences."""
    found: list[Passage] = []
    for line_number, line in enumerate(text.split("\n"), 1):
        cuts = [match.end() for match in _TOKEN.finditer(line) if match["end"]]
        for start, end in zip([0, *cuts], [*cuts, len(line)], strict=True):
            if sentence := line[start:end].strip():
                found.append(Passage(len(found) + 1, line_number, sentence))
    return found
