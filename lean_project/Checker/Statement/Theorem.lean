import Checker.Lock
import Checker.Statement.Canonical

/-!
Takes a text with one theorem apart into context, statement and proof. Lean's parser finds the
boundaries, and the statement is kept only if it elaborates to the theorem's own type.
-/

namespace Checker
open Lean Elab

/-- The commands before each `in`, and the one that they apply to. -/
partial def unwrap (stx : Syntax) : Array Syntax × Syntax :=
  if stx.isOfKind ``Parser.Command.in then
    let (before, inner) := unwrap stx[2]
    (#[stx[0]] ++ before, inner)
  else (#[], stx)

/-- A `theorem`, a `lemma` or an `example`. -/
structure TheoremSyntax where
  name : Option Syntax
  binders : Array Syntax
  claim : Option Syntax
  /-- The proof, with its `:=`. -/
  value : Syntax

def TheoremSyntax.of? (command : Syntax) : Option TheoremSyntax := do
  let inner := (unwrap command).2
  let parts := if inner[1].isAtom then inner.getArgs.extract 1 else inner[1].getArgs
  guard <| parts[0]?.any (·.getAtomVal ∈ ["theorem", "lemma", "example"])
  let name := parts[1]?.filter (·.isOfKind ``Parser.Command.declId)
  let offset := if name.isSome then 2 else 1
  let signature ← parts[offset]?
  let claim := signature[1].find? (·.isOfKind ``Parser.Term.typeSpec) |>.map (·[1])
  return { name, binders := signature[0].getArgs, claim, value := ← parts[offset + 1]? }

/-- The text of `stx`, at the column where it stood: indentation is part of Lean's syntax. -/
private def inPlace (source : Source) (stx : Syntax) : String :=
  let column := (source.fileMap.toPosition (stx.getPos?.getD 0)).column
  "".pushn ' ' column ++ textOf stx

structure TheoremParts where
  context : String
  statement : String
  binders : String
  /-- The proof, with the binders in scope. There is none if it is only `sorry`. -/
  body : Option String
  deriving ToJson

structure Found where
  /-- The text before the theorem's command. -/
  before : String
  /-- That text, and the commands before an `in`. -/
  context : String
  command : Syntax
  parsed : TheoremSyntax
  source : Source

/-- The one theorem of `text`, if all of `text` parses. -/
private def parseTheorem (worker : Worker) (after : Nat) (text : String) : CheckM Found := do
  let source := Source.of "context" text
  let found ← IO.mkRef (#[] : Array Found)
  discard <| foldCommands source worker.imports.state fun stx state => do
    let some parsed := (TheoremSyntax.of? stx).filter fun _ => after ≤ (stx.getPos?.getD 0).byteIdx
      | if (← found.get).isEmpty then return ← readContextCommand worker source stx state
        unless stx.getKind ∈ afterwards do
          refuse .ill_formed (source.error stx "nothing but `end` may follow the theorem")
        return state
    -- `open Nat in theorem …` loses its theorem here, so it must hold for the rest.
    let before := (String.Pos.Raw.extract text 0 (stx.getPos?.getD 0)).trimAscii.toString
    let context := "\n".intercalate (before :: (unwrap stx).1.toList.map textOf)
    found.modify (·.push { before, context := context.trimAscii.toString, command := stx, parsed, source })
    return state
  match (← found.get).toList with
  | [one] => return one
  | [] => refuse .ill_formed "it has no theorem. State the problem as `theorem name : …`"
  | many => refuse .ill_formed s!"it has {many.length} theorems; keep the one to prove"
where
  afterwards := [``Parser.Command.end, ``Parser.Command.check, ``Parser.Command.print,
    ``Parser.Command.printAxioms, ``Parser.Command.eval]

/-- Data sets stop a theorem after its statement, its `:=` or its `by`. These finish one. -/
private def endings : List String := ["", "\n  sorry", "\n  := sorry"]

/-- The one theorem after the first `after` bytes of `text`, which are context whatever they hold. -/
def Worker.findTheorem (worker : Worker) (text : String) (after : Nat) : CheckM Found :=
  endings.tail.foldl (init := parseTheorem worker after text) fun earlier ending =>
    tryCatchThe Refusal earlier fun refusal =>
      if refusal.status != .failed then throwThe Refusal refusal
      else tryCatchThe Refusal (parseTheorem worker after (text ++ ending)) fun later =>
        throwThe Refusal (if later.status == .failed then refusal else later)

/-- Whether the locked statement is the type that Lean gives the theorem itself. -/
private def isTypeOf (found : Found) (claim : Syntax) (locked : Locked) : CheckM Bool := do
  let name := found.parsed.name.getD (mkNode ``Parser.Command.declId #[mkIdent `stated, mkNullNode])
  let binders := found.parsed.binders.map (⟨·⟩ : Syntax → TSyntax ``Parser.Term.bracketedBinder)
  let state := setOptions locked.stage.state (debug.skipKernelTC.set · true)
  let (same, state) ← elaborateScreened found.source state do
    Command.elabCommand (← `(theorem $(⟨name⟩):declId $binders* : $(⟨claim⟩) := sorry))
    let added := newConstants (← getEnv) locked.stage.kernel
    Command.liftTermElabM <| added.anyM fun info =>
      pure (info.name.components.getLast? == name[0].getId.components.getLast?) <&&>
        sameStatement info.type locked.statement.value
  return same == some true && !state.messages.hasErrors

/-- Whether `proof`, with or without its `:=`, has nothing but `sorry` in it. -/
def isOnlySorry (proof : Syntax) : Bool :=
  (proof.find? fun part =>
    part.isIdent || part.isAtom && part.getAtomVal ∉ [":=", "by", "sorry", "admit"]).isNone

/-- The proof as a term. Equations and `where` have no such form, and are left out. -/
private def proofOf (found : Found) : Option Syntax :=
  let value := found.parsed.value
  if value.isOfKind ``Parser.Command.declValSimple then some value[1] else none

def Worker.splitTheorem (worker : Worker) (text : String) (after : Nat) :
    CheckM TheoremParts := orIllFormed do
  let found ← worker.findTheorem text after
  let { context, parsed, source, .. } := found
  let some claim := parsed.claim | refuse .ill_formed "the theorem has no statement after a `:`"
  let binders := mkNullNode parsed.binders
  let close (binders claim : String) := if parsed.binders.isEmpty then claim else s!"∀ {binders}, {claim}"
  let layouts := [close (textOf binders) (textOf claim),
    close ("\n" ++ inPlace source binders) ("\n" ++ inPlace source claim)]
  let mut refusals := #[]
  for statement in layouts do
    match ← observe (worker.lock { context, definitions := "", hypotheses := #[], statement }) with
    | .error refusal => refusals := refusals.push refusal
    | .ok locked =>
      if ← isTypeOf found claim locked then
        let proof := proofOf found
        let body := proof.filter (!isOnlySorry ·) |>.map fun proof =>
          if proof[0].getAtomVal == "by" && (textOf proof).startsWith "by\n" then textOf proof
          else if (textOf proof).contains '\n' then inPlace source proof else textOf proof
        return { context, statement, binders := textOf binders, body }
  if let some refusal := refusals[0]? then throwThe Refusal refusal
  refuse .ill_formed "the theorem's type is not just what it says: it takes in a `variable`, or a \
    name from its own namespace. Put such variables in the theorem itself, and write names in full"

end Checker
