import Lean

/-!
Sends constants through the kernel, on top of an environment that holds only imports and what the
kernel has accepted here. Whatever the elaborator did, or skipped, plays no part.
-/

namespace Checker
open Lean

/-- Whether a proof may use `info`. The kernel is given no other constant. -/
def isSafe (info : ConstantInfo) : Bool := !info.isUnsafe && !info.isPartial

structure Replay where
  kernel : Kernel.Environment
  pending : Std.HashMap Name ConstantInfo
  /-- The constants left out of `kernel`, each with the kernel's objection. -/
  refused : Array (Name × Kernel.Exception) := #[]

/-- What to ask the kernel for `info`. It derives constructors and recursors by itself. -/
private def declarationOf (all : Std.HashMap Name ConstantInfo) : ConstantInfo → Option Declaration
  | .axiomInfo value => some (.axiomDecl value)
  | .defnInfo value => some (.defnDecl value)
  | .thmInfo value => some (.thmDecl value)
  | .opaqueInfo value => some (.opaqueDecl value)
  | .inductInfo value => do
    let types ← value.all.mapM fun name => do
      let .inductInfo type ← all[name]? | none
      let ctors ← type.ctors.mapM fun name => return { name, type := (← all[name]?).type }
      return { name, type := type.type, ctors }
    return .inductDecl value.levelParams value.numParams types false
  | _ => none

private partial def visit (all : Std.HashMap Name ConstantInfo) (options : Options)
    (stop : Option IO.CancelToken) (name : Name) : StateM Replay Unit := do
  let some info := (← get).pending[name]? | return
  modify fun state => { state with pending := state.pending.erase name }
  match info with
  | .ctorInfo value => visit all options stop value.induct
  | .recInfo value => value.all.forM (visit all options stop)
  | _ =>
    let some declaration := declarationOf all info | return
    let block := if let .inductInfo value := info then value.all else []
    modify fun state => { state with pending := block.foldl (·.erase ·) state.pending }
    declaration.forExprM (·.getUsedConstants.forM (visit all options stop))
    modify fun state =>
      match state.kernel.addDecl (debug.skipKernelTC.set options false) declaration stop with
      | .ok kernel => { state with kernel }
      | .error objection => { state with refused := state.refused.push (name, objection) }

def byName (constants : Array ConstantInfo) : Std.HashMap Name ConstantInfo :=
  constants.foldl (fun all info => all.insert info.name info) {}

/-- Options under which only the clock and the memory cap bound the kernel. -/
def unlimited : Options := maxRecDepth.set (maxHeartbeats.set {} 0) 0

/--
Adds `constants` to `kernel`, each after those that it uses. Unsafe and partial ones are left out,
so the kernel refuses whatever uses them.
-/
def replay (kernel : Kernel.Environment) (constants : Array ConstantInfo) (options := unlimited)
    (stop : Option IO.CancelToken := none) : Replay :=
  let safe := constants.filter isSafe
  let all := byName safe
  (safe.forM (visit all options stop ·.name) |>.run { kernel, pending := all }).2

/-- The constants that `env` declares and `kernel` lacks. -/
def newConstants (env : Environment) (kernel : Kernel.Environment) : Array ConstantInfo :=
  env.toKernelEnv.constants.foldStage2 (s := #[]) fun found name info =>
    if (kernel.find? name).isSome then found else found.push info

def explain (objection : Kernel.Exception) : IO String :=
  (objection.toMessageData {}).toString

end Checker
