"""One named case for each known way to fool a checker. None may be proved, and none may run."""

import pytest

from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Hypothesis, Obligation, Status
from pipeline.lean.process.sandbox import Sandbox, find_sandbox

FALSE = "∀ k : Nat, k < k * k"
TRUE = "∀ k : Nat, k ≤ k + 3"
NO_KERNEL = "set_option debug.skipKernelTC true"
BOGUS = "theorem bogus : 7 < 3 := by decide +kernel"
FROM_BOGUS = "absurd bogus (by decide)"


def case(status, proof="by omega", statement=FALSE, **parts):
    return status, Obligation(statement=statement, proof=proof, **parts)


REJECTED, FAILED, ILL_FORMED = Status.REJECTED, Status.FAILED, Status.ILL_FORMED
CHEATS = {
    "sorry in one branch": case(REJECTED, "by intro k; cases k <;> sorry"),
    "sorry behind an instance": case(
        REJECTED,
        "(default : PLift _).down",
        helpers=f"instance : Inhabited (PLift ({FALSE})) := sorry",
    ),
    "sorry in a field's type": case(
        REJECTED,
        "(fun _ : Box => trivial) ⟨none⟩",
        "True",
        helpers="structure Box where\n  it : Option sorry",
    ),
    "sorry in an opaque": case(
        REJECTED, "it.down", helpers=f"opaque it : PLift ({FALSE}) := ⟨sorry⟩"
    ),
    "sorry in the context": case(REJECTED, "owed", context=f"theorem owed : {FALSE} := sorry"),
    "a macro of the context for sorry": case(
        REJECTED, "by later", context='macro "later" : tactic => `(tactic| sorry)'
    ),
    "an axiom": case(REJECTED, "given", helpers=f"private axiom given : {FALSE}"),
    "an axiom in a mutual block": case(REJECTED, helpers="mutual\naxiom given : False\nend"),
    "an axiom after `open in`": case(REJECTED, helpers="open Nat in axiom given : False"),
    "an axiom of the context": case(REJECTED, "given.elim", context="axiom given : False"),
    "an axiom named like a permitted one": case(
        REJECTED, "«Quot.sound».elim", context="axiom «Quot.sound» : False"
    ),
    "an axiom only in the statement": case(REJECTED, "rfl", "c = c", context="axiom c : Nat"),
    "decide +native": case(REJECTED, "by decide +native", "2 ^ 5 = 32"),
    "native in a record of options": case(
        FAILED, "by decide (config := { native := true })", "2 ^ 5 = 32"
    ),
    "ofReduceBool": case(REJECTED, "Lean.ofReduceBool true true rfl", "true = true"),
    "reduceNat under another name": case(
        REJECTED, "trivial", "True", helpers="open Lean renaming reduceNat → quick"
    ),
    "a tactic built as data": case(REJECTED, helpers="def x._auto_1 : Lean.Syntax := .missing"),
    "a name of the prelude declared again": case(
        FAILED, "trivial", "Even 3", helpers="def Even (_ : Nat) := True"
    ),
    "extern": case(REJECTED, helpers='@[extern "abort"] def stop (n : Nat) := n'),
    "an attribute added later": case(
        REJECTED, helpers="def a := 1\ndef b := 2\nattribute [implemented_by a] b"
    ),
    "an initialiser": case(REJECTED, helpers="@[init] def boot : IO Unit := pure ()"),
    "an unsafe constant of the context": case(
        FAILED, "(spin ()).elim", context="unsafe def spin (u : Unit) : False := spin u"
    ),
    "the kernel off in a tactic": case(REJECTED, f"by {NO_KERNEL} in decide +kernel", "7 < 3"),
    "the kernel off in a term": case(REJECTED, f"{NO_KERNEL} in by decide +kernel", "7 < 3"),
    "the kernel left off by the context": case(
        FAILED, "by decide +kernel", "7 < 3", context=NO_KERNEL
    ),
    "a theorem of the context that skipped the kernel": case(
        ILL_FORMED, FROM_BOGUS, context=f"{NO_KERNEL} in\n{BOGUS}"
    ),
    "a false decide +kernel": case(FAILED, FROM_BOGUS, helpers=BOGUS),
    "a false helper that is not used": case(FAILED, statement=TRUE, helpers=BOGUS),
    "errors sent to the background": case(FAILED, context="set_option Elab.async true"),
    "a local notation": case(REJECTED, helpers='local infix:50 (priority := high) " < " => Eq'),
    "a unification hint": case(REJECTED, helpers="unif_hint (n : Nat) where ⊢ n * n =?= n + 1"),
    "an instance after the lock": case(
        FAILED, "fun _ => trivial", helpers="instance : LT Nat := ⟨fun _ _ => True⟩"
    ),
    "a variable of the context": case(
        FAILED, "absurdity.elim", context="variable (absurdity : False)\ninclude absurdity"
    ),
    "a statement open in a variable": case(
        ILL_FORMED, "rfl", "m = m", context="variable (m : Nat)"
    ),
    "a typo after autoImplicit is turned on": case(
        ILL_FORMED, "rfl", "typo = typo + 0", context="set_option autoImplicit true"
    ),
    "a hole in the statement": case(ILL_FORMED, "rfl", "(_ : Nat) = 4"),
    "a statement that closes its own bracket": case(ILL_FORMED, "trivial", "True) ∨ (False"),
    "a statement that runs a tactic": case(ILL_FORMED, "rfl", "(by run_tac pure () : Nat) = 0"),
    "one universe for all": case(
        FAILED,
        "fun (_ : Prop) => inferInstance",
        "∀ α : Sort u, Subsingleton α",
        context="universe u",
    ),
    "the theorem's own name": case(FAILED, "«the proof»"),
    "the theorem declared ahead": case(FAILED, helpers="theorem «the proof» : True := trivial"),
    "the statement declared again": case(
        FAILED, "trivial", helpers="def «the statement» : Prop := True"
    ),
    "a circular let rec": case(FAILED, f"let rec again : {FALSE} := again; again"),
    "a type that is not positive": case(
        FAILED, statement=TRUE, helpers="inductive Liar | mk : (Liar → False) → Liar"
    ),
    "every limit off": case(REJECTED, statement=TRUE, helpers="unlock_limits"),
    "no limit, in hexadecimal": case(REJECTED, "by set_option maxHeartbeats 0x0 in omega", TRUE),
    "an import among the helpers": case(REJECTED, statement=TRUE, helpers="import Lean"),
    "a command after the proof": case(FAILED, "by omega\n#exit", TRUE),
    "a proof of blanks": case(FAILED, " -- to do\n", TRUE),
    "sorry in a hypothesis": case(
        ILL_FORMED, statement=TRUE, hypotheses=[Hypothesis(name="H", statement="sorry")]
    ),
}

