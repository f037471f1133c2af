"""First use: installing and building, twice at once and after an interruption."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipeline.errors import UnavailableError
from pipeline.lean.folders import cache_folder
from pipeline.lean.install import build, conda
from pipeline.lean.install.targets import Target
from pipeline.lean.install.toolchain import find_toolchain


@pytest.fixture
def tiny(own_sources):
    """A function that makes a target from a module's text."""

    def target(text):
        own_sources(Tiny=text)
        return Target("Tiny", "Tiny")

    return target


def test_two_first_builds_at_once_build_once(checker, tiny, capsys):
    target, toolchain = tiny("def a := 1"), checker.environment.toolchain
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(lambda _: build.ensure_built(target, toolchain), range(2))
    assert first == second
    assert (first / "Tiny.olean").is_file()
    assert capsys.readouterr().err.count("building Tiny") == 1


def test_targets_are_built_together_and_an_old_one_that_is_wanted_stays(
    checker, own_sources, capsys
):
    own_sources(Tiny_Old="def old := 1", Tiny_One="def one := 1", Tiny_Two="def two := 2")
    old, *new = (Target(name, f"Tiny.{name}") for name in ("Old", "One", "Two"))
    toolchain = checker.environment.toolchain
    os.utime(build.ensure_built(old, toolchain), (0, 0))
    build.ensure_all_built([old, *new], toolchain)
    assert "building One, Two for Lean" in capsys.readouterr().err
    assert all(build.is_built(target, toolchain) for target in (old, *new))


def test_a_build_that_lost_one_of_its_files_is_made_whole(checker, own_sources):
    own_sources(Tiny="import Tiny.Part", Tiny_Part="def part := 1")
    target, toolchain = Target("Tiny", "Tiny"), checker.environment.toolchain
    part = build.ensure_built(target, toolchain) / "Tiny/Part.olean"
    part.unlink()
    build.ensure_built(target, toolchain)
    assert part.is_file()


def test_a_damaged_build_is_made_again(checker, tiny):
    target, toolchain = tiny("def mended := 1"), checker.environment.toolchain
    olean = build.ensure_built(target, toolchain) / "Tiny.olean"
    whole = olean.read_bytes()
    assert not build.mend([target], toolchain)
    olean.write_bytes(whole[:100])
    assert build.mend([target], toolchain)
    assert olean.read_bytes() == whole


def test_a_full_disk_is_not_blamed_on_lean(checker, tiny, monkeypatch):
    monkeypatch.setattr(build, "run_lake", lambda *_, **__: (1, "error: No space left on device"))
    with pytest.raises(UnavailableError, match=r"No space left.*PROVE_CACHE_DIR"):
        build.ensure_built(tiny("def full := 1"), checker.environment.toolchain)


def test_of_two_builds_of_a_version_the_one_that_wrote_the_project_is_taken(tmp_path, monkeypatch):
    for name in ("a", "b"):
        root = tmp_path / "toolchains" / name
        for folder in ("bin", "include/lean", "lib/lean"):
            (root / folder).mkdir(parents=True)
        (root / "bin/lake").touch()
        (root / "include/lean/version.h").write_text('#define LEAN_VERSION_STRING "4.1.0"')
        (root / "lib/lean/Init.olean").write_text("olean.." + name * 80)
    monkeypatch.setenv("ELAN_HOME", str(tmp_path))
    assert find_toolchain("4.1.0", root / "lib/lean/Init.olean").root == root


def test_a_failed_or_interrupted_build_leaves_nothing_broken(checker, tiny):
    toolchain = checker.environment.toolchain
    with pytest.raises(UnavailableError, match=rf"(?s)Lean {toolchain.version}.*`oops`"):
        build.ensure_built(broken := tiny("def a := oops"), toolchain)
    assert not build.build_folder(broken, toolchain).exists()
    (workshop,) = (path for path in (cache_folder() / "workshops").iterdir() if path.is_dir())
    (workshop / "unfinished").touch()
    (workshop / "lake-manifest.json").write_text('{"vers')
    assert (build.ensure_built(tiny("def a := 2"), toolchain) / "Tiny.olean").is_file()


def test_an_interrupted_install_is_not_used_and_is_done_again(tmp_path, capsys):
    prefix = tmp_path / "prefix"
    (prefix / "share").mkdir(parents=True)
    (prefix / "share/half-written").touch()
    assert not conda.is_installed(prefix)
    try:
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(lambda _: conda.install("tzdata", prefix, ""), range(2)))
    except UnavailableError:
        pytest.skip("conda-forge is out of reach")
    assert (prefix / "share/zoneinfo/UTC").is_file()
    assert not (prefix / "share/half-written").exists()
    assert capsys.readouterr().err.count("installing tzdata from") == 1


def test_a_package_that_conda_forge_lacks_points_elsewhere(tmp_path):
    with pytest.raises(UnavailableError, match="Use elan") as refusal:
        conda.install("lean4==0.0.1", tmp_path / "prefix", "Use elan.")
    assert "has no lean4" in str(refusal.value) or "network" in str(refusal.value)


@pytest.mark.parametrize("where", ["PATH", "ELAN_HOME"])
def test_a_toolchain_of_the_right_version_is_found(checker, tmp_path, monkeypatch, where):
    toolchain = checker.environment.toolchain
    (tmp_path / "toolchains").mkdir()
    (tmp_path / "toolchains/leanprover--lean4---stable").symlink_to(toolchain.root)
    for name in ("PROVE_CACHE_DIR", "PATH", "ELAN_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "nowhere"))
    assert find_toolchain(toolchain.version) is None
    monkeypatch.setenv(where, str(toolchain.root / "bin" if where == "PATH" else tmp_path))
    assert find_toolchain(toolchain.version) == toolchain
    assert find_toolchain("4.31.7") is None
