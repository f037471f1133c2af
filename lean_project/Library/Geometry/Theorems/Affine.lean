import Library.Geometry.Definitions.Affine

/-! Midpoints, lines, betweenness, convex sets and Jensen's inequality. -/

open Finset

universe u v w
variable {k : Type u} {V : Type v} {ι : Type w}

@[simp] theorem vsub_eq_sub [Sub V] (a b : V) : a -ᵥ b = a - b := rfl
@[simp] theorem vadd_eq_add [Add V] (a b : V) : a +ᵥ b = a + b := rfl

variable [Field k] [AddCommGroup V] [Module k V] {a b c p : V} {s t : Set V}

@[simp] theorem smul_eq_zero {r : k} : r • a = 0 ↔ r = 0 ∨ a = 0 :=
  ⟨fun h => (em _).imp_right fun ne => by simpa [smul_smul, ne] using congrArg (r⁻¹ • ·) h, by rintro (rfl | rfl) <;> simp⟩
theorem AffineMap.lineMap_apply_module' (a b : V) (r : k) : lineMap a b r = r • (b - a) + a := rfl
theorem AffineMap.lineMap_apply_module (a b : V) (r : k) : lineMap a b r = (1 - r) • a + r • b := by
  simp only [lineMap, smul_sub, sub_smul, one_smul]; simp only [sub_eq_add_neg]; ac_rfl

section
variable (k) [CharZero k]

theorem midpoint_eq_smul_add (a b : V) : midpoint k a b = (2 : k)⁻¹ • (a + b) := rfl
theorem midpoint_comm (a b : V) : midpoint k a b = midpoint k b a := congrArg _ (add_comm a b)
@[simp] theorem midpoint_add_self (a b : V) : midpoint k a b + midpoint k a b = a + b := by
  rw [← two_smul k, midpoint, smul_smul, mul_inv_cancel₀ two_ne_zero, one_smul]
@[simp] theorem midpoint_self (a : V) : midpoint k a a = a := by
  rw [midpoint, ← two_smul k, smul_smul, inv_mul_cancel₀ two_ne_zero, one_smul]
theorem midpoint_sub_left (a b : V) : midpoint k a b - a = (2 : k)⁻¹ • (b - a) := by
  conv => lhs; rhs; rw [← midpoint_self k a]
  rw [midpoint, midpoint, ← smul_sub, add_sub_add_left_eq_sub]
end

theorem subset_affineSpan (k : Type u) [Field k] [Module k V] (s : Set V) : s ⊆ (affineSpan k s).carrier := fun _ m _ h => h m
theorem left_mem_affineSpan_pair (k : Type u) [Field k] [Module k V] (a b : V) : a ∈ line[k, a, b] := subset_affineSpan k _ (by simp)
theorem right_mem_affineSpan_pair (k : Type u) [Field k] [Module k V] (a b : V) : b ∈ line[k, a, b] := subset_affineSpan k _ (by simp)
@[simp] theorem AffineSubspace.mem_coe (p : V) (s : AffineSubspace k V) : p ∈ s.carrier ↔ p ∈ s := Iff.rfl
theorem mem_affineSpan_pair_iff_exists_lineMap_eq : p ∈ line[k, a, b] ↔ ∃ r : k, AffineMap.lineMap a b r = p := by
  refine ⟨(· ⟨{p | ∃ r : k, r • (b - a) + a = p}, ?_⟩ ?_), ?_⟩
  · rintro r _ _ _ ⟨x, rfl⟩ ⟨y, rfl⟩ ⟨z, rfl⟩
    exact ⟨r * (x - y) + z, by rw [add_sub_add_right_eq_sub, ← sub_smul, smul_smul, add_smul, add_assoc]⟩
  · rintro _ (rfl | rfl); exact ⟨0, by simp⟩; exact ⟨1, by simp⟩
  · rintro ⟨r, rfl⟩
    exact (affineSpan k _).smul_vsub_vadd_mem r (right_mem_affineSpan_pair k a b) (left_mem_affineSpan_pair k a b)
      (left_mem_affineSpan_pair k a b)
theorem mem_line_iff : p ∈ line[k, a, b] ↔ ∃ r : k, p - a = r • (b - a) :=
  mem_affineSpan_pair_iff_exists_lineMap_eq.trans (exists_congr fun _ => eq_comm.trans sub_eq_iff_eq_add.symm)

