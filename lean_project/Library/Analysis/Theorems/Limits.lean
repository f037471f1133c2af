import Library.Analysis.Theorems.Filter
import Library.Analysis.Theorems.Norm

/-! Limits: their ε–δ forms, their arithmetic, comparison, and the limits of simple sequences. -/

open Filter Topology

variable {ι α β E K : Type*} {l : Filter ι}

section
variable [MetricSpace α] [MetricSpace β] {f : ι → α} {a b : α} {s t : Set α}

theorem Metric.mem_nhdsWithin_iff : t ∈ 𝓝[s] a ↔ ∃ ε > 0, ball a ε ∩ s ⊆ t := by
  refine (mem_generate_of_directed (S := (ball a · ∩ s) '' Set.Ioi 0) ⟨_, 1, zero_lt_one (α := ℝ), rfl⟩ ?_).trans
    ⟨fun ⟨_, ⟨ε, pos, e⟩, h⟩ => ⟨ε, pos, by subst e; exact h⟩, fun ⟨ε, pos, h⟩ => ⟨_, ⟨ε, pos, rfl⟩, h⟩⟩
  rintro _ ⟨δ, hδ, rfl⟩ _ ⟨ε, hε, rfl⟩
  exact ⟨_, ⟨min δ ε, lt_min (α := ℝ) hδ hε, rfl⟩, fun x ⟨(near : dist x a < _), m⟩ =>
    ⟨⟨(lt_min_iff.mp near).1, m⟩, (lt_min_iff.mp near).2, m⟩⟩

@[simp] theorem nhdsWithin_univ (a : α) : 𝓝[Set.univ] a = 𝓝 a := by simp only [nhdsWithin, nhds, Set.inter_univ]
theorem Metric.mem_nhds_iff : t ∈ 𝓝 a ↔ ∃ ε > 0, ball a ε ⊆ t := by
  simp only [← nhdsWithin_univ, mem_nhdsWithin_iff, Set.inter_univ]
theorem Metric.eventually_nhds_iff {p : α → Prop} : (∀ᶠ y in 𝓝 a, p y) ↔ ∃ ε > 0, ∀ ⦃y⦄, dist y a < ε → p y := mem_nhds_iff
theorem Metric.eventually_nhdsWithin_iff {p : α → Prop} :
    (∀ᶠ y in 𝓝[s] a, p y) ↔ ∃ ε > 0, ∀ ⦃y⦄, y ∈ s → dist y a < ε → p y :=
  mem_nhdsWithin_iff.trans <| exists_congr fun _ => and_congr_right fun _ =>
    ⟨fun h _ m near => h ⟨near, m⟩, fun h _ both => h both.2 both.1⟩
theorem Metric.ball_mem_nhds (a : α) {ε : ℝ} (h : 0 < ε) : ball a ε ∈ 𝓝 a := mem_nhds_iff.mpr ⟨ε, h, Set.Subset.rfl⟩
theorem mem_of_mem_nhds (h : s ∈ 𝓝 a) : a ∈ s := (Metric.mem_nhds_iff.mp h).elim fun _ k => k.2 (by simpa using k.1)
theorem self_mem_nhdsWithin : s ∈ 𝓝[s] a := Metric.mem_nhdsWithin_iff.mpr ⟨1, one_pos, Set.inter_subset_right⟩
theorem nhdsWithin_mono (a : α) (h : s ⊆ t) : 𝓝[s] a ≤ 𝓝[t] a := fun _ k =>
  Metric.mem_nhdsWithin_iff.mpr <| (Metric.mem_nhdsWithin_iff.mp k).imp fun _ k => ⟨k.1, fun _ m => k.2 ⟨m.1, h m.2⟩⟩
theorem nhdsWithin_le_nhds : 𝓝[s] a ≤ 𝓝 a := nhdsWithin_univ a ▸ nhdsWithin_mono a (Set.subset_univ s)
theorem tendsto_nhdsWithin_of_tendsto_nhds {g : α → ι} (h : Tendsto g (𝓝 a) l) : Tendsto g (𝓝[s] a) l :=
  h.mono_left nhdsWithin_le_nhds

