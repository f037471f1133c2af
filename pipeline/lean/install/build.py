"""Builds of the Lean sources, kept in the cache folder under a hash of what went into them."""

import errno
import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.folders import announce, cache_folder, exclusively, mark_used, unused
from pipeline.lean.install import integrity
from pipeline.lean.install.allocator import install_allocator
from pipeline.lean.install.bubblewrap import install_bubblewrap
from pipeline.lean.install.lake import run_lake
from pipeline.lean.install.targets import Target, digest, sources, whole_hash
from pipeline.lean.install.toolchain import Toolchain
from pipeline.resources import DATA

__all__ = ["build_folder", "digest", "ensure_all_built", "ensure_built", "is_built", "mend"]

_BUILD_SECONDS = 3600
_PROGRESS_SECONDS = 15
_LEAST_FREE_BYTES = 50 << 20
_IN_A_SOURCE = re.compile(r"\.lean:\d+:\d+: (?!failed to read file|object file)")


def build_folder(target: Target, toolchain: Toolchain) -> Path:
    """A pack shares its library's, since Lean looks for all of `Library.*` in one place."""
    target = target.extends or target
    # A program is linked against its toolchain's libraries, by path.
    key = digest(whole_hash(target), toolchain.version, toolchain.root)
    return cache_folder() / "builds" / f"{target.name}-{key[:16]}"


def is_built(target: Target, toolchain: Toolchain) -> bool:
    """Whether nothing of it is missing. Any part of the cache may have been deleted."""
    folder = build_folder(target, toolchain)
    if target.is_program:
        return (folder / target.name).is_file()
    return all((folder / source.with_suffix(".olean")).is_file() for source in sources(target))


def ensure_built(target: Target, toolchain: Toolchain) -> Path:
    """The folder with the target's program or its .olean files."""
    ensure_all_built([target], toolchain)
    return build_folder(target, toolchain)


def ensure_all_built(targets: Sequence[Target], toolchain: Toolchain) -> None:
    """Lake gets them together, so that no core idles while one target waits for a module."""
    libraries = [target.extends for target in targets if target.extends]
    wanted = list(dict.fromkeys((*libraries, *targets)))
    folders = {build_folder(target, toolchain) for target in wanted}
    if not all(is_built(target, toolchain) for target in wanted):
        install_bubblewrap()
        install_allocator(toolchain)
        workshop = _workshop(toolchain)
        with exclusively(workshop, "building the Lean sources"):
            if missing := [target for target in wanted if not is_built(target, toolchain)]:
                announce(f"building {_names(missing)} for Lean {toolchain.version}, once")
                _compile(missing, toolchain, workshop)
                for target in missing:
                    _publish(target, workshop, build_folder(target, toolchain))
                for old in unused(set((cache_folder() / "builds").iterdir()) - folders):
                    shutil.rmtree(old, ignore_errors=True)
    for folder in folders:
        mark_used(folder)


def _names(targets: Sequence[Target]) -> str:
    return ", ".join(target.name for target in targets)


def _sources(targets: Sequence[Target]) -> dict[Path, bytes]:
    return {path: text for target in targets for path, text in sources(target).items()}


def _workshop(toolchain: Toolchain) -> Path:
    return cache_folder() / "workshops" / digest(DATA, toolchain)[:16]


def mend(targets: Sequence[Target], toolchain: Toolchain) -> bool:
    """Builds again those of `targets` that are damaged, and says whether any was."""
    workshop = _workshop(toolchain)
    with exclusively(workshop, "building the Lean sources"):
        built = [target for target in targets if is_built(target, toolchain)]
        folders = {build_folder(target, toolchain) for target in built}
        spoilt = [file for folder in folders for file in integrity.damaged(folder)]
        for file in spoilt:
            announce(f"{file} is damaged, and is built again")
            integrity.discard(file)
            # A module counts as built while its .olean is there, even without its other parts.
            integrity.discard(file.with_name(file.name.partition(".")[0] + ".olean"))
    if spoilt:
        ensure_all_built(built, toolchain)
    return bool(spoilt)


class _Progress:
    """Says now and then how many of the targets' modules are compiled."""

    def __init__(self, targets: Sequence[Target], workshop: Path) -> None:
        compiled = workshop / ".lake/build/lib/lean"
        self._oleans = [compiled / source.with_suffix(".olean") for source in _sources(targets)]
        self._said = time.monotonic()

    def __call__(self) -> None:
        if time.monotonic() - self._said >= _PROGRESS_SECONDS:
            self._said = time.monotonic()
            done = sum(olean.exists() for olean in self._oleans)
            announce(f"{done} of {len(self._oleans)} modules are compiled")


def _compile(targets: Sequence[Target], toolchain: Toolchain, workshop: Path) -> None:
    """Builds in a folder that is kept, so that Lake compiles only what has changed."""
    shutil.rmtree(workshop / "lean_project", ignore_errors=True)
    for path, text in _sources(targets).items():
        copy = workshop / "lean_project" / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(text)
    shutil.copyfile(DATA / "lakefile.lean", workshop / "lakefile.lean")
    # After an interrupted build, any of its files may be half written.
    unfinished = workshop / "unfinished"
    if unfinished.exists():
        shutil.rmtree(workshop / ".lake", ignore_errors=True)
        (workshop / "lake-manifest.json").unlink(missing_ok=True)
    is_from_nothing = not (workshop / ".lake").exists()
    unfinished.touch()
    goals = [target.name if target.is_program else f"+{target.root}" for target in targets]
    code, output = run_lake(
        None,
        toolchain,
        ["build", "--log-level=error", *goals],
        root=workshop,
        scratch=workshop,
        seconds=_BUILD_SECONDS,
        on_output=_Progress(targets, workshop),
    )
    if code and ("No space left" in output or shutil.disk_usage(workshop).free < _LEAST_FREE_BYTES):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(workshop))
    if code == 1 and not (is_from_nothing or _IN_A_SOURCE.search(output)):
        announce("Lake's working files seem to be damaged, so the build starts from nothing")
        return _compile(targets, toolchain, workshop)
    if code in (0, 1):
        unfinished.unlink()
    if code:
        lines = [line for line in output.splitlines() if not line.startswith("✔")]
        raise UnavailableError(
            f"Building {_names(targets)} failed with Lean {toolchain.version}, so that version is "
            "not supported. Lake said:\n" + "\n".join(lines[-60:])
        )
    return None


def _products(target: Target, built: Path) -> Iterator[tuple[Path, Path]]:
    """Each file that Lake made for the target, and its path in the build folder."""
    if target.is_program:
        yield built / "bin" / target.name, Path(target.name)
        return
    for source in sources(target):
        for file in (built / "lib/lean" / source.parent).glob(f"{source.stem}.*"):
            if file.suffix not in (".hash", ".trace", ".ilean"):
                yield file, source.parent / file.name


def _publish(target: Target, workshop: Path, folder: Path) -> None:
    """Each file appears whole, and none that a running Lean may have open is touched."""
    products = _products(target, workshop / ".lake/build")
    # The .olean files are last, since they are what shows that a target is built.
    for file, path in sorted(products, key=lambda product: product[1].suffix == ".olean"):
        if not (folder / path).exists():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            draft = Path(shutil.copy(file, workshop / "publishing"))
            integrity.seal(draft, folder / path)
            draft.replace(folder / path)
