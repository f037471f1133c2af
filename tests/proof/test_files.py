"""Files as people really save them."""

import pytest

from pipeline.errors import InputError
from pipeline.proof.problem import body
from pipeline.textfiles import decode
from tests.command import prove


@pytest.mark.parametrize(
    "text", ["n³ + 1 = n² + 5", "é", "x²+y²", "déjà", "“½” – ×", "x / √x = √x", "div_le_one₀"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_text_is_read_as_it_was_typed(text, encoding, caplog):
    data = text.encode(encoding, errors="ignore")
    assert decode(data, "p.txt") == data.decode(encoding)
    assert ("read as Windows-1252" in caplog.text) == (encoding == "cp1252" and not data.isascii())


def test_another_encoding_can_be_named(tmp_path):
    (tmp_path / "p.txt").write_bytes("Найдите n.".encode("cp1251"))
    done = prove("p.txt", "--model", "manual", "--out", "run", "--encoding", "cp1251", cwd=tmp_path)
    assert (tmp_path / "run/problem.md").read_text() == "Найдите n.\n"
    assert "read as Windows-1251" in done.stderr
    assert "no encoding `gkb`" in prove("p.txt", "--encoding", "gkb", cwd=tmp_path).stderr


def test_front_matter_loses_only_what_is_about_the_file():
    text = "---\ntitle: Odd\nanswer:\n  - 8\ngiven: n is odd\n---\nShow it."
    assert body(text, "p.md") == "\n\n\n\ngiven: n is odd\n\nShow it."


DOCUMENT = r"""\documentclass[12pt]{article}
\usepackage{amsmath,mine}
\newcommand{\T}[1]{%
  \frac{#1}{2}% half
}
\let\phi\varphi
\begin{document}\maketitle
50\% of \T{n} % a comment
\input{parts/one}
\end{document}
Not this."""


def test_document_keeps_its_macros_and_reads_what_it_includes(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/one.tex").write_text("Included. % hidden")
    (tmp_path / "mine.sty").write_text(r"\def\K{2025}")
    text = body(DOCUMENT, str(tmp_path / "p.tex"))
    assert " ".join(text.split()) == (
        r"\def\K{2025} \newcommand{\T}[1]{ \frac{#1}{2} } \let\phi\varphi 50\% of \T{n} Included."
    )
    assert "50" in text.split("\n")[7]


@pytest.mark.parametrize("included", ["missing", "../secret", "p"])
def test_file_that_cannot_be_included_is_named(tmp_path, included):
    (tmp_path / "secret.tex").write_text("No.")
    (file := tmp_path / "own/p.tex").parent.mkdir()
    file.write_text(rf"\input{{{included}}}")
    with pytest.raises(InputError, match=f"includes `{included}`"):
        body(file.read_text(), str(file))


@pytest.mark.parametrize("figure", [r"\includegraphics[width=3cm]{a.png}", "![x](a.png)"])
def test_figure_that_no_model_will_see_is_mentioned(figure, caplog):
    body(f"See {figure}.", "p.md")
    assert "'a.png', that no model will see" in caplog.text
