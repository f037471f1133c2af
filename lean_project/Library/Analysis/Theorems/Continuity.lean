import Library.Analysis.Theorems.Limits

/-! Continuous functions, their arithmetic, and the intermediate value theorem. -/

open Filter Topology

variable {α β γ ι E K : Type*} [MetricSpace α] [MetricSpace β] [MetricSpace γ] {s t : Set α} {x : α}

section
variable {f : α → β} {g : β → γ}

theorem ContinuousAt.tendsto (h : ContinuousAt f x) : Tendsto f (𝓝 x) (𝓝 (f x)) := h
theorem ContinuousWithinAt.tendsto (h : ContinuousWithinAt f s x) : Tendsto f (𝓝[s] x) (𝓝 (f x)) := h
theorem Continuous.tendsto' (h : Continuous f) (x : α) (y : β) (e : f x = y) : Tendsto f (𝓝 x) (𝓝 y) := e ▸ h.tendsto x
theorem continuous_iff_continuousAt : Continuous f ↔ ∀ x, ContinuousAt f x := ⟨(·.tendsto), .mk⟩
theorem continuousWithinAt_univ (f : α → β) (x : α) : ContinuousWithinAt f Set.univ x ↔ ContinuousAt f x := by
  rw [ContinuousWithinAt, nhdsWithin_univ, ContinuousAt]
theorem continuousOn_univ : ContinuousOn f Set.univ ↔ Continuous f := by
  simp [ContinuousOn, continuousWithinAt_univ, continuous_iff_continuousAt]
theorem Continuous.continuousAt (h : Continuous f) : ContinuousAt f x := h.tendsto x
theorem ContinuousAt.continuousWithinAt (h : ContinuousAt f x) : ContinuousWithinAt f s x := h.tendsto.mono_left nhdsWithin_le_nhds
theorem Continuous.continuousWithinAt (h : Continuous f) : ContinuousWithinAt f s x := h.continuousAt.continuousWithinAt
theorem Continuous.continuousOn (h : Continuous f) : ContinuousOn f s := fun _ _ => h.continuousWithinAt
theorem continuousOn_of_forall_continuousAt (h : ∀ x ∈ s, ContinuousAt f x) : ContinuousOn f s :=
  fun x m => (h x m).continuousWithinAt
theorem ContinuousOn.mono (h : ContinuousOn f s) (k : t ⊆ s) : ContinuousOn f t :=
  fun x m => (h x (k m)).tendsto.mono_left (nhdsWithin_mono x k)
theorem ContinuousOn.congr {g : α → β} (h : ContinuousOn f s) (same : Set.EqOn g f s) : ContinuousOn g s := fun x m => by
  rw [ContinuousWithinAt, same m]
  exact (h x m).tendsto.congr' (mem_of_superset self_mem_nhdsWithin fun _ m => (same m).symm)
theorem Continuous.congr {g : α → β} (h : Continuous f) (same : ∀ x, f x = g x) : Continuous g := funext same ▸ h

theorem Metric.continuousAt_iff : ContinuousAt f x ↔ ∀ ε > 0, ∃ δ > 0, ∀ ⦃y⦄, dist y x < δ → dist (f y) (f x) < ε :=
  tendsto_nhds_nhds
theorem Metric.continuous_iff : Continuous f ↔ ∀ b, ∀ ε > 0, ∃ δ > 0, ∀ a, dist a b < δ → dist (f a) (f b) < ε := by
  simp only [continuous_iff_continuousAt, continuousAt_iff]
theorem Metric.continuousOn_iff :
    ContinuousOn f s ↔ ∀ b ∈ s, ∀ ε > 0, ∃ δ > 0, ∀ a ∈ s, dist a b < δ → dist (f a) (f b) < ε := by
  simp only [ContinuousOn, ContinuousWithinAt, tendsto_nhdsWithin_nhds]

