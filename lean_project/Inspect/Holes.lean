import Checker.Prove
import Checker.Statement.Theorem
import Inspect.Holes.Closing
import Inspect.Holes.Salvage

/-!
Finds what a proof leaves to be proved. Nothing here is trusted: whatever is put into the holes
is checked again with the whole proof, against the locked statement.
-/

namespace Inspect
open Lean Elab Checker

/-- One goal at one `sorry`. pipeline/lean/check/holes.py explains the fields. -/
structure Hole where
  part : String
  line : Nat
  column : Nat
  start : Nat
  stop : Nat
  is_tactic : Bool
  goal : String
  statement : Option String
  absurdity : Option String
  shape : String
  is_value : Bool
  naming : Array String
  arguments : Array String
  given : Array (String × Option String)
  setting : String
  command : Option Nat
  circular : Bool
  deriving ToJson

structure Skeleton where
  helpers : String
  proof : String
  holes : Array Hole
  deriving ToJson

/-- One command of the helpers, or the proof, as Lean elaborated it. -/
private structure Piece where
  source : Source
  stx : Syntax
  before : Command.State
  after : Command.State

private def Piece.of (source : Source) (stx : Syntax) (state : Command.State)
    (act : Command.CommandElabM Unit) : IO Piece := do
  let before := { state with messages := {}, infoState := { enabled := true } }
  return { source, stx, before, after := (← elaborateScreened source before act).2 }

private def Piece.errors (piece : Piece) : List Message :=
  piece.after.messages.toList.filter (·.severity == .error)

/-- Goes on after an error in a proof, but not after one of syntax. -/
private partial def commandsOf (source : Source) (state : Command.State)
    (parser := source.start state.env) : CheckM (List Piece) := do
  let (stx, parser, state) := parseCommand source parser { state with messages := {} }
  refuseErrors state.messages
  if stx.isOfKind ``Parser.Command.eoi then return []
  screen .proof source state.env stx (command := true)
  let piece ← Piece.of source stx state (Command.elabCommand stx)
  return piece :: (← commandsOf source piece.after parser)

private def piecesOf (locked : Locked) (offer : Offer) : CheckM (List Piece) := do
  let helpers ← commandsOf (.of "helpers" offer.helpers) locked.stage.state
  let state := (helpers.getLast?.map (·.after)).getD locked.stage.state
  let source := Source.of "proof" offer.proof
  let proof ← screenedTerm source state
  return helpers ++ [← Piece.of source proof state (elabProof locked proof)]

/-- `offer` with no error left in it, after at most `rounds` rounds of cuts. -/
private def salvaged (locked : Locked) (offer : Offer) (rounds : Nat) :
    CheckM (Offer × List Piece) := do
  let pieces ← piecesOf locked offer
  let some faulty := pieces.find? (!·.errors.isEmpty) | return (offer, pieces)
  let editsIn (part : String) := (pieces.filter (·.source.fileName == part)).toArray.flatMap
    fun piece => piece.errors.toArray.filterMap (editFor piece.source piece.stx)
  let mended : Offer := { helpers := edited offer.helpers (editsIn "helpers"),
                          proof := edited offer.proof (editsIn "proof") }
  match rounds with
  | rounds + 1 =>
    if (mended.helpers, mended.proof) != (offer.helpers, offer.proof) then
      return ← salvaged locked mended rounds
  | 0 => pure ()
  throwThe Refusal { status := .failed, messages := ← render faulty.after.messages }

/-- Each `sorry` as it was written, and whether it is a tactic. -/
private def sorriesIn (stx : Syntax) : Array (Syntax.Range × Bool) := Id.run do
  let mut found := #[]
  for node in stx.topDown do
    if node.getNumArgs == 1 && node[0].getAtomVal ∈ ["sorry", "admit"] then
      if let some range := node.getRange? then
        found := found.push (range, !node.isOfKind ``Parser.Term.sorry)
  return found

/-- Runs `act` with the names of the statement's own context open, and no others. -/
private def Piece.run {α : Type} (piece : Piece) (locked : Locked) (act : TermElabM α) : CheckM α :=
  let state := { piece.before with scopes := locked.stage.state.scopes, infoState := {} }
  inspectIn piece.source state act

/-- What the helpers before a hole offer it. -/
private structure Earlier where
  theorems : Array (String × Option String) := #[]
  commands : Array String := #[]

private def Earlier.add (earlier : Earlier) (locked : Locked) (piece : Piece) : CheckM Earlier := do
  let some parsed := TheoremSyntax.of? piece.stx
    | return { earlier with commands := earlier.commands.push (textOf piece.stx) }
  let name := (parsed.name.map (·[0].getId)).getD .anonymous
  let some info := piece.after.env.find? (piece.before.scopes.head!.currNamespace ++ name)
    | return earlier
  let statement ← piece.run locked (written info.type)
  if statement.isNone || !name.isAtomic then return earlier
  return { earlier with theorems := earlier.theorems.push (toString name, statement) }

private def holesOf (locked : Locked) (earlier : Earlier) (piece : Piece) : CheckM (Array Hole) := do
  let mut holes : Array Hole := #[]
  let visits := sorryVisits piece.after
  for (range, is_tactic) in sorriesIn piece.stx do
    for (context, term) in visits.filter (·.2.stx.getPos? == some range.start) do
      let (goal, closed) ← (context.runMetaM term.lctx (goalOf locked.hypotheses term.expr) : IO _)
      if holes.any fun hole => hole.start == range.start.byteIdx && hole.goal == goal then continue
      let { line, column } := piece.source.fileMap.toPosition range.start
      let part := piece.source.fileName
      holes := holes.push <| ← piece.run locked do return {
        part, line, column, is_tactic, goal, start := range.start.byteIdx, stop := range.stop.byteIdx
        statement := ← written closed.statement, absurdity := ← written closed.absurdity
        shape := ← shapeOf closed.statement, is_value := closed.isValue
        naming := closed.naming, arguments := closed.arguments
        given := closed.given.map (·, none) ++ earlier.theorems
        setting := "\n".intercalate earlier.commands.toList
        command := if part == "helpers" then piece.stx.getPos?.map (·.byteIdx) else none
        circular := !closed.statement.hasMVar && (← restates closed.statement locked.statement.value) }
  return holes

/-- The holes of `offer`. With `salvage`, each part that fails becomes one too. -/
def skeleton (locked : Locked) (offer : Offer) (salvage : Bool) : CheckM Skeleton := do
  let (offer, pieces) ← if salvage then salvaged locked offer 6
    else pure (offer, ← piecesOf locked offer)
  let needed := (pieces.reverse.dropWhile (sorriesIn ·.stx |>.isEmpty)).reverse
  let mut (holes, earlier) := (#[], ({} : Earlier))
  for piece in needed do
    holes := holes ++ (← holesOf locked earlier piece)
    earlier ← earlier.add locked piece
  return { helpers := offer.helpers, proof := offer.proof, holes }

end Inspect