instance nhds_neBot : (𝓝 a).NeBot := ⟨mem_of_mem_nhds (s := ∅)⟩

theorem Metric.tendsto_nhds : Tendsto f l (𝓝 a) ↔ ∀ ε > 0, ∀ᶠ x in l, dist (f x) a < ε :=
  tendsto_generate.trans ⟨fun h ε pos => h _ ⟨ε, pos, rfl⟩, fun h _ ⟨ε, pos, e⟩ => e ▸ h ε pos⟩
theorem Metric.tendsto_atTop [Preorder ι] [IsDirectedOrder ι] [Nonempty ι] :
    Tendsto f atTop (𝓝 a) ↔ ∀ ε > 0, ∃ N, ∀ n ≥ N, dist (f n) a < ε := by simp only [tendsto_nhds, eventually_atTop]
theorem Metric.tendsto_nhds_nhds {f : α → β} {b : β} :
    Tendsto f (𝓝 a) (𝓝 b) ↔ ∀ ε > 0, ∃ δ > 0, ∀ ⦃x⦄, dist x a < δ → dist (f x) b < ε := by
  simp only [tendsto_nhds, eventually_nhds_iff]
theorem Metric.tendsto_nhdsWithin_nhds {f : α → β} {b : β} :
    Tendsto f (𝓝[s] a) (𝓝 b) ↔ ∀ ε > 0, ∃ δ > 0, ∀ ⦃x⦄, x ∈ s → dist x a < δ → dist (f x) b < ε := by
  simp only [tendsto_nhds, eventually_nhdsWithin_iff]

theorem tendsto_nhdsWithin_iff : Tendsto f l (𝓝[s] a) ↔ Tendsto f l (𝓝 a) ∧ ∀ᶠ x in l, f x ∈ s :=
  ⟨fun h => ⟨h.mono_right nhdsWithin_le_nhds, h self_mem_nhdsWithin⟩, fun h => tendsto_generate.mpr
    fun _ ⟨ε, pos, e⟩ => e ▸ (Metric.tendsto_nhds.mp h.1 ε pos).and h.2⟩

@[simp] theorem tendsto_const_nhds : Tendsto (fun _ => a) l (𝓝 a) := fun _ h => Eventually.of_forall (l := l) fun _ => mem_of_mem_nhds h

theorem tendsto_nhds_unique [l.NeBot] (h : Tendsto f l (𝓝 a)) (k : Tendsto f l (𝓝 b)) : a = b := by
  by_contra different
  have pos := half_pos (dist_pos.mpr different)
  obtain ⟨x, p, q⟩ := ((Metric.tendsto_nhds.mp h _ pos).and (Metric.tendsto_nhds.mp k _ pos)).exists
  linarith [dist_triangle_left a b (f x)]

/-- A limit carries over to a function that is never further from its own. -/
theorem Filter.Tendsto.of_dist_le {g : ι → β} {b : β} (h : Tendsto f l (𝓝 a))
    (nearer : ∀ᶠ x in l, dist (g x) b ≤ dist (f x) a) : Tendsto g l (𝓝 b) :=
  Metric.tendsto_nhds.mpr fun ε pos => ((Metric.tendsto_nhds.mp h ε pos).and nearer).mono fun _ k => k.2.trans_lt k.1

theorem tendsto_iff_dist_tendsto_zero : Tendsto f l (𝓝 a) ↔ Tendsto (fun x => dist (f x) a) l (𝓝 0) := by
  simp only [Metric.tendsto_nhds, Real.dist_eq, sub_zero, abs_dist]
theorem Filter.Tendsto.prodMk_nhds {g : ι → β} {b : β} (h : Tendsto f l (𝓝 a)) (k : Tendsto g l (𝓝 b)) :
    Tendsto (fun x => (f x, g x)) l (𝓝 (a, b)) := Metric.tendsto_nhds.mpr fun ε pos =>
  ((Metric.tendsto_nhds.mp h ε pos).and (Metric.tendsto_nhds.mp k ε pos)).mono fun _ => max_lt_iff.mpr
end

