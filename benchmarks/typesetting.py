"""How many problems of a set keep raw LaTeX: python -m benchmarks.typesetting SET [-v]."""

import html
import re
import sys
from pathlib import Path

from pipeline.evaluate.sets import load_set
from pipeline.views.tex import as_tex
from pipeline.views.typeset import typeset


def raw_in_report(text: str) -> list[str]:
    return re.findall(r"\\[A-Za-z]+|\$", html.unescape(re.sub("<[^>]*>", " ", typeset(text))))


def raw_in_blueprint(text: str) -> list[str]:
    return re.findall(r"\\textbackslash\S*|\\\$", as_tex(text))


def main(path: Path, verbose: bool) -> None:
    items = load_set(path)
    for view, raw in (("report", raw_in_report), ("blueprint", raw_in_blueprint)):
        faulty = {item.id: found for item in items if (found := raw(item.problem.text))}
        print(f"{view}: {len(faulty)} of {len(items)} have raw LaTeX")
        for name, found in faulty.items() if verbose else ():
            print(f"  {name}: {' '.join(dict.fromkeys(found))[:200]}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "-v" in sys.argv)
