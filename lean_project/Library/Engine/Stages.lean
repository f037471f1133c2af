import Library.Engine.Loops
import Library.Theorems

/-!
A sum over tuples, pairs, subsets or divisors as nested loops, and those loops with each condition
tested as soon as its counters are known. The kernel remembers what it has computed, so a loop that
uses few of the earlier counters runs once for each of their values.
-/

namespace Engine
open Finset

variable {α β : Type} {r : (α → ℕ) → ℕ} {t : (β → ℕ) → ℕ}

/-- `run f` is the sum of `f` over `s`. -/
def Runs (s : Finset α) (run : (α → ℕ) → ℕ) : Prop := ∀ f, s.sum f = run f

namespace Runs

theorem interval (a b count : ℕ) (size : b - a = count) : Runs (Ico a b) (overRange a count) :=
  fun _ => sum_nat_Ico a b count size fun _ => rfl

/-- `code` takes `s` one to one onto `s'`. -/
theorem through {s : Finset α} {s' : Finset β} (code : α → β) (h : Runs s r)
    (into : ∀ x ∈ s, code x ∈ s') (once : ∀ x ∈ s, ∀ y ∈ s, code x = code y → x = y)
    (onto : ∀ y ∈ s', ∃ x ∈ s, code x = y) : Runs s' fun f => r fun x => f (code x) := fun f => by
  classical
  have same : s' = s.image code := by ext y; simp only [mem_image]; grind
  rw [same, sum_image once]; exact h _

theorem fin (m : ℕ) [NeZero m] [Fintype (Fin m)] :
    Runs (univ : Finset (Fin m)) fun f => overRange 0 m fun k => f (Fin.ofNat m k) :=
  (interval 0 m m rfl).through _ (by simp)
    (by simp +contextual [Fin.ext_iff, Nat.mod_eq_of_lt]) fun y _ => ⟨y, by simp⟩

theorem bool [Fintype Bool] :
    Runs (univ : Finset Bool) fun f => overRange 0 2 fun k => f (decide (k = 1)) :=
  (interval 0 2 2 rfl).through _ (by simp) (by simp; omega)
    fun y _ => ⟨y.toNat, by cases y <;> simp⟩

theorem product {s : Finset α} {s' : Finset β} (a : Runs s r) (b : Runs s' t) :
    Runs (s ×ˢ s') fun f => r fun x => t fun y => f (x, y) :=
  fun _ => (sum_product ..).trans ((a _).trans (congrArg r (funext fun _ => b _)))

theorem pairs [Fintype α] [Fintype β] [Fintype (α × β)] (a : Runs univ r) (b : Runs univ t) :
    Runs (univ : Finset (α × β)) fun f => r fun x => t fun y => f (x, y) :=
  (by ext; simp : (univ ×ˢ univ : Finset (α × β)) = univ) ▸ a.product b

theorem nil {s : Finset α} : Runs (Fintype.piFinset fun _ : Fin 0 => s) fun f => f ![] := fun _ => by
  rw [show (Fintype.piFinset fun _ : Fin 0 => s) = {![]} by
    ext x; simpa using funext fun i => i.elim0, sum_singleton]

theorem cons {n : ℕ} {s : Finset α} {rest : ((Fin n → α) → ℕ) → ℕ} (a : Runs s r)
    (b : Runs (Fintype.piFinset fun _ : Fin n => s) rest) :
    Runs (Fintype.piFinset fun _ : Fin (n + 1) => s)
      fun f => r fun x => rest fun y => f (Matrix.vecCons x y) := by
  refine (a.product b).through (fun p => Matrix.vecCons p.1 p.2) ?_ ?_ fun y h => ?_
  · simp [Fin.forall_fin_succ]
  · exact fun x _ y _ e => Prod.ext (congrFun e 0) (funext fun i => congrFun e i.succ)
  · exact ⟨(y 0, fun i => y i.succ), by simp_all, funext (Fin.cases rfl fun _ => rfl)⟩

theorem tuples {n : ℕ} [Fintype α] [Fintype (Fin n → α)] {run : ((Fin n → α) → ℕ) → ℕ}
    (h : Runs (Fintype.piFinset fun _ : Fin n => (univ : Finset α)) run) : Runs univ run :=
  (by ext; simp : (Fintype.piFinset fun _ : Fin n => (univ : Finset α)) = univ) ▸ h

theorem subsets [Fintype α] [Fintype (α → Bool)] [Fintype (Finset α)] {run : ((α → Bool) → ℕ) → ℕ}
    (h : Runs univ run) :
    Runs (univ : Finset (Finset α)) fun f => run fun b => f (univ.filter fun i => b i = true) := by
  classical
  refine h.through _ (by simp) (fun x _ y _ e => funext fun i => ?_) fun y _ =>
    ⟨fun i => i ∈ y, by simp, by ext; simp⟩
  exact Bool.eq_iff_iff.mpr (by simpa using congrArg (i ∈ ·) e)

theorem unit : Runs (Nat.divisors 1) fun f => f 1 := fun f => by simp

theorem divisors {r : (ℕ → ℕ) → ℕ} {m : ℕ} (n p k : ℕ) (prime : p.Prime)
    (split : n = p ^ k * m ∧ Nat.Coprime (p ^ k) m) (h : Runs m.divisors r) :
    Runs n.divisors fun f => overRange 0 (k + 1) fun i => r fun d => f (p ^ i * d) := fun f => by
  rw [split.1, Nat.Coprime.sum_over_divisors split.2, Nat.divisors_prime_pow prime, sum_map, range_eq_Ico]
  exact sum_nat_Ico 0 _ _ rfl fun _ => h _

end Runs

theorem sum_perm [Fintype α] [DecidableEq α] [Fintype (Equiv.Perm α)] [Fintype (α → α)]
    (g : (α → α) → ℕ) :
    ∑ σ : Equiv.Perm α, g σ = ∑ f : α → α, if ∀ i j, f i = f j → i = j then g f else 0 := by
  classical
  rw [← sum_filter, ← sum_image (g := fun σ : Equiv.Perm α => (σ : α → α))
    fun _ _ _ _ e => Equiv.ext (congrFun e)]
  refine sum_congr (Finset.ext fun f => ?_) fun _ _ => rfl
  simp only [mem_image, mem_filter, mem_univ, true_and]
  exact ⟨fun ⟨σ, e⟩ => e ▸ fun _ _ h => σ.injective h,
    fun h => ⟨.ofBijective f (Finite.injective_iff_bijective.mp fun _ _ => h _ _), rfl⟩⟩

theorem val_numeral (n k : ℕ) [NeZero n] :
    (no_index (OfNat.ofNat k) : Fin n).val = OfNat.ofNat k % n := rfl

/-- An entry of a tuple, at a position that is itself a counter. -/
theorem entry_at {n : ℕ} (a : α) (v : Fin (n + 1) → α) (k : ℕ) :
    Matrix.vecCons a v (no_index (Fin.ofNat (n + 2) k)) =
      if k % (n + 2) = 0 then a else v (Fin.ofNat (n + 1) (k % (n + 2) - 1)) := by
  rw [← Fin.val_ofNat]
  cases Fin.ofNat (n + 2) k using Fin.cases <;> simp

theorem only_entry (a : α) (v : Fin 0 → α) (i : Fin 1) : Matrix.vecCons a v i = a :=
  Subsingleton.elim 0 i ▸ rfl

theorem ite_ite {p q : Prop} [Decidable p] [Decidable q] (a : ℕ) :
    (if p then (if q then a else 0) else 0) = if p ∧ q then a else 0 := by grind

/-- `a` is `b` if `p` holds, and zero if not. -/
def Only (p : Prop) (a b : ℕ) : Prop := (p → a = b) ∧ (¬ p → a = 0)

namespace Only

variable {p : Prop} {a b : ℕ}

theorem always (h : Only True a b) : a = b := h.1 trivial

theorem loop {f v : ℕ → ℕ} {test : ℕ → Bool} {low count : ℕ} (q : ℕ → Prop)
    (is : ∀ k, Is (test k) (q k)) (h : ∀ k, Only (p ∧ q k) (f k) (v k)) :
    Only p (overRange low count f) (overRange low count fun k => branch (test k) (v k) 0) := by
  refine ⟨fun holds => congrArg _ (funext fun k => ?_), fun fails => ?_⟩
  · have := is k; have := h k
    cases found : test k <;> simp_all [Is, Only, branch]
  · rw [← overRange_eq (f := fun _ => 0) low count fun k => ((h k).2 (by simp [fails])).symm]
    simp [total, List.map_const']

theorem forced {k : ℕ → ℕ} (h : Only p a (k b)) : Only p a (force b k) := force_eq b k ▸ h

theorem leaf {q : Prop} {_ : Decidable q} {value : ℕ} (plain : a = if q then value else 0)
    (same : q ↔ p) (fast : value = b) : Only p a b := by grind [Only]

end Only
end Engine