theorem collinear_iff_exists_forall_eq_smul_vadd (s : Set V) : Collinear k s ↔ ∃ a v, ∀ p ∈ s, ∃ r : k, p = r • v +ᵥ a := Iff.rfl
theorem collinear_iff_of_mem (h : a ∈ s) : Collinear k s ↔ ∃ v, ∀ p ∈ s, ∃ r : k, p = r • v +ᵥ a := by
  refine ⟨fun ⟨b, v, all⟩ => ⟨v, fun p m => ?_⟩, (⟨a, ·⟩)⟩
  obtain ⟨x, rfl⟩ := all a h; obtain ⟨y, rfl⟩ := all p m
  exact ⟨y - x, by simp [sub_smul, ← add_assoc]⟩
theorem Collinear.subset (sub : s ⊆ t) (h : Collinear k t) : Collinear k s := h.imp fun _ => .imp fun _ all p m => all p (sub m)
theorem collinear_pair (k : Type u) [Field k] [Module k V] (a b : V) : Collinear k {a, b} :=
  ⟨a, b - a, by rintro _ (rfl | rfl); exact ⟨0, by simp⟩; exact ⟨1, by simp⟩⟩
theorem Collinear.mem_affineSpan_of_mem_of_ne (h : Collinear k s) (ha : a ∈ s) (hb : b ∈ s) (hc : c ∈ s) (ne : a ≠ b) :
    c ∈ line[k, a, b] := by
  obtain ⟨v, all⟩ := (collinear_iff_of_mem ha).mp h
  obtain ⟨x, rfl⟩ := all b hb; obtain ⟨y, rfl⟩ := all c hc
  exact mem_line_iff.mpr ⟨y / x, by simp [smul_smul, show x ≠ 0 by rintro rfl; simp at ne]⟩
theorem collinear_insert_of_mem_affineSpan_pair (h : c ∈ line[k, a, b]) : Collinear k {c, a, b} := by
  obtain ⟨r, rfl⟩ := mem_affineSpan_pair_iff_exists_lineMap_eq.mp h
  exact ⟨a, b - a, by rintro _ (rfl | rfl | rfl); exact ⟨r, rfl⟩; exact ⟨0, by simp⟩; exact ⟨1, by simp⟩⟩
theorem collinear_iff_mem_line (ne : a ≠ b) : Collinear k {a, b, c} ↔ c ∈ line[k, a, b] :=
  ⟨(·.mem_affineSpan_of_mem_of_ne (by simp) (by simp) (by simp) ne), fun h => (collinear_insert_of_mem_affineSpan_pair h).subset (by grind)⟩
theorem ne₁₂_of_not_collinear (h : ¬ Collinear k {a, b, c}) : a ≠ b := fun _ => h ((collinear_pair k b c).subset (by grind))
theorem ne₁₃_of_not_collinear (h : ¬ Collinear k {a, b, c}) : a ≠ c := fun _ => h ((collinear_pair k b c).subset (by grind))
theorem ne₂₃_of_not_collinear (h : ¬ Collinear k {a, b, c}) : b ≠ c := fun _ => h ((collinear_pair k a c).subset (by grind))

theorem affineIndependent_iff_of_fintype [Fintype ι] {p : ι → V} :
    AffineIndependent k p ↔ ∀ w : ι → k, ∑ i, w i = 0 → ∑ i, w i • p i = 0 → ∀ i, w i = 0 := by
  classical
  refine ⟨fun h w x y i => h univ w x y i (mem_univ i), fun h s w x y i m => ?_⟩
  have same : univ.filter (· ∈ s) = s := by ext; simp
  simpa [m] using h (fun i => if i ∈ s then w i else 0) (by rwa [← sum_filter, same])
    (by rw [← same, sum_filter] at y; exact (sum_congr rfl fun i _ => by split <;> simp [*]).trans y) i
