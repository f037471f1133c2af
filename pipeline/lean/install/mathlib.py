"""Makes a Lake project that depends on the Mathlib release for our Lean."""

import os
import subprocess
import sys
from pathlib import Path

from pipeline.errors import InputError, UnavailableError
from pipeline.lean.install.toolchain import Toolchain, elan_name

REPOSITORY = "https://github.com/leanprover-community/mathlib4"

_LAKEFILE = """\
name = "with_mathlib"

[[require]]
name = "mathlib"
git = "{repository}"
rev = "v{version}"
"""


def make_mathlib_project(folder: Path, toolchain: Toolchain, repository: str = REPOSITORY) -> None:
    """Fetches Mathlib and its compiled files into `folder`. It can be run again."""
    lakefile = _LAKEFILE.format(repository=repository, version=toolchain.version)
    try:
        ours = (folder / "lakefile.toml").is_file() and (
            (folder / "lakefile.toml").read_text(encoding="utf-8") == lakefile
        )
        if not ours and folder.exists() and any(folder.iterdir()):
            raise InputError(f"{folder} already has other files. Give --project a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "lakefile.toml").write_text(lakefile, encoding="utf-8")
        (folder / "lean-toolchain").write_text(f"{elan_name(toolchain.version)}\n")
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}. Give --project another folder.") from error
    # This needs the network and the user's git and proxy settings, so it is not isolated.
    variables = {**os.environ, "PATH": f"{toolchain.root / 'bin'}:{os.environ.get('PATH', '')}"}
    # The last step does nothing if the downloaded files suit this build of Lean.
    for step in (["update"], ["exe", "cache", "get"], ["build", "Mathlib"]):
        command = [str(toolchain.program("lake")), *step]
        if subprocess.run(command, cwd=folder, env=variables, stdout=sys.__stderr__).returncode:
            raise UnavailableError(
                f"`lake {' '.join(step)}` failed in {folder}. It needs git, curl, the network and "
                "about 7 GB. Run this command again to go on from there."
            )
