import Library.Theorems

/-! Matrices, their products, and the determinants of those whose rows are numbered by `Fin n`. -/

universe u v w x
variable {l : Type u} {m : Type v} {n : Type w} {α : Type x}

def Matrix (m : Type v) (n : Type w) (α : Type x) := m → n → α

def dotProduct [Fintype n] [Semiring α] (v w : n → α) : α := ∑ i, v i * w i

infixl:72 " ⬝ᵥ " => dotProduct

/-- The numbers below `n + 1` other than `gap`, in order. -/
def Fin.succAbove {n : ℕ} (gap : Fin (n + 1)) (i : Fin n) : Fin (n + 1) := if i.castSucc < gap then i.castSucc else i.succ

namespace Matrix

def of (entries : m → n → α) : Matrix m n α := entries

/-- `!![a, b; c, d]` is the matrix with those rows. -/
syntax (name := matrixNotation) "!![" sepBy1(sepBy1(term, ",", ", ", allowTrailingSep), ";", "; ", allowTrailingSep) "]" : term

macro_rules | `(!![$[$[$rows],*];*]) => do `(of ![$(← rows.mapM fun (row : Array Lean.Term) => `(![$row,*])),*])

def transpose (A : Matrix m n α) : Matrix n m α := of fun i j => A j i
def map {β : Type u} (A : Matrix m n α) (f : α → β) : Matrix m n β := of fun i j => f (A i j)
def submatrix {o : Type _} (A : Matrix m n α) (row : l → m) (column : o → n) : Matrix l o α := of fun i j => A (row i) (column j)
def diagonal [DecidableEq n] [Zero α] (d : n → α) : Matrix n n α := of fun i j => if i = j then d i else 0
def trace [Fintype n] [AddCommMonoid α] (A : Matrix n n α) : α := ∑ i, A i i
def mulVec [Fintype n] [Semiring α] (A : Matrix m n α) (v : n → α) : m → α := fun i => A i ⬝ᵥ v
def vecMul [Fintype m] [Semiring α] (v : m → α) (A : Matrix m n α) : n → α := fun j => v ⬝ᵥ (A · j)
def IsSymm (A : Matrix n n α) : Prop := A.transpose = A

scoped postfix:1024 "ᵀ" => transpose
scoped infixr:73 " *ᵥ " => mulVec
scoped infixl:73 " ᵥ* " => vecMul

instance [Zero α] : Zero (Matrix m n α) := ⟨of fun _ _ => 0⟩
instance [Add α] : Add (Matrix m n α) := ⟨fun A B => of fun i j => A i j + B i j⟩
instance [Sub α] : Sub (Matrix m n α) := ⟨fun A B => of fun i j => A i j - B i j⟩
instance [Neg α] : Neg (Matrix m n α) := ⟨fun A => of fun i j => -A i j⟩
instance {R : Type u} [SMul R α] : SMul R (Matrix m n α) := ⟨fun r A => of fun i j => r • A i j⟩
instance [DecidableEq n] [Zero α] [One α] : One (Matrix n n α) := ⟨diagonal fun _ => 1⟩
instance [DecidableEq n] [Zero α] [NatCast α] : NatCast (Matrix n n α) := ⟨fun k => diagonal fun _ => k⟩

@[default_instance 100] instance [Fintype m] [Semiring α] : HMul (Matrix l m α) (Matrix m n α) (Matrix l n α) :=
  ⟨fun A B => of fun i k => ∑ j, A i j * B j k⟩

instance [Fintype n] [Semiring α] : Mul (Matrix n n α) := ⟨fun A B => A * B⟩

open Classical in
/-- A matrix that has no inverse gets zero. -/
noncomputable instance [Fintype n] [DecidableEq n] [CommRing α] : Inv (Matrix n n α) :=
  ⟨fun A => if h : ∃ B : Matrix n n α, A * B = 1 ∧ B * A = 1 then h.choose else 0⟩

/-- By expansion along the first row. -/
def det [CommRing α] : {n : ℕ} → Matrix (Fin n) (Fin n) α → α
  | 0, _ => 1
  | _ + 1, A => ∑ j, (-1) ^ j.val * A 0 j * det (A.submatrix Fin.succ j.succAbove)

end Matrix
