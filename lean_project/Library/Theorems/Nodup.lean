import Library.Definitions.List

/-! The facts about lists without repeats that finite sets are built on. -/

universe u v
variable {α : Type u} {β : Type v}

namespace List

@[simp] theorem mem_dedup [DecidableEq α] {a : α} {l : List α} : a ∈ l.dedup ↔ a ∈ l := by
  induction l <;> grind [dedup]

theorem nodup_dedup [DecidableEq α] (l : List α) : l.dedup.Nodup := by
  induction l <;> grind [dedup, mem_dedup]

theorem Nodup.dedup [DecidableEq α] {l : List α} (h : l.Nodup) : l.dedup = l := by
  induction l <;> grind [List.dedup]

theorem Nodup.map_on {f : α → β} {l : List α} (h : l.Nodup)
    (injective : ∀ a ∈ l, ∀ b ∈ l, f a = f b → a = b) : (l.map f).Nodup :=
  pairwise_map.mpr (h.imp_of_mem fun ha hb ne eq => ne (injective _ ha _ hb eq))

@[simp] theorem mem_product {a : List α} {b : List β} {p : α × β} :
    p ∈ a.product b ↔ p.1 ∈ a ∧ p.2 ∈ b := by
  cases p; simp [product]

theorem Nodup.product {a : List α} {b : List β} (ha : a.Nodup) (hb : b.Nodup) :
    (a.product b).Nodup :=
  pairwise_flatMap.mpr ⟨fun _ _ => hb.map_on (by simp), ha.imp (by grind)⟩

end List
