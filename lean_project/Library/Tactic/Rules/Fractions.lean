import Library.Tactic.FieldSimp
import Library.Theorems.OrderedField

/-! The rules of `field_simp`, and the clearing of denominators that `linarith` falls back on. -/

attribute [field_simps] inv_eq_one_div neg_div' mul_div_assoc' div_mul_eq_mul_div div_div
  div_div_eq_mul_div div_pow add_div' div_add' sub_div' div_sub' div_eq_iff eq_div_iff

-- Where two fractions meet, these come before the rules for one.
attribute [field_simps high] div_add_div_same div_sub_div_same

namespace Library.Tactic.Linarith

macro_rules | `(tactic| by_fractions) => `(tactic|
  field_simp only [le_div_iff₀, lt_div_iff₀, div_le_iff₀, div_lt_iff₀, ge_iff_le, gt_iff_lt] at * <;> with_products)

end Library.Tactic.Linarith
