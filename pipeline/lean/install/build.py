"""Builds of the Lean sources, kept in the cache folder under a hash of what went into them."""

import functools
import hashlib
import os
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.folders import announce, cache_folder, exclusively
from pipeline.lean.header import components, split_header
from pipeline.lean.install.allocator import install_allocator
from pipeline.lean.install.bubblewrap import install_bubblewrap
from pipeline.lean.install.toolchain import Toolchain
from pipeline.lean.process.child import LimitError, run_to_end
from pipeline.lean.process.sandbox import find_sandbox
from pipeline.resources import DATA

_SOURCES = DATA / "lean_project"
_BUILD_SECONDS = 3600
_BUILD_MEMORY_MB = 32_000
_UNUSED_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Target:
    """A target of lakefile.lean. Its sources are `root` and all that it imports."""

    name: str
    root: str
    is_program: bool = False


CHECKER = Target("checker", "CheckerMain", is_program=True)
PRELUDE = Target("Prelude", "Prelude")
ENGINE = Target("Engine", "Engine")


@functools.cache
def sources(target: Target) -> dict[Path, bytes]:
    """The target's files, by their paths under lean_project/."""
    found: dict[Path, bytes] = {}
    todo = [target.root]
    while todo:
        path = Path(*components(todo.pop())).with_suffix(".lean")
        if path not in found and (_SOURCES / path).is_file():
            found[path] = (_SOURCES / path).read_bytes().replace(b"\r\n", b"\n")
            todo += split_header(found[path].decode()).imports
    return dict(sorted(found.items()))


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


@functools.cache
def source_hash(target: Target) -> str:
    return digest(*((path.as_posix(), text) for path, text in sources(target).items()))


def build_folder(target: Target, toolchain: Toolchain) -> Path:
    # A program is linked against its toolchain's libraries, by path.
    key = digest(source_hash(target), toolchain.version, toolchain.root)
    return cache_folder() / "builds" / f"{target.name}-{key[:16]}"


def ensure_built(target: Target, toolchain: Toolchain) -> Path:
    """The folder with the target's program or its .olean files. It appears whole or not at all."""
    folder = build_folder(target, toolchain)
    if not folder.is_dir():
        install_bubblewrap()
        install_allocator(toolchain)
        workshop = cache_folder() / "workshops" / digest(DATA, toolchain)[:16]
        with exclusively(workshop, "building the Lean sources"):
            if not folder.is_dir():
                announce(f"building {target.name} for Lean {toolchain.version}, once")
                _compile(target, toolchain, workshop)
                _publish(target, workshop, folder)
                _remove_unused()
    if os.access(folder, os.W_OK):
        os.utime(folder)
    return folder


def _compile(target: Target, toolchain: Toolchain, workshop: Path) -> None:
    """Builds in a folder that is kept, so that Lake compiles only what has changed."""
    shutil.rmtree(workshop / "lean_project", ignore_errors=True)
    for path, text in sources(target).items():
        copy = workshop / "lean_project" / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(text)
    shutil.copyfile(DATA / "lakefile.lean", workshop / "lakefile.lean")
    # After an interrupted build, any of its files may be half written.
    unfinished = workshop / "unfinished"
    if unfinished.exists():
        shutil.rmtree(workshop / ".lake", ignore_errors=True)
        (workshop / "lake-manifest.json").unlink(missing_ok=True)
    unfinished.touch()
    command = find_sandbox().command(
        [toolchain.program("lake"), "build", "--quiet", target.name],
        readable=[toolchain.root],
        writable=[workshop],
        cwd=workshop,
    )
    variables = {**toolchain.variables, "TMPDIR": str(workshop)}
    try:
        code, output = run_to_end(command, variables, workshop, _BUILD_SECONDS, _BUILD_MEMORY_MB)
    except LimitError as error:
        raise UnavailableError(f"building {target.name}: {error}. Run `prove setup`.") from error
    if code in (0, 1):
        unfinished.unlink()
    if code:
        lines = [line for line in output.splitlines() if not line.startswith("trace:")]
        raise UnavailableError(
            f"{target.name} does not build with Lean {toolchain.version}, so that version is not "
            "supported. Lake said:\n" + "\n".join(lines[-60:])
        )


def _publish(target: Target, workshop: Path, folder: Path) -> None:
    built, staging = workshop / ".lake/build", workshop / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    if target.is_program:
        shutil.copy(built / "bin" / target.name, staging)
    else:
        for source in sources(target):
            (staging / source.parent).mkdir(parents=True, exist_ok=True)
            for file in (built / "lib/lean" / source.parent).glob(f"{source.stem}.*"):
                if file.suffix not in (".hash", ".trace", ".ilean"):
                    shutil.copy(file, staging / source.parent)
    folder.parent.mkdir(exist_ok=True)
    try:
        staging.rename(folder)
    except OSError:
        # Another installation with the same sources may have got there first.
        if not folder.is_dir():
            raise


def _remove_unused() -> None:
    for folder in (cache_folder() / "builds").iterdir():
        if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
