import Library.Algebra.Theorems.Matrix

/-! The determinant is the one alternating function of the columns that is linear in each and 1 at
the identity. So it is multiplicative. -/

open Finset Function

universe u
variable {α : Type u} [CommRing α] {n : ℕ}

namespace Fin

private theorem val_succAbove (gap : Fin (n + 1)) (i : Fin n) : (gap.succAbove i).val = if i.val < gap.val then i.val else i.val + 1 := by
  unfold succAbove; split <;> simp_all [lt_def]
theorem succAbove_ne (gap : Fin (n + 1)) (i : Fin n) : gap.succAbove i ≠ gap := by have := val_succAbove gap i; grind
@[simp] theorem succAbove_right_inj {gap : Fin (n + 1)} {i j : Fin n} : gap.succAbove i = gap.succAbove j ↔ i = j := by
  simp only [Fin.ext_iff, val_succAbove]; grind
theorem exists_succAbove_eq {i gap : Fin (n + 1)} (h : i ≠ gap) : ∃ j, gap.succAbove j = i :=
  ⟨⟨if i.val < gap.val then i.val else i.val - 1, by grind⟩, by simp only [Fin.ext_iff, val_succAbove]; grind⟩

end Fin

namespace Matrix

/-- A function of `n` columns that is linear in each, and zero when two neighbours are equal. -/
private structure Alternating (D : (Fin n → Fin n → α) → α) : Prop where
  linear : ∀ c k (r : α) u v, D (update c k (r • u + v)) = r * D (update c k u) + D (update c k v)
  neighbours : ∀ c (i j : Fin n), j.val = i.val + 1 → c i = c j → D c = 0

private theorem alternating_det : Alternating fun c : Fin n → Fin n → α => det (of fun i j => c j i) := by
  induction n with
  | zero => exact ⟨fun _ k => k.elim0, fun _ k => k.elim0⟩
  | succ n ih =>
    have expand (c : Fin (n + 1) → Fin (n + 1) → α) : det (of fun i j => c j i) =
      ∑ j, (-1) ^ j.val * c j 0 * det (of fun a b => (fun b a => c (j.succAbove b) a.succ) b a) := rfl
    constructor
    · intro c k r u v
      simp only [expand, mul_sum, ← sum_add_distrib]
      refine sum_congr rfl fun j _ => ?_
      rcases eq_or_ne k j with rfl | ne
      · simp [Fin.succAbove_ne]; grind
      obtain ⟨k, rfl⟩ := Fin.exists_succAbove_eq ne
      have minor (w : Fin (n + 1) → α) (a b : Fin n) : update c (j.succAbove k) w (j.succAbove b) a.succ =
          update (fun b (a : Fin n) => c (j.succAbove b) a.succ) k (fun a => w a.succ) b a := by
        by_cases h : b = k <;> simp [h]
      have := ih.linear (fun b a => c (j.succAbove b) a.succ) k r (u ·.succ) (v ·.succ)
      simp only [minor, update_of_ne ne.symm]
      erw [this]; grind
    · intro c i j next same
      -- The minors that keep both columns vanish, and the other two cancel.
      rw [expand, ← sum_subset (subset_univ {i, j}), sum_pair (by grind), next, same, pow_succ]
      · have (b : Fin n) : c (i.succAbove b) = c (j.succAbove b) := by
          have := Fin.val_succAbove i b; have := Fin.val_succAbove j b
          by_cases b.val = i.val
          · rw [show i.succAbove b = j by grind, show j.succAbove b = i by grind, same]
          · congr 1; grind
        simp [this]
      · intro k _ out
        obtain ⟨a, rfl⟩ := Fin.exists_succAbove_eq (show i ≠ k by grind)
        obtain ⟨b, rfl⟩ := Fin.exists_succAbove_eq (show j ≠ k by grind)
        have := ih.neighbours (fun b a => c (k.succAbove b) a.succ) a b
          (by simp only [Fin.val_succAbove] at next; grind) (by simp only [same])
        simp only [this, mul_zero]

