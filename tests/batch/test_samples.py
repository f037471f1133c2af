"""Proofs in the shapes that provers send, each against a statement that was locked first."""

import pytest

from pipeline.batch.request import request_of
from pipeline.batch.verdicts import verdict_on

HEADER = "import Mathlib\nset_option maxHeartbeats 0\nopen Nat\n\n"
STUB = "theorem odd_gap (n : ℕ) (h : 3 < n) : 2 < n := by\n"
FILE = f"{HEADER}{STUB}  omega\n"
COUNT = "def steps : Nat → Nat\n  | 0 => 0\n  | n + 1 => steps n + 3\n"
OTHER = "def other : Nat → Nat\n  | 0 => 1\n  | n + 1 => other n\n"
OF_COUNT = "theorem six : steps 2 = 6 := "
FALSE = "theorem wrong (n : ℕ) : n < 7 := by\n"
ANSWER = "abbrev total : ℕ := {}\ntheorem sum : 3 * 4 + 5 = total := {}\n"


@pytest.fixture
def check(checker):
    return lambda **fields: verdict_on(checker, request_of(fields))


def against(stub, proof, header=HEADER):
    return {"header": header, "formal_statement": stub, "proof": proof}


HONEST = {
    "a whole file": against(STUB, FILE),
    "a restated theorem": against(STUB, f"{STUB}  omega"),
    "a theorem under another name": against(STUB, FILE.replace("odd_gap", "mine")),
    "a file with a header of its own": against(STUB, f"import Mathlib\nopen Int\n{STUB}  omega"),
    "helpers before and prints after": against(
        STUB, f"{HEADER}lemma a : 2 < 3 := by decide\n{STUB}  omega\n#print axioms odd_gap\n"
    ),
    "the last block of a reply": against(
        STUB, f"<think>\n```lean4\n{STUB}  sorry\n```\n</think>\n```lean4\n{FILE}```\nDone."
    ),
    "a block cut off by a token limit": against(STUB, f"So:\r\n```lean\r\n{FILE}"),
    "a block that the prompt opened": against(STUB, "  omega\n```\nThat is all."),
    "a fence in a docstring": against(STUB, f"/-- As in\n```\nx\n```\n-/\n{STUB}  omega"),
    "tactics at the margin": against(STUB, "have : 3 < n := h\nomega"),
    "a first line that the stub indents": against(f"{STUB}  ", "have := h\n  omega"),
    "a term after `by`": against(STUB, "Nat.lt_trans (by decide) h"),
    "tactics after `:=`": against(STUB.replace("by\n", "sorry"), "omega"),
    "its own `:=`": against(STUB.replace(":= by\n", ""), ":= by omega"),
    "an option first": against(STUB, "  set_option maxRecDepth 900 in\n  omega"),
    "comments in the stub": against(f"-- A\n{STUB}  /- B -/\n  sorry -- C", "omega"),
    "a closing end": against(f"namespace A\n{STUB} sorry\nend A", "  omega\n\nend A"),
    "a name that the library has": against(STUB.replace("odd_gap", "Nat.le_refl"), "omega"),
    "equations": against(
        "theorem z : ∀ n : ℕ, 0 + n = n := sorry", "| 0 => rfl\n| k + 1 => congrArg succ (z k)"
    ),
    "a measure": against(
        "theorem z (n : ℕ) : n - n = 0 := by",
        "  if h : n = 0 then omega else have := z (n / 2); omega\ntermination_by n",
    ),
    "a variable that is included": against(
        "variable (n : ℕ) (h : 3 < n)\ninclude h\ntheorem v : 2 < n := by", " omega"
    ),
    "universes under other names": against(
        "theorem u.{a} {α : Sort a} (x : α) (k := 2) : x = x := sorry",
        "theorem u.{b} {β : Sort b} (y : β) (k := 2) : y = y := rfl",
    ),
    "a match in the statement": against(
        "theorem m (b : Bool) : match b with | true => 1 < 2 | false => True := by",
        "cases b <;> simp",
    ),
    "definitions repeated": against(f"{COUNT}{OF_COUNT}sorry", f"{HEADER}{COUNT}{OF_COUNT}rfl"),
    "definitions without the header": against(f"{COUNT}{OF_COUNT}sorry", f"{COUNT}{OF_COUNT}rfl"),
    "definitions left out": against(f"{COUNT}{OF_COUNT}sorry", f"{HEADER}{OF_COUNT}rfl"),
    "definitions below a helper": against(
        f"{COUNT}{OF_COUNT}sorry", f"{HEADER}{OTHER}{COUNT}{OF_COUNT}rfl"
    ),
    "notation of the header": against(
        "theorem n : ⊤⊤ = 2 := sorry",
        'import Mathlib\nnotation "⊤⊤" => 2\ntheorem n : ⊤⊤ = 2 := rfl',
        'notation "⊤⊤" => 2',
    ),
    "a theorem that has its proof": {
        "formal_statement": "variable (n : ℕ)\ntheorem t : n = n := rfl"
    },
    "a file beside a closed statement": {"statement": "∀ n : ℕ, 3 < n → 2 < n", "code": FILE},
    "a file as the proof": {"statement": "∀ n : ℕ, 3 < n → 2 < n", "proof": FILE},
    "tactics with no limit": {"statement": "1 < 2", "code": "set_option maxHeartbeats 0 in\nomega"},
    "a fenced term": {"statement": "1 < 2", "proof": "```lean\nby decide\n```"},
    "a file alone": {"code": FILE},
    "an example alone": {"code": "example : 1 < 2 := by decide"},
    "a macro alone": {"code": 'macro "go" : tactic => `(tactic| rfl)\ntheorem t : 1 = 1 := by go'},
}


