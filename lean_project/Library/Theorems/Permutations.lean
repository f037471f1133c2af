import Library.Theorems.Choose

/-! `List.permutations` lists exactly the rearrangements of a list, `n !` of them. -/

namespace List
variable {α β : Type _}

/-- Every way to put `a` into a list. -/
def insertions (a : α) : List α → List (List α)
  | [] => [[a]]
  | b :: l => (a :: b :: l) :: (insertions a l).map (b :: ·)

/-- The permutations in another order, which is simpler to reason about. -/
def permutations' : List α → List (List α)
  | [] => [[]]
  | a :: l => (permutations' l).flatMap (insertions a)

theorem Perm.flatMap_left (l : List α) {f g : α → List β} (h : ∀ a ∈ l, f a ~ g a) :
    l.flatMap f ~ l.flatMap g := by
  induction l with
  | nil => exact .nil
  | cons a l ih => exact (h a (by simp)).append (ih (by grind))

private theorem flatMap_cons_perm (l : List α) (f : α → β) (g : α → List β) :
    l.flatMap (fun a => f a :: g a) ~ l.map f ++ l.flatMap g := by
  classical
  induction l with
  | nil => exact .nil
  | cons a l ih => simp [perm_iff_count, count_cons] at ih ⊢; grind

private theorem insertions_comm (a b : α) (l : List α) :
    (insertions a l).flatMap (insertions b) ~ (insertions b l).flatMap (insertions a) := by
  classical
  induction l with
  | nil => exact .swap ..
  | cons c l ih =>
    have left := flatMap_cons_perm (insertions a l) (b :: c :: ·) fun r => (insertions b r).map (c :: ·)
    have right := flatMap_cons_perm (insertions b l) (a :: c :: ·) fun r => (insertions a r).map (c :: ·)
    have ih := ih.map (c :: ·)
    simp only [insertions, flatMap_cons, flatMap_map, map_cons, map_map, map_flatMap, Function.comp_def,
      perm_iff_count, count_append, count_cons] at left right ih ⊢
    intro r
    have := left r; have := right r; have := ih r
    omega

theorem Perm.permutations' {a b : List α} (h : a ~ b) : a.permutations' ~ b.permutations' := by
  induction h with
  | nil => exact .refl _
  | cons _ _ ih => exact ih.flatMap_right _
  | swap a b l =>
    simp only [List.permutations', flatMap_assoc]
    exact .flatMap_left _ fun _ _ => insertions_comm ..
  | trans _ _ p q => exact p.trans q

private theorem insertions_eq (a : α) (l : List α) :
    insertions a l = insertionsBefore a l ++ [l ++ [a]] := by
  induction l <;> simp [insertions, insertionsBefore, *]

theorem permutations_perm_permutations' (l : List α) : l.permutations ~ l.permutations' := by
  suffices ∀ n (l : List α), l.length = n → permutationsOfReverse n l ~ l.permutations' from
    (this _ _ length_reverse).trans l.reverse_perm.permutations'
  intro n
  induction n with
  | zero => simp [permutationsOfReverse, permutations']
  | succ n ih =>
    rintro (_ | ⟨a, l⟩) h
    · contradiction
    have h := Nat.succ.inj h
    refine (((ih l h).map _).append (((ih l.reverse (by simpa)).trans
      l.reverse_perm.permutations').flatMap_right _)).trans ?_
    refine (flatMap_cons_perm ..).symm.trans (.flatMap_left _ fun r _ => ?_)
    rw [insertions_eq]; exact (perm_append_singleton ..).symm

private theorem mem_insertions {a : α} {l r : List α} :
    r ∈ insertions a l ↔ ∃ p q, l = p ++ q ∧ r = p ++ a :: q := by
  induction l generalizing r with
  | nil => simp [insertions, and_assoc]
  | cons b l ih =>
    simp only [insertions, mem_cons, mem_map, ih]
    constructor
    · rintro (rfl | ⟨_, ⟨p, q, rfl, rfl⟩, rfl⟩)
      · exact ⟨[], _, rfl, rfl⟩
      · exact ⟨b :: p, q, rfl, rfl⟩
    · rintro ⟨_ | ⟨c, p⟩, q, h, rfl⟩ <;> cases h
      · exact .inl rfl
      · exact .inr ⟨_, ⟨p, q, rfl, rfl⟩, rfl⟩

@[simp] theorem mem_permutations' {r l : List α} : r ∈ l.permutations' ↔ r ~ l := by
  induction l generalizing r with
  | nil => simp [permutations']
  | cons a l ih =>
    simp only [permutations', mem_flatMap, ih, mem_insertions]
    refine ⟨fun ⟨_, h, p, q, e, f⟩ => f ▸ perm_middle.trans (.cons a (e ▸ h)), fun h => ?_⟩
    obtain ⟨p, q, rfl⟩ := append_of_mem (h.mem_iff.mpr mem_cons_self)
    exact ⟨p ++ q, (perm_middle.symm.trans h).cons_inv, p, q, rfl, rfl⟩

@[simp] theorem mem_permutations {r l : List α} : r ∈ l.permutations ↔ r ~ l :=
  l.permutations_perm_permutations'.mem_iff.trans mem_permutations'

theorem length_permutations (l : List α) : l.permutations.length = l.length.factorial := by
  rw [l.permutations_perm_permutations'.length_eq]
  induction l with
  | nil => rfl
  | cons a l ih =>
    have each (r : List α) : (insertions a r).length = r.length + 1 := by
      induction r <;> simp [insertions, *]
    rw [permutations', length_flatMap,
      map_congr_left fun r h => (each r).trans (congrArg (· + 1) (mem_permutations'.mp h).length_eq)]
    simp [map_const', ih, Nat.factorial, Nat.mul_comm]

theorem nodup_permutations (l : List α) (h : l.Nodup) : l.permutations.Nodup := by
  classical
  rw [l.permutations_perm_permutations'.nodup_iff]
  induction l with
  | nil => simp [permutations']
  | cons a l ih =>
    obtain ⟨fresh, h⟩ := nodup_cons.mp h
    have absent {r} (h : r ∈ l.permutations') : a ∉ r := mt (mem_permutations'.mp h).mem_iff.mp fresh
    have each (r : List α) (h : a ∉ r) : (insertions a r).Nodup := by
      induction r with
      | nil => simp [insertions]
      | cons b r ih => exact nodup_cons.mpr ⟨by grind, (ih (by grind)).map_on (by simp)⟩
    have undo {r s : List α} (h : a ∉ r) (m : s ∈ insertions a r) : s.erase a = r := by
      obtain ⟨p, q, rfl, rfl⟩ := mem_insertions.mp m
      rw [erase_append_right _ (by grind), erase_cons_head]
    exact pairwise_flatMap.mpr ⟨fun r m => each r (absent m), (ih h).imp_of_mem
      fun hr hs ne x hx y hy e => ne (by rw [← undo (absent hr) hx, ← undo (absent hs) hy, e])⟩

end List
