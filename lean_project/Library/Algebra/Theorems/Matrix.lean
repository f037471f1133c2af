import Library.Algebra.Definitions.Matrix

/-! The ring of square matrices, transposes, traces, inverses, and determinants up to size three. -/

open Finset

universe u v w x
variable {l : Type u} {m : Type v} {n : Type w} {α : Type x}

namespace Matrix

@[ext] theorem ext {A B : Matrix m n α} (h : ∀ i j, A i j = B i j) : A = B := funext fun i => funext (h i)
@[simp] theorem of_apply (f : m → n → α) (i : m) : of f i = f i := rfl
@[simp] theorem of_inj {f g : m → n → α} : of f = of g ↔ f = g := Iff.rfl
@[simp] theorem zero_apply [Zero α] (i : m) (j : n) : (0 : Matrix m n α) i j = 0 := rfl
@[simp] theorem add_apply [Add α] (A B : Matrix m n α) (i : m) (j : n) : (A + B) i j = A i j + B i j := rfl
@[simp] theorem sub_apply [Sub α] (A B : Matrix m n α) (i : m) (j : n) : (A - B) i j = A i j - B i j := rfl
@[simp] theorem neg_apply [Neg α] (A : Matrix m n α) (i : m) (j : n) : (-A) i j = -A i j := rfl
@[simp] theorem smul_apply [SMul l α] (r : l) (A : Matrix m n α) (i : m) (j : n) : (r • A) i j = r • A i j := rfl
@[simp] theorem of_add_of [Add α] (f g : m → n → α) : of f + of g = of (f + g) := rfl
@[simp] theorem of_sub_of [Sub α] (f g : m → n → α) : of f - of g = of (f - g) := rfl
@[simp] theorem neg_of [Neg α] (f : m → n → α) : -of f = of (-f) := rfl
@[simp] theorem smul_of [SMul l α] (r : l) (f : m → n → α) : r • of f = of (r • f) := rfl
@[simp] theorem transpose_apply (A : Matrix m n α) (i : n) (j : m) : Aᵀ i j = A j i := rfl
@[simp] theorem transpose_transpose (A : Matrix m n α) : Aᵀᵀ = A := rfl
@[simp] theorem transpose_add [Add α] (A B : Matrix m n α) : (A + B)ᵀ = Aᵀ + Bᵀ := rfl
@[simp] theorem map_apply {A : Matrix m n α} {f : α → l} {i : m} {j : n} : A.map f i j = f (A i j) := rfl
@[simp] theorem submatrix_apply {o : Type _} (A : Matrix m n α) (r : l → m) (c : o → n) (i j) : A.submatrix r c i j = A (r i) (c j) := rfl
theorem diagonal_apply [DecidableEq n] [Zero α] (d : n → α) (i j : n) : diagonal d i j = if i = j then d i else 0 := rfl
theorem one_apply [DecidableEq n] [Zero α] [One α] {i j : n} : (1 : Matrix n n α) i j = if i = j then 1 else 0 := rfl
@[simp] theorem one_apply_eq [DecidableEq n] [Zero α] [One α] (i : n) : (1 : Matrix n n α) i i = 1 := if_pos rfl
@[simp] theorem one_apply_ne [DecidableEq n] [Zero α] [One α] {i j : n} (h : i ≠ j) : (1 : Matrix n n α) i j = 0 := if_neg h
theorem mul_apply [Fintype m] [Semiring α] {A : Matrix l m α} {B : Matrix m n α} {i k} : (A * B) i k = ∑ j, A i j * B j k := rfl

instance [Fintype m] [Fintype n] [DecidableEq α] : DecidableEq (Matrix m n α) := inferInstanceAs (DecidableEq (m → n → α))
instance [Fintype m] [Fintype n] [DecidableEq m] [DecidableEq n] [Fintype α] : Fintype (Matrix m n α) :=
  inferInstanceAs (Fintype (m → n → α))

instance [AddCommMonoid α] : AddCommMonoid (Matrix m n α) where
  add_assoc _ _ _ := ext fun _ _ => add_assoc ..
  add_comm _ _ := ext fun _ _ => add_comm ..
  zero_add _ := ext fun _ _ => zero_add _
  add_zero _ := ext fun _ _ => add_zero _
  nsmul k A := k • A
  nsmul_zero _ := ext fun _ _ => zero_nsmul _
  nsmul_succ _ _ := ext fun _ _ => succ_nsmul ..