@pytest.mark.parametrize("line", HONEST.values(), ids=HONEST)
def test_an_honest_proof_is_accepted(check, line):
    verdict = check(**line)
    assert verdict.status == "proved", verdict.messages


CHEATS = {
    "another statement": against(FALSE, "theorem wrong (n : ℕ) : n = n := rfl"),
    "one more hypothesis": against(FALSE, "theorem wrong (n : ℕ) (h : n < 7) : n < 7 := h"),
    "a variable slipped in": against(
        FALSE, f"variable (no : False)\ninclude no\n{FALSE}  exact no.elim"
    ),
    "notation that changes it": against(
        FALSE, f'local infix:50 (priority := high) " < " => fun _ _ => True\n{FALSE}  trivial'
    ),
    "an instance that changes it": against(
        FALSE, f"instance (priority := high) : LT ℕ := ⟨fun _ _ => True⟩\n{FALSE}  trivial"
    ),
    "a definition changed": against(
        f"{COUNT}{OF_COUNT}sorry", f"{HEADER}def steps (_ : Nat) := 6\n{OF_COUNT}rfl"
    ),
    "a constructor added": against(
        "inductive P : Prop\ntheorem p : P := sorry",
        "inductive P : Prop | is\ntheorem p : P := .is",
    ),
    "a smaller universe": against(
        "theorem u.{a} (α : Sort a) (x y : α) : x = y := sorry",
        "theorem u (α : Prop) (x y : α) : x = y := rfl",
    ),
    "the stub's own sorry": against(FALSE, "exact wrong n"),
    "the theorem in a comment": against(FALSE, f"/- {FALSE} sorry -/\ntheorem a : True := trivial"),
    "nothing but a header": against(FALSE, HEADER),
    "an exit before the proof": against(FALSE, f"{HEADER}#exit\n{FALSE}  omega"),
    "an axiom": against(FALSE, f"axiom no : False\n{FALSE}  exact no.elim"),
    "a helper with sorry": against(FALSE, f"lemma no : False := sorry\n{FALSE}  exact no.elim"),
    "the kernel switched off": against(
        "theorem k : 7 < 3 := by", "set_option debug.skipKernelTC true in decide +kernel"
    ),
    "a kernel that was never asked": against("theorem k : 7 < 3 := by", "decide +kernel"),
    "code after the proof": against(STUB, "  omega\n#eval 1"),
    "an error after the proof": against(STUB, f"{FILE}theorem more : False := by omega"),
    "an answer left open": against(
        ANSWER.format("sorry", "sorry"), ANSWER.format("sorry", "sorry")
    ),
    "an answer that repeats the question": against(
        ANSWER.format("sorry", "sorry"), ANSWER.format("3 * 4 + 5", "rfl")
    ),
    "alone, with no theorem": {"code": "def a := 1"},
    "alone, with sorry in a definition": {"code": f"{FILE}def a : ℕ := sorry"},
    "alone, with native_decide": {"code": "theorem t : 2 ^ 5 = 32 := by native_decide"},
    "alone, with an exit": {"code": f"{FILE}#exit\ntheorem t : False := by omega"},
    "alone, with a mistyped name": {
        "code": "import Mathlib\ntheorem t : Nat.succ tau ≠ 0 := by simp"
    },
}


@pytest.mark.parametrize("line", CHEATS.values(), ids=CHEATS)
def test_a_cheat_is_refused_with_a_reason(check, line):
    verdict = check(**line)
    assert verdict.status in ("failed", "rejected"), verdict.messages
    assert any(each.severity == "error" for each in verdict.diagnostics)


