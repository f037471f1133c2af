"""Releases of Lean with kernel bugs are named, and a newer one must pass a self-test."""

import pytest

from pipeline.lean.check.obligation import Verdict
from pipeline.lean.check.selftest import fault_in_self_test
from pipeline.lean.install.mended import CHOSEN_VERSION, kernel_warning, mended_toolchains


@pytest.mark.parametrize(
    ("version", "said"),
    [
        ("4.33.0", "has kernel bugs"),
        ("4.9.0", "has kernel bugs"),
        ("4.33.1", "has a runtime bug"),
        ("4.35.0-rc1", "may have"),
    ],
)
def test_affected_release_is_named(version, said):
    assert f"Lean {version} {said}" in kernel_warning(version)


def test_mended_release_has_no_warning():
    assert kernel_warning("4.34.1") is None


def test_newer_releases_under_elan_are_offered_newest_first(tmp_path, monkeypatch):
    for version in ("4.20.0", "4.33.1", "4.34.1", "4.35.0-rc1"):
        root = tmp_path / "toolchains" / version
        for folder in ("bin", "include/lean"):
            (root / folder).mkdir(parents=True)
        (root / "bin/lake").touch()
        (root / "include/lean/version.h").write_text(f'#define LEAN_VERSION_STRING "{version}"')
    monkeypatch.setenv("ELAN_HOME", str(tmp_path))
    assert [toolchain.version for toolchain in mended_toolchains()] == ["4.34.1", "4.33.1"]
    monkeypatch.setenv(CHOSEN_VERSION, "4.33.0")
    assert mended_toolchains() == []


def test_our_own_lean_passes_the_self_test(checker):
    assert fault_in_self_test(checker.check) is None


@pytest.mark.parametrize(("status", "fault"), [("proved", "it accepts"), ("failed", "it refuses")])
def test_self_test_needs_both_kinds_of_verdict(status, fault):
    assert fault_in_self_test(lambda _: Verdict(status=status)).startswith(fault)
