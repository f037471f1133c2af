import Prelude
import Engine

/-!
Read the definitions and `root_statement`: they say what is proved. The kernel checks the rest.
A theorem `X_holds` takes as hypotheses the steps that it rests on and that Lean did not prove.
To compile it, give `lean` the LEAN_PATH that `prove setup` prints.
-/

set_option autoImplicit false
set_option linter.unusedVariables false

noncomputable section
