import Library
import Library.Analysis.Definitions.Monovary

/-! The rearrangement inequality, and Chebyshev's inequality for sums. -/

open Finset

variable {ι α : Type*} {s : Finset ι} {f g : ι → α}

section
variable [Preorder α]

protected theorem Monovary.monovaryOn (h : Monovary f g) (s : Set ι) : MonovaryOn f g s := fun _ _ _ _ lt => h lt
protected theorem Antivary.antivaryOn (h : Antivary f g) (s : Set ι) : AntivaryOn f g s := fun _ _ _ _ lt => h lt
theorem monovary_self (f : ι → α) : Monovary f f := fun _ _ => le_of_lt
theorem monovaryOn_self (f : ι → α) (s : Set ι) : MonovaryOn f f s := (monovary_self f).monovaryOn s

variable [LinearOrder ι]

protected theorem Monotone.monovary (hf : Monotone f) (hg : Monotone g) : Monovary f g :=
  fun _ _ lt => hf (le_of_not_ge fun le => lt.not_ge (hg le))
protected theorem Antitone.monovary (hf : Antitone f) (hg : Antitone g) : Monovary f g :=
  fun _ _ lt => hf (le_of_not_ge fun le => lt.not_ge (hg le))
protected theorem Monotone.antivary (hf : Monotone f) (hg : Antitone g) : Antivary f g :=
  fun _ _ lt => hf (le_of_not_ge fun le => lt.not_ge (hg le))
protected theorem Antitone.antivary (hf : Antitone f) (hg : Monotone g) : Antivary f g :=
  fun _ _ lt => hf (le_of_not_ge fun le => lt.not_ge (hg le))
end

variable [CommRing α] [LinearOrder α] [IsStrictOrderedRing α] {σ : Equiv.Perm ι}

theorem MonovaryOn.sub_mul_sub_nonneg {s : Set ι} {i j : ι} (h : MonovaryOn f g s) (hi : i ∈ s) (hj : j ∈ s) :
    0 ≤ (f j - f i) * (g j - g i) := by
  obtain lt | same | lt := lt_trichotomy (g i) (g j)
  · exact mul_nonneg (sub_nonneg.mpr (h hi hj lt)) (sub_nonneg.mpr lt.le)
  · simp [same]
  · exact mul_nonneg_of_nonpos_of_nonpos (sub_nonpos.mpr (h hj hi lt)) (sub_nonpos.mpr lt.le)

private theorem AntivaryOn.negated {s : Set ι} (h : AntivaryOn f g s) : MonovaryOn (fun i => -f i) g s :=
  fun _ hi _ hj lt => neg_le_neg (h hi hj lt)

theorem MonovaryOn.sum_mul_comp_perm_le_sum_mul (h : MonovaryOn f g s) (moved : {x | σ x ≠ x} ⊆ (s : Set ι)) :
    ∑ i ∈ s, f i * g (σ i) ≤ ∑ i ∈ s, f i * g i := by
  classical
  induction s using Finset.strongInductionOn generalizing σ with | _ s ih => ?_
  obtain rfl | some := s.eq_empty_or_nonempty
  · simp
  -- The index `a` is greatest for both. Making `σ` fix it loses nothing.
  obtain ⟨a, ha, greatest⟩ := s.exists_max_image (fun i => f i + g i) some
  have top (i) (hi : i ∈ s) : f i ≤ f a ∧ g i ≤ g a := by
    have := greatest i hi; have := h hi ha; have := h ha hi; grind
  have inside (x) : σ x ≠ x → x ∈ s := @moved x
  have injective (x y) : σ x = σ y → x = y := (σ.injective ·)
  obtain ⟨b, hb⟩ := σ.surjective a
  have mb : b ∈ s := by grind
  let τ : Equiv.Perm ι := σ.trans (Equiv.swap a (σ a))
  have swapped (x) : τ x = if σ x = a then σ a else if σ x = σ a then a else σ x := rfl
  have rest := ih (s.erase a) ⟨erase_subset a s, fun sub => notMem_erase a s (sub ha)⟩ (σ := τ) (fun i hi j hj => h (mem_of_mem_erase hi) (mem_of_mem_erase hj))
    fun x (ne : τ x ≠ x) => mem_erase.mpr (by grind)
  have change (i) : f i * g (σ i) = f i * g (τ i) + (if i = a then f a * (g (σ a) - g a) else 0) +
      if i = b then f b * (g a - g (σ a)) else 0 := by rw [swapped]; grind
  simp only [change, sum_add_distrib, sum_ite_eq', ha, mb, if_true]
  rw [← add_sum_erase _ _ ha, ← add_sum_erase s (fun i => f i * g i) ha, show τ a = a by grind]
  linarith [mul_nonneg (sub_nonneg.mpr (top b mb).1) (sub_nonneg.mpr (top (σ a) (by grind)).2)]

theorem AntivaryOn.sum_mul_le_sum_mul_comp_perm (h : AntivaryOn f g s) (moved : {x | σ x ≠ x} ⊆ (s : Set ι)) :
    ∑ i ∈ s, f i * g i ≤ ∑ i ∈ s, f i * g (σ i) := by
  simpa [sum_neg_distrib] using h.negated.sum_mul_comp_perm_le_sum_mul moved

theorem MonovaryOn.sum_mul_sum_le_card_mul_sum (h : MonovaryOn f g s) :
    (∑ i ∈ s, f i) * ∑ i ∈ s, g i ≤ s.card * ∑ i ∈ s, f i * g i := by
  have := sum_nonneg fun i (hi : i ∈ s) => sum_nonneg fun j (hj : j ∈ s) => h.sub_mul_sub_nonneg hi hj
  simp only [sub_mul, mul_sub, sum_sub_distrib, sum_const, nsmul_eq_mul, ← mul_sum, ← sum_mul] at this
  linarith

theorem AntivaryOn.card_mul_sum_le_sum_mul_sum (h : AntivaryOn f g s) :
    s.card * ∑ i ∈ s, f i * g i ≤ (∑ i ∈ s, f i) * ∑ i ∈ s, g i := by
  simpa [sum_neg_distrib] using h.negated.sum_mul_sum_le_card_mul_sum

variable [Fintype ι]

theorem Monovary.sum_mul_comp_perm_le_sum_mul (h : Monovary f g) : ∑ i, f i * g (σ i) ≤ ∑ i, f i * g i :=
  (h.monovaryOn _).sum_mul_comp_perm_le_sum_mul fun _ _ => mem_univ _
theorem Antivary.sum_mul_le_sum_mul_comp_perm (h : Antivary f g) : ∑ i, f i * g i ≤ ∑ i, f i * g (σ i) :=
  (h.antivaryOn _).sum_mul_le_sum_mul_comp_perm fun _ _ => mem_univ _
theorem Monovary.sum_mul_sum_le_card_mul_sum (h : Monovary f g) :
    (∑ i, f i) * ∑ i, g i ≤ Fintype.card ι * ∑ i, f i * g i := (h.monovaryOn _).sum_mul_sum_le_card_mul_sum
theorem Antivary.card_mul_sum_le_sum_mul_sum (h : Antivary f g) :
    Fintype.card ι * ∑ i, f i * g i ≤ (∑ i, f i) * ∑ i, g i := (h.antivaryOn _).card_mul_sum_le_sum_mul_sum
