import Lake
open Lake DSL

package prove where
  srcDir := "lean_project"
  leanOptions := #[⟨`autoImplicit, false⟩]
  -- The checker spends its time in Lean's own library, and `-O3` takes twice as long to compile.
  moreLeancArgs := #["-O1"]

/-- Mathlib's spellings and meanings on core Lean. Its definitions are trusted. -/
lean_lib Prelude

/-- The embedded library, which stands in for Mathlib. Its definitions are trusted. -/
lean_lib Library where
  leanOptions := #[⟨`linter.unusedSectionVars, false⟩]
  weakLeanArgs := #["-M4000"]

/-- The trusted core: it locks a statement, and has the kernel judge a proof of it. -/
lean_lib Checker

/-- Reads statements and files for the checker's executable. It decides no verdict. -/
lean_lib Inspect where
  globs := #[.submodules `Inspect]

/-- What the engine's proofs use, and how it reads a statement. None of it is trusted. -/
lean_lib Engine

lean_exe checker where
  root := `CheckerMain
  supportInterpreter := true