section
variable [AddCommGroup E] [Norm E] [MetricSpace E] [IsNormedGroup E] {f g : ι → E} {a b : E}

theorem tendsto_iff_norm_sub_tendsto_zero : Tendsto f l (𝓝 a) ↔ Tendsto (fun x => ‖f x - a‖) l (𝓝 0) := by
  rw [tendsto_iff_dist_tendsto_zero]; simp only [dist_eq_norm]
theorem tendsto_zero_iff_norm_tendsto_zero : Tendsto f l (𝓝 0) ↔ Tendsto (fun x => ‖f x‖) l (𝓝 0) := by
  rw [tendsto_iff_norm_sub_tendsto_zero]; simp only [sub_zero]
theorem tendsto_sub_nhds_zero_iff : Tendsto (fun x => f x - a) l (𝓝 0) ↔ Tendsto f l (𝓝 a) :=
  tendsto_zero_iff_norm_tendsto_zero.trans tendsto_iff_norm_sub_tendsto_zero.symm
theorem squeeze_zero_norm' {bound : ι → ℝ} (h : ∀ᶠ x in l, ‖f x‖ ≤ bound x) (k : Tendsto bound l (𝓝 0)) :
    Tendsto f l (𝓝 0) := k.of_dist_le (h.mono fun _ le => by simpa using le.trans (le_abs_self _))
theorem squeeze_zero_norm {bound : ι → ℝ} (h : ∀ x, ‖f x‖ ≤ bound x) : Tendsto bound l (𝓝 0) → Tendsto f l (𝓝 0) :=
  squeeze_zero_norm' (.of_forall h)

namespace Filter.Tendsto

theorem add (h : Tendsto f l (𝓝 a)) (k : Tendsto g l (𝓝 b)) : Tendsto (fun x => f x + g x) l (𝓝 (a + b)) := by
  simp only [Metric.tendsto_nhds, dist_eq_norm, add_sub_add_comm] at *
  exact fun ε pos => ((h _ (half_pos pos)).and (k _ (half_pos pos))).mono fun x both =>
    (norm_add_le ..).trans_lt (add_halves ε ▸ add_lt_add both.1 both.2)