theorem Continuous.of_dist_le (h : ∀ x y, dist (f x) (f y) ≤ dist x y) : Continuous f :=
  ⟨fun y => tendsto_id.of_dist_le (.of_forall (h · y))⟩
theorem continuous_id : Continuous (id : α → α) := ⟨fun _ => tendsto_id⟩
theorem continuous_id' : Continuous fun x : α => x := continuous_id
theorem continuous_const {y : β} : Continuous fun _ : α => y := ⟨fun _ => tendsto_const_nhds⟩
theorem continuousAt_id : ContinuousAt id x := tendsto_id
theorem continuousAt_const {y : β} : ContinuousAt (fun _ => y) x := tendsto_const_nhds
theorem continuousOn_id : ContinuousOn id s := continuous_id.continuousOn
theorem continuousOn_const {y : β} : ContinuousOn (fun _ => y) s := continuous_const.continuousOn
theorem continuous_fst : Continuous (Prod.fst : α × β → α) := .of_dist_le fun _ _ => le_max_left ..
theorem continuous_snd : Continuous (Prod.snd : α × β → β) := .of_dist_le fun _ _ => le_max_right ..
theorem continuous_subtype_val {p : α → Prop} : Continuous (Subtype.val : Subtype p → α) := .of_dist_le fun _ _ => le_rfl

theorem Continuous.comp (hg : Continuous g) (hf : Continuous f) : Continuous (g ∘ f) :=
  ⟨fun x => (hg.tendsto _).comp (hf.tendsto x)⟩
theorem Continuous.comp' (hg : Continuous g) (hf : Continuous f) : Continuous fun x => g (f x) := hg.comp hf
theorem ContinuousAt.comp (hg : ContinuousAt g (f x)) (hf : ContinuousAt f x) : ContinuousAt (g ∘ f) x := hg.tendsto.comp hf
theorem Continuous.comp_continuousOn (hg : Continuous g) (hf : ContinuousOn f s) : ContinuousOn (g ∘ f) s :=
  fun x m => (hg.tendsto _).comp (hf x m)
theorem ContinuousOn.comp {t : Set β} (hg : ContinuousOn g t) (hf : ContinuousOn f s) (h : Set.MapsTo f s t) :
    ContinuousOn (g ∘ f) s := fun x m =>
  (hg _ (h m)).tendsto.comp (tendsto_nhdsWithin_iff.mpr ⟨hf x m, mem_of_superset self_mem_nhdsWithin h⟩)
end

section
variable [AddCommGroup E] [Norm E] [MetricSpace E] [IsNormedGroup E] {f g : α → E}

theorem Continuous.add (h : Continuous f) (k : Continuous g) : Continuous fun x => f x + g x :=
  ⟨fun x => (h.tendsto x).add (k.tendsto x)⟩
theorem Continuous.sub (h : Continuous f) (k : Continuous g) : Continuous fun x => f x - g x :=
  ⟨fun x => (h.tendsto x).sub (k.tendsto x)⟩
theorem Continuous.neg (h : Continuous f) : Continuous fun x => -f x := ⟨fun x => (h.tendsto x).neg⟩
protected theorem Continuous.norm (h : Continuous f) : Continuous fun x => ‖f x‖ := ⟨fun x => (h.tendsto x).norm⟩
theorem ContinuousAt.add (h : ContinuousAt f x) (k : ContinuousAt g x) : ContinuousAt (fun x => f x + g x) x := Tendsto.add h k
theorem ContinuousAt.sub (h : ContinuousAt f x) (k : ContinuousAt g x) : ContinuousAt (fun x => f x - g x) x := Tendsto.sub h k
theorem ContinuousAt.neg (h : ContinuousAt f x) : ContinuousAt (fun x => -f x) x := Tendsto.neg h
theorem ContinuousOn.add (h : ContinuousOn f s) (k : ContinuousOn g s) : ContinuousOn (fun x => f x + g x) s :=
  fun x m => Tendsto.add (h x m) (k x m)