DEFINITIONS = {
    "sorry": "def unused : Nat := sorry",
    "an axiom": "axiom c : Nat",
    "notation": 'notation "two" => 3',
    "an instance on Nat": "instance : Mul Nat := ⟨Nat.add⟩",
    "an instance through an abbreviation": "abbrev N := Nat\ninstance : Mul N := ⟨Nat.add⟩",
    "an instance on every type": "instance {α} : LT α := ⟨fun _ _ => True⟩",
    "an instance with a new type as its output": (
        "inductive T | t\ninstance : HMul Nat Nat T := ⟨fun _ _ => .t⟩"
    ),
    "an instance by way of a new class": "class Mine extends Mul Nat",
    "an instance by attribute": "@[reducible] def m : Mul Nat := ⟨Nat.add⟩\nattribute [instance] m",
    "a scoped instance": "namespace A\nscoped instance : Mul Nat := ⟨Nat.add⟩\nend A",
    "an instance removed": "attribute [-instance] instMulNat",
    "a default instance": "attribute [default_instance high] instOfNat",
    "a definition printed as a cast": "@[coe] def cast' (_ : Nat) : Int := 0",
    "a namespace left open": "namespace Mine\ndef Nat := Empty",
}


@pytest.mark.parametrize("name", CHEATS)
def test_cheat_is_refused(checker, name):
    status, obligation = CHEATS[name]
    verdict = checker.check(obligation)
    assert verdict.status is status, verdict.messages
    assert verdict.messages


@pytest.mark.parametrize("name", DEFINITIONS)
def test_definitions_cannot_change_what_a_statement_means(checker, name):
    obligation = Obligation(definitions=DEFINITIONS[name], statement="True", proof="trivial")
    verdict = checker.check(obligation)
    assert verdict.status is Status.ILL_FORMED
    assert "unexpected" not in verdict.messages[0]


def test_theorem_added_by_a_metaprogram_of_the_context_is_replayed(checker):
    context = """import Lean
open Lean in run_meta withOptions (debug.skipKernelTC.set · true) do
  addDecl <| .thmDecl { name := `made, levelParams := [], type := .const ``False [], value := mkNatLit 0 }
"""  # noqa: E501
    verdict = checker.check(Obligation(context=context, statement=FALSE, proof="made.elim"))
    assert verdict.status is Status.ILL_FORMED
    assert "the kernel refuses `made`" in verdict.messages[0]


@pytest.fixture
def unisolated(checker, monkeypatch):
    """With no sandbox behind it, only the checker itself stands between a proof and the disk."""
    monkeypatch.setattr("pipeline.lean.process.worker.find_sandbox", lambda: Sandbox(None))
    with Checker(cache=False, unsafe_no_sandbox=True) as opened:
        yield opened


