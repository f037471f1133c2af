import Lake
open Lake DSL

package prove where
  srcDir := "lean_project"
  leanOptions := #[⟨`autoImplicit, false⟩]

/-- Mathlib's spellings and meanings on core Lean. Its definitions are trusted. -/
lean_lib Prelude