theorem ContinuousOn.sub (h : ContinuousOn f s) (k : ContinuousOn g s) : ContinuousOn (fun x => f x - g x) s :=
  fun x m => Tendsto.sub (h x m) (k x m)
theorem ContinuousOn.neg (h : ContinuousOn f s) : ContinuousOn (fun x => -f x) s := fun x m => Tendsto.neg (h x m)
theorem continuous_neg : Continuous fun a : E => -a := continuous_id'.neg
theorem continuous_norm : Continuous fun a : E => ‖a‖ := continuous_id'.norm
theorem continuous_finset_sum {f : ι → α → E} (s : Finset ι) (h : ∀ i ∈ s, Continuous (f i)) :
    Continuous fun x => ∑ i ∈ s, f i x := ⟨fun x => tendsto_finset_sum s fun i m => (h i m).tendsto x⟩
end

section
variable [Field K] [Norm K] [MetricSpace K] [IsNormedField K] {f g : α → K}

theorem Continuous.mul (h : Continuous f) (k : Continuous g) : Continuous fun x => f x * g x :=
  ⟨fun x => (h.tendsto x).mul (k.tendsto x)⟩
theorem Continuous.pow (h : Continuous f) (n : ℕ) : Continuous fun x => f x ^ n := ⟨fun x => (h.tendsto x).pow n⟩
theorem Continuous.div_const (h : Continuous f) (c : K) : Continuous fun x => f x / c := ⟨fun x => (h.tendsto x).div_const c⟩
theorem Continuous.inv₀ (h : Continuous f) (k : ∀ x, f x ≠ 0) : Continuous fun x => (f x)⁻¹ :=
  ⟨fun x => (h.tendsto x).inv₀ (k x)⟩
theorem Continuous.div (h : Continuous f) (k : Continuous g) (ne : ∀ x, g x ≠ 0) : Continuous fun x => f x / g x :=
  ⟨fun x => (h.tendsto x).div (k.tendsto x) (ne x)⟩
theorem ContinuousAt.mul (h : ContinuousAt f x) (k : ContinuousAt g x) : ContinuousAt (fun x => f x * g x) x := Tendsto.mul h k
theorem ContinuousAt.pow (h : ContinuousAt f x) (n : ℕ) : ContinuousAt (fun x => f x ^ n) x := Tendsto.pow h n
theorem ContinuousAt.inv₀ (h : ContinuousAt f x) (ne : f x ≠ 0) : ContinuousAt (fun x => (f x)⁻¹) x := Tendsto.inv₀ h ne
theorem ContinuousAt.div (h : ContinuousAt f x) (k : ContinuousAt g x) (ne : g x ≠ 0) :
    ContinuousAt (fun x => f x / g x) x := Tendsto.div h k ne
theorem ContinuousOn.mul (h : ContinuousOn f s) (k : ContinuousOn g s) : ContinuousOn (fun x => f x * g x) s :=
  fun x m => Tendsto.mul (h x m) (k x m)
theorem ContinuousOn.pow (h : ContinuousOn f s) (n : ℕ) : ContinuousOn (fun x => f x ^ n) s := fun x m => Tendsto.pow (h x m) n
theorem ContinuousOn.div_const (h : ContinuousOn f s) (c : K) : ContinuousOn (fun x => f x / c) s :=
  fun x m => Tendsto.div_const (h x m) c
theorem ContinuousOn.inv₀ (h : ContinuousOn f s) (ne : ∀ x ∈ s, f x ≠ 0) : ContinuousOn (fun x => (f x)⁻¹) s :=
  fun x m => Tendsto.inv₀ (h x m) (ne x m)
theorem ContinuousOn.div (h : ContinuousOn f s) (k : ContinuousOn g s) (ne : ∀ x ∈ s, g x ≠ 0) :
    ContinuousOn (fun x => f x / g x) s := fun x m => Tendsto.div (h x m) (k x m) (ne x m)