namespace Alternating
variable {D : (Fin n → Fin n → α) → α} (h : Alternating D)
include h

private theorem swap_of {i j : Fin n} (ne : i ≠ j) (zero : ∀ c, c i = c j → D c = 0) (c) : D (c ∘ Equiv.swap i j) = -D c := by
  have comm (u v) : update (update c i u) j v = update (update c j v) i u := by funext x; simp only [update_apply]; grind
  have add (c k u v) : D (update c k (u + v)) = D (update c k u) + D (update c k v) := by simpa using h.linear c k 1 u v
  have same (u) : D (update (update c j u) i u) = 0 := zero _ (by simp [ne.symm])
  have := same (c i + c j)
  rw [add, ← comm, ← comm, add, add, comm, comm, comm, comm, same, same] at this
  rw [show update (update c j (c j)) i (c i) = c by funext x; simp only [update_apply]; grind,
    show update (update c j (c i)) i (c j) = c ∘ Equiv.swap i j by funext x; simp only [update_apply, comp, Equiv.swap_apply_def]; grind] at this
  grind

private theorem equal {i j : Fin n} (ne : i ≠ j) (c) (same : c i = c j) : D c = 0 := by
  have far (d : ℕ) : ∀ c (i j : Fin n), j.val = i.val + d + 1 → c i = c j → D c = 0 := by
    induction d with
    | zero => exact h.neighbours
    | succ d ih =>
      intro c i j apart same
      let k : Fin n := ⟨j.val - 1, by omega⟩
      rw [← neg_eq_zero, ← h.swap_of (i := k) (j := j) (by grind) fun c => h.neighbours c k j (by grind)]
      exact ih _ i k (by grind) (by simp only [comp, Equiv.swap_apply_def]; grind)
  rcases ne.lt_or_gt with lt | lt
  · exact far (j - i - 1) c i j (by omega) same
  · exact far (i - j - 1) c j i (by omega) same.symm

/-- One that is zero at the identity is zero: first at columns of the identity, then column by column. -/
private theorem eq_zero (start : D (fun j => Pi.single j 1) = 0) (c) : D c = 0 := by
  have units (s : Finset (Fin n)) : ∀ f : Fin n → Fin n, (∀ j ∉ s, f j = j) → D (fun j => Pi.single (f j) 1) = 0 := by
    induction s using Finset.induction_on with
    | empty => exact fun f fixed => by simpa [fixed] using start
    | insert a s fresh ih =>
      intro f fixed
      by_cases inj : f.Injective
      · obtain ⟨b, e⟩ := Finite.injective_iff_surjective.mp inj a
        rcases eq_or_ne a b with rfl | ne; exact ih f (by grind)
        rw [← neg_eq_zero, ← h.swap_of ne (h.equal ne)]
        exact ih (f ∘ Equiv.swap a b) (by simp only [comp, Equiv.swap_apply_def]; grind)
      · obtain ⟨i, j, e, ne⟩ : ∃ i j, f i = f j ∧ i ≠ j := by simpa [Injective] using inj
        exact h.equal ne _ (by rw [e])
  suffices ∀ (s : Finset (Fin n)) c, (∀ j ∉ s, ∃ i, c j = Pi.single i 1) → D c = 0 from this univ c (by simp)
  intro s
  induction s using Finset.induction_on with
  | empty =>
    intro c all
    obtain ⟨f, e⟩ := Classical.axiomOfChoice fun j => all j (notMem_empty j)
    exact funext e ▸ units univ f (by simp)
  | insert a s fresh ih =>
    intro c all
    have unit (i) : D (update c a (Pi.single i 1)) = 0 := ih _ fun j out => by
      by_cases e : j = a; exact ⟨i, by rw [e, update_self]⟩; rw [update_of_ne e]; exact all j (by grind)
    have sums (t : Finset (Fin n)) : D (update c a (∑ i ∈ t, c a i • Pi.single i 1)) = 0 := by
      induction t using Finset.induction_on with
      | empty => have := h.linear c a 1 0 0; simpa using this
      | insert i t fresh ih => rw [sum_insert fresh, h.linear, unit, ih]; simp
    refine Eq.trans (congrArg D (funext fun j => funext fun i => ?_)) (sums univ)
    by_cases e : j = a <;> simp [e, Pi.single_apply, mul_ite]

