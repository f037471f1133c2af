import Checker.Replay

/-!
Constants as text, to pass from a process that ran someone's code to one that judges it. An .olean
file would not do: it is raw memory, which its reader has to trust.

Each line is a JSON array that adds one name, level, term or constant, built from earlier ones by
their numbers. Binder names and annotations mean nothing to the kernel, and are dropped.
-/

namespace Checker.Transfer
open Lean

structure Writer where
  text : String := ""
  names : Std.HashMap Name Nat := {(.anonymous, 0)}
  levels : Std.HashMap Level Nat := {(.zero, 0)}
  terms : Std.HashMap Expr Nat := {}

private def emit (line : Array Json) : StateM Writer Unit :=
  modify fun writer => { writer with text := (writer.text ++ (Json.arr line).compress).push '\n' }

private def writeName (name : Name) : StateM Writer Json := do
  if let some known := (← get).names[name]? then return known
  match name with
  | .str before last => emit #["str", ← writeName before, last]
  | .num before last => emit #["num", ← writeName before, last]
  | .anonymous => pure ()
  modifyGet fun w => (w.names.size, { w with names := w.names.insert name w.names.size })

private def writeLevel (level : Level) : StateM Writer Json := do
  if let some known := (← get).levels[level]? then return known
  match level with
  | .succ a => emit #["succ", ← writeLevel a]
  | .max a b => emit #["max", ← writeLevel a, ← writeLevel b]
  | .imax a b => emit #["imax", ← writeLevel a, ← writeLevel b]
  | .param name => emit #["param", ← writeName name]
  | _ => emit #["param", 0]
  modifyGet fun w => (w.levels.size, { w with levels := w.levels.insert level w.levels.size })

private def writeTerm (term : Expr) : StateM Writer Json := do
  if let some known := (← get).terms[term]? then return known
  match term with
  | .mdata _ inner => return ← writeTerm inner
  | .bvar index => emit #["bvar", index]
  | .sort level => emit #["sort", ← writeLevel level]
  | .const name levels => emit #["const", ← writeName name, toJson (← levels.mapM writeLevel)]
  | .app f a => emit #["app", ← writeTerm f, ← writeTerm a]
  | .lam _ type body _ => emit #["fun", ← writeTerm type, ← writeTerm body]
  | .forallE _ type body _ => emit #["all", ← writeTerm type, ← writeTerm body]
  | .letE _ type value body nondep =>
    emit #["let", ← writeTerm type, ← writeTerm value, ← writeTerm body, nondep]
  | .lit (.natVal value) => emit #["nat", value]
  | .lit (.strVal value) => emit #["string", value]
  | .proj type index value => emit #["proj", ← writeName type, index, ← writeTerm value]
  -- No constant has this name, so the kernel refuses the term, as it would the original.
  | .fvar _ | .mvar _ => emit #["const", 0, .arr #[]]
  modifyGet fun w => (w.terms.size, { w with terms := w.terms.insert term w.terms.size })