theorem continuous_pow (n : ℕ) : Continuous fun a : K => a ^ n := continuous_id'.pow n
theorem continuous_mul_left (c : K) : Continuous fun a => c * a := continuous_const.mul continuous_id'
theorem continuous_mul_right (c : K) : Continuous fun a => a * c := continuous_id'.mul continuous_const
end

theorem continuous_abs : Continuous (abs : ℝ → ℝ) := continuous_norm (E := ℝ)
theorem Real.continuous_sqrt : Continuous Real.sqrt := ⟨fun _ => tendsto_id.sqrt⟩
protected theorem Continuous.abs {f : α → ℝ} (h : Continuous f) : Continuous fun x => |f x| := h.norm
protected theorem Continuous.sqrt {f : α → ℝ} (h : Continuous f) : Continuous fun x => √(f x) := Real.continuous_sqrt.comp h

protected theorem Filter.Tendsto.max {l : Filter ι} {f g : ι → ℝ} {a b : ℝ} (h : Tendsto f l (𝓝 a))
    (k : Tendsto g l (𝓝 b)) : Tendsto (fun x => max (f x) (g x)) l (𝓝 (max a b)) := by
  have eq (a b : ℝ) : max a b = (a + b + |b - a|) / 2 := by linarith [max_sub_min_eq_abs a b, min_add_max a b]
  simpa only [eq] using ((h.add k).add (k.sub h).abs).div_const 2
protected theorem Filter.Tendsto.min {l : Filter ι} {f g : ι → ℝ} {a b : ℝ} (h : Tendsto f l (𝓝 a))
    (k : Tendsto g l (𝓝 b)) : Tendsto (fun x => min (f x) (g x)) l (𝓝 (min a b)) := by
  simpa only [fun a b : ℝ => eq_sub_of_add_eq (min_add_max a b)] using (h.add k).sub (h.max k)

namespace Complex
theorem continuous_re : Continuous re := .of_dist_le fun z w => abs_re_le_norm (z - w)
theorem continuous_im : Continuous im := .of_dist_le fun z w => abs_im_le_norm (z - w)
theorem continuous_ofReal : Continuous ofReal := .of_dist_le fun x y => by rw [dist_eq, ← ofReal_sub, norm_real]; rfl
theorem continuous_conj : Continuous (starRingEnd ℂ) := .of_dist_le fun z w => by rw [dist_eq, ← map_sub, norm_conj]; rfl
end Complex

section
variable {f : ℝ → ℝ} {a b : ℝ}

theorem intermediate_value_Icc (le : a ≤ b) (h : ContinuousOn f (Set.Icc a b)) :
    Set.Icc (f a) (f b) ⊆ f '' Set.Icc a b := by
  rintro y ⟨low, high⟩
  -- The last point where `f` is at most `y`.
  obtain ⟨c, upper, least⟩ := Real.exists_isLUB (s := {x | x ∈ Set.Icc a b ∧ f x ≤ y})
    ⟨a, ⟨le_rfl, le⟩, low⟩ ⟨b, fun _ m => m.1.2⟩
  have inside : c ∈ Set.Icc a b := ⟨upper ⟨⟨le_rfl, le⟩, low⟩, least fun _ m => m.1.2⟩
  refine ⟨c, inside, le_antisymm (not_lt.mp fun lt => ?_) (not_lt.mp fun lt => ?_)⟩
  · obtain ⟨δ, pos, near⟩ := Metric.eventually_nhdsWithin_iff.mp ((h c inside).tendsto.eventually_const_lt lt)
    refine (sub_lt_self c pos).not_ge (least fun x m => not_lt.mp fun close => ?_)
    exact (near m.1 (abs_sub_lt_iff.mpr ⟨by linarith [upper m], by linarith⟩)).not_ge m.2
  · obtain ⟨δ, pos, near⟩ := Metric.eventually_nhdsWithin_iff.mp ((h c inside).tendsto.eventually_lt_const lt)
    have room : c < b := inside.2.lt_of_ne (by rintro rfl; exact lt.not_ge high)
    obtain ⟨x, past, before⟩ := exists_between (lt_min room (lt_add_of_pos_right c pos))
    rw [lt_min_iff] at before
    have m : x ∈ Set.Icc a b := ⟨inside.1.trans past.le, before.1.le⟩
    exact past.not_ge (upper ⟨m, (near m (abs_sub_lt_iff.mpr ⟨by linarith, by linarith⟩)).le⟩)

