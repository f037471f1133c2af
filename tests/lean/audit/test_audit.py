import pytest

from pipeline.lean.audit.file import audit_file, audit_source
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status

MIXED = """\
theorem fine (a b : Nat) : max a b = max b a := by omega
theorem owed : 5 < 4 := by sorry
def relay : PLift (5 < 4) := ⟨owed⟩
theorem borrower : 5 < 4 := relay.down
theorem wrong : 3 < 2 := by decide
theorem unreadable : Nat.nothing = 0 := rfl
set_option debug.skipKernelTC true in
theorem unchecked : 9 < 1 := by decide +kernel
theorem heir : 9 < 2 := Nat.lt_succ_of_lt unchecked
axiom oracle : 0 = 1
def disguised : 0 = 1 := oracle
example : 1 = 0 := oracle.symm
#guard_msgs (drop warning) in
private theorem quiet : False := sorry
inductive Rose | node (label : String) (children : List Rose)
structure Positive where
  value : Nat
  above : 0 < value
deriving DecidableEq
theorem compiled : 12 * 12 = 144 := by native_decide
theorem last (p : Positive) (_ : Rose) : p.value ≠ 0 := Nat.ne_of_gt p.above
"""


@pytest.fixture(scope="module")
def mixed(checker):
    report = audit_source(checker, MIXED)
    assert not report.ok
    return {theorem.name: theorem for theorem in report.theorems}


def test_a_bad_theorem_spoils_only_those_that_use_it(mixed):
    assert {name: theorem.status for name, theorem in mixed.items()} == {
        "fine": "proved",
        "owed": "rejected",
        "borrower": "rejected",
        "wrong": "failed",
        "unreadable": "failed",
        "unchecked": "rejected",
        "heir": "rejected",
        "disguised": "rejected",
        "«example at line 12»": "rejected",
        "quiet": "rejected",
        "compiled": "rejected",
        "last": "proved",
    }
    assert [name for name, theorem in mixed.items() if theorem.ok] == ["fine", "last"]


def test_an_unwanted_axiom_comes_with_its_chain(mixed):
    assert mixed["borrower"].chains == {"sorryAx": ("borrower", "relay", "owed", "sorryAx")}
    assert "the kernel refuses heir → unchecked" in mixed["heir"].reasons[0]


def test_allow_accepts_the_named_axioms_and_no_other(checker):
    report = audit_file(checker, MIXED, allow={"oracle", "native_decide"}, lenient=False).report
    accepted = {theorem.name for theorem in report.theorems if theorem.ok}
    assert accepted == {"fine", "disguised", "«example at line 12»", "compiled", "last"}


def test_a_theorem_that_hangs_does_not_spoil_its_neighbours(checker):
    source = """theorem before : True := trivial
set_option maxHeartbeats 0 in
theorem stuck : True := by repeat (have : True := trivial; clear this)
theorem after : True := trivial"""
    with Checker(timeout=2) as hurried:
        statuses = [theorem.status for theorem in audit_source(hurried, source).theorems]
    assert statuses == [Status.PROVED, Status.TIMEOUT, Status.PROVED]


@pytest.mark.parametrize(
    "source",
    [
        "def nothing := 0",
        "theorem a : True := trivial\n#exit\ntheorem b : False := sorry",
        "theorem a : True := trivial\n/- theorem b : False := sorry",
        "theorem a : True := trivial\n#eval (IO.Process.exit 0 : IO Unit)",
        "import Nowhere\ntheorem a : True := trivial",
    ],
    ids=["no theorem", "#exit", "open comment", "exit code 0", "unknown import"],
)
def test_a_file_that_is_not_read_to_its_end_is_not_accepted(checker, source):
    report = audit_source(checker, source)
    assert not report.ok
    assert "error" in report.model_dump_json()


FORGERY = """import Lean
open Lean in run_meta withOptions (debug.skipKernelTC.set · true) do
  addDecl <| .thmDecl { name := `made, levelParams := [], type := .const ``False [],
                        value := .const ``True.intro [] }
theorem fine : True := trivial
"""


def test_a_metaprogram_cannot_hide_a_theorem_from_either_checker(checker):
    report = audit_source(checker, FORGERY, strict=True)
    assert [(t.name, t.ok) for t in report.theorems] == [("fine", True), ("made", False)]
    assert "leanchecker objects" in report.messages[-1]


def test_strict_accepts_an_honest_module(checker):
    source = "module\npublic theorem t : ∀ n : Nat, n - n = 0 := by omega"
    report = audit_source(checker, source, strict=True)
    assert report.ok, report.messages


CHALLENGE = """def half (n : Nat) := n / 2
inductive Side | left | right
theorem goal (_ : Side) : half 9 = 4 := sorry"""
SOLUTION = CHALLENGE.replace("sorry", "rfl")


def test_a_solution_may_import_less_and_declare_more_than_its_challenge(checker):
    source = f"theorem spare : False := sorry\n{SOLUTION}"
    report = audit_source(checker, source, challenge=f"import Prelude\n{CHALLENGE}")
    assert report.ok
    assert [theorem.name for theorem in report.theorems] == ["goal"]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (SOLUTION.replace("n / 2", "n - 5"), "uses `half`"),
        (SOLUTION.replace(" | right", ""), "uses `Side"),
        (SOLUTION.replace("(_ : Side)", "(_ : Side) (_ : False)"), "not the one"),
        (SOLUTION.replace("goal", "other"), "missing"),
        (CHALLENGE.replace("theorem", "axiom").replace(":= sorry", ""), "not the one"),
    ],
    ids=["definition", "type", "hypothesis", "name", "axiom"],
)
def test_a_solution_to_another_problem_is_refused(checker, source, reason):
    report = audit_source(checker, source, challenge=CHALLENGE)
    assert not report.ok
    assert reason in report.theorems[0].reasons[0]


def test_a_solution_cannot_redefine_what_its_challenge_imports(checker):
    challenge = "import Prelude\ntheorem goal : Nat.Prime 4 := sorry"
    source = "def Nat.Prime (_ : Nat) := True\ntheorem goal : Nat.Prime 4 := trivial"
    report = audit_source(checker, source, challenge=challenge)
    assert "uses `Nat.Prime`" in report.theorems[0].reasons[0]


@pytest.mark.parametrize(
    "source",
    [
        "lemma t (n : ℕ) : n ≤ n + 1 := by omega",
        "import Mathlib\nlemma t (n : ℕ) : n ≤ n + 1 := by omega",
        "import Mathlib\ndef Even (n : Nat) := n = 3\ntheorem t : Even 3 := rfl",
    ],
    ids=["no import", "Mathlib", "a name of the library"],
)
def test_a_user_file_gets_the_library_where_that_helps(checker, source):
    report = audit_file(checker, source).report
    assert report.ok, report
    assert "library" in report.messages[0]


def test_a_theorem_that_a_macro_drops_is_not_passed_over(checker):
    source = """theorem fine : True := trivial
macro_rules | `(theorem $_ : False := $_) => `(section)
theorem dropped : False := trivial"""
    verdicts = [(t.name, t.ok) for t in audit_source(checker, source).theorems]
    assert verdicts == [("fine", True), ("dropped", False)]


def test_the_judge_runs_none_of_a_file_s_code(checker):
    source = """def yes := true
@[implemented_by yes] def no := false
def read := no
theorem lie : Lean.reduceBool read = true := by decide +kernel
theorem fine : True := trivial"""
    verdicts = [(t.name, t.ok) for t in audit_source(checker, source).theorems]
    assert verdicts == [("lie", False), ("fine", True)]
