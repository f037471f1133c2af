import Engine
import Library.Theorems.NumberTheory
import Library.Theorems.Permutations
import Library.Theorems.Sums

/-! Sums over the library's collections, as the loops that the engine has the kernel run. -/

namespace Engine
open Finset

variable {α : Type}

theorem total_range {f g : ℕ → ℕ} (count : ℕ) (h : ∀ k, f k = g k) :
    total (List.range count) f = overRange 0 count g := List.range_eq_range' ▸ overRange_eq _ _ h

theorem sum_listed {s : Finset α} {f : α → ℕ} (l : List α) (h : l.Nodup) (same : s = ofNodup l h) :
    s.sum f = total l f := same ▸ sum_ofNodup l h f

theorem sum_nat_Ico {f g : ℕ → ℕ} (a b count : ℕ) (size : b - a = count) (h : ∀ k, f k = g k) :
    (Ico a b).sum f = overRange a count g :=
  size ▸ (sum_ofNodup ..).trans (overRange_eq _ _ h)

theorem sum_int_Ico {f : ℤ → ℕ} {g : ℕ → ℕ} (a b : ℤ) (count : ℕ) (size : (b - a).toNat = count)
    (h : ∀ k : ℕ, f (a + k) = g k) : (Ico a b).sum f = overRange 0 count g :=
  size ▸ (sum_ofNodup ..).trans ((total_map ..).trans (overRange_eq _ _ h))

theorem sum_filtered {s : Finset α} {p : α → Prop} [DecidablePred p] {f : α → ℕ} :
    (s.filter p).sum f = ∑ x ∈ s, if p x then f x else 0 := sum_filter p f

theorem ofDigits_eq (base : ℕ) (l : List ℕ) :
    Nat.ofDigits base l = foldRight (fun d r => Nat.add d (Nat.mul base r)) 0 l := by
  induction l with
  | nil => rfl
  | cons d l ih => rw [Nat.ofDigits_cons, ih]; rfl

/-- `l` has no repeats, so neither has any list that `g` is given. -/
theorem sum_powerset [DecidableEq α] {f : Finset α → ℕ} {g : List α → ℕ} (s : Finset α) (l : List α)
    (nodup : l.Nodup) (same : s = ofNodup l nodup) (h : ∀ m hm, f (ofNodup m hm) = g m) :
    s.powerset.sum f = overSublists l g [] := by
  have general (l rest : List α) (all : (l ++ rest).Nodup) :
      total (subsetsOf l) (fun t => f (t ∪ rest.toFinset)) = overSublists l g rest := by
    induction l generalizing rest with
    | nil => exact (congrArg f (by ext; simp)).trans (h rest all)
    | cons x l ih =>
      show _ = overSublists l g rest + overSublists l g (x :: rest)
      rw [← ih rest (by grind), ← ih (x :: rest) (by grind)]
      simp only [total, subsetsOf, List.map_append, List.sum_append, List.map_map]
      exact congrArg (_ + total _ ·) (funext fun t => congrArg f (by ext; simp; grind))
  subst same
  exact (sum_ofNodup (subsetsOf l) _ f).trans
    ((total_congr fun t => congrArg f (by ext; simp)).trans (general l [] (by simpa)))

theorem overPlaces_eq (x : α) (l : List α) (f : List α → ℕ) :
    total (l.insertions x) f = overPlaces x l f := by
  induction l generalizing f with
  | nil => rfl
  | cons y l ih => exact total_cons rfl ((total_map ..).trans (ih _))

/-- The permutations of `front ++ back`, grouped by the order that `back` has in them. -/
theorem total_permutations {f g : List α → ℕ} (l front back : List α) (starts : List (List α))
    (same : l = front ++ back ∧ back.permutations' = starts) (h : ∀ m, f m = g m) :
    total l.permutations f = total starts (overShuffles front g) := by
  obtain ⟨rfl, rfl⟩ := same
  rw [total_congr h, total, ((List.permutations_perm_permutations' _).map g).sum_nat]
  clear h
  induction front generalizing g with
  | nil => rfl
  | cons x front ih => exact (total_flatMap ..).trans ((total_congr (overPlaces_eq x · g)).trans ih)

theorem sum_permutations [DecidableEq α] {f : List α → ℕ} (l : List α) (nodup : l.Nodup) :
    l.permutations.toFinset.sum f = total l.permutations f :=
  sum_listed _ (l.nodup_permutations nodup) (by ext; simp)

/-- The numbers with given digits, none of them zero, are the values of their permutations. -/
theorem sum_with_digits {f : ℕ → ℕ} (g : ℕ → ℕ) (s : Finset ℕ) (base : ℕ) (l : List ℕ)
    (fits : 1 < base ∧ l.Nodup ∧ ∀ d ∈ l, 0 < d ∧ d < base)
    (only : ∀ n, f n = if (base.digits n).Perm l then g n else 0) :
    s.sum f = total l.permutations fun m =>
      if Nat.ofDigits base m ∈ s then g (Nat.ofDigits base m) else 0 := by
  have undo {m : List ℕ} (h : m ∈ l.permutations) : base.digits (Nat.ofDigits base m) = m :=
    Nat.digits_ofDigits_of_pos fits.1 fun d hd => fits.2.2 d ((List.mem_permutations.mp h).mem_iff.mp hd)
  have nodup := (l.nodup_permutations fits.2.1).map_on (f := Nat.ofDigits base)
    fun a ha b hb e => by rw [← undo ha, e, undo hb]
  rw [← total_map _ (Nat.ofDigits base) fun n => if n ∈ s then g n else 0, ← sum_listed _ nodup rfl,
    ← sum_filtered, show (ofNodup _ nodup).filter (· ∈ s) = s.filter fun n => (base.digits n).Perm l from ?_,
    sum_filtered]
  · exact sum_congr rfl fun n _ => only n
  · ext n
    simp only [mem_filter, mem_ofNodup, List.mem_map, and_comm (b := n ∈ s), and_congr_right_iff]
    exact fun _ => ⟨fun ⟨m, h, e⟩ => by rwa [← e, undo h, ← List.mem_permutations],
      fun h => ⟨_, List.mem_permutations.mpr h, Nat.ofDigits_digits ..⟩⟩

end Engine
