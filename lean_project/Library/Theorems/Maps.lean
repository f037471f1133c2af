import Library.Definitions.Maps
import Library.Theorems.RingSums

/-! What homomorphisms preserve, the laws of modules, and the arithmetic of functions and pairs. -/

universe u v w x
variable {F : Type u} {α : Type v} {β : Type w} {ι : Type x}

class MonoidHomClass (F : Type u) (α : outParam (Type v)) (β : outParam (Type w)) [Monoid α] [Monoid β]
    [FunLike F α β] : Prop where
  protected map_one : ∀ f : F, f 1 = 1
  protected map_mul : ∀ (f : F) a b, f (a * b) = f a * f b

class AddMonoidHomClass (F : Type u) (α : outParam (Type v)) (β : outParam (Type w)) [AddMonoid α]
    [AddMonoid β] [FunLike F α β] : Prop where
  protected map_zero : ∀ f : F, f 0 = 0
  protected map_add : ∀ (f : F) a b, f (a + b) = f a + f b

instance [Monoid α] [Monoid β] : MonoidHomClass (α →* β) α β := ⟨(·.map_one'), (·.map_mul')⟩
instance [AddMonoid α] [AddMonoid β] : AddMonoidHomClass (α →+ β) α β := ⟨(·.map_zero'), (·.map_add')⟩
instance [Semiring α] [Semiring β] : MonoidHomClass (α →+* β) α β := ⟨(·.map_one'), (·.map_mul')⟩
instance [Semiring α] [Semiring β] : AddMonoidHomClass (α →+* β) α β := ⟨(·.map_zero'), (·.map_add')⟩

section
variable [FunLike F α β]

@[simp] theorem map_one [Monoid α] [Monoid β] [MonoidHomClass F α β] (f : F) : f 1 = 1 := MonoidHomClass.map_one f
@[simp] theorem map_mul [Monoid α] [Monoid β] [MonoidHomClass F α β] (f : F) (a b : α) : f (a * b) = f a * f b :=
  MonoidHomClass.map_mul f a b
@[simp] theorem map_pow [Monoid α] [Monoid β] [MonoidHomClass F α β] (f : F) (a : α) (n : ℕ) : f (a ^ n) = f a ^ n := by
  induction n <;> simp [pow_succ, *]
@[simp] theorem map_prod [CommMonoid α] [CommMonoid β] [MonoidHomClass F α β] (f : F) (g : ι → α) (s : Finset ι) :
    f (∏ i ∈ s, g i) = ∏ i ∈ s, f (g i) := Finset.prod_hom f (map_one f) (map_mul f)
@[simp] theorem map_inv [Group α] [DivisionMonoid β] [MonoidHomClass F α β] (f : F) (a : α) : f a⁻¹ = (f a)⁻¹ :=
  eq_inv_of_mul_eq_one_left (by rw [← map_mul, inv_mul_cancel, map_one])
@[simp] theorem map_div [Group α] [DivisionMonoid β] [MonoidHomClass F α β] (f : F) (a b : α) :
    f (a / b) = f a / f b := by simp [div_eq_mul_inv]
theorem map_dvd [Monoid α] [Monoid β] [MonoidHomClass F α β] (f : F) {a b : α} (h : a ∣ b) : f a ∣ f b :=
  h.elim fun c e => ⟨f c, by simp [e]⟩
@[simp] theorem map_zero [AddMonoid α] [AddMonoid β] [AddMonoidHomClass F α β] (f : F) : f 0 = 0 :=
  AddMonoidHomClass.map_zero f
@[simp] theorem map_add [AddMonoid α] [AddMonoid β] [AddMonoidHomClass F α β] (f : F) (a b : α) :
    f (a + b) = f a + f b := AddMonoidHomClass.map_add f a b
@[simp] theorem map_sum [AddCommMonoid α] [AddCommMonoid β] [AddMonoidHomClass F α β] (f : F) (g : ι → α)
    (s : Finset ι) : f (∑ i ∈ s, g i) = ∑ i ∈ s, f (g i) := Finset.sum_hom f (map_zero f) (map_add f)