private def writeConstant (info : ConstantInfo) : StateM Writer Unit := do
  let names (list : List Name) := toJson <$> list.mapM writeName
  let (kind, rest) : String × Array Json ← match info with
    | .axiomInfo _ | .quotInfo _ => pure ("axiom", #[])
    | .thmInfo v => pure ("theorem", #[← writeTerm v.value])
    | .opaqueInfo v => pure ("opaque", #[← writeTerm v.value])
    | .defnInfo v =>
      let hints : Json := match v.hints with
        | .regular height => height.toNat | .abbrev => "abbrev" | .opaque => .null
      pure ("def", #[← writeTerm v.value, hints])
    | .inductInfo v => pure ("inductive", #[v.numParams, ← names v.all, ← names v.ctors])
    | .ctorInfo v => pure ("constructor", #[← writeName v.induct])
    | .recInfo v => pure ("recursor", #[← names v.all])
  let header := #[← writeName info.name, ← names info.levelParams, ← writeTerm info.type]
  emit (#[toJson kind] ++ header ++ rest)

/-- The safe ones among `constants`, as text. -/
def write (constants : Array ConstantInfo) : String :=
  let safe := constants.filter isSafe
  (safe.forM writeConstant |>.run {}).2.text

structure Reader where
  names : Array Name := #[.anonymous]
  levels : Array Level := #[.zero]
  terms : Array Expr := #[]
  constants : Array ConstantInfo := #[]

private def lookup {α} (table : Array α) (index : Json) : Except String α := do
  let some found := table[← index.getNat?]? | throw "a number refers to nothing"
  return found

private inductive Entry where
  | name (name : Name) | level (level : Level) | term (term : Expr) | constant (info : ConstantInfo)

@[noinline] private def Reader.decode (r : Reader) (line : List Json) : Except String Entry := do
  let name := lookup r.names
  let level := lookup r.levels
  let term := lookup r.terms
  let names (list : Json) := do (← list.getArr?).toList.mapM name
  match line with
  | [.str "app", f, a] => return .term (.app (← term f) (← term a))
  | [.str "fun", t, b] => return .term (.lam `x (← term t) (← term b) .default)
  | [.str "all", t, b] => return .term (.forallE `x (← term t) (← term b) .default)
  | [.str "let", t, v, b, .bool d] => return .term (.letE `x (← term t) (← term v) (← term b) d)
  | [.str "const", n, .arr us] => return .term (.const (← name n) (← us.toList.mapM level))
  | [.str "bvar", i] => return .term (.bvar (← i.getNat?))
  | [.str "sort", u] => return .term (.sort (← level u))
  | [.str "nat", n] => return .term (mkRawNatLit (← n.getNat?))
  | [.str "string", .str s] => return .term (mkStrLit s)
  | [.str "proj", n, i, e] => return .term (.proj (← name n) (← i.getNat?) (← term e))
  | [.str "str", n, .str s] => return .name (.str (← name n) s)
  | [.str "num", n, i] => return .name (.num (← name n) (← i.getNat?))
  | [.str "succ", u] => return .level (.succ (← level u))
  | [.str "max", u, v] => return .level (.max (← level u) (← level v))
  | [.str "imax", u, v] => return .level (.imax (← level u) (← level v))
  | [.str "param", n] => return .level (.param (← name n))
  | .str kind :: n :: params :: type :: rest =>
    let base : ConstantVal := ⟨← name n, ← names params, ← term type⟩
    let info : ConstantInfo ← match kind, rest with
      | "axiom", [] => pure (.axiomInfo { base with isUnsafe := false })
      | "theorem", [v] => pure (.thmInfo { base with value := ← term v })
      | "opaque", [v] => pure (.opaqueInfo { base with value := ← term v, isUnsafe := false })
      | "def", [v, hints] =>
        let hints := match hints.getNat? with
          | .ok height => .regular height.toUInt32
          | .error _ => if hints.isNull then .opaque else .abbrev
        pure (.defnInfo { base with value := ← term v, hints, safety := .safe })
      | "inductive", [count, all, ctors] => pure (.inductInfo { (default : InductiveVal) with
          toConstantVal := base, numParams := ← count.getNat?, all := ← names all,
          ctors := ← names ctors })
      | "constructor", [induct] => pure (.ctorInfo { (default : ConstructorVal) with
          toConstantVal := base, induct := ← name induct })
      | "recursor", [all] =>
        pure (.recInfo { (default : RecursorVal) with toConstantVal := base, all := ← names all })
      | _, _ => throw s!"unknown constant kind `{kind}`"
    return .constant info
  | _ => throw "unknown kind of line"

/-- The constants in `text`. They are mere claims until the kernel has accepted them. -/
def read (text : String) : Except String (Array ConstantInfo) :=
  (·.constants) <$> (text.splitOn "\n").foldlM (init := ({} : Reader)) fun r line => do
    if line.isEmpty then return r
    match ← r.decode (← (← Json.parse line).getArr?).toList with
    | .name name => return { r with names := r.names.push name }
    | .level level => return { r with levels := r.levels.push level }
    | .term term => return { r with terms := r.terms.push term }
    | .constant info => return { r with constants := r.constants.push info }

/-- A name as JSON, exactly: printing one loses the numbers in a private name. -/
def nameToJson (name : Name) : Json :=
  toJson <| name.components.map fun | .num _ n => toJson n | part => toJson part.getString!

def nameOfJson (parts : Array Json) : Name :=
  parts.foldl (init := .anonymous) fun
    | name, .str part => .str name part
    | name, part => .num name (part.getNat?.toOption.getD 0)

end Checker.Transfer
