"""What the judges of a statement are shown, and which of their replies count."""

import re

import pytest

from tests.scripted import comparing, stating


@pytest.mark.parametrize("statement", ["0.1 + 0.2 > 0.3", "∃ x : Float, x + 1 == x"])
def test_floating_point_is_refused_whatever_the_excuse(tmp_path, checker, statement):
    run = stating(tmp_path, checker, {"statement": statement, "intended": "They are decimals."})
    assert run.result.label == "reviewed"
    assert "Float" in run.result.root.reason


@pytest.mark.parametrize(
    ("statement", "shown"),
    [
        ("(Finset.univ : Finset (Fin 7)).card = 7", "Fin 7"),
        ("(2 : ℤ) - 3 < 0", "ℤ"),
        ("([] : List ℚ).length = 0", "ℚ"),
        ("∀ n : ℕ, ∃ k, n < k", "∃ (k : ℕ)"),
    ],
)
def test_judges_are_shown_every_type_that_lean_saw(tmp_path, checker, statement, shown):
    run = stating(tmp_path, checker, {"statement": statement})
    for purpose in ("back_translate", "compare"):
        lean = re.findall(r"```lean\n(.*?)```", run.model.asked(purpose)[0].prompt, re.DOTALL)
        assert shown in "".join(lean)


@pytest.mark.parametrize(
    ("lean", "cause"),
    [
        ("def Perfect (n : ℕ) : Prop := 0 < n", "declares `Perfect`. Name it so"),
        ("def perfect := 0\ndef Perfect (n : ℕ) : Prop := 0 < n", "an entry of its own"),
    ],
)
def test_definition_cannot_hide_under_another_name(tmp_path, checker, lean, cause):
    listed = {"name": "perfect", "meaning": "It is the sum of its divisors.", "lean": lean}
    run = stating(tmp_path, checker, {"statement": "Perfect 5", "definitions": [listed]})
    assert run.result.label == "reviewed"
    assert cause in run.result.root.reason


def test_definition_that_is_reached_through_another_is_compared_too(tmp_path, checker):
    definitions = [
        {"name": "inner", "meaning": "The square.", "lean": "def inner (n : ℕ) := 2 * n"},
        {"name": "outer", "meaning": "One more.", "lean": "def outer (n : ℕ) := inner n + 1"},
    ]
    root = {"statement": "outer 3 = 7", "definitions": definitions}
    run = stating(tmp_path, checker, root, compare=comparing(inner="different"))
    assert run.result.label == "reviewed"
    assert "it uses `inner`" in run.result.root.reason


@pytest.mark.parametrize("purpose", ["back_translate", "compare"])
def test_judge_that_echoes_its_prompt_has_given_no_verdict(tmp_path, checker, purpose):
    def echo(request):
        example = request.messages[1].text.rpartition("```json")[2].partition("```")[0]
        return example.replace("faithful | weaker | different", "faithful")

    run = stating(tmp_path, checker, {"statement": "2 < 3"}, **{purpose: echo})
    assert run.result.label == "reviewed"
    assert "its faithfulness is unchecked" in run.result.root.reason


def test_comparison_gets_a_checklist_from_the_term(tmp_path, checker):
    root = {"statement": "∀ n : ℕ, 17 < n → ∃ k : ℤ, k < n"}
    prompt = stating(tmp_path, checker, root).model.asked("compare")[0].prompt
    checklist = prompt.rpartition("Of root.")[2].partition("# Task")[0]
    assert all(part in checklist for part in ("ℕ", "ℤ", "17"))


def test_words_that_mathlib_lacks_are_shown_with_their_definitions(tmp_path, checker):
    root = {"statement": "Olympiad.probability (Finset.range 6) (fun k => k < 2) = 1 / 3"}
    run = stating(tmp_path, checker, root)
    views = [(run.folder / name).read_text() for name in ("Proof.lean", "report.html")]
    assert run.result.label == "verified"
    for text in (*views, run.model.asked("back_translate")[0].prompt):
        assert "def probability" in text


def test_judges_see_the_librarys_own_words_and_no_body_of_a_decision(tmp_path, checker):
    small = (
        "def Small (n : ℕ) : Prop := n < 2\n\n"
        "instance : DecidablePred Small := fun n => Nat.decLt n 2"
    )
    root = {
        "statement": "Olympiad.probability (Finset.range 4) Small = 1 / 2",
        "definitions": [{"name": "Small", "meaning": "It is below 2.", "lean": small}],
    }
    model = stating(tmp_path, checker, root).model
    for purpose in ("back_translate", "compare"):
        prompt = model.asked(purpose)[0].prompt
        assert "def probability" in prompt and "decLt" not in prompt
    assert "def probability" in model.asked("prove", "root")[-1].prompt