theorem affineIndependent_iff_not_collinear_set : AffineIndependent k ![a, b, c] ↔ ¬ Collinear k {a, b, c} := by
  have relation (x y : k) : (-(x + y)) • a + x • b + y • c = x • (b - a) + y • (c - a) := by
    simp only [smul_sub, neg_smul, add_smul]; simp only [sub_eq_add_neg, neg_add]; ac_rfl
  simp only [affineIndependent_iff_of_fintype, Fin.sum_univ_three, Matrix.cons_val]
  constructor
  · intro free line
    by_cases e : a = b
    · simpa using free ![-(1 + 0), 1, 0] (by simp) (by simp [e]) 1
    obtain ⟨r, h⟩ := mem_line_iff.mp ((collinear_iff_mem_line e).mp line)
    simpa using free ![-(-r + 1), -r, 1] (by simp only [Matrix.cons_val]; grind) ((relation ..).trans (by simp [h])) 2
  · intro no w sum zero
    have ne := ne₁₂_of_not_collinear no
    rw [show w 0 = -(w 1 + w 2) by grind, relation] at zero
    have last : w 2 = 0 := by_contra fun h => no <| (collinear_iff_mem_line ne).mpr <| mem_line_iff.mpr ⟨(w 2)⁻¹ * -w 1, by
      rw [mul_smul, neg_smul, ← eq_neg_of_add_eq_zero_right zero, smul_smul, inv_mul_cancel₀ h, one_smul]⟩
    have : w 1 = 0 := by simpa [last, sub_eq_zero, ne.symm] using zero
    exact fun | 0 => by grind | 1 => this | 2 => last

theorem linearIndependent_iff' {v : ι → V} :
    LinearIndependent k v ↔ ∀ (s : Finset ι) (w : ι → k), ∑ i ∈ s, w i • v i = 0 → ∀ i ∈ s, w i = 0 := Iff.rfl

protected theorem AffineSubspace.Parallel.refl (l : AffineSubspace k V) : l.Parallel l := ⟨0, fun p => by rw [zero_add]⟩
protected theorem AffineSubspace.Parallel.symm {l m : AffineSubspace k V} : l.Parallel m → m.Parallel l :=
  fun ⟨v, h⟩ => ⟨-v, fun p => by rw [h, add_neg_cancel_left]⟩
protected theorem AffineSubspace.Parallel.trans {l m n : AffineSubspace k V} : l.Parallel m → m.Parallel n → l.Parallel n :=
  fun ⟨v, first⟩ ⟨w, second⟩ => ⟨w + v, fun p => by rw [first, second, add_assoc]⟩

variable [LinearOrder k] [IsStrictOrderedRing k]

