"""Packs are found and built on need, shown on a toy library that builds in seconds."""

import pytest

from pipeline.lean.audit.file import audit_file, audit_source
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status
from pipeline.lean.install import build, environment, targets

CORE = """\
notation "ℕ" => Nat
def Small.half (n : Nat) := n / 2
def Big.one := 1
"""
SHAPES = """\
import Library
namespace Big
def half (n : Int) := n / 2
def size := 7
scoped notation "τ" => size
end Big
def corners := 4
notation "⟦" n "⟧₃" => 3 * n
def Nat.thrice (n : Nat) := 3 * n
theorem corners_pos : 0 < corners := by decide
instance : HPow Bool Bool Bool := ⟨fun a b => a || !b⟩
"""
SOLIDS = "import Library.Shapes\ndef faces := corners + 2"
SHAPES_ONLY, BOTH = ["Library.Shapes"], ["Library.Shapes", "Library.Solids"]


@pytest.fixture(scope="module")
def toy(own_sources):
    own_sources(
        Library=CORE,
        Library_Shapes="import Library.Shapes.Plane",
        Library_Shapes_Plane=SHAPES,
        Library_Solids=SOLIDS,
        Library_Broken="import Library\ndef broken : Nat := oops",
        Prelude="def corners := 5",
    )
    with Checker(cache=False) as opened:
        yield opened


def built(checker):
    every = (*targets.packs(targets.LIBRARY), targets.PRELUDE)
    return [each.name for each in every if build.is_built(each, checker.environment.toolchain)]


def packs_of(verdict):
    return [module for module in verdict.imports if module.startswith("Library.")]


def test_a_pack_is_built_on_first_need_and_leaves_the_fingerprint_alone(toy, capsys):
    context = "-- corners and faces\nopen Big\ndef broken := 2"
    plain = toy.check(Obligation(context=context, statement="broken = one + 1", proof="rfl"))
    assert (plain.status, packs_of(plain), built(toy)) == (Status.PROVED, [], [])
    verdict = toy.check(Obligation(statement="corners = 4", proof="rfl"))
    assert (verdict.status, built(toy)) == (Status.PROVED, SHAPES_ONLY)
    assert "building Library.Shapes" in capsys.readouterr().err
    assert environment.load_environment().fingerprint == toy.environment.fingerprint


@pytest.mark.parametrize(
    ("context", "statement", "proof", "packs"),
    [
        ("", "⟦2⟧₃ = 6", "rfl", SHAPES_ONLY),
        ("open Big", "τ = 7", "rfl", SHAPES_ONLY),
        ("", "∀ τ : ℕ, τ = τ", "fun _ => rfl", []),
        ("", "(2 : ℕ).thrice = 6", "rfl", SHAPES_ONLY),
        ("", "true ^ false = true", "rfl", SHAPES_ONLY),
        ("", "0 < 4", "corners_pos", SHAPES_ONLY),
        ("import Mathlib", "faces = corners + 2", "rfl", BOTH),
        ("import Library.Solids", "1 = 1", "rfl", ["Library.Solids"]),
    ],
)
def test_a_text_gets_the_packs_that_it_needs(toy, context, statement, proof, packs):
    verdict = toy.check(Obligation(context=context, statement=statement, proof=proof))
    assert (verdict.status, packs_of(verdict)) == (Status.PROVED, packs), verdict.messages


def test_a_name_that_a_pack_makes_ambiguous_is_not_read_without_the_pack(toy):
    claim = Obligation(context="open Small Big", statement="half 3 = half 2", proof="rfl")
    assert toy.check(claim).status is Status.ILL_FORMED


def test_a_name_of_a_pack_is_never_taken_for_a_variable_of_a_file(toy):
    source = "import Mathlib\ntheorem four : corners = 4 := rfl"
    assert audit_source(toy, source).ok


def test_a_file_with_no_import_gets_a_pack_that_only_an_error_names(toy):
    assert audit_file(toy, "theorem six : (2 : ℕ).thrice = 6 := rfl").report.ok


def test_a_context_that_clashes_with_a_pack_keeps_the_library(toy):
    claim = Obligation(
        context="def corners : ℕ := 3", statement="corners = 3", proof="faces |> fun _ => rfl"
    )
    assert toy.describe(claim).ok
    verdict = toy.check(claim)
    assert verdict.imports == ("Library", "Engine")
    assert "Library.Solids, so it was read without that" in verdict.messages[-1]


def test_the_prelude_is_built_for_a_text_or_a_checker_that_asks_for_it(toy):
    assert "Prelude" not in built(toy)
    five = Obligation(statement="corners = 5", proof="rfl")
    assert toy.check(five).status is Status.FAILED
    assert toy.check(five.model_copy(update={"context": "import Prelude"})).status is Status.PROVED
    frozen = toy.with_prelude()
    assert frozen.check(five).imports == ("Prelude", "Engine")
    assert frozen.environment.fingerprint != toy.environment.fingerprint


def test_the_library_and_the_prelude_cannot_both_be_imported(toy):
    verdict = toy.check(Obligation(context="import Library\nimport Prelude", statement="True"))
    assert verdict.status is Status.ILL_FORMED
    assert "only one" in verdict.messages[0]


def test_a_change_to_one_pack_changes_its_pin_and_the_fingerprint(toy, own_sources):
    used = ("Library", *BOTH)
    before = toy.environment.pins(used)
    own_sources(Library_Solids=SOLIDS + "\ndef edges := 12")
    changed = environment.load_environment()
    assert [name for name in used if changed.pins(used)[name] != before[name]] == BOTH[1:]
    assert changed.fingerprint != toy.environment.fingerprint
