"""A problem as people really save it reads like a clean one."""

import pytest

from pipeline.errors import InputError
from pipeline.proof.passages import passages
from pipeline.proof.problem import parse_problem
from pipeline.textfiles import read_text

PROSE = (
    "Déterminez tous les entiers n tels que n² – 1 soit premier, et justifiez la réponse à l’écrit."
)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((PROSE, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        ("Show that 3 × 4 ÷ 2 = 6 and that 90° is a right angle.", "cp1252"),
        ("Prove “n² >= n”.", "cp1252"),
        ("求所有正整数 n，使得 n 的平方加一是一个素数，并且证明你的结论。", "gbk"),
        ("nが偶数であることを示せ。", "cp932"),
    ],
)
def test_encodings_and_windows_line_ends_read_alike(tmp_path, text, encoding):
    (file := tmp_path / "a problème.txt").write_bytes(f"{text}\r\n".encode(encoding))
    assert parse_problem(read_text(file), "p").text == text


@pytest.mark.parametrize(
    "wrapped",
    [
        "---\ntitle: One\nanswer: 7\n---\n\nFind n.\n",
        "*** Problem Statement ***\n\nFind n.  \n\n\n",
        "\\documentclass{article}\n\\begin{document}\n% why\nFind n.\n\\end{document}",
        "\nFind\u00a0n.",
    ],
)
def test_wrappers_are_taken_off(wrapped):
    assert parse_problem(wrapped, "p").text == "Find n."


def test_latex_macros_stay_with_the_body():
    source = "\\documentclass{a}\n\\newcommand{\\N}{\\mathbb N}\n\\begin{document}5\\% of $\\N$"
    assert parse_problem(source, "p").text == "\\newcommand{\\N}{\\mathbb N}\n5\\% of $\\N$"


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\x00\x13", "not a text file"),
        (b"x" * 100_001, "limit"),
    ],
    ids=range(4),
)
def test_what_is_no_problem_is_refused_by_name(tmp_path, data, complaint):
    (file := tmp_path / "p.md").write_bytes(data)
    with pytest.raises(InputError, match=complaint):
        parse_problem(read_text(file), "p.md")


def test_passages_end_at_sentences_outside_mathematics():
    found = passages("Let $x = 1. 5 Y$ hold. Then 2.5 is fine.\n\nDone.")
    assert [(p.line, p.text) for p in found] == [
        (1, "Let $x = 1. 5 Y$ hold."),
        (1, "Then 2.5 is fine."),
        (3, "Done."),
    ]
