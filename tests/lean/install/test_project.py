"""A real Lake project, with a dependency fetched by git from a local repository."""

import os
import shutil
import subprocess

import pytest

from pipeline.errors import InputError, UnavailableError
from pipeline.export.formats import export
from pipeline.lean.audit.file import audit_file
from pipeline.lean.audit.project import audit_project
from pipeline.lean.check import selftest
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status
from pipeline.lean.install.mathlib import make_mathlib_project
from tests.command import prove

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")

USES_BOTH = Obligation(
    context="import Garden.Rows", statement="rows = 2 * seeds", proof="by sprout"
)


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def repository(root, files, tag):
    write(root, files)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Start"], ["tag", tag]):
        subprocess.run(["git", *identity, *arguments], cwd=root, check=True, capture_output=True)
    return root


def lake(checker, root, *arguments):
    toolchain = checker.environment.toolchain
    variables = {**toolchain.variables, "PATH": f"{toolchain.root}/bin:{os.environ['PATH']}"}
    command = [toolchain.program("lake"), *arguments]
    subprocess.run(command, cwd=root, env=variables, check=True, timeout=600)


@pytest.fixture(scope="module")
def built(checker, tmp_path_factory):
    top = tmp_path_factory.mktemp("lake")
    seeds = {
        "lakefile.lean": "import Lake\nopen Lake DSL\npackage seeds\nlean_lib Seeds\n",
        "Seeds.lean": 'def seeds := 3\nmacro "sprout" : tactic => `(tactic| decide)\n'
        "axiom rain : seeds < 9\n",
    }
    repository(top / "seeds", seeds, "v1")
    garden = {
        "lean-toolchain": f"leanprover/lean4:v{checker.environment.lean_version}\n",
        "lakefile.toml": 'name = "garden"\ndefaultTargets = ["Garden"]\n'
        f'[[require]]\nname = "seeds"\ngit = "{top / "seeds"}"\nrev = "v1"\n'
        '[[lean_lib]]\nname = "Garden"\nsrcDir = "src"\n',
        "src/Garden.lean": "import Garden.Rows\ntheorem heir : rows = 7 := unchecked\n"
        "def main : IO Unit := pure ()\n",
        "src/Garden/Rows.lean": "import Seeds\ndef rows := 6\n"
        "theorem even : rows = 2 * seeds := by sprout\ntheorem wet : seeds < 9 := rain\n"
        "set_option debug.skipKernelTC true in\n"
        "theorem unchecked : rows = 7 := by decide +kernel\n",
        "src/Garden/Stray.lean": "theorem owed : False := sorry\ndef main : IO Unit := pure ()\n",
        "notes/Sketch.lean": "theorem sketch : False := sorry\n",
    }
    lake(checker, write(top / "garden", garden), "build")
    return top / "garden"


@pytest.fixture
def garden(built, tmp_path):
    return shutil.copytree(built, tmp_path / "garden", symlinks=True)


def check(project, obligation=USES_BOTH):
    with Checker(project) as checker:
        return checker.check(obligation)


def test_each_header_keeps_a_warm_worker_and_none_has_the_prelude(built):
    bare = Obligation(statement="∀ n : ℕ, n = n", proof="fun _ => rfl")
    with Checker(built, cache=False) as checker:
        assert checker.check(USES_BOTH).status is Status.PROVED
        assert checker.check(bare).status is Status.ILL_FORMED
        workers = set(checker.pool.pids())
        lemma = USES_BOTH.model_copy(update={"helpers": "lemma a : True := trivial"})
        assert checker.check(lemma).status is Status.PROVED
        assert set(checker.pool.pids()) == workers
        assert len(workers) == 2


def test_the_fingerprint_does_not_depend_on_where_the_project_is(built, garden, checker):
    fingerprints = [Checker(root).environment.fingerprint for root in (built, garden)]
    assert fingerprints[0] == fingerprints[1] != checker.environment.fingerprint


def test_an_edit_is_refused_until_it_is_built_and_then_voids_the_cache(checker, garden):
    assert check(garden).status is Status.PROVED
    rows = garden / "src/Garden/Rows.lean"
    rows.touch()
    assert check(garden).status is Status.PROVED
    rows.write_text("import Seeds\ndef rows := 5\n")
    with pytest.raises(UnavailableError, match=r"Garden\.Rows is out of date"):
        check(garden)
    lake(checker, garden, "build", "Garden.Rows")
    assert check(garden).status is Status.FAILED


def mismatch(olean):
    """The header of an .olean file names the Lean that wrote it."""
    data = olean.read_bytes()
    olean.write_bytes(data[:5] + b"\x01" + data[6:])