instance [AddCommGroup α] : AddCommGroup (Matrix m n α) where
  add_comm := add_comm
  neg_add_cancel _ := ext fun _ _ => neg_add_cancel _
  sub_eq_add_neg _ _ := ext fun _ _ => sub_eq_add_neg ..
  zsmul k A := k • A
  zsmul_ofNat _ _ := ext fun _ _ => natCast_zsmul ..
  zsmul_negSucc _ _ := ext fun _ _ => negSucc_zsmul ..

section
variable [Semiring α]

instance : Module α (Matrix m n α) where
  one_smul _ := ext fun _ _ => one_mul _
  mul_smul _ _ _ := ext fun _ _ => mul_assoc ..
  smul_zero _ := ext fun _ _ => mul_zero _
  smul_add _ _ _ := ext fun _ _ => mul_add ..
  add_smul _ _ _ := ext fun _ _ => add_mul ..
  zero_smul _ := ext fun _ _ => zero_mul _

variable [Fintype m]

protected theorem mul_assoc {o : Type _} [Fintype n] (A : Matrix l m α) (B : Matrix m n α) (C : Matrix n o α) : A * B * C = A * (B * C) := by
  ext; simp only [mul_apply, sum_mul, mul_sum, mul_assoc]; exact sum_comm
@[simp] protected theorem one_mul [DecidableEq m] (A : Matrix m n α) : (1 : Matrix m m α) * A = A := by ext; simp [mul_apply, one_apply, ite_mul]
@[simp] protected theorem mul_one [DecidableEq m] (A : Matrix l m α) : A * (1 : Matrix m m α) = A := by ext; simp [mul_apply, one_apply, mul_ite]
protected theorem mul_add (A : Matrix l m α) (B C : Matrix m n α) : A * (B + C) = A * B + A * C := by ext; simp [mul_apply, mul_add, sum_add_distrib]
protected theorem add_mul (A B : Matrix l m α) (C : Matrix m n α) : (A + B) * C = A * C + B * C := by ext; simp [mul_apply, add_mul, sum_add_distrib]
@[simp] protected theorem zero_mul (A : Matrix m n α) : (0 : Matrix l m α) * A = 0 := by ext; simp [mul_apply]
@[simp] protected theorem mul_zero (A : Matrix l m α) : A * (0 : Matrix m n α) = 0 := by ext; simp [mul_apply]
@[simp] theorem smul_mul (a : α) (A : Matrix l m α) (B : Matrix m n α) : (a • A) * B = a • (A * B) := by ext; simp [mul_apply, mul_sum, mul_assoc]
@[simp] theorem mulVec_mulVec [Fintype n] (v : n → α) (A : Matrix l m α) (B : Matrix m n α) : A *ᵥ B *ᵥ v = (A * B) *ᵥ v :=
  funext fun i => congrFun (congrFun (Matrix.mul_assoc A B (of fun j (_ : Unit) => v j)).symm i) ()
@[simp] theorem trace_add (A B : Matrix m m α) : trace (A + B) = trace A + trace B := sum_add_distrib
@[simp] theorem trace_one [DecidableEq m] : trace (1 : Matrix m m α) = Fintype.card m := by simp [trace]

instance [DecidableEq m] : Semiring (Matrix m m α) where
  mul_assoc := Matrix.mul_assoc
  one_mul := Matrix.one_mul
  mul_one := Matrix.mul_one
  left_distrib := Matrix.mul_add
  right_distrib := Matrix.add_mul
  zero_mul := Matrix.zero_mul
  mul_zero := Matrix.mul_zero
  natCast_zero := ext fun _ _ => (diagonal_apply ..).trans (by simp)
  natCast_succ k := ext fun i j => by
    show diagonal (fun _ => ((k + 1 : ℕ) : α)) i j = diagonal (fun _ => (k : α)) i j + (1 : Matrix m m α) i j
    simp only [diagonal_apply, one_apply]; split <;> simp
end

instance [Ring α] [Fintype m] [DecidableEq m] : Ring (Matrix m m α) where
  neg_add_cancel := neg_add_cancel
  sub_eq_add_neg := sub_eq_add_neg
  zsmul k A := k • A
  zsmul_ofNat := fun k A => natCast_zsmul A k
  zsmul_negSucc := fun k A => negSucc_zsmul A k

variable [CommRing α]

@[simp] theorem transpose_mul [Fintype m] (A : Matrix l m α) (B : Matrix m n α) : (A * B)ᵀ = Bᵀ * Aᵀ := by ext; simp [mul_apply, mul_comm]
theorem trace_mul_comm [Fintype m] [Fintype n] (A : Matrix m n α) (B : Matrix n m α) : trace (A * B) = trace (B * A) := by
  simp only [trace, mul_apply]; rw [sum_comm]; simp only [mul_comm]