theorem intermediate_value_Icc' (le : a ≤ b) (h : ContinuousOn f (Set.Icc a b)) :
    Set.Icc (f b) (f a) ⊆ f '' Set.Icc a b := fun _ m =>
  (intermediate_value_Icc le h.neg ⟨neg_le_neg m.2, neg_le_neg m.1⟩).imp fun _ k => ⟨k.1, neg_inj.mp k.2⟩

theorem intermediate_value_Ioo (le : a ≤ b) (h : ContinuousOn f (Set.Icc a b)) :
    Set.Ioo (f a) (f b) ⊆ f '' Set.Ioo a b := fun _ m =>
  (intermediate_value_Icc le h ⟨m.1.le, m.2.le⟩).imp fun _ ⟨k, e⟩ =>
    ⟨⟨k.1.lt_of_ne (by rintro rfl; exact m.1.ne e), k.2.lt_of_ne (by rintro rfl; exact m.2.ne' e)⟩, e⟩

theorem intermediate_value_Ioo' (le : a ≤ b) (h : ContinuousOn f (Set.Icc a b)) :
    Set.Ioo (f b) (f a) ⊆ f '' Set.Ioo a b := fun _ m =>
  (intermediate_value_Ioo le h.neg ⟨neg_lt_neg m.2, neg_lt_neg m.1⟩).imp fun _ k => ⟨k.1, neg_inj.mp k.2⟩

theorem intermediate_value_uIcc (h : ContinuousOn f (Set.uIcc a b)) : Set.uIcc (f a) (f b) ⊆ f '' Set.uIcc a b := by
  intro y m
  obtain le | le := le_total a b
  · rw [Set.uIcc_of_le le] at h ⊢
    exact (Set.mem_uIcc.mp m).elim (intermediate_value_Icc le h ·) (intermediate_value_Icc' le h ·)
  · rw [Set.uIcc_of_ge le] at h ⊢
    exact (Set.mem_uIcc.mp m).elim (intermediate_value_Icc' le h ·) (intermediate_value_Icc le h ·)

theorem intermediate_value_univ (a b : ℝ) (h : Continuous f) : Set.Icc (f a) (f b) ⊆ Set.range f := fun _ m =>
  (intermediate_value_uIcc h.continuousOn (Set.mem_uIcc.mpr (.inl m))).imp fun _ => (·.2)

theorem mem_range_of_exists_le_of_exists_ge {c : ℝ} (h : Continuous f) (low : ∃ a, f a ≤ c) (high : ∃ b, c ≤ f b) :
    c ∈ Set.range f := low.elim fun a p => high.elim fun b q => intermediate_value_univ a b h ⟨p, q⟩

/-- Two continuous functions that agree on the rationals agree everywhere. -/
theorem Continuous.eq_of_eq_on_rat {g : ℝ → ℝ} (hf : Continuous f) (hg : Continuous g) (same : ∀ q : ℚ, f q = g q) :
    f = g := by
  funext x
  choose q above below using fun n : ℕ => exists_rat_btwn (lt_add_of_pos_right x (Nat.one_div_pos_of_nat (n := n)))
  have limit : Tendsto (fun n => (q n : ℝ)) atTop (𝓝 x) := tendsto_of_tendsto_of_tendsto_of_le_of_le tendsto_const_nhds
    (by simpa using tendsto_one_div_add_atTop_nhds_zero_nat.const_add x) (above · |>.le) (below · |>.le)
  exact tendsto_nhds_unique (((hf.tendsto x).comp limit).congr fun n => same _) ((hg.tendsto x).comp limit)
end
