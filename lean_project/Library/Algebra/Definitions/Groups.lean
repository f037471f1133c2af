import Library.Theorems

/-! Subgroups, the group of units, the order of an element, and the characteristic of a ring. -/

universe u
variable {G : Type u}

instance Units.instGroup [Monoid G] : Group Gˣ :=
  have ext {a b : Gˣ} (h : a.val = b.val) : a = b := by
    obtain ⟨a, x, _, left⟩ := a; obtain ⟨b, y, right, _⟩ := b; obtain rfl : a = b := h
    congr; rw [← mul_one x, ← right, ← mul_assoc, left, one_mul]
  { mul a b := ⟨a.val * b.val, b.inv * a.inv, by rw [mul_assoc, ← mul_assoc b.val, b.val_inv, one_mul, a.val_inv],
      by rw [mul_assoc, ← mul_assoc a.inv, a.inv_val, one_mul, b.inv_val]⟩
    one := ⟨1, 1, one_mul 1, one_mul 1⟩
    inv a := ⟨a.inv, a.val, a.inv_val, a.val_inv⟩
    mul_assoc _ _ _ := ext (mul_assoc ..)
    one_mul _ := ext (one_mul _)
    mul_one _ := ext (mul_one _)
    inv_mul_cancel a := ext a.inv_val }

/-- The least positive `n` with `a ^ n = 1`, and zero if there is none. -/
noncomputable def orderOf [Monoid G] (a : G) : ℕ := sInf {n | 0 < n ∧ a ^ n = 1}

class IsCyclic (G : Type u) [Group G] : Prop where
  exists_zpow_surjective : ∃ g : G, Function.Surjective (g ^ · : ℤ → G)

class CharP (R : Type u) [Semiring R] (p : outParam ℕ) : Prop where
  cast_eq_zero_iff : ∀ n : ℕ, (n : R) = 0 ↔ p ∣ n

structure Subgroup (G : Type u) [Group G] where
  carrier : Set G
  mul_mem' : ∀ {a b}, a ∈ carrier → b ∈ carrier → a * b ∈ carrier
  one_mem' : 1 ∈ carrier
  inv_mem' : ∀ {a}, a ∈ carrier → a⁻¹ ∈ carrier

namespace Subgroup
variable [Group G]

attribute [coe] carrier
instance : CoeTC (Subgroup G) (Set G) := ⟨carrier⟩
instance : Membership G (Subgroup G) := ⟨fun H a => a ∈ H.carrier⟩
instance : CoeSort (Subgroup G) (Type u) := ⟨fun H => { a // a ∈ H }⟩
instance : LE (Subgroup G) := ⟨fun H K => ∀ ⦃a⦄, a ∈ H → a ∈ K⟩
instance : Top (Subgroup G) := ⟨⟨.univ, fun _ _ => trivial, trivial, id⟩⟩
instance : Bot (Subgroup G) := ⟨⟨{1}, by simp, rfl, by simp⟩⟩

/-- The least subgroup that contains `s`. -/
def closure (s : Set G) : Subgroup G where
  carrier := {a | ∀ H : Subgroup G, s ⊆ H → a ∈ H}
  mul_mem' p q H h := H.mul_mem' (p H h) (q H h)
  one_mem' H _ := H.one_mem'
  inv_mem' p H h := H.inv_mem' (p H h)

def zpowers (a : G) : Subgroup G := closure {a}

def center (G : Type u) [Group G] : Subgroup G where
  carrier := {z | ∀ g, g * z = z * g}
  mul_mem' {a b} p q g := by rw [← mul_assoc, p, mul_assoc, q, mul_assoc]
  one_mem' := by simp
  inv_mem' p g := by simpa using congrArg (·⁻¹) (p g⁻¹).symm

class Normal (H : Subgroup G) : Prop where
  conj_mem : ∀ a, a ∈ H → ∀ g, g * a * g⁻¹ ∈ H

/-- The number of left cosets, and zero if there are infinitely many. -/
noncomputable def index (H : Subgroup G) : ℕ := (Set.range fun g : G => {a | g⁻¹ * a ∈ H}).ncard

end Subgroup

def MonoidHom.ker {M : Type _} [Group G] [Group M] (f : G →* M) : Subgroup G :=
  ⟨{a | f a = 1}, by simp +contextual, by simp, by simp⟩

def MonoidHom.range {M : Type _} [Group G] [Group M] (f : G →* M) : Subgroup M :=
  ⟨.range f, by rintro _ _ ⟨a, rfl⟩ ⟨b, rfl⟩; exact ⟨a * b, by simp⟩, ⟨1, by simp⟩, by rintro _ ⟨a, rfl⟩; exact ⟨a⁻¹, by simp⟩⟩
