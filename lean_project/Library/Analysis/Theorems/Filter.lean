import Library
import Library.Analysis.Definitions.Filter

/-! What holds eventually along a filter, and limits at infinity. -/

variable {α β γ : Type*}

/-- Orders in which any two elements have an upper bound. -/
class IsDirectedOrder (α : Type*) [LE α] : Prop where
  directed : ∀ a b : α, ∃ c, a ≤ c ∧ b ≤ c

instance [Lattice α] : IsDirectedOrder α := ⟨fun a b => ⟨max a b, le_sup_left, le_sup_right⟩⟩

instance : IsDirectedOrder (Finset α) :=
  ⟨fun s t => by classical exact ⟨s ∪ t, Finset.subset_union_left, Finset.subset_union_right⟩⟩

namespace Filter
variable {l l' : Filter α} {m m' : Filter β} {p q : α → Prop} {s t : Set α} {f g : α → β}

@[simp] theorem univ_mem : Set.univ ∈ l := l.univ_sets
theorem mem_of_superset (h : s ∈ l) (k : s ⊆ t) : t ∈ l := l.sets_of_superset h k
theorem inter_mem (h : s ∈ l) (k : t ∈ l) : s ∩ t ∈ l := l.inter_sets h k
theorem univ_mem' (h : ∀ x, x ∈ s) : s ∈ l := mem_of_superset univ_mem fun x _ => h x
theorem mp_mem (h : s ∈ l) (k : {x | x ∈ s → x ∈ t} ∈ l) : t ∈ l :=
  mem_of_superset (inter_mem h k) fun _ both => both.2 both.1
theorem le_def : l ≤ l' ↔ ∀ s ∈ l', s ∈ l := Iff.rfl
@[simp] theorem mem_map {t : Set β} : t ∈ map f l ↔ f ⁻¹' t ∈ l := Iff.rfl

