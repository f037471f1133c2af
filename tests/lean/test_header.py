import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.lean.header import components, split_header


@pytest.mark.parametrize(
    ("text", "imports"),
    [
        ("import A.B import C\nimport A.B\ndef x := 1", ("A.B", "C")),
        ("/- import No /- nested -/ -/\n-- import Nor\nimport A", ("A",)),
        ("module\npublic meta import A\nimport all «B c».D", ("A", "«B c».D")),
        ("def x := 1\nimport A", ()),
        ("/- never closed\nimport A", ()),
        ("important", ()),
    ],
)
def test_only_leading_imports_are_found(text, imports):
    assert split_header(text).imports == imports


def test_a_quoted_component_keeps_its_dot():
    assert components("A.«b.c».D") == ["A", "b.c", "D"]


@settings(derandomize=True, max_examples=200, database=None)
@given(st.lists(st.sampled_from(["import", " ", "\n", "A", ".", "/-", "-/", "--", "module"])))
def test_positions_are_kept(pieces):
    text = "".join(pieces)
    body = split_header(text).body
    assert len(body) == len(text)
    assert all(
        new == old or (new == " " and old != "\n") for new, old in zip(body, text, strict=True)
    )
