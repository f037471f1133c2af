/-!
Boolean tests that the kernel runs quickly, each with a proof of what it decides.
They use recursors and `Nat`'s primitives directly: through instances and structural recursion the
kernel takes ten to forty times as long, and keeps every intermediate term.
-/

namespace Engine
noncomputable section

variable {α : Type} {a b : Bool} {p q : Prop} {m n m' n' : Nat} {x y : Int}

def branch (test : Bool) (yes no : α) : α := Bool.rec no yes test

/-- The test `b` decides `p`. -/
def Is (b : Bool) (p : Prop) : Prop := b = true ↔ p

def every (test : α → Bool) (l : List α) : Bool :=
  List.rec true (fun x _ rest => branch (test x) rest false) l

namespace Is

theorem slowly (p : Prop) [Decidable p] : Is (decide p) p := decide_eq_true_iff
theorem of_iff (h : p ↔ q) (is : Is b q) : Is b p := is.trans h.symm
theorem decided [Decidable p] (is : Is b p) : Is b (decide p = true) := is.of_iff decide_eq_true_iff

theorem ite [Decidable p] (is : Is b p) (yes : m = m') (no : n = n') :
    (if p then m else n) = branch b m' n' := by
  cases b <;> simp_all [Is, branch]

theorem not (is : Is a p) : Is (branch a false true) (¬ p) := by cases a <;> simp_all [Is, branch]

theorem and (s : Is a p) (t : Is b q) : Is (branch a b false) (p ∧ q) := by
  cases a <;> simp_all [Is, branch]

theorem or (s : Is a p) (t : Is b q) : Is (branch a true b) (p ∨ q) := by
  cases a <;> simp_all [Is, branch]

theorem imp (s : Is a p) (t : Is b q) : Is (branch a b true) (p → q) := by
  cases a <;> simp_all [Is, branch]

theorem add (s : m = m') (t : n = n') : m + n = Nat.add m' n' := s ▸ t ▸ rfl

theorem eq (s : m = m') (t : n = n') : Is (Nat.beq m' n') (m = n) := by simp [Is, s, t]
theorem le (s : m = m') (t : n = n') : Is (Nat.ble m' n') (m ≤ n) := by simp [Is, s, t]
theorem lt (s : m = m') (t : n = n') : Is (Nat.ble m'.succ n') (m < n) := le (congrArg _ s) t

theorem dvd (s : m = m') (t : n = n') : Is (Nat.beq (Nat.mod n' m') 0) (m ∣ n) :=
  (eq rfl rfl).of_iff (s ▸ t ▸ Nat.dvd_iff_mod_eq_zero)

theorem int_eq (h : y - x = n - m) (is : Is b (m = n)) : Is b (x = y) := is.of_iff (by omega)
theorem int_le (h : y - x = n - m) (is : Is b (m ≤ n)) : Is b (x ≤ y) := is.of_iff (by omega)
theorem int_lt (h : y - x = n - m) (is : Is b (m < n)) : Is b (x < y) := is.of_iff (by omega)

theorem int_dvd {k : Nat} (h : x = k ∧ y = n - m) (is : Is b (n % k = m % k)) : Is b (x ∣ y) :=
  is.of_iff <| by
    rw [h.1, h.2, Int.dvd_iff_emod_eq_zero, ← Int.emod_eq_emod_iff_emod_sub_eq_zero]
    exact Int.ofNat_inj (m := n % k) (n := m % k)

theorem all {test : α → Bool} {p : α → Prop} (l : List α) (is : ∀ x, Is (test x) (p x)) :
    Is (every test l) (∀ x ∈ l, p x) := by
  induction l with
  | nil => simp [Is, every]
  | cons x l ih => exact ((is x).and ih).of_iff List.forall_mem_cons

theorem any {test : α → Bool} {p : α → Prop} (l : List α) (is : ∀ x, Is (test x) (p x)) :
    Is (branch (every (fun x => branch (test x) false true) l) false true) (∃ x ∈ l, p x) :=
  (all l fun x => (is x).not).not.of_iff (by simp)

end Is

end
end Engine
