import Lean.Elab.Tactic.Basic

/-! Rewriting under binders or at one occurrence, and the short forms of `conv`. -/

namespace Library.Tactic
open Lean Parser.Tactic

/--
Rewrites with each rule in turn by `simp only`, so also under binders.
```
example (f : ℕ → ℕ) (h : ∀ n, f n = n) : ∀ n, f (f n) ≤ n := by simp_rw [h]; simp
```
-/
macro "simp_rw " config:optConfig rules:rwRuleSeq loc:(location)? : tactic => do
  let steps ← rules.raw[1].getSepArgs.mapM fun rule => withRef rule do
    let term : Term := ⟨rule[1]⟩
    if rule[0].isNone then `(tactic| simp $config:optConfig only [$term:term] $[$loc]?)
    else `(tactic| simp $config:optConfig only [← $term:term] $[$loc]?)
  `(tactic| (simp -failIfUnchanged only $[$loc]?; $[$steps];*))

/--
Rewrites only the given occurrences, counted from 1. `nth_rw` then tries `rfl`.
```
example (a b : ℕ) (h : a = b) : a + a = b + a := by nth_rewrite 1 [h]; rfl
```
-/
macro "nth_rewrite" places:(ppSpace num)+ ppSpace rules:rwRuleSeq loc:(location)? : tactic =>
  `(tactic| rewrite (occs := .pos [$[$places:num],*]) $rules:rwRuleSeq $[$loc]?)

/-- `nth_rewrite`, and then `rfl` if that closes the goal. -/
macro "nth_rw" places:(ppSpace num)+ ppSpace rules:rwRuleSeq loc:(location)? : tactic =>
  `(tactic| rw (occs := .pos [$[$places:num],*]) $rules:rwRuleSeq $[$loc]?)

syntax "conv_lhs" (" at " ident)? (" in " term)? " => " Conv.convSeq : tactic
syntax "conv_rhs" (" at " ident)? (" in " term)? " => " Conv.convSeq : tactic

macro_rules
  | `(tactic| conv_lhs $[at $h]? => $steps) => `(tactic| conv $[at $h]? => lhs; ($steps:convSeq))
  | `(tactic| conv_rhs $[at $h]? => $steps) => `(tactic| conv $[at $h]? => rhs; ($steps:convSeq))
  | `(tactic| conv_lhs $[at $h]? in $p => $steps) => `(tactic| conv $[at $h]? => lhs; pattern $p:term; ($steps:convSeq))
  | `(tactic| conv_rhs $[at $h]? in $p => $steps) => `(tactic| conv $[at $h]? => rhs; pattern $p:term; ($steps:convSeq))

-- Core Lean still parses these two, but only to say that they are gone.
macro_rules
  | `(tactic| simp_arith $[only%$only]? $[[$rules,*]]? $[$loc]?) =>
    `(tactic| simp +arith +decide $[only%$only]? $[[$rules,*]]? $[$loc]?)
  | `(tactic| simp_all_arith $[only%$only]? $[[$rules,*]]?) =>
    `(tactic| simp_all +arith +decide $[only%$only]? $[[$rules,*]]?)

macro "beta_reduce" loc:(location)? : tactic => `(tactic| dsimp -failIfUnchanged -zeta -proj only $[$loc]?)

/-- Writes out the given local definitions, or all of them. -/
macro "unfold_let" names:(ppSpace colGt ident)* loc:(location)? : tactic =>
  if names.isEmpty then `(tactic| dsimp +zetaDelta only $[$loc]?) else `(tactic| dsimp only [$[$names:ident],*] $[$loc]?)

end Library.Tactic