SEEDS = ".lake/packages/seeds"
FAULTS = {
    "Seeds has not been built": lambda root: shutil.rmtree(root / SEEDS / ".lake"),
    "seeds has not been fetched": lambda root: shutil.rmtree(root / SEEDS),
    "have not been fetched": lambda root: (root / "lake-manifest.json").unlink(),
    "incompatible header": lambda root: mismatch(root / ".lake/build/lib/lean/Garden/Rows.olean"),
    "install leanprover/lean4:nightly-2026-01-05": lambda root: write(
        root, {"lean-toolchain": "leanprover/lean4:nightly-2026-01-05"}
    ),
    "Lean 4.99.0 is not on PATH": lambda root: write(root, {"lean-toolchain": "lean4:v4.99.0"}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_broken_project_is_named_and_is_no_verdict(garden, cause):
    FAULTS[cause](garden)
    with pytest.raises(UnavailableError, match=cause):
        check(garden)


def test_a_folder_that_is_no_project_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="no lakefile"):
        check(tmp_path)


def test_an_audit_covers_every_module_as_its_source_stands(garden):
    write(garden, {"src/Garden/Broken.lean": "theorem no : False := by omega\n"})
    before = sorted(garden.rglob("*"))
    with Checker(garden) as checker:
        report = audit_project(checker, allow={"rain"})
    assert [(t.module, t.name, t.ok) for t in report.theorems] == [
        ("Garden", "heir", False),
        ("Garden.Rows", "even", True),
        ("Garden.Rows", "wet", True),
        ("Garden.Rows", "unchecked", False),
        ("Garden.Stray", "owed", False),
    ]
    assert report.by_axiom == {"rain": 1, "sorryAx": 1}
    said = "\n".join(report.messages)
    assert "notes/Sketch.lean is in no library" in said
    assert "Garden.Broken was not audited" in said
    assert sorted(garden.rglob("*")) == before


def test_a_sound_project_with_a_lean_lakefile_passes_a_strict_audit(checker, tmp_path):
    files = {
        "lakefile.lean": "import Lake\nopen Lake DSL\npackage small\nlean_lib Small\n",
        "Small.lean": "module\npublic theorem t (n : Nat) : n ≤ n + n := by omega\n",
    }
    with Checker(write(tmp_path, files)) as own:
        report = audit_project(own, strict=True)
    assert (report.ok, [t.name for t in report.theorems]) == (True, ["t"]), report


def test_an_export_requires_the_project_that_it_imports(checker, garden, tmp_path):
    write(tmp_path, {"run/Proof.lean": "import Garden.Rows\ntheorem t : rows = 6 := rfl\n"})
    export(tmp_path / "run", tmp_path / "out", "lake", Checker(garden))
    lake(checker, tmp_path / "out", "build")
    assert (tmp_path / "out/.lake/build/lib/lean/Proof.olean").is_file()


def test_a_mathlib_project_is_pinned_fetched_and_imported_by_default(checker, tmp_path):
    stand_in = {
        "lakefile.toml": 'name = "mathlib"\n[[lean_lib]]\nname = "Mathlib"\n'
        '[[lean_exe]]\nname = "cache"\nroot = "Cache"\n',
        "Mathlib.lean": "def fromTheLibrary := 1\n",
        "Cache.lean": 'def main (words : List String) := IO.FS.writeFile "asked" words.head!\n',
    }
    toolchain = checker.environment.toolchain
    origin = repository(tmp_path / "origin", stand_in, f"v{toolchain.version}")
    make_mathlib_project(tmp_path / "new", toolchain, str(origin))
    assert (tmp_path / "new/asked").read_text() == "get"
    verdict = check(tmp_path / "new", Obligation(statement="fromTheLibrary = 1", proof="rfl"))
    assert verdict.status is Status.PROVED
    with pytest.raises(InputError, match="other files"):
        make_mathlib_project(origin, toolchain, str(origin))


def test_mathlib_is_not_fetched_for_a_lean_that_would_compile_it(checker, tmp_path, monkeypatch):
    if not checker.environment.toolchain.is_from_conda or shutil.which("elan"):
        pytest.skip("the official Lean can be had here")
    done = prove("setup", "--mathlib", cwd=tmp_path)
    assert (done.returncode, "elan toolchain install" in done.stderr) == (3, True)
    assert not list(tmp_path.iterdir())


def test_a_project_s_lean_is_admitted_by_the_self_test(built, monkeypatch, tmp_path):
    monkeypatch.setattr(selftest, "default_version", lambda: "4.0.0")
    monkeypatch.setattr("pipeline.lean.cache.cache_folder", lambda: tmp_path)
    with pytest.raises(UnavailableError, match="fails the self-test: it accepts"):
        selftest.best_environment(built, False, lambda _: "it accepts a cheat")
    assert check(built).status is Status.PROVED


def test_a_file_may_say_lemma_where_no_import_defines_it(built):
    with Checker(built) as checker:
        report = audit_file(checker, "import Seeds\nlemma three : seeds = 3 := by sprout").report
    assert report.ok, report


def test_a_problem_is_solved_by_the_engine_and_audited_in_the_project(built, tmp_path):
    statement = "theorem t (x y : Rat) : 2 * x * y ≤ x ^ 2 + y ^ 2 ∧ rows = 2 * seeds"
    (tmp_path / "p.md").write_text(f"```lean\nimport Garden.Rows\n{statement}\n```")
    flags = ["--model", "none", "--engine-seconds", 60, "--project", built]
    assert "[verified]" in prove("p.md", *flags, cwd=tmp_path).stdout
    assert "import Prelude" not in (tmp_path / "runs/p/Proof.lean").read_text()
    assert prove("audit", "runs/p", "--project", built, cwd=tmp_path).returncode == 0
    assert "--project" in prove("audit", "runs/p", cwd=tmp_path).stderr