@[ext] protected theorem ext (h : ∀ s, s ∈ l ↔ s ∈ l') : l = l' := by
  cases l; cases l'; congr; exact Set.ext h

theorem mem_generate_of_directed {S : Set (Set α)} (some : S.Nonempty)
    (directed : ∀ s ∈ S, ∀ t ∈ S, ∃ u ∈ S, u ⊆ s ∩ t) : s ∈ generate S ↔ ∃ t ∈ S, t ⊆ s := by
  refine ⟨fun h => h ⟨{s | ∃ t ∈ S, t ⊆ s}, ?_, ?_, ?_⟩ fun t m => ⟨t, m, Set.Subset.rfl⟩,
    fun ⟨t, m, h⟩ l all => l.sets_of_superset (all m) h⟩
  · exact some.imp fun t m => ⟨m, Set.subset_univ t⟩
  · exact fun ⟨t, m, h⟩ k => ⟨t, m, Set.Subset.trans h k⟩
  · rintro _ _ ⟨s, hs, h⟩ ⟨t, ht, k⟩
    exact (directed s hs t ht).imp fun u ⟨m, both⟩ => ⟨m, fun x hx => ⟨h (both hx).1, k (both hx).2⟩⟩

theorem eventually_iff : (∀ᶠ x in l, p x) ↔ {x | p x} ∈ l := Iff.rfl
theorem Eventually.of_forall (h : ∀ x, p x) : ∀ᶠ x in l, p x := univ_mem' h
alias eventually_of_forall := Eventually.of_forall
@[simp] theorem eventually_true (l : Filter α) : ∀ᶠ _ in l, True := univ_mem
theorem Eventually.mono (h : ∀ᶠ x in l, p x) (k : ∀ x, p x → q x) : ∀ᶠ x in l, q x := mem_of_superset h k
protected theorem Eventually.and (h : ∀ᶠ x in l, p x) (k : ∀ᶠ x in l, q x) : ∀ᶠ x in l, p x ∧ q x := inter_mem h k
theorem Eventually.mp (h : ∀ᶠ x in l, p x) (k : ∀ᶠ x in l, p x → q x) : ∀ᶠ x in l, q x := mp_mem h k
theorem Eventually.filter_mono (h : l ≤ l') (k : ∀ᶠ x in l', p x) : ∀ᶠ x in l, p x := h k
theorem eventually_of_mem (h : s ∈ l) (k : ∀ x ∈ s, p x) : ∀ᶠ x in l, p x := mem_of_superset h k

@[simp] theorem eventually_and : (∀ᶠ x in l, p x ∧ q x) ↔ (∀ᶠ x in l, p x) ∧ ∀ᶠ x in l, q x :=
  ⟨fun h => ⟨h.mono fun _ => (·.1), h.mono fun _ => (·.2)⟩, fun h => h.1.and h.2⟩

theorem Eventually.exists [l.NeBot] (h : ∀ᶠ x in l, p x) : ∃ x, p x :=
  by_contra fun none => NeBot.empty_notMem (mem_of_superset h fun x hx => none ⟨x, hx⟩)

@[simp, push_neg] theorem not_eventually : (¬ ∀ᶠ x in l, p x) ↔ ∃ᶠ x in l, ¬ p x := by simp [Filter.Frequently]
@[simp, push_neg] theorem not_frequently : (¬ ∃ᶠ x in l, p x) ↔ ∀ᶠ x in l, ¬ p x := not_not
theorem Frequently.exists (h : ∃ᶠ x in l, p x) : ∃ x, p x := by_contra fun none => h (.of_forall (not_exists.mp none))
theorem Frequently.mono (h : ∃ᶠ x in l, p x) (k : ∀ x, p x → q x) : ∃ᶠ x in l, q x :=
  mt (·.mono fun x => mt (k x)) h
theorem Frequently.and_eventually (h : ∃ᶠ x in l, p x) (k : ∀ᶠ x in l, q x) : ∃ᶠ x in l, p x ∧ q x :=
  fun never => h ((never.and k).mono fun _ both hp => both.1 ⟨hp, both.2⟩)
theorem Eventually.frequently [l.NeBot] (h : ∀ᶠ x in l, p x) : ∃ᶠ x in l, p x :=
  fun k => (h.and k).exists.elim fun _ both => both.2 both.1

theorem EventuallyEq.symm (h : f =ᶠ[l] g) : g =ᶠ[l] f := Eventually.mono h fun _ => Eq.symm

theorem tendsto_def : Tendsto f l m ↔ ∀ s ∈ m, f ⁻¹' s ∈ l := Iff.rfl
theorem Tendsto.eventually {p : β → Prop} (h : Tendsto f l m) (k : ∀ᶠ y in m, p y) : ∀ᶠ x in l, p (f x) := h k
theorem tendsto_id : Tendsto id l l := fun _ => id
theorem Tendsto.comp {g : β → γ} {n : Filter γ} (hg : Tendsto g m n) (hf : Tendsto f l m) : Tendsto (g ∘ f) l n :=
  fun _ h => hf (hg h)
theorem Tendsto.mono_left (h : Tendsto f l m) (k : l' ≤ l) : Tendsto f l' m := fun _ hs => k (h hs)
theorem Tendsto.mono_right (h : Tendsto f l m) (k : m ≤ m') : Tendsto f l m' := fun _ hs => h (k hs)
theorem Tendsto.congr' (same : f =ᶠ[l] g) (h : Tendsto f l m) : Tendsto g l m := fun s hs =>
  (Eventually.and (l := l) (p := (f · ∈ s)) (h hs) same).mono fun x ⟨inside, (e : f x = g x)⟩ => show g x ∈ s from e ▸ inside
theorem Tendsto.congr (same : ∀ x, f x = g x) (h : Tendsto f l m) : Tendsto g l m := funext same ▸ h
theorem tendsto_congr' (same : f =ᶠ[l] g) : Tendsto f l m ↔ Tendsto g l m := ⟨.congr' same, .congr' same.symm⟩
theorem tendsto_congr (same : ∀ x, f x = g x) : Tendsto f l m ↔ Tendsto g l m := funext same ▸ Iff.rfl

theorem tendsto_generate {S : Set (Set β)} : Tendsto f l (generate S) ↔ ∀ s ∈ S, f ⁻¹' s ∈ l :=
  ⟨fun h _ m => h fun _ all => all m, fun h _ m => m (map f l) h⟩

section
variable [Preorder β]

theorem tendsto_atTop : Tendsto f l atTop ↔ ∀ b, ∀ᶠ a in l, b ≤ f a := tendsto_generate.trans Set.forall_mem_range
theorem tendsto_atBot : Tendsto f l atBot ↔ ∀ b, ∀ᶠ a in l, f a ≤ b := tendsto_generate.trans Set.forall_mem_range
theorem Tendsto.eventually_ge_atTop (h : Tendsto f l atTop) (b : β) : ∀ᶠ a in l, b ≤ f a := tendsto_atTop.mp h b
theorem eventually_ge_atTop (b : β) : ∀ᶠ x in atTop, b ≤ x := tendsto_id.eventually_ge_atTop b
theorem eventually_le_atBot (b : β) : ∀ᶠ x in atBot, x ≤ b := tendsto_atBot.mp tendsto_id b
theorem Ici_mem_atTop (b : β) : Set.Ici b ∈ (atTop : Filter β) := eventually_ge_atTop b

theorem tendsto_atTop_mono' (l : Filter α) ⦃f g : α → β⦄ (h : ∀ᶠ x in l, f x ≤ g x) (k : Tendsto f l atTop) :
    Tendsto g l atTop :=
  tendsto_atTop.mpr fun b => ((k.eventually_ge_atTop b).and h).mono fun _ both => both.1.trans both.2
theorem tendsto_atTop_mono (h : ∀ x, f x ≤ g x) : Tendsto f l atTop → Tendsto g l atTop :=
  tendsto_atTop_mono' l (.of_forall h)
end

section
variable [Preorder α] [IsDirectedOrder α] [Nonempty α]

@[simp] theorem mem_atTop_sets : s ∈ (atTop : Filter α) ↔ ∃ a, ∀ b ≥ a, b ∈ s := by
  refine (mem_generate_of_directed (S := Set.range Set.Ici) ⟨_, Classical.ofNonempty, rfl⟩ ?_).trans
    ⟨fun ⟨_, ⟨a, e⟩, h⟩ => ⟨a, by subst e; exact h⟩, fun ⟨a, h⟩ => ⟨_, ⟨a, rfl⟩, h⟩⟩
  rintro _ ⟨a, rfl⟩ _ ⟨b, rfl⟩
  obtain ⟨c, ha, hb⟩ := IsDirectedOrder.directed a b
  exact ⟨_, ⟨c, rfl⟩, fun _ h => ⟨ha.trans h, hb.trans h⟩⟩

@[simp] theorem eventually_atTop : (∀ᶠ x in atTop, p x) ↔ ∃ a, ∀ b ≥ a, p b := mem_atTop_sets
theorem frequently_atTop : (∃ᶠ x in atTop, p x) ↔ ∀ a, ∃ b ≥ a, p b := by simp [Filter.Frequently, -not_eventually]
theorem Eventually.exists_forall_of_atTop (h : ∀ᶠ x in atTop, p x) : ∃ a, ∀ b ≥ a, p b := eventually_atTop.mp h

instance atTop_neBot : (atTop : Filter α).NeBot := ⟨fun h => (mem_atTop_sets.mp h).elim fun a k => k a le_rfl⟩

theorem tendsto_atTop' : Tendsto f atTop m ↔ ∀ s ∈ m, ∃ a, ∀ b ≥ a, f b ∈ s := by
  simp only [tendsto_def, mem_atTop_sets, Set.mem_preimage]
theorem tendsto_atTop_atTop [Preorder β] : Tendsto f atTop atTop ↔ ∀ b, ∃ i, ∀ a, i ≤ a → b ≤ f a := by
  simp only [tendsto_atTop, eventually_atTop]
theorem tendsto_atTop_atBot [Preorder β] : Tendsto f atTop atBot ↔ ∀ b, ∃ i, ∀ a, i ≤ a → f a ≤ b := by
  simp only [tendsto_atBot, eventually_atTop]
end

theorem tendsto_atTop_atTop_of_monotone [Preorder α] [Preorder β] (h : Monotone f) (k : ∀ b, ∃ a, b ≤ f a) :
    Tendsto f atTop atTop :=
  tendsto_atTop.mpr fun b => (k b).elim fun a ha => (eventually_ge_atTop a).mono fun _ hx => ha.trans (h hx)

@[simp] theorem eventually_atBot [Lattice α] [Nonempty α] : (∀ᶠ x in atBot, p x) ↔ ∃ a, ∀ b ≤ a, p b := by
  refine (mem_generate_of_directed (S := Set.range Set.Iic) ⟨_, Classical.ofNonempty, rfl⟩ ?_).trans
    ⟨fun ⟨_, ⟨a, e⟩, h⟩ => ⟨a, by subst e; exact h⟩, fun ⟨a, h⟩ => ⟨_, ⟨a, rfl⟩, h⟩⟩
  rintro _ ⟨a, rfl⟩ _ ⟨b, rfl⟩
  exact ⟨_, ⟨min a b, rfl⟩, fun _ => le_inf_iff.mp⟩

instance atBot_neBot [Lattice α] [Nonempty α] : (atBot : Filter α).NeBot :=
  ⟨fun h => (eventually_atBot.mp h).elim fun a k => k a le_rfl⟩

section
variable [Semiring β] [PartialOrder β] [IsStrictOrderedRing β]

theorem eventually_gt_atTop (b : β) : ∀ᶠ x in atTop, b < x :=
  (eventually_ge_atTop (b + 1)).mono fun _ => (lt_add_one b).trans_le
theorem eventually_ne_atTop (b : β) : ∀ᶠ x in atTop, x ≠ b := (eventually_gt_atTop b).mono fun _ => ne_of_gt
theorem Ioi_mem_atTop (b : β) : Set.Ioi b ∈ (atTop : Filter β) := eventually_gt_atTop b
theorem Tendsto.eventually_gt_atTop (h : Tendsto f l atTop) (b : β) : ∀ᶠ a in l, b < f a :=
  h.eventually (Filter.eventually_gt_atTop b)
end

theorem _root_.StrictMono.tendsto_atTop {f : ℕ → ℕ} (h : StrictMono f) : Tendsto f atTop atTop :=
  tendsto_atTop_mono (f := id) (fun _ => h.le_apply) tendsto_id
theorem tendsto_add_atTop_nat (k : ℕ) : Tendsto (fun a => a + k) atTop atTop :=
  tendsto_atTop_mono (f := id) (Nat.le_add_right · k) tendsto_id
theorem tendsto_sub_atTop_nat (k : ℕ) : Tendsto (fun a => a - k) atTop atTop :=
  tendsto_atTop_atTop.mpr fun b => ⟨b + k, by omega⟩
theorem tendsto_add_atTop_iff_nat {f : ℕ → α} (k : ℕ) : Tendsto (fun n => f (n + k)) atTop l ↔ Tendsto f atTop l :=
  ⟨fun h => (h.comp (tendsto_sub_atTop_nat k)).congr' <|
    (eventually_ge_atTop k).mono fun _ le => congrArg f (Nat.sub_add_cancel le), (·.comp (tendsto_add_atTop_nat k))⟩
theorem tendsto_finset_range : Tendsto Finset.range atTop atTop :=
  tendsto_atTop_atTop_of_monotone Finset.range_mono fun s => ⟨∑ i ∈ s, i + 1, fun _ h =>
    Finset.mem_range_succ_iff.mpr (Finset.single_le_sum (f := fun i => i) (fun _ _ => Nat.zero_le _) h)⟩

end Filter

/--
Proves that something holds eventually, from the given facts of that kind.
```
example (h : ∀ᶠ n : ℕ in Filter.atTop, 5 < n) : ∀ᶠ n : ℕ in Filter.atTop, n ≠ 0 := by
  filter_upwards [h] with n hn
  omega
```
-/
syntax "filter_upwards" (" [" term,* "]")? (" with" (ppSpace colGt term:max)*)? (" using " term)? : tactic

macro_rules | `(tactic| filter_upwards $[[$facts,*]]? $[with $names*]? $[using $proof]?) => do
  let chain ← ((facts.map (·.getElems)).getD #[]).foldlM (init := ← `(Filter.univ_mem' ?_))
    fun rest fact => `(Filter.mp_mem $fact $rest)
  let introduce ← names.elim `(tactic| skip) fun names => `(tactic| intro $names*)
  let finish ← proof.elim `(tactic| skip) fun proof => `(tactic| exact $proof)
  `(tactic| (refine $chain; dsimp -zeta -failIfUnchanged only [Set.mem_setOf_eq]; $introduce; $finish))