theorem mem_segment_iff_wbtw : b ∈ segment k a c ↔ Wbtw k a b c := Iff.rfl
theorem wbtw_iff_exists : Wbtw k a b c ↔ ∃ r : k, 0 ≤ r ∧ r ≤ 1 ∧ b = r • (c - a) + a := by
  simp only [← AffineMap.lineMap_apply_module', AffineMap.lineMap_apply_module]
  exact ⟨fun ⟨x, y, _, h, _, e⟩ => ⟨y, h, by grind, by rw [← e, show x = 1 - y by grind]⟩,
    fun ⟨r, h, _, e⟩ => ⟨1 - r, r, by grind, h, by grind, e.symm⟩⟩
theorem segment_symm (k : Type u) [Field k] [LinearOrder k] [Module k V] (a b : V) : segment k a b = segment k b a := by
  ext; constructor <;> exact fun ⟨x, y, p, q, one, e⟩ => ⟨y, x, q, p, add_comm x y ▸ one, (add_comm ..).trans e⟩
theorem wbtw_comm : Wbtw k a b c ↔ Wbtw k c b a := by rw [Wbtw, segment_symm]; rfl
theorem Wbtw.symm : Wbtw k a b c → Wbtw k c b a := wbtw_comm.mp
theorem Sbtw.symm (h : Sbtw k a b c) : Sbtw k c b a := ⟨h.1.symm, h.2.symm⟩
theorem Sbtw.wbtw (h : Sbtw k a b c) : Wbtw k a b c := h.1
theorem Sbtw.ne_left (h : Sbtw k a b c) : b ≠ a := h.2.1
theorem Sbtw.ne_right (h : Sbtw k a b c) : b ≠ c := h.2.2
theorem Sbtw.left_ne (h : Sbtw k a b c) : a ≠ b := h.2.1.symm
theorem sbtw_iff_exists : Sbtw k a b c ↔ a ≠ c ∧ ∃ r : k, 0 < r ∧ r < 1 ∧ b = r • (c - a) + a := by
  have left (r : k) : r • (c - a) + a = a ↔ r = 0 ∨ c = a := by simp [sub_eq_zero]
  have right (r : k) : r • (c - a) + a = c ↔ r = 1 ∨ c = a := by
    rw [← eq_sub_iff_add_eq, ← sub_eq_zero, ← sub_eq_zero (a := r), ← sub_eq_zero (a := c), ← smul_eq_zero, sub_smul, one_smul]
  simp only [Sbtw, wbtw_iff_exists]
  exact ⟨fun ⟨⟨r, _, _, e⟩, _⟩ => ⟨by grind, r, by grind, by grind, e⟩, fun ⟨_, r, p, q, e⟩ => ⟨⟨r, p.le, q.le, e⟩, by grind⟩⟩
theorem Sbtw.left_ne_right (h : Sbtw k a b c) : a ≠ c := (sbtw_iff_exists.mp h).1
theorem Wbtw.mem_affineSpan (h : Wbtw k a b c) : b ∈ line[k, a, c] :=
  mem_affineSpan_pair_iff_exists_lineMap_eq.mpr ((wbtw_iff_exists.mp h).imp fun _ h => h.2.2.symm)
theorem Wbtw.collinear (h : Wbtw k a b c) : Collinear k {a, b, c} :=
  (collinear_insert_of_mem_affineSpan_pair h.mem_affineSpan).subset (by grind)
theorem List.Sbtw.sbtw {l : List V} (h : l.Sbtw k) (sub : [a, b, c].Sublist l := by simp [List.sublist_cons_iff]) : Sbtw k a b c := h.2 a b c sub

section
variable (k)

@[simp] theorem wbtw_self_left (a b : V) : Wbtw k a a b := ⟨1, 0, by simp⟩
@[simp] theorem wbtw_self_right (a b : V) : Wbtw k a b b := ⟨0, 1, by simp⟩
theorem left_mem_segment (a b : V) : a ∈ segment k a b := wbtw_self_left k a b
theorem right_mem_segment (a b : V) : b ∈ segment k a b := wbtw_self_right k a b
theorem wbtw_midpoint (a b : V) : Wbtw k a (midpoint k a b) b :=
  ⟨2⁻¹, 2⁻¹, inv_nonneg.mpr zero_le_two, inv_nonneg.mpr zero_le_two, by grind, (smul_add ..).symm⟩
theorem openSegment_subset_segment (a b : V) : openSegment k a b ⊆ segment k a b := fun _ ⟨x, y, p, q, e⟩ => ⟨x, y, p.le, q.le, e⟩
theorem subset_convexHull (s : Set V) : s ⊆ convexHull k s := fun _ m _ h _ => h m
theorem convex_convexHull (s : Set V) : Convex k (convexHull k s) := fun _ a _ b _ _ x y e t h c => c (a t h c) (b t h c) x y e
end

theorem convexHull_min (h : s ⊆ t) (c : Convex k t) : convexHull k s ⊆ t := fun _ m => m t h c
theorem convexHull_mono (h : s ⊆ t) : convexHull k s ⊆ convexHull k t := fun _ m u sub => m u (Set.Subset.trans h sub)
theorem Convex.convexHull_eq (h : Convex k s) : convexHull k s = s := Set.Subset.antisymm (convexHull_min Set.Subset.rfl h) (subset_convexHull k s)
theorem Convex.segment_subset (h : Convex k s) (p : a ∈ s) (q : b ∈ s) : segment k a b ⊆ s := fun _ ⟨_, _, x, y, one, e⟩ => e ▸ h p q x y one
theorem convex_univ : Convex k (.univ : Set V) := fun _ _ _ _ _ _ _ _ _ => trivial
theorem Convex.inter (p : Convex k s) (q : Convex k t) : Convex k (s ∩ t) := fun _ a _ b _ _ x y e => ⟨p a.1 b.1 x y e, q a.2 b.2 x y e⟩
theorem convex_of_ordConnected {s : Set k} (h : ∀ a ∈ s, ∀ b ∈ s, Set.Icc a b ⊆ s) : Convex k s := fun a p b q x y hx hy one => by
  obtain rfl : x = 1 - y := by grind
  rcases le_total a b with le | le <;> have := mul_nonneg hx (sub_nonneg.mpr le) <;> have := mul_nonneg hy (sub_nonneg.mpr le)
  · exact h a p b q (by simp only [smul_eq_mul]; grind)
  · exact h b q a p (by simp only [smul_eq_mul]; grind)
theorem convex_Icc (a b : k) : Convex k (Set.Icc a b) := convex_of_ordConnected (by grind)
theorem convex_Ioo (a b : k) : Convex k (Set.Ioo a b) := convex_of_ordConnected (by grind)
theorem convex_Ici (a : k) : Convex k (Set.Ici a) := convex_of_ordConnected (by grind)
theorem convex_Ioi (a : k) : Convex k (Set.Ioi a) := convex_of_ordConnected (by grind)

variable {f : V → k} {u : Finset ι} {w : ι → k} {z : ι → V}

theorem ConvexOn.subset (h : ConvexOn k t f) (sub : s ⊆ t) (c : Convex k s) : ConvexOn k s f := ⟨c, fun _ p _ q => h.2 (sub p) (sub q)⟩
theorem ConcaveOn.neg (h : ConcaveOn k s f) : ConvexOn k s (-f) :=
  ⟨h.1, fun _ p _ q _ _ x y e => by have := h.2 p q x y e; simp only [Pi.neg_apply, smul_eq_mul] at *; grind⟩

private theorem jensen (h : ConvexOn k s f) (u : Finset ι) (w : ι → k) (nonneg : ∀ i ∈ u, 0 ≤ w i) (one : ∑ i ∈ u, w i = 1)
    (mem : ∀ i ∈ u, z i ∈ s) : ∑ i ∈ u, w i • z i ∈ s ∧ f (∑ i ∈ u, w i • z i) ≤ ∑ i ∈ u, w i • f (z i) := by
  classical
  induction u using Finset.induction_on generalizing w with
  | empty => simp at one
  | insert j u fresh ih =>
    simp only [forall_mem_insert, sum_insert fresh] at *
    rcases (sum_nonneg nonneg.2).eq_or_lt' with zero | pos
    · have all := (sum_eq_zero_iff_of_nonneg nonneg.2).mp zero
      simp +contextual [all, show w j = 1 by grind, mem.1]
    -- The rest is one point, with its weights scaled to add up to 1.
    obtain ⟨inside, le⟩ := ih (w · / ∑ i ∈ u, w i) (fun i m => div_nonneg (nonneg.2 i m) pos.le) (by rw [← sum_div, div_self pos.ne']) mem.2
    have both := And.intro (h.1 mem.1 inside nonneg.1 pos.le one)
      ((h.2 mem.1 inside nonneg.1 pos.le one).trans (add_le_add le_rfl (mul_le_mul_of_nonneg_left le pos.le)))
    simpa only [smul_sum, smul_smul, smul_eq_mul, mul_sum, ← mul_assoc, mul_div_cancel₀ _ pos.ne'] using both

/-- Jensen's inequality. -/
theorem ConvexOn.map_sum_le (h : ConvexOn k s f) (nonneg : ∀ i ∈ u, 0 ≤ w i) (one : ∑ i ∈ u, w i = 1) (mem : ∀ i ∈ u, z i ∈ s) :
    f (∑ i ∈ u, w i • z i) ≤ ∑ i ∈ u, w i • f (z i) := (jensen h u w nonneg one mem).2
theorem ConcaveOn.le_map_sum (h : ConcaveOn k s f) (nonneg : ∀ i ∈ u, 0 ≤ w i) (one : ∑ i ∈ u, w i = 1) (mem : ∀ i ∈ u, z i ∈ s) :
    ∑ i ∈ u, w i • f (z i) ≤ f (∑ i ∈ u, w i • z i) := by simpa using h.neg.map_sum_le nonneg one mem
theorem Convex.sum_mem (h : Convex k s) (nonneg : ∀ i ∈ u, 0 ≤ w i) (one : ∑ i ∈ u, w i = 1) (mem : ∀ i ∈ u, z i ∈ s) :
    ∑ i ∈ u, w i • z i ∈ s := (jensen (f := fun _ => 0) ⟨h, by simp⟩ u w nonneg one mem).1