end Alternating

theorem det_of_lowerTriangular {A : Matrix (Fin n) (Fin n) α} (h : ∀ i j, i < j → A i j = 0) : det A = ∏ i, A i i := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [det_succ_row_zero, Fin.sum_univ_succ, Fin.prod_univ_succ, ih (by simp +contextual [Fin.succAbove, h])]
    simp [h 0 _ (Fin.succ_pos _), Fin.succAbove]
@[simp] theorem det_diagonal {d : Fin n → α} : det (diagonal d) = ∏ i, d i :=
  (det_of_lowerTriangular (A := diagonal d) fun _ _ h => if_neg h.ne).trans (by simp [diagonal_apply])
@[simp] theorem det_one : det (1 : Matrix (Fin n) (Fin n) α) = 1 := det_diagonal.trans prod_const_one
theorem det_zero_of_column_eq {A : Matrix (Fin n) (Fin n) α} {i j : Fin n} (ne : i ≠ j) (h : ∀ k, A k i = A k j) : det A = 0 :=
  alternating_det.equal ne (fun j i => A i j) (funext h)

@[simp] theorem det_mul (A B : Matrix (Fin n) (Fin n) α) : det (A * B) = det A * det B := by
  have D := alternating_det (n := n) (α := α)
  refine sub_eq_zero.mp (Alternating.eq_zero
    (D := fun c => det (of fun i j => (A *ᵥ c j) i) - det A * det (of fun i j => c j i)) ⟨?_, ?_⟩ ?_ fun j i => B i j)
  · intro c k r u v
    have push (w : Fin n → α) (j) : A *ᵥ update c k w j = update (fun j => A *ᵥ c j) k (A *ᵥ w) j := by
      simp only [update_apply]; split <;> rfl
    have linear : A *ᵥ (r • u + v) = r • A *ᵥ u + A *ᵥ v := by
      funext i; simp [mulVec, dotProduct, mul_add, sum_add_distrib, mul_sum, mul_left_comm]
    have plain := D.linear c k r u v; have moved := D.linear (A *ᵥ c ·) k r (A *ᵥ u) (A *ᵥ v)
    simp only [push, linear]; rw [plain, moved]; grind
  · intro c i j next same
    have := D.neighbours c i j next same; have := D.neighbours (A *ᵥ c ·) i j next (congrArg _ same)
    simp only [*]; simp
  · have : det (of fun i j : Fin n => Pi.single j (1 : α) i) = 1 := det_one
    rw [this]; simp [mulVec, dotProduct, Pi.single_apply, mul_ite, sub_eq_zero]; rfl

@[simp] theorem det_pow (A : Matrix (Fin n) (Fin n) α) (k : ℕ) : det (A ^ k) = det A ^ k := by induction k <;> simp [pow_succ, *]
@[simp] theorem det_smul (A : Matrix (Fin n) (Fin n) α) (r : α) : det (r • A) = r ^ Fintype.card (Fin n) * det A := by
  rw [show r • A = diagonal (fun _ : Fin n => r) * A by ext; simp [mul_apply, diagonal_apply, ite_mul], det_mul]; simp
theorem nonsing_inv_apply_not_isUnit (A : Matrix (Fin n) (Fin n) α) (h : ¬ IsUnit (det A)) : A⁻¹ = 0 :=
  dif_neg fun ⟨B, e, _⟩ => h (isUnit_iff_exists_inv.mpr ⟨det B, by rw [← det_mul, e, det_one]⟩)

end Matrix
