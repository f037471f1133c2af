import Checker.Vacuity

/-! Elaborates a proof against a locked statement, and decides whether to accept it. -/

namespace Checker
open Lean Elab

structure Offer where
  helpers : String
  proof : String
  deriving FromJson

structure Accepted where
  axioms : Array String
  /-- The hypotheses that the proof term mentions. -/
  used : Array String
  messages : Array String
  /-- Whether the proof term plainly derives `False` from the statement's hypotheses. -/
  from_false : Bool
  /-- Whether a helper that the proof does without has `sorry` in it. -/
  idle_sorry : Bool
  /-- The names of the namespaces and sections that the helpers leave open, innermost first. -/
  open_scopes : List String
  deriving ToJson

private def proofName : Name := .mkSimple "the proof"
private def checkName : Name := .mkSimple "the check"

/-- `value_of% name`, marked by a third child that no parser gives it. -/
private def valueOf (proposition : Proposition) : Term :=
  ⟨mkNode ``Parser.Term.valueOf #[mkAtom "value_of%", mkIdent proposition.name, mkNullNode]⟩

/-- Unlike Lean's own `value_of%`, this keeps the universe parameters that were locked. -/
@[builtin_term_elab Lean.Parser.Term.valueOf]
private def elabLockedValue : Term.TermElab := fun stx _ => do
  unless stx.getNumArgs == 3 do throwUnsupportedSyntax
  return (← getConstInfoDefn stx[1].getId).value

/-- `theorem «the proof» (h : value_of% a) … : value_of% s := proof`, with no text read twice. -/
def elabProof (locked : Locked) (proof : Syntax) : Command.CommandElabM Unit :=
  withRef proof do
    let binders ← locked.hypotheses.mapM fun (name, hypothesis) => do
      `(Parser.Term.bracketedBinderF| ($(mkIdent name) : $(valueOf hypothesis)))
    let levels := (collectLevelParams {} locked.type).params.toList
    Command.modifyScope fun scope => { scope with
      varDecls := #[], varUIds := #[], includedVars := [], omittedVars := [],
      levelNames := (scope.levelNames ++ levels).eraseDups }
    Command.elabCommand <| ← `(theorem $(mkIdent (rootNamespace ++ proofName)) $binders* :
      $(valueOf locked.statement) := $(⟨proof⟩))

private def usedHypotheses : List Name → Expr → List Name
  | name :: names, .lam _ _ body _ =>
    (if body.hasLooseBVar 0 then [name] else []) ++ usedHypotheses names body
  | names, _ => names

/-- `kernel` with one last theorem, whose type is the locked term. -/
def lastTheorem (kernel : Kernel.Environment) (type value : Expr) :
    Except Kernel.Exception Kernel.Environment :=
  let levelParams := (collectLevelParams {} type).params.toList
  kernel.addDecl unlimited (.thmDecl { name := checkName, levelParams, type, value })

/-- The kernel gets the limits that `lean` would give it, unless some part of `text` sets its own. -/
def kernelLimits (text : String) (state : Command.State) : Options :=
  if (text.splitOn "set_option").length > 1 then unlimited else state.scopes.head!.opts

/--
The verdict. It rests on `locked` and the kernel alone: `state` only supplies candidate constants.
-/
private def judge (worker : Worker) (locked : Locked) (state : Command.State) (options : Options) :
    CheckM Accepted := do
  let { kernel, .. } ← locked.stage.advance state options
  let some (.thmInfo proof) := kernel.find? proofName | refuse .failed "Lean produced no proof"
  let .ok kernel := lastTheorem kernel locked.type (mkConst proofName (proof.levelParams.map .param))
    | refuse .rejected "the proof is not a proof of the locked statement"
  let walk ← Walk.new kernel worker.axioms
  let axioms ← walk.axioms checkName
  let messages ← render state.messages
  let unwanted ← (axioms.filter (· ∉ permitted)).mapM (walk.restsOn · proofName)
  unless unwanted.isEmpty do
    throwThe Refusal { status := .rejected, messages := unwanted ++ messages }
  let used := usedHypotheses (locked.hypotheses.toList.map (·.1)) proof.value
  let helpers := newConstants state.env locked.stage.kernel
  let opened := state.scopes.take (state.scopes.length - locked.stage.state.scopes.length)
  return { idle_sorry := helpers.any (·.getUsedConstantsAsSet.contains ``sorryAx)
           open_scopes := opened.map (·.header)
           axioms := (axioms.map toString).qsort, messages,
           from_false := locked.isProvedFromFalse kernel proof.value,
           used := used.toArray.map (·.toString (escape := false)) }

private def tryOnce (worker : Worker) (locked : Locked) (offer : Offer)
    (skipKernel : Bool) : CheckM Accepted := do
  let state := setOptions locked.stage.state (debug.skipKernelTC.set · skipKernel)
  let state ← declare .proof (.of "helpers" offer.helpers) state
  let source := Source.of "proof" offer.proof
  let proof ← screenedTerm source state
  let (_, state) ← elaborateScreened source state (elabProof locked proof)
  refuseErrors state.messages
  judge worker locked state (kernelLimits (offer.helpers ++ offer.proof) state)

/-- Set when a tactic has acted on an answer that it expected from the kernel. -/
initialize askedKernel : IO.Ref Bool ← IO.mkRef false

@[builtin_tactic Lean.Parser.Tactic.decide]
private def noteKernelDecide : Tactic.Tactic := fun stx => do
  if (stx.find? (·.getId.eraseMacroScopes == `kernel)).isSome then askedKernel.set true
  throwUnsupportedSyntax

/--
Runs `attempt` with the elaborator's own kernel pass skipped, as the replay is the one that counts.
That lets `decide +kernel` pass where it should fail and backtrack, so a refused proof that used it
is elaborated again with the kernel on.
-/
def withKernelLast {α : Type} (attempt : (skipKernel : Bool) → CheckM α) : CheckM α := do
  askedKernel.set false
  tryCatchThe Refusal (attempt true) fun refusal => do
    if ← askedKernel.get then attempt false else throwThe Refusal refusal

def Worker.prove (worker : Worker) (locked : Locked) (offer : Offer) : CheckM Accepted :=
  withKernelLast (tryOnce worker locked offer)

end Checker
