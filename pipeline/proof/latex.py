"""A LaTeX document as a model should see it. What is left out leaves its lines blank."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pylatexenc import latexwalker, macrospec

from pipeline.errors import InputError
from pipeline.textfiles import read_text

# What says nothing of the mathematics, with its arguments. The author's own macros all stay.
_LAYOUT = {
    **dict.fromkeys(("documentclass", "usepackage", "title", "author"), "[{"),
    **dict.fromkeys(("date", "geometry", "pagestyle", "thispagestyle", "theoremstyle"), "{"),
    "newtheorem": "*{[{[",
    "setlength": "{{",
    "maketitle": "",
}
_INCLUDING = ("input", "include", "subfile")
_MOST_FILES = 100


def document(source: str, name: str, folder: Path | None) -> str:
    """With no comment and no layout, and with each file that it includes from `folder`."""
    return _Reader(name, folder).read(source)


class _Reader:
    def __init__(self, name: str, folder: Path | None) -> None:
        self._name, self._folder, self._files = name, folder, 0

    def read(self, source: str) -> str:
        try:
            nodes = latexwalker.LatexWalker(source, _context()).get_latex_nodes()[0]
        except (latexwalker.LatexWalkerError, RecursionError) as error:
            raise InputError(f"{self._name} can't be read as LaTeX. Check its braces.") from error
        parts, done = [], 0
        for start, stop, text in self._edits(nodes, source):
            parts += [source[done:start], text, "\n" * source.count("\n", start, stop)]
            done = stop
        return "".join([*parts, source[done:]])

    def _edits(self, nodes: list[Any], source: str) -> Iterator[tuple[int, int, str]]:
        for node in filter(None, nodes):
            start, stop, macro = node.pos, node.pos + node.len, getattr(node, "macroname", "")
            if isinstance(node, latexwalker.LatexCommentNode):
                yield start, stop, ""
            elif getattr(node, "environmentname", "") == "document" and node.nodelist:
                last = node.nodelist[-1]
                yield start, node.nodelist[0].pos, ""
                yield from self._edits(node.nodelist, source)
                yield last.pos + last.len, len(source), ""
                return
            elif macro in _INCLUDING:
                yield start, stop, self._included(_last_argument(node), ".tex", needed=True)
            elif macro == "usepackage":
                own = (self._included(each, ".sty") for each in _last_argument(node).split(","))
                yield start, stop, "".join(own)
            elif macro in _LAYOUT or getattr(node, "environmentname", "") == "comment":
                yield start, stop, ""
            else:
                arguments = getattr(getattr(node, "nodeargd", None), "argnlist", None) or []
                yield from self._edits([*arguments, *getattr(node, "nodelist", ())], source)

    def _included(self, name: str, suffix: str, needed: bool = False) -> str:
        """Only a file under the document's own folder is read, since its text goes to a model."""
        folder = self._folder and self._folder.resolve()
        for path in (folder / (name.strip() + end) for end in (suffix, "") if folder):
            if path.is_file() and path.resolve().is_relative_to(folder or path):
                self._files += 1
                if self._files > _MOST_FILES:
                    raise InputError(f"{self._name} includes `{name}` over and over. Mend that.")
                return self.read(read_text(path))
        if needed:
            raise InputError(
                f"{self._name} includes `{name}`, which is not in its folder. Put the file there, "
                "or paste its text in."
            )
        return ""


def _last_argument(node: Any) -> str:
    last = node.nodeargd and node.nodeargd.argnlist[-1]
    return str(last.latex_verbatim()).strip("{}") if last else ""


@cache
def _context() -> Any:
    context = latexwalker.get_default_latex_context_db()
    arguments = _LAYOUT | dict.fromkeys(_INCLUDING, "{")
    macros = [macrospec.MacroSpec(name, form) for name, form in arguments.items()]
    context.add_context_category("prove", macros=macros, prepend=True)
    return context
