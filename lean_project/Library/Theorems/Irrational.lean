import Library.Theorems.Primes
import Library.Theorems.Sqrt

/-! Irrational numbers, among them the square root of any natural number that is not a square. -/

variable {x y : ℝ}

namespace Irrational

theorem ne_rat (h : Irrational x) (q : ℚ) : x ≠ q := fun e => h ⟨q, e.symm⟩
theorem ne_int (h : Irrational x) (z : ℤ) : x ≠ z := h.ne_rat z
theorem ne_nat (h : Irrational x) (n : ℕ) : x ≠ n := h.ne_rat n
theorem ne_zero (h : Irrational x) : x ≠ 0 := h.ne_rat 0
theorem add_ratCast (q : ℚ) (h : Irrational x) : Irrational (x + q) := fun ⟨r, e⟩ => h ⟨r - q, by simp [e]⟩
theorem ratCast_add (q : ℚ) (h : Irrational x) : Irrational (q + x) := add_comm x q ▸ h.add_ratCast q
theorem mul_ratCast (h : Irrational x) {q : ℚ} (ne : q ≠ 0) : Irrational (x * q) := fun ⟨r, e⟩ => h ⟨r / q, by simp [e, ne]⟩
theorem ratCast_mul (h : Irrational x) {q : ℚ} (ne : q ≠ 0) : Irrational (q * x) := mul_comm x q ▸ h.mul_ratCast ne
protected theorem neg (h : Irrational x) : Irrational (-x) := fun ⟨r, e⟩ => h ⟨-r, by simp [e]⟩
protected theorem inv (h : Irrational x) : Irrational x⁻¹ := fun ⟨r, e⟩ => h ⟨r⁻¹, by simp [e]⟩
theorem of_pow (n : ℕ) (h : Irrational (x ^ n)) : Irrational x := fun ⟨r, e⟩ => h ⟨r ^ n, by simp [e]⟩
alias add_rat := add_ratCast
alias rat_add := ratCast_add
alias mul_rat := mul_ratCast
alias rat_mul := ratCast_mul

end Irrational

@[simp] theorem Rat.not_irrational (q : ℚ) : ¬ Irrational q := (·.ne_rat q rfl)
@[simp] theorem Int.not_irrational (z : ℤ) : ¬ Irrational z := Rat.not_irrational z
@[simp] theorem Nat.not_irrational (n : ℕ) : ¬ Irrational n := Rat.not_irrational n
theorem irrational_iff_ne_rational (x : ℝ) : Irrational x ↔ ∀ a b : ℤ, x ≠ a / b :=
  ⟨fun h a b => by simpa using h.ne_rat (a / b), fun h ⟨q, e⟩ => h q.num q.den (e ▸ q.cast_def)⟩

theorem irrational_sqrt_natCast_iff {n : ℕ} : Irrational √n ↔ ¬ IsSquare n := by
  refine not_congr ⟨fun ⟨q, e⟩ => ⟨q.num.natAbs, ?_⟩, fun ⟨r, e⟩ => ⟨r, by simp [e]⟩⟩
  have : q ^ 2 = n := Rat.cast_injective (α := ℝ) (by simp [e])
  have : q.num ^ 2 = n := by simpa using congrArg Rat.num this
  rw [← Int.natAbs_mul, ← sq, this]; rfl
theorem irrational_sqrt_ofNat_iff {n : ℕ} [n.AtLeastTwo] : Irrational √(OfNat.ofNat n) ↔ ¬ IsSquare (OfNat.ofNat n : ℕ) :=
  irrational_sqrt_natCast_iff
theorem Nat.Prime.not_isSquare {p : ℕ} (h : p.Prime) : ¬ IsSquare p := by
  rintro ⟨r, rfl⟩; have := prime_mul_iff.mp h; grind
theorem Nat.Prime.irrational_sqrt {p : ℕ} (h : p.Prime) : Irrational √p := irrational_sqrt_natCast_iff.mpr h.not_isSquare
theorem irrational_sqrt_two : Irrational √2 := Nat.prime_two.irrational_sqrt
