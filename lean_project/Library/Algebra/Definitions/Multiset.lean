import Library.Theorems

/-! Multisets: lists up to order. -/

universe u v
variable {α : Type u} {β : Type v}

def Multiset (α : Type u) := Quot (@List.Perm α)

namespace Multiset

@[coe] def ofList (l : List α) : Multiset α := Quot.mk _ l

theorem ofList_congr {a b : List α} (h : a.Perm b) : ofList a = ofList b := Quot.sound h

/-- Compute from any listing of `s`, by a function that the order does not affect. -/
def lift (s : Multiset α) (f : List α → β) (h : ∀ a b, a.Perm b → f a = f b) : β := Quot.lift f h s

def cons (a : α) (s : Multiset α) : Multiset α := s.lift (fun l => ofList (a :: l)) fun _ _ h => ofList_congr (h.cons a)

infixr:67 " ::ₘ " => cons

instance : Coe (List α) (Multiset α) := ⟨ofList⟩
instance : Zero (Multiset α) := ⟨ofList []⟩
instance : EmptyCollection (Multiset α) := ⟨0⟩
instance : Singleton α (Multiset α) := ⟨(· ::ₘ 0)⟩
instance : Insert α (Multiset α) := ⟨cons⟩
instance : Membership α (Multiset α) := ⟨fun s a => s.lift (a ∈ ·) fun _ _ h => propext h.mem_iff⟩

instance : Add (Multiset α) where
  add s t := s.lift (fun a => t.lift (fun b => ofList (a ++ b)) fun _ _ h => ofList_congr (h.append_left a))
    fun _ _ h => Quot.inductionOn t fun b => ofList_congr (h.append_right b)

instance : LE (Multiset α) := ⟨fun s t => ∃ u, t = s + u⟩

def card (s : Multiset α) : ℕ := s.lift List.length fun _ _ h => h.length_eq
def count [DecidableEq α] (a : α) (s : Multiset α) : ℕ := s.lift (·.count a) fun _ _ h => h.count_eq a
def Nodup (s : Multiset α) : Prop := s.lift List.Nodup fun _ _ h => propext h.nodup_iff
def replicate (n : ℕ) (a : α) : Multiset α := ofList (.replicate n a)
def range (n : ℕ) : Multiset ℕ := ofList (.range n)

def map (f : α → β) (s : Multiset α) : Multiset β := s.lift (ofList <| ·.map f) fun _ _ h => ofList_congr (h.map f)

def filter (p : α → Prop) [DecidablePred p] (s : Multiset α) : Multiset α :=
  s.lift (ofList <| ·.filter (p ·)) fun _ _ h => ofList_congr (h.filter _)

def erase [DecidableEq α] (s : Multiset α) (a : α) : Multiset α :=
  s.lift (ofList <| ·.erase a) fun _ _ h => ofList_congr (h.erase a)

def sum [AddCommMonoid α] (s : Multiset α) : α :=
  s.lift List.sum fun _ _ h => h.foldr_eq' (f := (· + ·)) (fun _ _ _ _ _ => add_left_comm ..) 0

def prod [CommMonoid α] (s : Multiset α) : α :=
  s.lift List.prod fun _ _ h => h.foldr_eq' (f := (· * ·)) (fun _ _ _ _ _ => mul_left_comm ..) 1

def toFinset [DecidableEq α] (s : Multiset α) : Finset α :=
  s.lift List.toFinset fun _ _ h => Finset.ext (by simp [h.mem_iff])

def _root_.Finset.val (s : Finset α) : Multiset α := s.lift (fun l _ => ofList l) fun _ _ _ _ => ofList_congr

/-- The elementary symmetric functions of `a` and some others, from those of the others. -/
def esymmStep [CommSemiring α] (a : α) (e : ℕ → α) : ℕ → α
  | 0 => e 0
  | k + 1 => e (k + 1) + a * e k

/-- The sum of the products of the members, taken `k` at a time. -/
def esymm [CommSemiring α] (s : Multiset α) (k : ℕ) : α :=
  s.lift (·.foldr esymmStep fun k => if k = 0 then 1 else 0)
    (fun _ _ h => h.foldr_eq' (fun _ _ _ _ _ => funext fun
      | 0 => rfl
      | 1 | _ + 2 => by simp only [esymmStep]; grind) _) k

end Multiset