@[simp] theorem map_neg [AddGroup α] [AddGroup β] [AddMonoidHomClass F α β] (f : F) (a : α) : f (-a) = -f a :=
  eq_neg_of_add_eq_zero_left (by rw [← map_add, neg_add_cancel, map_zero])
@[simp] theorem map_sub [AddGroup α] [AddGroup β] [AddMonoidHomClass F α β] (f : F) (a b : α) :
    f (a - b) = f a - f b := by simp [sub_eq_add_neg]
end

@[simp] theorem map_natCast [Semiring α] [Semiring β] (f : α →+* β) (n : ℕ) : f n = n := by induction n <;> simp [*]
theorem map_ofNat [Semiring α] [Semiring β] (f : α →+* β) (n : ℕ) [n.AtLeastTwo] :
    f (no_index (OfNat.ofNat n)) = OfNat.ofNat n := map_natCast f n
@[simp] theorem map_intCast [Ring α] [Ring β] (f : α →+* β) (n : ℤ) : f n = n := by cases n <;> simp
@[simp] theorem map_inv₀ [Semifield α] [Semifield β] (f : α →+* β) (a : α) : f a⁻¹ = (f a)⁻¹ := by
  rcases eq_or_ne a 0 with rfl | h; simp
  exact eq_inv_of_mul_eq_one_left (by rw [← map_mul, inv_mul_cancel₀ h, map_one])
@[simp] theorem map_div₀ [Semifield α] [Semifield β] (f : α →+* β) (a b : α) : f (a / b) = f a / f b := by
  simp [div_eq_mul_inv]

@[simp] theorem RingHom.coe_mk [Semiring α] [Semiring β] (f : α → β) (a b c d) :
    ⇑(⟨⟨f, a, b⟩, c, d⟩ : α →+* β) = f := rfl
@[simp] theorem MonoidHom.coe_mk [Monoid α] [Monoid β] (f : α → β) (a b) : ⇑(⟨f, a, b⟩ : α →* β) = f := rfl
@[simp] theorem AddMonoidHom.coe_mk [AddMonoid α] [AddMonoid β] (f : α → β) (a b) : ⇑(⟨f, a, b⟩ : α →+ β) = f := rfl

section Module
variable {R : Type u} {M : Type v}

section
variable [Semiring R] [AddCommMonoid M] [Module R M]

variable (R) in @[simp] theorem one_smul (x : M) : (1 : R) • x = x := Module.one_smul x
variable (R) in @[simp] theorem zero_smul (x : M) : (0 : R) • x = 0 := Module.zero_smul x
@[simp] theorem smul_zero (a : R) : a • (0 : M) = 0 := Module.smul_zero a
@[simp] theorem smul_add (a : R) (x y : M) : a • (x + y) = a • x + a • y := Module.smul_add a x y
theorem add_smul (a b : R) (x : M) : (a + b) • x = a • x + b • x := Module.add_smul a b x
theorem mul_smul (a b : R) (x : M) : (a * b) • x = a • b • x := Module.mul_smul a b x
theorem smul_smul (a b : R) (x : M) : a • b • x = (a * b) • x := (mul_smul a b x).symm
variable (R) in theorem two_smul (x : M) : (2 : R) • x = x + x := by rw [← one_add_one_eq_two, add_smul, one_smul]
theorem Finset.smul_sum {f : ι → M} {a : R} {s : Finset ι} : a • ∑ i ∈ s, f i = ∑ i ∈ s, a • f i :=
  sum_hom (a • ·) (smul_zero a) (smul_add a)
theorem Finset.sum_smul {f : ι → R} {x : M} {s : Finset ι} : (∑ i ∈ s, f i) • x = ∑ i ∈ s, f i • x :=
  sum_hom (· • x) (zero_smul R x) (add_smul · · x)
end

variable [Ring R] [AddCommGroup M] [Module R M]

@[simp] theorem neg_smul (a : R) (x : M) : -a • x = -(a • x) :=
  eq_neg_of_add_eq_zero_left (by rw [← add_smul, neg_add_cancel, zero_smul])
@[simp] theorem smul_neg (a : R) (x : M) : a • -x = -(a • x) :=
  eq_neg_of_add_eq_zero_left (by rw [← smul_add, neg_add_cancel, smul_zero])
