import Library.Definitions.Olympiad
import Library.Theorems.RingSums

/-! Probability and expectation over finitely many equally likely outcomes. -/

open Finset

universe u v w
variable {Ω : Type u} {Ω' : Type v} {K : Type w} {s : Finset Ω} {p q : Ω → Prop} [DecidablePred p] [DecidablePred q]

namespace Olympiad

@[simp] theorem probability_empty : probability ∅ p = 0 := div_zero _
theorem probability_nonneg : 0 ≤ probability s p := div_nonneg (Nat.cast_nonneg _) (Nat.cast_nonneg _)
theorem probability_le_one : probability s p ≤ 1 := div_le_one_of_le₀ (Nat.cast_le.mpr (card_filter_le ..)) (Nat.cast_nonneg _)
theorem probability_mul_card : probability s p * #s = #(s.filter p) := by
  rcases s.eq_empty_or_nonempty with rfl | h; simp
  exact div_mul_cancel₀ _ (Nat.cast_ne_zero.mpr h.card_pos.ne')
theorem probability_congr (h : ∀ ω ∈ s, p ω ↔ q ω) : probability s p = probability s q := by rw [probability, filter_congr h]; rfl
theorem probability_eq_one (some : s.Nonempty) (h : ∀ ω ∈ s, p ω) : probability s p = 1 := by
  rw [probability, filter_true_of_mem h, div_self (Nat.cast_ne_zero.mpr some.card_pos.ne')]
theorem probability_not (some : s.Nonempty) : probability s (¬ p ·) = 1 - probability s p := by
  rw [eq_sub_iff_add_eq', probability, probability, ← add_div, ← Nat.cast_add, card_filter_add_card_filter_not,
    div_self (Nat.cast_ne_zero.mpr some.card_pos.ne')]
theorem probability_or : probability s (fun ω => p ω ∨ q ω) = probability s p + probability s q - probability s fun ω => p ω ∧ q ω := by
  simp only [probability, ← add_div, ← sub_div, ← sum_boole, ← sum_add_distrib, ← sum_sub_distrib]
  exact congrArg (· / _) (sum_congr rfl fun _ _ => by grind)

/-- Separate draws are independent. -/
theorem probability_product (t : Finset Ω') (r : Ω' → Prop) [DecidablePred r] :
    probability (s ×ˢ t) (fun ω => p ω.1 ∧ r ω.2) = probability s p * probability t r := by
  simp only [probability, div_mul_div_comm, ← Nat.cast_mul, ← card_product]
  congr 3; ext; grind

variable [Field K] (f g : Ω → K)

@[simp] theorem expectation_empty : expectation ∅ f = 0 := zero_div _
theorem expectation_const [CharZero K] (some : s.Nonempty) (c : K) : expectation s (fun _ => c) = c := by
  simp [expectation, some.ne_empty]
theorem expectation_add : expectation s (fun ω => f ω + g ω) = expectation s f + expectation s g := by
  simp only [expectation, sum_add_distrib, add_div]
theorem expectation_const_mul (c : K) : expectation s (c * f ·) = c * expectation s f := by
  simp only [expectation, ← mul_sum, mul_div_assoc]

/-- Linearity of expectation. -/
theorem expectation_sum (t : Finset Ω') (f : Ω' → Ω → K) :
    expectation s (fun ω => ∑ i ∈ t, f i ω) = ∑ i ∈ t, expectation s (f i) := by simp only [expectation, ← sum_div]; rw [sum_comm]
theorem expectation_indicator [CharZero K] : expectation s (fun ω => if p ω then 1 else 0 : Ω → K) = (probability s p : K) := by
  simp [expectation, probability]

end Olympiad