theorem neg (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => -f x) l (𝓝 (-a)) :=
  h.of_dist_le (.of_forall fun x => by rw [dist_eq_norm, dist_eq_norm', neg_sub_neg])
theorem sub (h : Tendsto f l (𝓝 a)) (k : Tendsto g l (𝓝 b)) : Tendsto (fun x => f x - g x) l (𝓝 (a - b)) := by
  simpa only [sub_eq_add_neg] using h.add k.neg
protected theorem norm (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => ‖f x‖) l (𝓝 ‖a‖) :=
  h.of_dist_le (.of_forall fun x => dist_eq_norm (f x) a ▸ abs_norm_sub_norm_le ..)
theorem const_add (b : E) (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => b + f x) l (𝓝 (b + a)) := tendsto_const_nhds.add h
theorem add_const (b : E) (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => f x + b) l (𝓝 (a + b)) := h.add tendsto_const_nhds
theorem const_sub (b : E) (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => b - f x) l (𝓝 (b - a)) := tendsto_const_nhds.sub h
theorem sub_const (h : Tendsto f l (𝓝 a)) (b : E) : Tendsto (fun x => f x - b) l (𝓝 (a - b)) := h.sub tendsto_const_nhds

end Filter.Tendsto

theorem tendsto_finset_sum {f : α → ι → E} {a : α → E} (s : Finset α) (h : ∀ i ∈ s, Tendsto (f i) l (𝓝 (a i))) :
    Tendsto (fun x => ∑ i ∈ s, f i x) l (𝓝 (∑ i ∈ s, a i)) := by
  classical induction s using Finset.induction_on with
  | empty => exact tendsto_const_nhds
  | insert i s fresh ih =>
    simp only [Finset.sum_insert fresh, Finset.forall_mem_insert] at h ⊢
    exact h.1.add (ih h.2)
end

section
variable {f g u : ι → ℝ} {a b : ℝ}

theorem tendsto_order : Tendsto f l (𝓝 a) ↔ (∀ b < a, ∀ᶠ x in l, b < f x) ∧ ∀ b > a, ∀ᶠ x in l, f x < b := by
  simp only [Metric.tendsto_nhds, Real.dist_eq, abs_sub_lt_iff]
  exact ⟨fun h => ⟨fun b lt => (h _ (sub_pos.mpr lt)).mono fun _ _ => by linarith,
      fun b lt => (h _ (sub_pos.mpr lt)).mono fun _ _ => by linarith⟩,
    fun h ε pos => ((h.1 _ (sub_lt_self a pos)).and (h.2 _ (lt_add_of_pos_right a pos))).mono fun _ _ => by linarith⟩

theorem Filter.Tendsto.eventually_const_lt (lt : b < a) (h : Tendsto f l (𝓝 a)) : ∀ᶠ x in l, b < f x :=
  (tendsto_order.mp h).1 b lt
theorem Filter.Tendsto.eventually_lt_const (lt : a < b) (h : Tendsto f l (𝓝 a)) : ∀ᶠ x in l, f x < b :=
  (tendsto_order.mp h).2 b lt
theorem lt_mem_nhds (h : b < a) : ∀ᶠ x in 𝓝 a, b < x := tendsto_id.eventually_const_lt h
theorem gt_mem_nhds (h : a < b) : ∀ᶠ x in 𝓝 a, x < b := tendsto_id.eventually_lt_const h
alias eventually_gt_nhds := lt_mem_nhds
alias eventually_lt_nhds := gt_mem_nhds
theorem Ioi_mem_nhds (h : b < a) : Set.Ioi b ∈ 𝓝 a := lt_mem_nhds h
theorem Iio_mem_nhds (h : a < b) : Set.Iio b ∈ 𝓝 a := gt_mem_nhds h
theorem Ioo_mem_nhds {x : ℝ} (h : a < x) (k : x < b) : Set.Ioo a b ∈ 𝓝 x := (lt_mem_nhds h).and (gt_mem_nhds k)

private theorem neBot_of_near {s : Set ℝ} (h : ∀ ε > 0, a + ε ∈ s ∨ a - ε ∈ s) : (𝓝[s] a).NeBot := ⟨fun empty => by
  obtain ⟨ε, pos, none⟩ := Metric.mem_nhdsWithin_iff.mp empty
  obtain m | m := h _ (half_pos pos) <;>
    refine none (And.intro ?_ m) <;> simpa [Real.dist_eq, abs_of_pos (half_pos pos)] using half_lt_self pos⟩

instance : (𝓝[>] a).NeBot := neBot_of_near fun _ pos => .inl (lt_add_of_pos_right a pos)
instance : (𝓝[<] a).NeBot := neBot_of_near fun _ pos => .inr (sub_lt_self a pos)
instance : (𝓝[≠] a).NeBot := neBot_of_near fun _ pos => .inr (sub_lt_self a pos).ne

theorem le_of_tendsto [l.NeBot] (h : Tendsto f l (𝓝 a)) (k : ∀ᶠ x in l, f x ≤ b) : a ≤ b :=
  not_lt.mp fun lt => ((h.eventually_const_lt lt).and k).exists.elim fun _ both => both.1.not_ge both.2
theorem le_of_tendsto_of_tendsto [l.NeBot] (hf : Tendsto f l (𝓝 a)) (hg : Tendsto g l (𝓝 b))
    (h : ∀ᶠ x in l, f x ≤ g x) : a ≤ b := sub_nonpos.mp (le_of_tendsto (hf.sub hg) (h.mono fun _ => sub_nonpos.mpr))
theorem ge_of_tendsto [l.NeBot] (h : Tendsto f l (𝓝 a)) (k : ∀ᶠ x in l, b ≤ f x) : b ≤ a :=
  le_of_tendsto_of_tendsto tendsto_const_nhds h k
theorem le_of_tendsto' [l.NeBot] (h : Tendsto f l (𝓝 a)) (k : ∀ x, f x ≤ b) : a ≤ b := le_of_tendsto h (.of_forall k)
theorem ge_of_tendsto' [l.NeBot] (h : Tendsto f l (𝓝 a)) (k : ∀ x, b ≤ f x) : b ≤ a := ge_of_tendsto h (.of_forall k)
theorem le_of_tendsto_of_tendsto' [l.NeBot] (hf : Tendsto f l (𝓝 a)) (hg : Tendsto g l (𝓝 b)) (h : ∀ x, f x ≤ g x) :
    a ≤ b := le_of_tendsto_of_tendsto hf hg (.of_forall h)

/-- The squeeze theorem. -/
theorem tendsto_of_tendsto_of_tendsto_of_le_of_le' (hg : Tendsto g l (𝓝 a)) (hu : Tendsto u l (𝓝 a))
    (low : ∀ᶠ x in l, g x ≤ f x) (high : ∀ᶠ x in l, f x ≤ u x) : Tendsto f l (𝓝 a) := tendsto_order.mpr
  ⟨fun _ lt => ((hg.eventually_const_lt lt).and low).mono fun _ h => h.1.trans_le h.2,
   fun _ lt => ((hu.eventually_lt_const lt).and high).mono fun _ h => h.2.trans_lt h.1⟩
theorem tendsto_of_tendsto_of_tendsto_of_le_of_le (hg : Tendsto g l (𝓝 a)) (hu : Tendsto u l (𝓝 a))
    (low : ∀ x, g x ≤ f x) (high : ∀ x, f x ≤ u x) : Tendsto f l (𝓝 a) :=
  tendsto_of_tendsto_of_tendsto_of_le_of_le' hg hu (.of_forall low) (.of_forall high)
theorem squeeze_zero' (low : ∀ᶠ x in l, 0 ≤ f x) (high : ∀ᶠ x in l, f x ≤ g x) (h : Tendsto g l (𝓝 0)) :
    Tendsto f l (𝓝 0) := tendsto_of_tendsto_of_tendsto_of_le_of_le' tendsto_const_nhds h low high
theorem squeeze_zero (low : ∀ x, 0 ≤ f x) (high : ∀ x, f x ≤ g x) : Tendsto g l (𝓝 0) → Tendsto f l (𝓝 0) :=
  squeeze_zero' (.of_forall low) (.of_forall high)

theorem tendsto_atTop_isLUB [Preorder ι] (h : Monotone f) (k : IsLUB (Set.range f) a) : Tendsto f atTop (𝓝 a) := by
  refine tendsto_order.mpr ⟨fun b lt => ?_, fun b lt => .of_forall fun x => (k.1 ⟨x, rfl⟩).trans_lt lt⟩
  obtain ⟨i, above⟩ : ∃ i, b < f i :=
    by_contra fun none => lt.not_ge (k.2 fun _ ⟨i, e⟩ => e ▸ not_lt.mp fun lt => none ⟨i, lt⟩)
  exact (eventually_ge_atTop i).mono fun _ le => above.trans_le (h le)

/-- A rising sequence tends to infinity or converges. -/
theorem tendsto_of_monotone [Preorder ι] [Nonempty ι] (h : Monotone f) :
    Tendsto f atTop atTop ∨ ∃ a, Tendsto f atTop (𝓝 a) := by
  by_cases bounded : BddAbove (Set.range f)
  · exact .inr ((Real.exists_isLUB (s := Set.range f) ⟨_, Classical.ofNonempty, rfl⟩ bounded).imp fun _ => tendsto_atTop_isLUB h)
  · exact .inl <| tendsto_atTop_atTop_of_monotone h fun b =>
      by_contra fun none => bounded ⟨b, fun _ ⟨i, e⟩ => e ▸ le_of_not_ge fun le => none ⟨i, le⟩⟩

theorem not_tendsto_nhds_of_tendsto_atTop [l.NeBot] (h : Tendsto f l atTop) (a : ℝ) : ¬ Tendsto f l (𝓝 a) :=
  fun k => (lt_add_one a).not_ge (ge_of_tendsto k (h.eventually_ge_atTop _))
protected theorem Filter.Tendsto.abs (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => |f x|) l (𝓝 |a|) := h.norm

protected theorem Filter.Tendsto.sqrt (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => √(f x)) l (𝓝 √a) := by
  refine tendsto_order.mpr ⟨fun b lt => ?_, fun b lt => ?_⟩
  · obtain neg | nonneg := lt_or_ge b 0
    · exact .of_forall fun _ => neg.trans_le (Real.sqrt_nonneg _)
    · simpa only [Real.lt_sqrt nonneg] using h.eventually_const_lt ((Real.lt_sqrt nonneg).mp lt)
  · have pos := (Real.sqrt_nonneg a).trans_lt lt
    simpa only [Real.sqrt_lt' pos] using h.eventually_lt_const ((Real.sqrt_lt' pos).mp lt)
end

namespace Filter.Tendsto
variable [Field K] [Norm K] [MetricSpace K] [IsNormedField K] {f g : ι → K} {a b : K}

theorem const_mul (b : K) (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => b * f x) l (𝓝 (b * a)) := by
  simp only [Metric.tendsto_nhds, dist_eq_norm, ← mul_sub, norm_mul] at *
  have large : 0 < ‖b‖ + 1 := by positivity
  exact fun ε pos => (h _ (div_pos pos large)).mono fun x near => by
    linarith [(lt_div_iff₀ large).mp near, norm_nonneg (f x - a)]

theorem mul (h : Tendsto f l (𝓝 a)) (k : Tendsto g l (𝓝 b)) : Tendsto (fun x => f x * g x) l (𝓝 (a * b)) := by
  have small : Tendsto (fun x => (f x - a) * (g x - b)) l (𝓝 0) :=
    squeeze_zero_norm' ((Metric.tendsto_nhds.mp h 1 one_pos).mono fun x near =>
      norm_mul (f x - a) _ ▸ mul_le_of_le_one_left (norm_nonneg _) (dist_eq_norm (f x) a ▸ near.le))
      (tendsto_iff_norm_sub_tendsto_zero.mp k)
  have := ((small.add (h.const_mul b)).add (k.const_mul a)).sub_const (a * b)
  rw [zero_add, add_sub_cancel_right, mul_comm b] at this
  exact this.congr fun x => by ring

