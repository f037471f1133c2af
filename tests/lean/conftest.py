import pytest

from pipeline.lean.folders import cache_folder
from pipeline.lean.header import module_path
from pipeline.lean.install import build, targets


@pytest.fixture(scope="module")
def own_sources(checker, tmp_path_factory):
    """A function that writes Lean modules in place of the library's, in a cache of their own."""
    root = tmp_path_factory.mktemp("sources")
    (root / "cache/builds").mkdir(parents=True)
    (root / "cache/toolchains").symlink_to(cache_folder() / "toolchains")
    for target in (targets.CHECKER, targets.ENGINE):
        built = build.build_folder(target, checker.environment.toolchain)
        (root / "cache/builds" / built.name).symlink_to(built)
    (root / "lean_project").mkdir()
    for path in targets.SOURCES.iterdir():
        if not path.name.startswith(("Library", "Prelude")):
            (root / "lean_project" / path.name).symlink_to(path)
    (root / "lakefile.lean").write_text(
        'import Lake\nopen Lake DSL\npackage p where srcDir := "lean_project"\n'
        "lean_lib Library\nlean_lib Prelude\nlean_lib Tiny\n"
    )

    def write(**modules):
        for name, text in modules.items():
            path = root / "lean_project" / module_path(name.replace("_", "."))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        targets.forget_sources()

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PROVE_CACHE_DIR", str(root / "cache"))
        patch.setattr(build, "DATA", root)
        patch.setattr(targets, "SOURCES", root / "lean_project")
        patch.setattr(build, "install_allocator", lambda _: None)
        patch.setattr(build, "install_bubblewrap", lambda: None)
        yield write
    targets.forget_sources()
