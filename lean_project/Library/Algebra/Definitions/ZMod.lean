import Library.Theorems

/-! The integers modulo `n`. Modulo zero they are the integers. -/

structure ZMod (n : ℕ) where
  /-- The remainder that stands for the class. -/
  rep : ℤ
  reduced : rep % n = rep
  deriving DecidableEq

namespace ZMod
variable {n : ℕ}

def ofInt (n : ℕ) (z : ℤ) : ZMod n := ⟨z % n, Int.emod_emod ..⟩

/-- The least natural number in the class. Modulo zero it is the absolute value. -/
def val (a : ZMod n) : ℕ := a.rep.natAbs

def cast {R : Type _} [Ring R] (a : ZMod n) : R := a.rep

instance : IntCast (ZMod n) := ⟨ofInt n⟩
instance : NatCast (ZMod n) := ⟨fun k => ofInt n k⟩
instance : Zero (ZMod n) := ⟨ofInt n 0⟩
instance : One (ZMod n) := ⟨ofInt n 1⟩
instance : Inhabited (ZMod n) := ⟨0⟩
instance : Add (ZMod n) := ⟨fun a b => ofInt n (a.rep + b.rep)⟩
instance : Mul (ZMod n) := ⟨fun a b => ofInt n (a.rep * b.rep)⟩
instance : Neg (ZMod n) := ⟨fun a => ofInt n (-a.rep)⟩

/-- `a * a⁻¹` is the greatest common divisor of `a` and `n`, so it is 1 wherever it can be. -/
instance : Inv (ZMod n) := ⟨fun a => ofInt n (if n = 0 then a.rep.sign else a.val.gcdA n)⟩

end ZMod
