import Lean.Meta.Tactic.Simp.BuiltinSimprocs.Fin
import Library.Definitions.Finite

/-! The entries of tuples `![a, b, c]`. -/

universe u
variable {α : Type u} {n : ℕ}

namespace Fin
variable {β : Fin (n + 1) → Sort u}

@[simp] theorem cons_zero (a : β 0) (v : ∀ i : Fin n, β i.succ) : cons a v 0 = a := rfl
@[simp] theorem cons_succ (a : β 0) (v : ∀ i : Fin n, β i.succ) (i : Fin n) : cons a v i.succ = v i := rfl
@[simp] theorem tail_cons (a : β 0) (v : ∀ i : Fin n, β i.succ) : tail (cons a v) = v := rfl
@[simp] theorem cons_self_tail (v : ∀ i, β i) : cons (v 0) (tail v) = v := funext (cases rfl fun _ => rfl)

end Fin

namespace Matrix
variable (a b : α) (u v : Fin n → α)

@[simp] theorem cons_val_zero : vecCons a v 0 = a := rfl
@[simp] theorem cons_val_succ (i : Fin n) : vecCons a v i.succ = v i := rfl
@[simp] theorem cons_val_zero' (h : 0 < n.succ) : vecCons a v ⟨0, h⟩ = a := rfl
@[simp] theorem cons_val_succ' {k : ℕ} (h : k + 1 < n.succ) : vecCons a v ⟨k + 1, h⟩ = v ⟨k, Nat.lt_of_succ_lt_succ h⟩ := rfl
@[simp] theorem cons_val_one (v : Fin (n + 1) → α) : vecCons a v 1 = v 0 := rfl
theorem cons_val_two (v : Fin (n + 2) → α) : vecCons a v 2 = v 1 := rfl
theorem cons_val_three (v : Fin (n + 3) → α) : vecCons a v 3 = v 2 := rfl
theorem cons_val_four (v : Fin (n + 4) → α) : vecCons a v 4 = v 3 := rfl
@[simp] theorem cons_val_fin_one (v : Fin 0 → α) (i : Fin 1) : vecCons a v i = a := Fin.cases rfl (·.elim0) i
theorem empty_eq (v : Fin 0 → α) : v = ![] := funext (·.elim0)
@[simp] theorem vecCons_inj {a b : α} {u v : Fin n → α} : vecCons a u = vecCons b v ↔ a = b ∧ u = v :=
  ⟨fun h => ⟨congrFun h 0, funext (congrFun h ·.succ)⟩, by simp +contextual⟩
@[simp] theorem cons_add_cons [Add α] : vecCons a u + vecCons b v = vecCons (a + b) (u + v) := funext (Fin.cases rfl fun _ => rfl)
@[simp] theorem cons_sub_cons [Sub α] : vecCons a u - vecCons b v = vecCons (a - b) (u - v) := funext (Fin.cases rfl fun _ => rfl)
@[simp] theorem neg_cons [Neg α] : -vecCons a u = vecCons (-a) (-u) := funext (Fin.cases rfl fun _ => rfl)
@[simp] theorem smul_cons {R : Type _} [SMul R α] (r : R) (a : α) (u : Fin n → α) :
    r • vecCons a u = vecCons (r • a) (r • u) := funext (Fin.cases rfl fun _ => rfl)
@[simp] theorem empty_add_empty [Add α] (u v : Fin 0 → α) : u + v = ![] := empty_eq _
@[simp] theorem empty_sub_empty [Sub α] (u v : Fin 0 → α) : u - v = ![] := empty_eq _
@[simp] theorem neg_empty [Neg α] (u : Fin 0 → α) : -u = ![] := empty_eq _
@[simp] theorem smul_empty {R : Type _} [SMul R α] (r : R) (u : Fin 0 → α) : r • u = ![] := empty_eq _

open Lean Meta in
/-- The entry of a tuple at a numeral. -/
dsimproc cons_val (vecCons _ _ _) := fun e => do
  let_expr OfNat.ofNat type index _ := e.appArg! | return .continue
  let_expr Fin size := ← whnfR type | return .continue
  let (some index, some size) := (index.rawNatLit?, ← evalNat size |>.run) | return .continue
  let mut rest := e.appFn!
  for _ in [0:index % size] do
    unless rest.isAppOfArity ``vecCons 4 do return .continue
    rest := rest.appArg!
  return if rest.isAppOfArity ``vecCons 4 then .visit rest.appFn!.appArg! else .continue

end Matrix
