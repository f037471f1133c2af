from tests.scripted import ACCEPT, objection, solve, statements

SOLUTION = {"solution": "Odd times odd is odd. Done.", "answer": "1", "complete": True}
WRITING = {"solve": SOLUTION, "improve": SOLUTION, "correct": SOLUTION}


def test_five_passes_in_a_row_accept(tmp_path):
    opinions = [ACCEPT] * 4 + [objection(), ACCEPT]
    run = solve(tmp_path, WRITING | {"examine": opinions}, strategy="refine")
    counts = [len(run.model.asked(p)) for p in ("solve", "improve", "correct", "examine")]
    assert counts == [1, 1, 1, 10]
    assert (run.result.label, run.result.answer) == ("reviewed", "1")


def test_ten_rounds_with_major_findings_reject(tmp_path):
    run = solve(tmp_path, WRITING | {"examine": objection()}, strategy="refine")
    assert len(run.model.asked("examine")) == 10
    assert (run.result.label, run.result.answer) == ("rejected", None)


def test_partial_solution_is_open(tmp_path):
    partial = SOLUTION | {"complete": False}
    run = solve(tmp_path, {"solve": partial, "improve": partial}, strategy="refine")
    assert run.result.label == "open"


def test_with_formal_the_accepted_text_is_split_and_labelled(tmp_path, checker):
    replies = WRITING | {
        "examine": ACCEPT,
        "split": {
            "steps": [{"id": "S1", "claim": "Odd squared is odd.", "passages": [1]}],
            "conclusion": {"passages": [2], "depends_on": ["S1"]},
        },
        "state_root": {"statement": "∀ n : Nat, n % 2 = 1 → n * n % 2 = 1"},
        "state_steps": statements(S1="∀ n : Nat, n % 2 = 1 → n * n % 2 = 1"),
        "formaliser.prove S1": {"proof": "by intro n h; simp [Nat.mul_mod, h]"},
        "formaliser.prove root": {"proof": "S1"},
    }
    run = solve(tmp_path, replies, checker=checker, strategy="refine")
    assert run.labels == {"S1": "verified", "root": "verified"}
    assert run.result.answer is None, "the prose's answer is not part of what the kernel checked"