theorem mul_const (b : K) (h : Tendsto f l (𝓝 a)) : Tendsto (fun x => f x * b) l (𝓝 (a * b)) := h.mul tendsto_const_nhds
theorem div_const (h : Tendsto f l (𝓝 a)) (b : K) : Tendsto (fun x => f x / b) l (𝓝 (a / b)) := by
  simpa only [div_eq_mul_inv] using h.mul_const b⁻¹
theorem pow (h : Tendsto f l (𝓝 a)) (n : ℕ) : Tendsto (fun x => f x ^ n) l (𝓝 (a ^ n)) := by
  induction n with
  | zero => simp
  | succ n ih => simpa only [pow_succ] using ih.mul h

theorem inv₀ (h : Tendsto f l (𝓝 a)) (ha : a ≠ 0) : Tendsto (fun x => (f x)⁻¹) l (𝓝 a⁻¹) := by
  have pos := norm_pos_iff.mpr ha
  refine ((tendsto_iff_norm_sub_tendsto_zero.mp h).div_const (‖a‖ / 2 * ‖a‖)).of_dist_le ?_
  filter_upwards [h.norm.eventually_const_lt (half_lt_self pos)] with x far
  rw [dist_eq_norm, inv_sub_inv (norm_pos_iff.mp ((half_pos pos).trans far)) ha, norm_div, norm_mul, norm_sub_rev,
    zero_div, dist_zero_right]
  exact le_trans (by gcongr) (le_abs_self _)