theorem smul_sub (a : R) (x y : M) : a • (x - y) = a • x - a • y := by simp [sub_eq_add_neg]
theorem sub_smul (a b : R) (x : M) : (a - b) • x = a • x - b • x := by simp [sub_eq_add_neg, add_smul]
end Module

instance (priority := 100) Semiring.toModule [Semiring α] : Module α α where
  one_smul := one_mul
  mul_smul := mul_assoc
  smul_zero := mul_zero
  smul_add := mul_add
  add_smul := add_mul
  zero_smul := zero_mul

namespace Pi

instance [AddCommMonoid α] : AddCommMonoid (ι → α) where
  add_assoc _ _ _ := funext fun _ => add_assoc ..
  add_comm _ _ := funext fun _ => add_comm ..
  zero_add _ := funext fun _ => zero_add _
  add_zero _ := funext fun _ => add_zero _
  nsmul n f i := n • f i
  nsmul_zero _ := funext fun _ => zero_nsmul _
  nsmul_succ _ _ := funext fun _ => succ_nsmul ..

instance [AddCommGroup α] : AddCommGroup (ι → α) where
  add_comm := add_comm
  neg_add_cancel _ := funext fun _ => neg_add_cancel _
  sub_eq_add_neg _ _ := funext fun _ => sub_eq_add_neg ..
  zsmul n f i := n • f i
  zsmul_ofNat _ _ := funext fun _ => natCast_zsmul ..
  zsmul_negSucc _ _ := funext fun _ => negSucc_zsmul ..

instance [CommMonoid α] : CommMonoid (ι → α) where
  mul_assoc _ _ _ := funext fun _ => mul_assoc ..
  mul_comm _ _ := funext fun _ => mul_comm ..
  one_mul _ := funext fun _ => one_mul _
  mul_one _ := funext fun _ => mul_one _
  npow n f i := f i ^ n
  npow_zero _ := funext fun _ => pow_zero _
  npow_succ _ _ := funext fun _ => pow_succ ..

instance {R : Type u} [Semiring R] [AddCommMonoid α] [Module R α] : Module R (ι → α) where
  one_smul _ := funext fun _ => one_smul ..
  mul_smul _ _ _ := funext fun _ => mul_smul ..
  smul_zero _ := funext fun _ => smul_zero _
  smul_add _ _ _ := funext fun _ => smul_add ..
  add_smul _ _ _ := funext fun _ => add_smul ..
  zero_smul _ := funext fun _ => zero_smul ..

@[simp] theorem pow_apply [CommMonoid α] (f : ι → α) (n : ℕ) (i : ι) : (f ^ n) i = f i ^ n := rfl
@[simp] theorem inv_apply [Inv α] (f : ι → α) (i : ι) : f⁻¹ i = (f i)⁻¹ := rfl
@[simp] theorem div_apply [Div α] (f g : ι → α) (i : ι) : (f / g) i = f i / g i := rfl
@[simp] theorem natCast_apply [NatCast α] (n : ℕ) (i : ι) : (n : ι → α) i = n := rfl
@[simp] theorem ofNat_apply [NatCast α] (n : ℕ) [n.AtLeastTwo] (i : ι) :
    (no_index (OfNat.ofNat n) : ι → α) i = OfNat.ofNat n := rfl
theorem le_def [LE α] {f g : ι → α} : f ≤ g ↔ ∀ i, f i ≤ g i := Iff.rfl
theorem single_apply [DecidableEq ι] [Zero α] (i : ι) (a : α) (j : ι) : single i a j = if j = i then a else 0 := rfl
@[simp] theorem single_eq_same [DecidableEq ι] [Zero α] (i : ι) (a : α) : single i a i = a := if_pos rfl
@[simp] theorem single_eq_of_ne [DecidableEq ι] [Zero α] {i j : ι} (h : j ≠ i) (a : α) : single i a j = 0 := if_neg h

end Pi

@[simp] theorem Finset.sum_apply [AddCommMonoid α] (b : β) (s : Finset ι) (g : ι → β → α) :
    (∑ i ∈ s, g i) b = ∑ i ∈ s, g i b := sum_hom (· b : (β → α) → α) rfl fun _ _ => rfl