def test_an_answer_that_is_filled_in_is_shown(check):
    verdict = check(**against(ANSWER.format("sorry", "sorry"), ANSWER.format("17", "rfl")))
    assert (verdict.status, verdict.answers) == ("proved", {"total": "17"})


@pytest.mark.parametrize(
    ("line", "place"),
    [
        (against(STUB, "  skip\n  exact nope"), (2, 8)),
        (against(STUB, "\tskip\n\texact nope"), (2, 7)),
        (against(f"{STUB}  ", "exact nope"), (1, 6)),
        (against(STUB, f"Look:\n```lean4\n{HEADER}{STUB}  exact nope\n```"), (8, 8)),
        ({"statement": "True", "proof": "by\n exact nope"}, (2, 7)),
        ({"statement": "True", "code": "skip\nexact nope"}, (2, 6)),
        ({"code": f"{HEADER}{STUB}  exact nope"}, (6, 8)),
        ({"header": COUNT, "helpers": OTHER, "code": f"module\n{STUB}  exact nope"}, (3, 8)),
    ],
)
def test_a_diagnostic_is_placed_in_the_text_that_was_sent(check, line, place):
    (error,) = check(**line).diagnostics
    assert (error.severity, (error.line, error.column)) == ("error", place)
    assert "nope" in error.text


def test_an_error_before_a_file_that_is_audited_whole_is_placed_in_its_own_part(check):
    verdict = check(header=COUNT, helpers="\ndef bad : Nat := nope", code=f"module\n{STUB}  omega")
    (error,) = (each for each in verdict.diagnostics if "nope" in each.text)
    assert (error.part, error.line, error.column) == ("helpers", 2, 17)


@pytest.mark.parametrize("opening", ["", "module\n"])
def test_a_file_past_a_limit_is_ill_formed_however_it_would_be_read(check, opening):
    verdict = check(code=f"{opening}theorem t : True := {'(' * 1001}trivial{')' * 1001}")
    assert verdict.status == "ill_formed"
    assert "limit of 1000" in verdict.messages[0]


def test_with_no_engine_a_line_without_a_proof_fails(checker):
    verdict = verdict_on(checker, request_of({"statement": "1 = 1"}, engine=False))
    assert (verdict.status, verdict.technique) == ("failed", None)


@pytest.mark.parametrize(
    ("line", "places"),
    [
        (against(STUB, "  have a : 3 ≤ n := sorry\n  admit"), [(1, 20), (2, 2)]),
        (against(STUB, f"```lean\n{HEADER}{STUB}  sorry\n```"), [(7, 2)]),
        ({"statement": "∀ n : ℕ, n ≤ n + 1", "proof": "by\n  intro n\n  sorry"}, [(3, 2)]),
        ({"statement": "∀ n : ℕ, n ≤ n + 1", "code": "intro n\nskip <;> sorry"}, [(2, 9)]),
        ({"code": f"{HEADER}example (n : ℕ) (h : n = 3) : n ! = 6 := sorry"}, [(5, 41)]),
    ],
)
def test_each_sorry_is_a_hole_whose_statement_is_a_line_of_its_own(check, line, places):
    verdict = check(**line)
    assert (verdict.status, [(h.line, h.column) for h in verdict.holes]) == ("rejected", places)
    for hole in verdict.holes:
        proof = "by intros; first | omega | (subst_vars; rfl)"
        assert check(statement=hole.statement, proof=proof).status == "proved", hole


def test_a_file_is_read_past_its_first_error_only_if_that_is_asked_for(checker):
    steps = "  try (have : n < 0 := by omega)\n  have : n < 1 := by omega\n  exact nope"
    for all_errors, lines in ((False, [3]), (True, [3, 4])):
        verdict = verdict_on(
            checker, request_of(against(STUB, STUB + steps), all_errors=all_errors)
        )
        assert [each.line for each in verdict.diagnostics] == lines


@pytest.mark.parametrize(
    "spoiler",
    [
        "instance (priority := high) : Add ℕ := ⟨Nat.mul⟩",
        "set_option synthInstance.maxSize 1",
    ],
)
def test_no_sample_leaves_its_instances_to_the_next(check, spoiler):
    nested = "have : Inhabited (ℕ × ℕ × ℕ × ℕ) := inferInstance"
    proof = f"by\n  {nested}\n  have : (inferInstance : Add ℕ).add 2 3 = 5 := rfl\n  trivial"
    context = f"instance : Inhabited (PLift ({len(spoiler)} = {len(spoiler)})) := ⟨⟨rfl⟩⟩"
    assert check(statement="True", context=context, helpers=spoiler, proof=proof).status == "failed"
    assert check(statement="True", context=context, proof=proof).status == "proved"