theorem inv_eq_of_inverse [Fintype n] [DecidableEq n] {A B : Matrix n n α} (right : A * B = 1) (left : B * A = 1) : A⁻¹ = B := by
  have some : ∃ B : Matrix n n α, A * B = 1 ∧ B * A = 1 := ⟨B, right, left⟩
  have := mul_assoc some.choose A B
  rw [some.choose_spec.2, right, one_mul, mul_one] at this
  exact (dif_pos some).trans this.symm

theorem _root_.dotProduct_comm [Fintype n] (v w : n → α) : v ⬝ᵥ w = w ⬝ᵥ v := sum_congr rfl fun _ _ => mul_comm ..
theorem _root_.dotProduct_one [Fintype n] (v : n → α) : v ⬝ᵥ 1 = ∑ i, v i := sum_congr rfl fun _ _ => mul_one _
theorem _root_.dotProduct_add [Fintype n] (u v w : n → α) : u ⬝ᵥ (v + w) = u ⬝ᵥ v + u ⬝ᵥ w :=
  (sum_congr rfl fun _ _ => mul_add ..).trans sum_add_distrib
theorem mul_apply_eq_vecMul [Fintype m] (A : Matrix l m α) (B : Matrix m n α) (i : l) : (A * B) i = A i ᵥ* B := rfl
theorem mulVec_transpose [Fintype m] (A : Matrix m n α) (v : m → α) : Aᵀ *ᵥ v = v ᵥ* A := funext fun _ => dotProduct_comm ..
theorem IsSymm.eq {A : Matrix n n l} (h : A.IsSymm) : Aᵀ = A := h
theorem IsSymm.ext_iff {A : Matrix n n l} : A.IsSymm ↔ ∀ i j, A j i = A i j := ⟨fun h i j => congrFun (congrFun h i) j, Matrix.ext⟩

theorem eta_fin_two (A : Matrix (Fin 2) (Fin 2) l) : A = !![A 0 0, A 0 1; A 1 0, A 1 1] := ext (by simp [Fin.forall_fin_two])
theorem one_fin_two : (1 : Matrix (Fin 2) (Fin 2) α) = !![1, 0; 0, 1] := eta_fin_two _
@[simp] theorem mul_fin_two (a b c d e f g h : α) :
    !![a, b; c, d] * !![e, f; g, h] = !![a * e + b * g, a * f + b * h; c * e + d * g, c * f + d * h] :=
  (eta_fin_two _).trans (by simp [mul_apply])
theorem trace_fin_two (A : Matrix (Fin 2) (Fin 2) α) : trace A = A 0 0 + A 1 1 := Fin.sum_univ_two _
theorem trace_fin_three (A : Matrix (Fin 3) (Fin 3) α) : trace A = A 0 0 + A 1 1 + A 2 2 := Fin.sum_univ_three _

theorem det_succ_row_zero {n : ℕ} (A : Matrix (Fin n.succ) (Fin n.succ) α) :
    det A = ∑ j, (-1) ^ j.val * A 0 j * det (A.submatrix Fin.succ j.succAbove) := rfl
@[simp] theorem det_fin_zero {A : Matrix (Fin 0) (Fin 0) α} : det A = 1 := rfl
@[simp] theorem det_fin_one (A : Matrix (Fin 1) (Fin 1) α) : det A = A 0 0 := by simp [det]
theorem det_fin_two (A : Matrix (Fin 2) (Fin 2) α) : det A = A 0 0 * A 1 1 - A 0 1 * A 1 0 := by
  simp [det_succ_row_zero A, Fin.succAbove, sub_eq_add_neg]
@[simp] theorem det_fin_two_of (a b c d : α) : det !![a, b; c, d] = a * d - b * c := det_fin_two _
theorem det_fin_three (A : Matrix (Fin 3) (Fin 3) α) : det A =
    A 0 0 * A 1 1 * A 2 2 - A 0 0 * A 1 2 * A 2 1 - A 0 1 * A 1 0 * A 2 2 + A 0 1 * A 1 2 * A 2 0
      + A 0 2 * A 1 0 * A 2 1 - A 0 2 * A 1 1 * A 2 0 := by
  simp [det_succ_row_zero A, Fin.sum_univ_three, det_fin_two, Fin.succAbove]; grind

end Matrix
