"""Times lemma search in a generated project: python -m benchmarks.lemma_search [DECLARATIONS]."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from pipeline.lean import search as lemmas
from pipeline.lean.check.checker import Checker
from pipeline.lean.install.lake import run_lake

# Each statement is a theorem of core Lean about a function of its own, and each word of its name
# is shared with thousands of others, as in Mathlib.
GENERATOR = """\
import Lean
open Lean Meta

run_meta do
  let words := #["add", "mul", "le", "lt", "dvd", "gcd", "pow", "succ", "zero", "one",
    "comm", "self"]
  let originals := #[``Nat.add_comm, ``Nat.le_add_left, ``Nat.gcd_dvd_left, ``Nat.mul_comm]
  let number := mkConst ``Nat
  for i in [0:{count} / 40] do
    let f := Name.mkSimple s!"Topic{{i}}"
    addDecl <| .defnDecl {{ name := f, levelParams := [], type := ← mkArrow number number,
                           value := mkConst ``Nat.succ, hints := .abbrev, safety := .safe }}
    for j in [0:39] do
      let value ← withLocalDeclD `n number fun n => mkLambdaFVars #[n] <|
        mkApp2 (mkConst originals[j % 4]!) (mkApp (mkConst f) n) (mkNatLit j)
      let name := f.str s!"{{words[j % 12]!}}_{{words[(i + j / 12) % 12]!}}_{{words[i / 12 % 12]!}}"
      addDecl <| .thmDecl {{ name, levelParams := [], type := ← inferType value, value }}
"""
QUERIES = [
    "gcd divides",
    "multiplication is commutative",
    "Topic17.add_le_self",
    "Nat.gdc_comm",
    "_ + _ = _ + _",
    "Nat.gcd (Topic17 _) _ ∣ _",
    "⊢ ∀ a b : Nat, Topic17 a ≤ b + Topic17 a",
    "⊢ ∀ a b : Nat, a * b = b * a",
]


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as scratch, Checker() as embedded:
        root = Path(scratch)
        (root / "lakefile.toml").write_text('name = "big"\n[[lean_lib]]\nname = "Big"\n')
        options = "set_option maxHeartbeats 0\nset_option Elab.async false\nrun_meta"
        (root / "Big.lean").write_text(GENERATOR.format(count=count).replace("run_meta", options))
        toolchain = embedded.environment.toolchain
        code, said = run_lake(
            None, toolchain, ["build", "Big"], root=root, scratch=root, seconds=1800
        )
        if code:
            sys.exit(said)
        with Checker(root, cache=False) as checker:
            where = lemmas.whole(checker)
            began = time.monotonic()
            lemmas.search(checker, "prime", where=where)
            print(f"{count:,} generated declarations, indexed in {time.monotonic() - began:.0f} s")
            for query in QUERIES:
                times = []
                for _ in range(5):
                    began = time.monotonic()
                    found = lemmas.search(checker, query, where=where)
                    times.append(time.monotonic() - began)
                print(f"{statistics.median(times):6.3f} s  {query}  →  {found[0].name}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200_000)
