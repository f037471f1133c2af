/-! Two commands that spare the library from stating a theorem twice. -/

open Lean

/-- `alias other := name` gives a theorem a second name. -/
macro (priority := low) modifiers:declModifiers "alias " other:ident " := " name:ident : command =>
  `($modifiers:declModifiers theorem $other : type_of% @$name := @$name)

namespace Library.Additive

/-- Names that do not translate word by word. -/
def irregular : List (String × String) := [
  ("Semigroup", "AddSemigroup"), ("CommSemigroup", "AddCommSemigroup"), ("Monoid", "AddMonoid"),
  ("CommMonoid", "AddCommMonoid"), ("DivInvMonoid", "AddGroup"), ("DivisionMonoid", "AddGroup"),
  ("DivisionCommMonoid", "AddCommGroup"), ("Group", "AddGroup"), ("CommGroup", "AddCommGroup"),
  ("IsCancelMul", "IsCancelAdd"), ("mul_inv", "neg_add"), ("mul_inv_rev", "neg_add_rev"),
  ("div_self'", "sub_self"), ("prod_mul_distrib", "sum_add_distrib"),
  ("mul_div_mul_comm", "add_sub_add_comm"), ("div_eq_iff_eq_mul'", "sub_eq_iff_eq_add'"),
  ("eq_div_iff_mul_eq'", "eq_sub_iff_add_eq"), ("eq_div_iff_mul_eq''", "eq_sub_iff_add_eq'"),
  ("div_mul_div_cancel", "sub_add_sub_cancel"), ("div_div_self'", "sub_sub_self"),
  ("eq_div_of_mul_eq'", "eq_sub_of_add_eq"), ("div_eq_one_of_eq", "sub_eq_zero_of_eq"),
  ("prod_univ_one", "sum_univ_one"), ("prod_range_one", "sum_range_one"), ("pow_succ", "succ_nsmul"),
  ("pow_zero", "zero_nsmul"), ("one_pow", "nsmul_zero"), ("range_add_one", "range_add_one")]

def word : String → String
  | "mul" => "add" | "one" => "zero" | "inv" => "neg" | "div" => "sub" | "prod" => "sum"
  | other => other

def component (text : String) : String :=
  (irregular.lookup text).getD <| "_".intercalate <| (text.splitOn "_").map fun part =>
    match part.splitOn "'" with
    | stem :: primes => "'".intercalate (word stem :: primes)
    | [] => part

def name : Name → Name
  | .str parent text => .str (name parent) (component text)
  | other => other

/-- Sums and differences in a multiplicative statement are arithmetic on indices, and are kept. -/
partial def translate (stx : Syntax) : MacroM Syntax :=
  match stx with
  | `($a * $b) => do `($(⟨← translate a⟩) + $(⟨← translate b⟩))
  | `($a / $b) => do `($(⟨← translate a⟩) - $(⟨← translate b⟩))
  | `($a⁻¹) => do `(-$(⟨← translate a⟩))
  | `($a ^ $n) => do `($n • $(⟨← translate a⟩))
  | `($_ + $_) | `($_ - $_) => pure stx
  | _ => match stx with
  | .ident info _ id _ => pure (.ident info (name id).toString.toRawSubstring (name id) [])
  | .atom info "∏" => pure (.atom info "∑")
  | .node info kind args =>
    if stx.isNatLit? == some 1 then pure (Syntax.mkNumLit "0" info)
    else if kind == `hygieneInfo || kind == fieldIdxKind then pure stx
    else .node info (if kind == `bigProd then `bigSum else kind) <$> args.mapM translate
  | other => pure other

/-- Runs the commands as written, and again with `+`, `0`, `-` and `∑` for `*`, `1`, `⁻¹` and `∏`,
so that `mul_comm` yields `add_comm`. -/
scoped macro "with_additive" commands:command* "end_additive" : command => do
  let commands := commands.map (·.raw)
  let enclose (body : Array Syntax) : MacroM (Array Syntax) := do
    pure (#[(← `(section)).raw] ++ body ++ #[(← `(end)).raw])
  pure ⟨mkNullNode ((← enclose commands) ++ (← enclose (← commands.mapM translate)))⟩

end Library.Additive