theorem div (h : Tendsto f l (𝓝 a)) (k : Tendsto g l (𝓝 b)) (hb : b ≠ 0) :
    Tendsto (fun x => f x / g x) l (𝓝 (a / b)) := by simpa only [div_eq_mul_inv] using h.mul (k.inv₀ hb)

end Filter.Tendsto

namespace Filter
variable {f g : ι → ℝ} {a r : ℝ}

theorem Tendsto.add_atTop (h : Tendsto f l (𝓝 a)) (k : Tendsto g l atTop) : Tendsto (fun x => f x + g x) l atTop :=
  tendsto_atTop.mpr fun b => ((h.eventually_const_lt (sub_one_lt a)).and (k.eventually_ge_atTop (b - (a - 1)))).mono
    fun _ _ => by linarith
theorem Tendsto.atTop_add (h : Tendsto f l atTop) (k : Tendsto g l (𝓝 a)) : Tendsto (fun x => f x + g x) l atTop :=
  (k.add_atTop h).congr fun _ => add_comm ..
theorem tendsto_atTop_add_const_right (l : Filter ι) (a : ℝ) (h : Tendsto f l atTop) :
    Tendsto (fun x => f x + a) l atTop := h.atTop_add tendsto_const_nhds
theorem tendsto_atTop_add_const_left (l : Filter ι) (a : ℝ) (h : Tendsto f l atTop) :
    Tendsto (fun x => a + f x) l atTop := tendsto_const_nhds.add_atTop h
