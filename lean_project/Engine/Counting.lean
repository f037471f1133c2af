import Engine.Tests

/-! Loops that the kernel runs quickly, each proved equal to a sum over a list. -/

namespace Engine
noncomputable section

variable {α : Type}

/-- `k n`, with `n` evaluated first. The kernel would otherwise pass it on as an expression. -/
def force (n : Nat) (k : Nat → Nat) : Nat := Nat.rec (k 0) (fun m _ => k m.succ) n

@[simp] theorem force_eq (n : Nat) (k : Nat → Nat) : force n k = k n := by cases n <;> rfl

def foldRight (f : α → Nat → Nat) (start : Nat) (l : List α) : Nat :=
  List.rec start (fun x _ rest => f x rest) l

theorem foldRight_eq {f g : α → Nat → Nat} {start : Nat} (l : List α) (h : ∀ x r, f x r = g x r) :
    l.foldr f start = foldRight g start l := by
  induction l with
  | nil => rfl
  | cons x l ih => rw [List.foldr, h, ih]; rfl

def foldLeft (f : Nat → α → Nat) (start : Nat) (l : List α) : Nat :=
  List.rec (motive := fun _ => Nat → Nat) (fun r => r) (fun x _ rest r => rest (f r x)) l start

theorem foldLeft_eq {f g : Nat → α → Nat} {start : Nat} (l : List α) (h : ∀ r x, f r x = g r x) :
    l.foldl f start = foldLeft g start l := by
  induction l generalizing start with
  | nil => rfl
  | cons x l ih => rw [List.foldl, h, ih]; rfl

theorem length_eq (l : List α) : l.length = foldRight (fun _ r => r.succ) 0 l := by
  induction l with
  | nil => rfl
  | cons x l ih => exact congrArg Nat.succ ih

/-- The sum of `f` over a list. -/
def total (l : List α) (f : α → Nat) : Nat := (l.map f).sum

theorem total_congr {l : List α} {f g : α → Nat} (h : ∀ x, f x = g x) : total l f = total l g :=
  congrArg _ (funext h)

theorem total_cons {x : α} {l f a b} (first : f x = a) (rest : total l f = b) :
    total (x :: l) f = Nat.add a b := first ▸ rest ▸ rfl

theorem total_nil {f : α → Nat} : total [] f = 0 := rfl

theorem total_map {β : Type} (l : List β) (g : β → α) (f : α → Nat) :
    total (l.map g) f = total l fun x => f (g x) := by simp [total, Function.comp_def]

theorem total_flatMap {β : Type} (l : List β) (g : β → List α) (f : α → Nat) :
    total (l.flatMap g) f = total l fun x => total (g x) f := by
  induction l <;> simp_all [total]

theorem total_filter (l : List α) (p : α → Bool) (f : α → Nat) :
    total (l.filter p) f = total l fun x => if p x = true then f x else 0 := by
  induction l <;> grind [total]

theorem total_one (l : List α) : l.length = total l fun _ => 1 := by simp [total, List.map_const']

theorem total_eq {l : List α} {f g : α → Nat} (h : ∀ x, f x = g x) :
    total l f = foldRight (fun x r => Nat.add (g x) r) 0 l :=
  List.foldr_map.trans (foldRight_eq l fun x _ => h x ▸ rfl)

def overRange (low count : Nat) (f : Nat → Nat) : Nat :=
  Nat.rec 0 (fun k rest => Nat.add rest (force (Nat.add low k) f)) count

theorem overRange_eq {f g : Nat → Nat} (low count : Nat) (h : ∀ k, f k = g k) :
    total (List.range' low count) f = overRange low count g := by
  induction count with
  | zero => rfl
  | succ k ih => simp_all [List.range'_1_concat, overRange, total]

theorem overRange_add {f : Nat → Nat} {low a b x y : Nat} (first : overRange low a f = x)
    (rest : overRange (Nat.add low a) b f = y) : overRange low (Nat.add a b) f = Nat.add x y := by
  simp [← first, ← rest, ← overRange_eq _ _ fun _ => rfl, total, ← List.range'_append_1]

/-- If no exception is counted in a range, there is none. -/
theorem of_none {f : Nat → Nat} {low count : Nat} (h : overRange low count f = 0) (k : Nat)
    (inside : low ≤ k ∧ k < low + count) : f k = 0 := by
  rw [← overRange_eq low count fun _ => rfl, total, List.sum_eq_zero_iff_forall_eq_nat] at h
  exact h _ (List.mem_map_of_mem (List.mem_range'_1.mpr inside))

theorem Is.holds {b : Bool} {p : Prop} (is : Is b p) (h : branch b 0 1 = 0) : p := by
  cases b <;> simp_all [Is, branch]

/-- The sum of `f` over each sublist of `l` put in front of `rest`, in reverse. -/
def overSublists (l : List α) (f : List α → Nat) (rest : List α) : Nat :=
  List.rec (motive := fun _ => List α → Nat) f (fun x _ go rest => Nat.add (go rest) (go (x :: rest))) l rest

theorem overSublists_cons {x : α} {l rest : List α} {f a b} (absent : overSublists l f rest = a)
    (present : overSublists l f (x :: rest) = b) : overSublists (x :: l) f rest = Nat.add a b :=
  absent ▸ present ▸ rfl

/-- The sum of `f` over each way to put `x` into `l`. -/
def overPlaces (x : α) (l : List α) (f : List α → Nat) : Nat :=
  List.rec (motive := fun _ => (List α → Nat) → Nat) (fun f => f [x])
    (fun y l go f => Nat.add (f (x :: y :: l)) (go fun r => f (y :: r))) l f

/-- The sum of `f` over each way to put the members of `l`, last first, into `rest`. -/
def overShuffles (l : List α) (f : List α → Nat) (rest : List α) : Nat :=
  List.rec (motive := fun _ => (List α → Nat) → Nat) (fun f => f rest)
    (fun x _ go f => go fun r => overPlaces x r f) l f

end
end Engine