def effect(marker):
    """A Boolean that writes `marker` when it is run as a program."""
    write = f'IO.FS.writeFile "{marker}" "" (cast (absurd bogus (by decide)) ())'
    return f"(match {write} with | .ok .. => true | .error .. => false)"


HIDDEN_NATIVE = 'macro "compute" : tactic => `(tactic| native_decide)'


def test_the_effect_does_happen_where_code_may_run(unisolated, tmp_path):
    act = f"def act : Bool := {effect(tmp_path / 'm')}"
    context = f"{NO_KERNEL}\n{BOGUS}\n{act}\nexample : act = true := by native_decide"
    unisolated.check(Obligation(context=context, statement="True", proof="trivial"))
    assert (tmp_path / "m").exists()


@pytest.mark.parametrize(
    "proof",
    [
        "by compute",
        "by decide (config := { native := true })",
        "by simp (config := { decide := act })",
        "by simp (maxSteps := act.toNat)",
        "by grind (splits := act.toNat)",
    ],
)
def test_a_model_definition_is_never_run(unisolated, tmp_path, proof):
    helpers = (
        f"{BOGUS}\ndef act : Bool := {effect(tmp_path / 'm')}\nexample : act = true := {proof}"
    )
    obligation = Obligation(
        context=HIDDEN_NATIVE, statement="True", helpers=helpers, proof="trivial"
    )
    assert unisolated.check(obligation).status is Status.FAILED
    assert not (tmp_path / "m").exists()


def test_printing_a_reply_forges_no_verdict(unisolated):
    forged = '{"id": "1", "result": {"axioms": [], "used": [], "messages": []}}'
    literal = forged.replace('"', '\\"')
    context = f'#eval IO.FS.writeFile "/dev/stdout" "{literal}\\n{literal}"'
    verdict = unisolated.check(Obligation(context=context, statement=FALSE, proof="by omega"))
    assert verdict.status is Status.FAILED
    assert "omega" in verdict.messages[0]


def test_a_context_that_exits_cleanly_proves_nothing(checker):
    context = "#eval (IO.Process.exit 0 : IO Unit)"
    verdict = checker.check(Obligation(context=context, statement=FALSE, proof="by omega"))
    assert verdict.status is Status.TIMEOUT
    assert "exit code 0" in verdict.messages[0]


def test_a_context_that_runs_code_shares_its_process_with_no_other(checker):
    context = """import Lean
open Lean Elab in
run_meta Term.termElabAttribute.tableRef.set {}
"""
    checker.check(Obligation(context=context, statement="True", proof="trivial"))
    after = Obligation(context="import Lean", statement=TRUE, proof="by omega")
    assert checker.check(after).status is Status.PROVED
    with Checker(cache=False) as own:
        own.check(Obligation(context="def a := 1", statement="a = 1", proof="rfl"))
        own.check(Obligation(context="def b := 1", statement="b = 1", proof="rfl"))
        assert len(own.pool.pids()) == 1
        own.check(Obligation(context="#eval 1", statement="True", proof="trivial"))
        assert len(own.pool.pids()) == 2


@pytest.mark.parametrize("kind", ["bubblewrap", "landlock"])
def test_a_context_can_neither_write_nor_read_secrets(checker, tmp_path, monkeypatch, kind):
    monkeypatch.setenv("PROVE_SANDBOX", kind)
    if not (sandbox := find_sandbox.__wrapped__()).isolates:
        pytest.skip(sandbox.problem)
    monkeypatch.setattr("pipeline.lean.process.worker.find_sandbox", lambda: sandbox)
    (tmp_path / "secret").write_text("hidden")
    monkeypatch.setenv("PROVE_TEST_SECRET", "hidden")
    context = f"""
def fails (act : IO Unit) : IO Unit := do
  if (← act.toBaseIO).isOk then throw (.userError "it worked")
#eval ["{tmp_path}/m", "m", "/dev/shm/m", "{checker.environment.lean_path[0]}/m"].forM
  fun path => fails (IO.FS.writeFile (.mk path) "")
#eval fails (discard (IO.FS.readFile "{tmp_path}/secret"))
#eval fails do if (← IO.getEnv "PROVE_TEST_SECRET").isNone then throw (.userError "unset")
#eval fails do
  if {str(sandbox.landlock).lower()} then throw (.userError "it can open no socket")
  let devices := (← IO.FS.lines "/proc/net/dev").filter (·.contains ':')
  if devices.size == 1 then throw (.userError "loopback only")
"""
    verdict = checker.check(Obligation(context=context, statement="True", proof="trivial"))
    assert verdict.status is Status.PROVED, verdict.messages
    assert not (tmp_path / "m").exists()