theorem Tendsto.atTop_add_atTop (h : Tendsto f l atTop) (k : Tendsto g l atTop) : Tendsto (fun x => f x + g x) l atTop :=
  tendsto_atTop_mono' l ((k.eventually_ge_atTop 0).mono fun _ => le_add_of_nonneg_right) h
theorem Tendsto.atTop_mul_const (pos : 0 < r) (h : Tendsto f l atTop) : Tendsto (fun x => f x * r) l atTop :=
  tendsto_atTop.mpr fun b => (h.eventually_ge_atTop (b / r)).mono fun _ => (div_le_iff₀ pos).mp
theorem Tendsto.const_mul_atTop (pos : 0 < r) (h : Tendsto f l atTop) : Tendsto (fun x => r * f x) l atTop :=
  (h.atTop_mul_const pos).congr fun _ => mul_comm ..
theorem Tendsto.atTop_div_const (pos : 0 < r) (h : Tendsto f l atTop) : Tendsto (fun x => f x / r) l atTop :=
  h.atTop_mul_const (inv_pos.mpr pos)
theorem Tendsto.atTop_mul_atTop₀ (h : Tendsto f l atTop) (k : Tendsto g l atTop) : Tendsto (fun x => f x * g x) l atTop :=
  tendsto_atTop_mono' l (((h.eventually_ge_atTop 0).and (k.eventually_ge_atTop 1)).mono
    fun _ both => le_mul_of_one_le_right both.1 both.2) h
theorem tendsto_pow_atTop {n : ℕ} (h : n ≠ 0) : Tendsto (fun x : ℝ => x ^ n) atTop atTop :=
  tendsto_atTop_mono' _ ((eventually_ge_atTop 1).mono fun _ le => le_self_pow₀ le h) tendsto_id
theorem tendsto_neg_atTop_atBot : Tendsto (fun x : ℝ => -x) atTop atBot :=
  tendsto_atBot.mpr fun b => (eventually_ge_atTop (-b)).mono fun _ => neg_le.mp
theorem tendsto_neg_atBot_atTop : Tendsto (fun x : ℝ => -x) atBot atTop :=
  tendsto_atTop.mpr fun b => (eventually_le_atBot (-b)).mono fun _ => le_neg.mp

theorem Tendsto.inv_tendsto_atTop (h : Tendsto f l atTop) : Tendsto (fun x => (f x)⁻¹) l (𝓝 0) := tendsto_order.mpr
  ⟨fun _ neg => (h.eventually_gt_atTop 0).mono fun _ pos => neg.trans (inv_pos.mpr pos),
   fun b pos => (h.eventually_gt_atTop b⁻¹).mono fun _ lt => (inv_lt_comm₀ pos ((inv_pos.mpr pos).trans lt)).mp lt⟩
theorem Tendsto.div_atTop (h : Tendsto f l (𝓝 a)) (k : Tendsto g l atTop) : Tendsto (fun x => f x / g x) l (𝓝 0) :=
  mul_zero a ▸ h.mul k.inv_tendsto_atTop
theorem Tendsto.const_div_atTop (h : Tendsto g l atTop) (r : ℝ) : Tendsto (fun x => r / g x) l (𝓝 0) :=
  tendsto_const_nhds.div_atTop h

