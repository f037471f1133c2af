import Library.Analysis.Theorems.Continuity

/-! Infinite sums: their arithmetic, comparison and absolute convergence, and geometric series. -/

open Filter Topology Finset

variable {ι κ E F K : Type*}

section
variable [AddCommMonoid E] [MetricSpace E] {f g : ι → E} {a b : E}

theorem Metric.hasSum_iff : HasSum f a ↔ ∀ ε > 0, ∃ s : Finset ι, ∀ t, s ⊆ t → dist (∑ i ∈ t, f i) a < ε :=
  Metric.tendsto_atTop
theorem HasSum.summable (h : HasSum f a) : Summable f := ⟨a, h⟩
theorem HasSum.unique (h : HasSum f a) (k : HasSum f b) : a = b := tendsto_nhds_unique h k
theorem Summable.hasSum (h : Summable f) : HasSum f (∑' i, f i) := by rw [tsum, dif_pos h]; exact h.choose_spec
theorem tsum_eq_zero_of_not_summable (h : ¬ Summable f) : ∑' i, f i = 0 := by rw [tsum, dif_neg h]
theorem HasSum.tsum_eq (h : HasSum f a) : ∑' i, f i = a := h.summable.hasSum.unique h
theorem Summable.hasSum_iff (h : Summable f) : HasSum f a ↔ ∑' i, f i = a := ⟨(·.tsum_eq), (· ▸ h.hasSum)⟩
theorem HasSum.congr_fun (h : HasSum f a) (same : ∀ i, g i = f i) : HasSum g a := funext same ▸ h
theorem Summable.congr (h : Summable f) (same : ∀ i, f i = g i) : Summable g := funext same ▸ h
theorem summable_congr (same : ∀ i, f i = g i) : Summable f ↔ Summable g := funext same ▸ Iff.rfl
theorem tsum_congr (same : ∀ i, f i = g i) : ∑' i, f i = ∑' i, g i := congrArg tsum (funext same)

theorem hasSum_sum_of_ne_finset_zero {s : Finset ι} (h : ∀ i ∉ s, f i = 0) : HasSum f (∑ i ∈ s, f i) :=
  tendsto_const_nhds.congr' ((eventually_ge_atTop s).mono fun _ sub => sum_subset sub fun i _ => h i)
theorem hasSum_fintype [Fintype ι] (f : ι → E) : HasSum f (∑ i, f i) := hasSum_sum_of_ne_finset_zero (by simp)
theorem hasSum_single (i : ι) (h : ∀ j, j ≠ i → f j = 0) : HasSum f (f i) := by
  simpa using hasSum_sum_of_ne_finset_zero (s := {i}) (f := f) (by simpa)
theorem hasSum_zero : HasSum (fun _ : ι => (0 : E)) 0 := hasSum_sum_of_ne_finset_zero (s := ∅) fun _ _ => rfl
theorem summable_zero : Summable fun _ : ι => (0 : E) := hasSum_zero.summable
@[simp] theorem tsum_zero : ∑' _ : ι, (0 : E) = 0 := hasSum_zero.tsum_eq
theorem tsum_eq_sum {s : Finset ι} (h : ∀ i ∉ s, f i = 0) : ∑' i, f i = ∑ i ∈ s, f i := (hasSum_sum_of_ne_finset_zero h).tsum_eq
theorem tsum_eq_single (i : ι) (h : ∀ j, j ≠ i → f j = 0) : ∑' j, f j = f i := (hasSum_single i h).tsum_eq
@[simp] theorem tsum_fintype [Fintype ι] (f : ι → E) : ∑' i, f i = ∑ i, f i := (hasSum_fintype f).tsum_eq

theorem HasSum.tendsto_sum_nat {f : ℕ → E} (h : HasSum f a) : Tendsto (fun n => ∑ i ∈ range n, f i) atTop (𝓝 a) :=
  Tendsto.comp h tendsto_finset_range
theorem Summable.hasSum_iff_tendsto_nat {f : ℕ → E} (h : Summable f) :
    HasSum f a ↔ Tendsto (fun n => ∑ i ∈ range n, f i) atTop (𝓝 a) :=
  ⟨(·.tendsto_sum_nat), fun k => tendsto_nhds_unique h.hasSum.tendsto_sum_nat k ▸ h.hasSum⟩

/-- A continuous additive map takes a sum to a sum. -/
theorem HasSum.map_additive [AddCommMonoid F] [MetricSpace F] (h : HasSum f a) {m : E → F} (continuous : Continuous m)
    (zero : m 0 = 0) (add : ∀ x y, m (x + y) = m x + m y) : HasSum (fun i => m (f i)) (m a) :=
  ((continuous.tendsto a).comp h).congr fun _ => sum_hom m zero add

private theorem exists_preimage {g : κ → ι} (h : g.Injective) (t : Finset ι) : ∃ s : Finset κ, ∀ k, k ∈ s ↔ g k ∈ t := by
  classical induction t using Finset.induction_on with
  | empty => exact ⟨∅, by simp⟩
  | insert i t _ ih =>
    obtain ⟨s, hs⟩ := ih
    obtain ⟨k, rfl⟩ | missed := em (∃ k, g k = i)
    · exact ⟨insert k s, by simp [hs, h.eq_iff]⟩
    · exact ⟨s, by simp [hs, not_exists.mp missed]⟩

theorem Function.Injective.hasSum_iff {g : κ → ι} (h : g.Injective) (rest : ∀ i ∉ Set.range g, f i = 0) :
    HasSum (f ∘ g) a ↔ HasSum f a := by
  classical
  choose back mem using exists_preimage h
  have image_sum (s : Finset κ) : ∑ i ∈ s.image g, f i = ∑ k ∈ s, f (g k) := sum_image fun _ _ _ _ e => h e
  constructor <;> intro limit
  · have : Tendsto back atTop atTop := tendsto_atTop_atTop.mpr fun s =>
      ⟨s.image g, fun t sub k m => (mem t k).mpr (sub (mem_image_of_mem g m))⟩
    refine (Tendsto.comp limit this).congr fun t => (image_sum _).symm.trans <|
      sum_subset (image_subset_iff.mpr fun k => (mem t k).mp) fun i m missed => rest i ?_
    rintro ⟨k, rfl⟩
    exact missed (mem_image_of_mem g ((mem t k).mpr m))
  · refine Metric.hasSum_iff.mpr fun ε pos => (Metric.hasSum_iff.mp limit ε pos).elim fun t near => ⟨back t, fun s sub => ?_⟩
    have := near (t ∪ s.image g) subset_union_left
    rwa [← sum_subset subset_union_right, image_sum] at this
    refine fun i m missed => rest i ?_
    rintro ⟨k, rfl⟩
    exact missed (mem_image_of_mem g (sub ((mem t k).mpr ((mem_union.mp m).resolve_right missed))))

theorem Equiv.hasSum_iff (e : κ ≃ ι) : HasSum (f ∘ e) a ↔ HasSum f a :=
  e.injective.hasSum_iff fun i h => (h (e.surjective i)).elim
theorem tsum_eq_tsum_of_hasSum_iff_hasSum {g : κ → E} (h : ∀ {a}, HasSum f a ↔ HasSum g a) : ∑' i, f i = ∑' k, g k := by
  by_cases k : Summable g
  · exact (h.mpr k.hasSum).tsum_eq
  · rw [tsum_eq_zero_of_not_summable k, tsum_eq_zero_of_not_summable fun p => k (h.mp p.hasSum).summable]
theorem Equiv.tsum_eq (e : κ ≃ ι) (f : ι → E) : ∑' k, f (e k) = ∑' i, f i := tsum_eq_tsum_of_hasSum_iff_hasSum e.hasSum_iff
end

section
variable [AddCommGroup E] [Norm E] [MetricSpace E] [IsNormedGroup E] {f g : ι → E} {a b : E}

theorem HasSum.add (h : HasSum f a) (k : HasSum g b) : HasSum (fun i => f i + g i) (a + b) :=
  (Tendsto.add h k).congr fun _ => sum_add_distrib.symm
theorem HasSum.neg (h : HasSum f a) : HasSum (fun i => -f i) (-a) := h.map_additive continuous_neg neg_zero neg_add
theorem HasSum.sub (h : HasSum f a) (k : HasSum g b) : HasSum (fun i => f i - g i) (a - b) := by
  simpa only [sub_eq_add_neg] using h.add k.neg
theorem Summable.add (h : Summable f) (k : Summable g) : Summable fun i => f i + g i := (h.hasSum.add k.hasSum).summable
theorem Summable.sub (h : Summable f) (k : Summable g) : Summable fun i => f i - g i := (h.hasSum.sub k.hasSum).summable
theorem Summable.neg (h : Summable f) : Summable fun i => -f i := h.hasSum.neg.summable
protected theorem Summable.tsum_add (h : Summable f) (k : Summable g) : ∑' i, (f i + g i) = ∑' i, f i + ∑' i, g i :=
  (h.hasSum.add k.hasSum).tsum_eq
protected theorem Summable.tsum_sub (h : Summable f) (k : Summable g) : ∑' i, (f i - g i) = ∑' i, f i - ∑' i, g i :=
  (h.hasSum.sub k.hasSum).tsum_eq
alias tsum_add := Summable.tsum_add
alias tsum_sub := Summable.tsum_sub

theorem hasSum_nat_add_iff {f : ℕ → E} (k : ℕ) : HasSum (fun n => f (n + k)) a ↔ HasSum f (a + ∑ i ∈ range k, f i) := by
  have head : HasSum (fun n => if n < k then f n else 0) (∑ i ∈ range k, f i) := by
    rw [sum_congr rfl fun i m => (if_pos (e := 0) (t := f i) (mem_range.mp m)).symm]
    exact hasSum_sum_of_ne_finset_zero fun _ m => if_neg (mt mem_range.mpr m)
  have tail := Function.Injective.hasSum_iff (a := a) (f := fun n => f n - if n < k then f n else 0) (g := (· + k))
    (fun _ _ => Nat.add_right_cancel) fun n missed => by
      rw [if_pos (not_le.mp fun le => missed ⟨n - k, Nat.sub_add_cancel le⟩), sub_self]
  simp only [Function.comp_def, (Nat.le_add_left k _).not_gt, if_false, sub_zero] at tail
  exact tail.trans ⟨fun h => by simpa using h.add head, fun h => by simpa using h.sub head⟩

theorem hasSum_nat_add_iff' {f : ℕ → E} (k : ℕ) : HasSum (fun n => f (n + k)) (a - ∑ i ∈ range k, f i) ↔ HasSum f a := by
  rw [hasSum_nat_add_iff, sub_add_cancel]
theorem summable_nat_add_iff {f : ℕ → E} (k : ℕ) : (Summable fun n => f (n + k)) ↔ Summable f :=
  ⟨fun h => ((hasSum_nat_add_iff k).mp h.hasSum).summable, fun h => ((hasSum_nat_add_iff' k).mpr h.hasSum).summable⟩
protected theorem Summable.sum_add_tsum_nat_add {f : ℕ → E} (k : ℕ) (h : Summable f) :
    ∑ i ∈ range k, f i + ∑' i, f (i + k) = ∑' i, f i := by
  rw [((hasSum_nat_add_iff' k).mpr h.hasSum).tsum_eq, add_sub_cancel]
protected theorem Summable.tsum_eq_zero_add {f : ℕ → E} (h : Summable f) : ∑' i, f i = f 0 + ∑' i, f (i + 1) := by
  rw [← h.sum_add_tsum_nat_add 1, sum_range_one]
alias sum_add_tsum_nat_add := Summable.sum_add_tsum_nat_add
alias tsum_eq_zero_add := Summable.tsum_eq_zero_add
theorem Summable.tendsto_atTop_zero {f : ℕ → E} (h : Summable f) : Tendsto f atTop (𝓝 0) := by
  have limit := h.hasSum.tendsto_sum_nat
  simpa [sum_range_succ] using ((tendsto_add_atTop_iff_nat 1).mpr limit).sub limit

theorem HasSum.prod_fiberwise {f : ι × κ → E} {g : ι → E} (h : HasSum f a) (rows : ∀ i, HasSum (fun k => f (i, k)) (g i)) :
    HasSum g a := by
  classical
  refine Metric.hasSum_iff.mpr fun ε pos => ?_
  obtain ⟨u, near⟩ := Metric.hasSum_iff.mp h _ (half_pos pos)
  refine ⟨u.image Prod.fst, fun s sub => lt_of_le_of_lt ?_ (half_lt_self pos)⟩
  simp only [dist_eq_norm] at near ⊢
  refine le_of_tendsto ((tendsto_finset_sum s fun i _ => rows i).sub_const a).norm ?_
  refine (eventually_ge_atTop (u.image Prod.snd)).mono fun t sub' => ?_
  rw [← sum_product]
  exact (near _ fun _ m => mem_product.mpr ⟨sub (mem_image_of_mem _ m), sub' (mem_image_of_mem _ m)⟩).le

theorem HasSum.norm_le_of_bounded {bound : ι → ℝ} {b : ℝ} (h : HasSum f a) (k : HasSum bound b)
    (le : ∀ i, ‖f i‖ ≤ bound i) : ‖a‖ ≤ b :=
  le_of_tendsto_of_tendsto' (Tendsto.norm h) k fun s => (norm_sum_le s f).trans (sum_le_sum fun i _ => le i)
end

section
variable [Field K] [Norm K] [MetricSpace K] [IsNormedField K] {f : ι → K} {a c : K}

theorem HasSum.mul_left (c : K) (h : HasSum f a) : HasSum (fun i => c * f i) (c * a) :=
  h.map_additive (continuous_mul_left c) (mul_zero c) (mul_add c)
theorem HasSum.mul_right (c : K) (h : HasSum f a) : HasSum (fun i => f i * c) (a * c) := by
  simpa only [mul_comm c] using h.mul_left c
theorem HasSum.div_const (h : HasSum f a) (c : K) : HasSum (fun i => f i / c) (a / c) := by
  simpa only [div_eq_mul_inv] using h.mul_right c⁻¹
theorem Summable.mul_left (c : K) (h : Summable f) : Summable fun i => c * f i := (h.hasSum.mul_left c).summable
theorem Summable.mul_right (c : K) (h : Summable f) : Summable fun i => f i * c := (h.hasSum.mul_right c).summable
theorem Summable.div_const (h : Summable f) (c : K) : Summable fun i => f i / c := (h.hasSum.div_const c).summable
theorem summable_mul_left_iff (h : c ≠ 0) : (Summable fun i => c * f i) ↔ Summable f :=
  ⟨fun k => (k.mul_left c⁻¹).congr fun _ => inv_mul_cancel_left₀ h _, .mul_left c⟩
theorem tsum_mul_left : ∑' i, c * f i = c * ∑' i, f i := by
  obtain rfl | ne := eq_or_ne c 0
  · simp
  by_cases h : Summable f
  · exact (h.hasSum.mul_left c).tsum_eq
  · rw [tsum_eq_zero_of_not_summable h, tsum_eq_zero_of_not_summable (mt (summable_mul_left_iff ne).mp h), mul_zero]
theorem tsum_mul_right : ∑' i, f i * c = (∑' i, f i) * c := by simp only [mul_comm _ c, tsum_mul_left]
theorem tsum_div_const : ∑' i, f i / c = (∑' i, f i) / c := by simp only [div_eq_mul_inv, tsum_mul_right]
theorem tsum_neg : ∑' i, -f i = -∑' i, f i := by simpa using tsum_mul_left (c := -1) (f := f)
theorem HasSum.mul {g : κ → K} (h : HasSum f a) (k : HasSum g c) (both : Summable fun p : ι × κ => f p.1 * g p.2) :
    HasSum (fun p : ι × κ => f p.1 * g p.2) (a * c) :=
  (both.hasSum.prod_fiberwise fun i => k.mul_left (f i)).unique (h.mul_right c) ▸ both.hasSum
end

section
variable {f g : ι → ℝ} {a b : ℝ}

theorem hasSum_le (le : ∀ i, f i ≤ g i) (h : HasSum f a) (k : HasSum g b) : a ≤ b :=
  le_of_tendsto_of_tendsto' h k fun _ => sum_le_sum fun i _ => le i
theorem HasSum.nonneg (nonneg : ∀ i, 0 ≤ f i) (h : HasSum f a) : 0 ≤ a := hasSum_le nonneg hasSum_zero h
theorem sum_le_hasSum (s : Finset ι) (nonneg : ∀ i ∉ s, 0 ≤ f i) (h : HasSum f a) : ∑ i ∈ s, f i ≤ a :=
  ge_of_tendsto h ((eventually_ge_atTop s).mono fun _ sub => sum_le_sum_of_subset_of_nonneg sub fun i _ => nonneg i)
theorem le_hasSum (h : HasSum f a) (i : ι) (nonneg : ∀ j, j ≠ i → 0 ≤ f j) : f i ≤ a := by
  simpa using sum_le_hasSum {i} (by simpa) h
theorem hasSum_lt {i : ι} (le : ∀ i, f i ≤ g i) (lt : f i < g i) (h : HasSum f a) (k : HasSum g b) : a < b :=
  sub_pos.mp ((sub_pos.mpr lt).trans_le (le_hasSum (k.sub h) i fun j _ => sub_nonneg.mpr (le j)))
@[positivity] theorem tsum_nonneg (nonneg : ∀ i, 0 ≤ f i) : 0 ≤ ∑' i, f i :=
  (em (Summable f)).elim (·.hasSum.nonneg nonneg) fun h => (tsum_eq_zero_of_not_summable h).ge
protected theorem Summable.tsum_le_tsum (le : ∀ i, f i ≤ g i) (h : Summable f) (k : Summable g) : ∑' i, f i ≤ ∑' i, g i :=
  hasSum_le le h.hasSum k.hasSum
protected theorem Summable.sum_le_tsum (s : Finset ι) (nonneg : ∀ i ∉ s, 0 ≤ f i) (h : Summable f) :
    ∑ i ∈ s, f i ≤ ∑' i, f i := sum_le_hasSum s nonneg h.hasSum
protected theorem Summable.tsum_pos (h : Summable f) (nonneg : ∀ i, 0 ≤ f i) (i : ι) (pos : 0 < f i) : 0 < ∑' i, f i :=
  hasSum_lt nonneg pos hasSum_zero h.hasSum
alias tsum_le_tsum := Summable.tsum_le_tsum
alias sum_le_tsum := Summable.sum_le_tsum
alias tsum_pos := Summable.tsum_pos

theorem summable_of_sum_le (nonneg : ∀ i, 0 ≤ f i) (bounded : ∀ s : Finset ι, ∑ i ∈ s, f i ≤ b) : Summable f :=
  (Real.exists_isLUB (s := Set.range fun s : Finset ι => ∑ i ∈ s, f i) ⟨_, ∅, rfl⟩ ⟨b, Set.forall_mem_range.mpr bounded⟩).imp
    fun _ => tendsto_atTop_isLUB fun _ _ sub => sum_le_sum_of_subset_of_nonneg sub fun i _ _ => nonneg i
theorem Summable.of_nonneg_of_le (nonneg : ∀ i, 0 ≤ g i) (le : ∀ i, g i ≤ f i) (h : Summable f) : Summable g :=
  summable_of_sum_le nonneg fun s => (sum_le_sum fun i _ => le i).trans (h.sum_le_tsum s fun i _ => (nonneg i).trans (le i))
theorem Summable.of_abs (h : Summable fun i => |f i|) : Summable f := by
  have : Summable fun i => f i + |f i| := (h.add h).of_nonneg_of_le
    (fun i => by linarith [neg_abs_le (f i)]) fun i => add_le_add (le_abs_self _) le_rfl
  simpa using this.sub h

theorem summable_of_sum_range_le {f : ℕ → ℝ} (nonneg : ∀ n, 0 ≤ f n) (bounded : ∀ n, ∑ i ∈ range n, f i ≤ b) : Summable f :=
  summable_of_sum_le nonneg fun s => (tendsto_finset_range.eventually_ge_atTop s).exists.elim fun n sub =>
    (sum_le_sum_of_subset_of_nonneg sub fun i _ _ => nonneg i).trans (bounded n)
theorem Real.tsum_le_of_sum_range_le {f : ℕ → ℝ} (nonneg : ∀ n, 0 ≤ f n) (bounded : ∀ n, ∑ i ∈ range n, f i ≤ b) :
    ∑' n, f n ≤ b := le_of_tendsto' (summable_of_sum_range_le nonneg bounded).hasSum.tendsto_sum_nat bounded
theorem hasSum_iff_tendsto_nat_of_nonneg {f : ℕ → ℝ} (nonneg : ∀ n, 0 ≤ f n) (a : ℝ) :
    HasSum f a ↔ Tendsto (fun n => ∑ i ∈ range n, f i) atTop (𝓝 a) := by
  refine ⟨(·.tendsto_sum_nat), fun h => (summable_of_sum_range_le (b := a) nonneg fun n => ?_).hasSum_iff_tendsto_nat.mpr h⟩
  exact ge_of_tendsto h ((eventually_ge_atTop n).mono fun _ le =>
    sum_le_sum_of_subset_of_nonneg (range_mono le) fun i _ _ => nonneg i)

/-- A telescoping series. -/
theorem Antitone.hasSum_sub_succ {f : ℕ → ℝ} (falling : Antitone f) (h : Tendsto f atTop (𝓝 a)) :
    HasSum (fun n => f n - f (n + 1)) (f 0 - a) :=
  (hasSum_iff_tendsto_nat_of_nonneg (fun n => sub_nonneg.mpr (falling n.le_succ)) _).mpr <|
    (h.const_sub _).congr fun n => (sum_range_sub' f n).symm

theorem Summable.mul_of_nonneg {g : κ → ℝ} (h : Summable f) (k : Summable g) (hf : ∀ i, 0 ≤ f i) (hg : ∀ i, 0 ≤ g i) :
    Summable fun p : ι × κ => f p.1 * g p.2 := by
  classical
  refine summable_of_sum_le (b := (∑' i, f i) * ∑' i, g i) (fun _ => mul_nonneg (hf _) (hg _)) fun u => ?_
  refine (sum_le_sum_of_subset_of_nonneg (t := u.image Prod.fst ×ˢ u.image Prod.snd)
    (fun _ m => mem_product.mpr ⟨mem_image_of_mem _ m, mem_image_of_mem _ m⟩) fun _ _ _ => mul_nonneg (hf _) (hg _)).trans ?_
  rw [sum_product, ← sum_mul_sum _ _ f g]
  exact mul_le_mul (h.sum_le_tsum _ fun i _ => hf i) (k.sum_le_tsum _ fun i _ => hg i) (sum_nonneg' hg) (tsum_nonneg hf)

theorem Complex.hasSum_re {f : ι → ℂ} {z : ℂ} (h : HasSum f z) : HasSum (fun i => (f i).re) z.re :=
  h.map_additive continuous_re rfl add_re
theorem Complex.hasSum_im {f : ι → ℂ} {z : ℂ} (h : HasSum f z) : HasSum (fun i => (f i).im) z.im :=
  h.map_additive continuous_im rfl add_im
@[simp, norm_cast] theorem Complex.hasSum_ofReal : HasSum (fun i => (f i : ℂ)) a ↔ HasSum f a :=
  ⟨hasSum_re, (·.map_additive continuous_ofReal rfl ofReal_add)⟩
end

/-- The spaces in which a series converges if it does so absolutely. These are the complete ones. -/
class SumsAbsolutely (E : Type*) [AddCommGroup E] [Norm E] [Dist E] : Prop where
  summable {ι : Type} {f : ι → E} : (Summable fun i => ‖f i‖) → Summable f

instance : SumsAbsolutely ℝ := ⟨.of_abs⟩

instance : SumsAbsolutely ℂ := ⟨fun {_ f} h => by
  obtain ⟨_, re⟩ := (h.of_nonneg_of_le (fun _ => abs_nonneg _) fun i => (f i).abs_re_le_norm).of_abs
  obtain ⟨_, im⟩ := (h.of_nonneg_of_le (fun _ => abs_nonneg _) fun i => (f i).abs_im_le_norm).of_abs
  exact ((Complex.hasSum_ofReal.mpr re).add ((Complex.hasSum_ofReal.mpr im).mul_right .I)).summable.congr
    fun i => Complex.re_add_im _⟩

theorem hasSum_geometric_of_lt_one {r : ℝ} (nonneg : 0 ≤ r) (h : r < 1) : HasSum (fun n : ℕ => r ^ n) (1 - r)⁻¹ := by
  have := ((tendsto_pow_atTop_nhds_zero_of_lt_one nonneg h).sub_const 1).div_const (r - 1)
  rw [← neg_div_neg_eq, neg_sub, neg_sub, sub_zero, one_div] at this
  exact (hasSum_iff_tendsto_nat_of_nonneg (pow_nonneg nonneg) _).mpr (this.congr fun n => (geom_sum_eq h.ne n).symm)
theorem summable_geometric_of_lt_one {r : ℝ} (nonneg : 0 ≤ r) (h : r < 1) : Summable fun n : ℕ => r ^ n :=
  (hasSum_geometric_of_lt_one nonneg h).summable
theorem tsum_geometric_of_lt_one {r : ℝ} (nonneg : 0 ≤ r) (h : r < 1) : ∑' n : ℕ, r ^ n = (1 - r)⁻¹ :=
  (hasSum_geometric_of_lt_one nonneg h).tsum_eq
theorem hasSum_geometric_two : HasSum (fun n : ℕ => ((1 : ℝ) / 2) ^ n) 2 := by
  have := hasSum_geometric_of_lt_one (r := 1 / 2) (by norm_num) (by norm_num)
  rwa [show (1 - 1 / 2 : ℝ)⁻¹ = 2 by norm_num] at this
theorem summable_geometric_two : Summable fun n : ℕ => ((1 : ℝ) / 2) ^ n := hasSum_geometric_two.summable
theorem tsum_geometric_two : ∑' n : ℕ, ((1 : ℝ) / 2) ^ n = 2 := hasSum_geometric_two.tsum_eq

section
variable [AddCommGroup E] [Norm E] [MetricSpace E] [IsNormedGroup E] [SumsAbsolutely E] {ι : Type}

theorem Summable.of_norm {f : ι → E} (h : Summable fun i => ‖f i‖) : Summable f := SumsAbsolutely.summable h
theorem Summable.of_norm_bounded {f : ι → E} {g : ι → ℝ} (h : Summable g) (le : ∀ i, ‖f i‖ ≤ g i) : Summable f :=
  (h.of_nonneg_of_le (fun _ => norm_nonneg _) le).of_norm

/-- The ratio test. -/
theorem summable_of_ratio_norm_eventually_le {f : ℕ → E} {r : ℝ} (lt : r < 1)
    (h : ∀ᶠ n in atTop, ‖f (n + 1)‖ ≤ r * ‖f n‖) : Summable f := by
  obtain ⟨N, h⟩ := eventually_atTop.mp h
  refine (summable_nat_add_iff N).mp <|
    ((summable_geometric_of_lt_one (le_max_right r 0) (max_lt lt one_pos)).mul_right ‖f N‖).of_norm_bounded fun n => ?_
  induction n with
  | zero => simp
  | succ n ih =>
    rw [Nat.add_right_comm, pow_succ', mul_assoc]
    exact (h _ (Nat.le_add_left N n)).trans (mul_le_mul (le_max_left r 0) ih (norm_nonneg _) (le_max_right r 0))
end

section
variable [Field K] [Norm K] [MetricSpace K] [IsNormedField K] [SumsAbsolutely K] {r : K}

theorem summable_geometric_of_norm_lt_one (h : ‖r‖ < 1) : Summable fun n : ℕ => r ^ n :=
  (summable_geometric_of_lt_one (norm_nonneg r) h).of_norm_bounded fun n => (norm_pow r n).le
theorem tsum_geometric_of_norm_lt_one (h : ‖r‖ < 1) : ∑' n : ℕ, r ^ n = (1 - r)⁻¹ := by
  have := (summable_geometric_of_norm_lt_one h).tsum_eq_zero_add
  simp only [pow_zero, pow_succ, tsum_mul_right] at this
  exact eq_inv_of_mul_eq_one_left (by linear_combination this)
theorem hasSum_geometric_of_norm_lt_one (h : ‖r‖ < 1) : HasSum (fun n : ℕ => r ^ n) (1 - r)⁻¹ :=
  (summable_geometric_of_norm_lt_one h).hasSum_iff.mpr (tsum_geometric_of_norm_lt_one h)

/-- The Cauchy product of two series that converge absolutely. -/
theorem hasSum_sum_range_mul_of_summable_norm {f g : ℕ → K} (h : Summable fun n => ‖f n‖) (k : Summable fun n => ‖g n‖) :
    HasSum (fun n => ∑ i ∈ range (n + 1), f i * g (n - i)) ((∑' n, f n) * ∑' n, g n) := by
  have pairs := h.of_norm.hasSum.mul k.of_norm.hasSum <|
    (h.mul_of_nonneg k (fun _ => norm_nonneg _) fun _ => norm_nonneg _).of_norm_bounded fun _ => (norm_mul ..).le
  refine HasSum.prod_fiberwise (f := fun p : ℕ × ℕ => if p.2 ≤ p.1 then f p.2 * g (p.1 - p.2) else 0) ?_ fun n => ?_
  · refine (Function.Injective.hasSum_iff (g := fun p : ℕ × ℕ => (p.1 + p.2, p.1)) (by intro p q; grind) ?_).mp
      (pairs.congr_fun (by simp))
    exact fun p missed => if_neg fun le => missed ⟨(p.2, p.1 - p.2), by grind⟩
  · rw [sum_congr rfl fun i m => (if_pos (e := 0) (t := f i * g (n - i)) (mem_range_succ_iff.mp m)).symm]
    exact hasSum_sum_of_ne_finset_zero fun _ m => if_neg (mt mem_range_succ_iff.mpr m)

theorem hasSum_coe_mul_geometric_of_norm_lt_one (h : ‖r‖ < 1) : HasSum (fun n : ℕ => n * r ^ n) (r / (1 - r) ^ 2) := by
  have absolutely : Summable fun n : ℕ => ‖r ^ n‖ := by simpa using summable_geometric_of_lt_one (norm_nonneg r) h
  have square := (hasSum_sum_range_mul_of_summable_norm absolutely absolutely).mul_left r
  rw [tsum_geometric_of_norm_lt_one h, ← mul_inv, ← sq, ← div_eq_mul_inv] at square
  refine (hasSum_nat_add_iff' 1).mp ?_
  rw [sum_range_one, Nat.cast_zero, zero_mul, sub_zero]
  refine square.congr_fun fun n => ?_
  rw [sum_congr rfl fun i m => pow_mul_pow_sub r (mem_range_succ_iff.mp m), sum_const, card_range, nsmul_eq_mul]
  ring
theorem tsum_coe_mul_geometric_of_norm_lt_one (h : ‖r‖ < 1) : ∑' n : ℕ, n * r ^ n = r / (1 - r) ^ 2 :=
  (hasSum_coe_mul_geometric_of_norm_lt_one h).tsum_eq
end

theorem hasSum_geometric_of_abs_lt_one {r : ℝ} (h : |r| < 1) : HasSum (fun n : ℕ => r ^ n) (1 - r)⁻¹ :=
  hasSum_geometric_of_norm_lt_one h
theorem summable_geometric_of_abs_lt_one {r : ℝ} (h : |r| < 1) : Summable fun n : ℕ => r ^ n :=
  summable_geometric_of_norm_lt_one h
theorem tsum_geometric_of_abs_lt_one {r : ℝ} (h : |r| < 1) : ∑' n : ℕ, r ^ n = (1 - r)⁻¹ := tsum_geometric_of_norm_lt_one h

theorem hasSum_one_div_succ_mul_succ_succ : HasSum (fun n : ℕ => 1 / (((n : ℝ) + 1) * (n + 2))) 1 := by
  have := Antitone.hasSum_sub_succ (fun m n le => by gcongr) tendsto_one_div_add_atTop_nhds_zero_nat
  simp only [Nat.cast_zero, zero_add, div_one, sub_zero] at this
  exact this.congr_fun fun n => by rw [div_sub_div _ _ (by positivity) (by positivity)]; push_cast; congr 1 <;> ring

/-- The harmonic series diverges. -/
theorem Real.not_summable_one_div_natCast : ¬ Summable fun n : ℕ => 1 / (n : ℝ) := fun h => by
  have limit := ((summable_nat_add_iff 1).mpr h).hasSum.tendsto_sum_nat
  have block := (limit.comp (tendsto_atTop_mono (g := fun n => n + n) (fun n => Nat.le_add_left n n) tendsto_id)).sub limit
  obtain ⟨n, small, pos⟩ := ((block.eventually_lt_const (b := 1 / 2) (by norm_num)).and (eventually_gt_atTop 0)).exists
  simp only [Function.comp_apply, sum_range_add, add_sub_cancel_left] at small
  refine small.not_ge (le_trans ?_ (card_nsmul_le_sum (range n) _ (1 / (n + n : ℕ) : ℝ) fun i m => ?_))
  · rw [card_range, nsmul_eq_mul, Nat.cast_add, mul_one_div, le_div_iff₀ (by positivity)]; linarith
  · have := mem_range.mp m
    gcongr 2; omega

theorem Real.summable_one_div_nat_pow {p : ℕ} : (Summable fun n : ℕ => 1 / (n : ℝ) ^ p) ↔ 1 < p := by
  have compare {p q : ℕ} (le : p ≤ q) (h : Summable fun n : ℕ => 1 / (n : ℝ) ^ p) : Summable fun n : ℕ => 1 / (n : ℝ) ^ q :=
    (summable_nat_add_iff 1).mp <| ((summable_nat_add_iff 1).mpr h).of_nonneg_of_le (fun _ => by positivity)
      fun n => one_div_le_one_div_of_le (by positivity) (pow_le_pow_right₀ (by simp) le)
  refine ⟨fun h => not_le.mp fun le => not_summable_one_div_natCast (by simpa using compare le h), fun lt => compare lt ?_⟩
  refine (summable_nat_add_iff 2).mp <| hasSum_one_div_succ_mul_succ_succ.summable.of_nonneg_of_le (fun _ => by positivity)
    fun n => one_div_le_one_div_of_le (by positivity) ?_
  push_cast; linarith [n.cast_nonneg (α := ℝ)]
