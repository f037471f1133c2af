"""Installing programs from conda-forge into the cache folder."""

import asyncio
import platform
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.folders import announce, cache_folder, exclusively, is_installed, mark_installed


def install(spec: str, prefix: Path, otherwise: str) -> None:
    """Installs `spec` in `prefix` unless it is there. `otherwise` says what to do on failure."""
    with exclusively(prefix, f"installing {spec}"):
        if is_installed(prefix):
            return
        shutil.rmtree(prefix, ignore_errors=True)
        try:
            _run(spec, prefix)
        except Exception as error:
            # rattler's errors have no base class of their own.
            raise UnavailableError(_explained(error, spec, otherwise)) from error
        mark_installed(prefix)


def _explained(error: Exception, spec: str, otherwise: str) -> str:
    if type(error).__name__ == "SolverError":
        return f"conda-forge has no {spec} for {sys.platform} on {platform.machine()}. {otherwise}"
    failure = f"could not install {spec} from conda-forge: {error}"
    if "No space left" in str(error):
        return f"{failure}\nSet PROVE_CACHE_DIR to a folder with 5 GB free."
    return f"{failure}\nCheck the network, or do without conda-forge. {otherwise}"


def forget(prefix: Path) -> None:
    """The next `install` starts again. Its downloads go too, since a prefix links to them."""
    with exclusively(prefix, "mending an installation"):
        shutil.rmtree(prefix, ignore_errors=True)
        shutil.rmtree(cache_folder() / "downloads", ignore_errors=True)


def _run(spec: str, prefix: Path) -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        asyncio.run(_install(spec, prefix))
    else:
        # A notebook's thread already runs an event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _install(spec, prefix)).result()


async def _install(spec: str, prefix: Path) -> None:
    import rattler

    downloads = cache_folder() / "downloads"
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    announce(f"installing {spec} from conda-forge, once: {megabytes:.0f} MB, into {prefix}")
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=True)