end Filter

theorem tendsto_inv_atTop_zero : Tendsto (fun x : ℝ => x⁻¹) atTop (𝓝 0) := tendsto_id.inv_tendsto_atTop
theorem tendsto_natCast_atTop_atTop : Tendsto (Nat.cast : ℕ → ℝ) atTop atTop :=
  tendsto_atTop_atTop_of_monotone Nat.mono_cast exists_nat_ge
theorem tendsto_const_div_atTop_nhds_zero_nat (c : ℝ) : Tendsto (fun n : ℕ => c / n) atTop (𝓝 0) :=
  tendsto_natCast_atTop_atTop.const_div_atTop c
theorem tendsto_one_div_atTop_nhds_zero_nat : Tendsto (fun n : ℕ => 1 / (n : ℝ)) atTop (𝓝 0) :=
  tendsto_const_div_atTop_nhds_zero_nat 1
theorem tendsto_inv_atTop_nhds_zero_nat : Tendsto (fun n : ℕ => (n : ℝ)⁻¹) atTop (𝓝 0) :=
  tendsto_natCast_atTop_atTop.inv_tendsto_atTop
alias tendsto_inverse_atTop_nhds_zero_nat := tendsto_inv_atTop_nhds_zero_nat
theorem tendsto_one_div_add_atTop_nhds_zero_nat : Tendsto (fun n : ℕ => 1 / ((n : ℝ) + 1)) atTop (𝓝 0) :=
  (tendsto_atTop_add_const_right _ 1 tendsto_natCast_atTop_atTop).const_div_atTop 1
theorem tendsto_natCast_div_add_atTop (x : ℝ) : Tendsto (fun n : ℕ => (n : ℝ) / (n + x)) atTop (𝓝 1) := by
  have large := tendsto_atTop_add_const_right _ x tendsto_natCast_atTop_atTop
  refine Tendsto.congr' ?_ (sub_zero (1 : ℝ) ▸ (large.const_div_atTop x).const_sub 1)
  exact (large.eventually_gt_atTop 0).mono fun n pos => by simp only [one_sub_div pos.ne', add_sub_cancel_right]
theorem Real.tendsto_sqrt_atTop : Tendsto Real.sqrt atTop atTop :=
  tendsto_atTop.mpr fun b => (eventually_ge_atTop (b ^ 2)).mono fun _ => Real.le_sqrt_of_sq_le

theorem tendsto_pow_atTop_atTop_of_one_lt {r : ℝ} (h : 1 < r) : Tendsto (fun n : ℕ => r ^ n) atTop atTop :=
  tendsto_atTop_atTop_of_monotone (pow_right_mono₀ h.le) fun b => (pow_unbounded_of_one_lt b h).imp fun _ => le_of_lt
theorem tendsto_pow_atTop_nhds_zero_of_lt_one {r : ℝ} (nonneg : 0 ≤ r) (h : r < 1) :
    Tendsto (fun n : ℕ => r ^ n) atTop (𝓝 0) := tendsto_order.mpr
  ⟨fun _ neg => .of_forall fun n => neg.trans_le (pow_nonneg nonneg n), fun _ pos => eventually_atTop.mpr <|
    (exists_pow_lt_of_lt_one pos h).imp fun _ lt _ le => (pow_le_pow_of_le_one nonneg h.le le).trans_lt lt⟩
theorem tendsto_pow_atTop_nhds_zero_of_norm_lt_one [Field K] [Norm K] [MetricSpace K] [IsNormedField K] {r : K}
    (h : ‖r‖ < 1) : Tendsto (fun n : ℕ => r ^ n) atTop (𝓝 0) :=
  squeeze_zero_norm (fun n => (norm_pow r n).le) (tendsto_pow_atTop_nhds_zero_of_lt_one (norm_nonneg r) h)
theorem tendsto_pow_atTop_nhds_zero_of_abs_lt_one {r : ℝ} (h : |r| < 1) : Tendsto (fun n : ℕ => r ^ n) atTop (𝓝 0) :=
  tendsto_pow_atTop_nhds_zero_of_norm_lt_one h