@[simp] theorem Finset.prod_apply [CommMonoid α] (b : β) (s : Finset ι) (g : ι → β → α) :
    (∏ i ∈ s, g i) b = ∏ i ∈ s, g i b := prod_hom (· b : (β → α) → α) rfl fun _ _ => rfl

namespace Prod
variable (p q : α × β)

@[simp] theorem fst_zero [Zero α] [Zero β] : (0 : α × β).1 = 0 := rfl
@[simp] theorem snd_zero [Zero α] [Zero β] : (0 : α × β).2 = 0 := rfl
@[simp] theorem fst_add [Add α] [Add β] : (p + q).1 = p.1 + q.1 := rfl
@[simp] theorem snd_add [Add α] [Add β] : (p + q).2 = p.2 + q.2 := rfl
@[simp] theorem fst_sub [Sub α] [Sub β] : (p - q).1 = p.1 - q.1 := rfl
@[simp] theorem snd_sub [Sub α] [Sub β] : (p - q).2 = p.2 - q.2 := rfl
@[simp] theorem fst_neg [Neg α] [Neg β] : (-p).1 = -p.1 := rfl
@[simp] theorem snd_neg [Neg α] [Neg β] : (-p).2 = -p.2 := rfl
@[simp] theorem smul_fst [SMul F α] [SMul F β] (r : F) (p : α × β) : (r • p).1 = r • p.1 := rfl
@[simp] theorem smul_snd [SMul F α] [SMul F β] (r : F) (p : α × β) : (r • p).2 = r • p.2 := rfl
@[simp] theorem mk_add_mk [Add α] [Add β] (a c : α) (b d : β) : (a, b) + (c, d) = (a + c, b + d) := rfl
@[simp] theorem mk_sub_mk [Sub α] [Sub β] (a c : α) (b d : β) : (a, b) - (c, d) = (a - c, b - d) := rfl
@[simp] theorem mk_mul_mk [Mul α] [Mul β] (a c : α) (b d : β) : (a, b) * (c, d) = (a * c, b * d) := rfl
@[simp] theorem smul_mk [SMul F α] [SMul F β] (r : F) (a : α) (b : β) : r • (a, b) = (r • a, r • b) := rfl

instance [AddCommMonoid α] [AddCommMonoid β] : AddCommMonoid (α × β) where
  add_assoc _ _ _ := Prod.ext (add_assoc ..) (add_assoc ..)
  add_comm _ _ := Prod.ext (add_comm ..) (add_comm ..)
  zero_add _ := Prod.ext (zero_add _) (zero_add _)
  add_zero _ := Prod.ext (add_zero _) (add_zero _)
  nsmul n p := n • p
  nsmul_zero _ := Prod.ext (zero_nsmul _) (zero_nsmul _)
  nsmul_succ _ _ := Prod.ext (succ_nsmul ..) (succ_nsmul ..)

instance [AddCommGroup α] [AddCommGroup β] : AddCommGroup (α × β) where
  add_comm := add_comm
  neg_add_cancel _ := Prod.ext (neg_add_cancel _) (neg_add_cancel _)
  sub_eq_add_neg _ _ := Prod.ext (sub_eq_add_neg ..) (sub_eq_add_neg ..)
  zsmul n p := n • p
  zsmul_ofNat _ _ := Prod.ext (natCast_zsmul ..) (natCast_zsmul ..)
  zsmul_negSucc _ _ := Prod.ext (negSucc_zsmul ..) (negSucc_zsmul ..)

instance {R : Type u} [Semiring R] [AddCommMonoid α] [AddCommMonoid β] [Module R α] [Module R β] :
    Module R (α × β) where
  one_smul _ := Prod.ext (one_smul ..) (one_smul ..)
  mul_smul _ _ _ := Prod.ext (mul_smul ..) (mul_smul ..)
  smul_zero _ := Prod.ext (smul_zero _) (smul_zero _)
  smul_add _ _ _ := Prod.ext (smul_add ..) (smul_add ..)
  add_smul _ _ _ := Prod.ext (add_smul ..) (add_smul ..)
  zero_smul _ := Prod.ext (zero_smul ..) (zero_smul ..)

end Prod
