"""Runs a model's Python in isolation, under caps on time, memory, processes, output and disk."""

import contextlib
import importlib.util
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from pipeline.lean.process.child import Child, LimitError
from pipeline.lean.process.sandbox import Sandbox, find_sandbox
from pipeline.proof.evidence import Execution

_PACKAGES = ("sympy", "mpmath", "numpy")

# Set by the interpreter itself before the program starts; a hard limit can't be raised again.
# macOS refuses the one on memory, and a limit may be lower already. The parent watches them too.
_LAUNCHER = """\
import resource, sys
for name, most in (("AS", {memory}), ("FSIZE", {disk}), ("NOFILE", 256), ("CORE", 0)):
    try:
        resource.setrlimit(getattr(resource, "RLIMIT_" + name), (most, most))
    except (ValueError, OSError):
        pass
if {isolated}:
    resource.setrlimit(resource.RLIMIT_NPROC, ({processes}, {processes}))
sys.set_int_max_str_digits(0)
source = sys.stdin.buffer.read({size}).decode()
sys.stdin = open("/dev/null")
import linecache, traceback
linecache.cache["program.py"] = (0, None, source.splitlines(True), "program.py")
try:
    exec(compile(source, "program.py", "exec"), {{"__name__": "__main__"}})
except Exception as error:
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.exit(1)
"""


@dataclass(frozen=True)
class Caps:
    seconds: float = 600
    memory_mb: int = 4096
    processes: int = 16
    output_bytes: int = 200_000
    disk_mb: int = 256


class _Program(Child):
    caps: Caps
    folder: Path

    def memory_mb(self) -> float:
        """Polled while it runs, so the caps that the system can't hold are checked here too."""
        self.find_descendants()
        # RLIMIT_NPROC does not bind root. Two of the family are bubblewrap's own.
        if len(self._family) > self.caps.processes + 2:
            raise LimitError(f"the limit of {self.caps.processes} processes was reached")
        with contextlib.suppress(OSError):
            sizes = (max(path.lstat().st_size, 4096) for path in self.folder.rglob("*"))
            if sum(sizes) > self.caps.disk_mb << 20:
                raise LimitError(f"the disk limit of {self.caps.disk_mb} MB was reached")
        return super().memory_mb()


@dataclass(frozen=True)
class Python:
    """Runs programs. Only `open_python` decides whether they may run without a sandbox."""

    sandbox: Sandbox

    def run(
        self, program: str, caps: Caps, data: Path | None = None, workspace: Path | None = None
    ) -> Execution:
        """It may read the folder `data` as ./data, and works in `workspace` or a new folder."""
        workspace = workspace.resolve() if workspace else None
        source = program.encode()
        launcher = _LAUNCHER.format(
            memory=caps.memory_mb << 20,
            disk=caps.disk_mb << 20,
            processes=4 * caps.processes,
            isolated=self.sandbox.bwrap is not None,
            size=len(source),
        )
        interpreter, libraries = Path(sys.executable).resolve(), _libraries()
        installation = [Path(sys.base_prefix, name).resolve() for name in ("lib", "lib64")]
        variables = {
            "PYTHONPATH": ":".join(map(str, libraries)),
            "PYTHONHASHSEED": "0",
            "OPENBLAS_NUM_THREADS": "1",
            "TMPDIR": ".",
        }
        with tempfile.TemporaryDirectory() as scratch:
            folder = workspace or Path(scratch).resolve()
            if data:
                Path(scratch, "data").symlink_to(data.resolve())
            command = self.sandbox.command(
                [interpreter, "-S", "-B", "-u", "-X", "utf8", "-c", launcher],
                readable=[
                    interpreter,
                    *installation,
                    *libraries,
                    *([data.resolve()] if data else []),
                ],
                writable=[folder],
                cwd=folder,
                scratch_mb=None if workspace else caps.disk_mb,
            )
            child = _Program(command, variables, folder)
            child.caps, child.folder = caps, folder
            output, ok = _supervise(child, source)
        # A traceback names the libraries' files, and a run holds no path of its machine.
        for path in (*libraries, *installation, folder):
            output = output.replace(f"{path}/", "")
        output = output.replace(str(folder), ".")
        return Execution(program=program, output=output, ok=ok)


def open_python(unsafe: bool) -> Python | str:
    """A way to run programs or, where there is no sandbox, the reason why code is off."""
    sandbox = find_sandbox()
    if not (sandbox.isolates or unsafe):
        return (
            f"Code is off, since no sandbox works here: {sandbox.problem} "
            "--unsafe-no-sandbox runs the models' programs with all your rights."
        )
    return Python(sandbox)


def _supervise(child: _Program, source: bytes) -> tuple[str, bool]:
    caps, output = child.caps, b""
    with contextlib.closing(child):
        try:
            for chunk in child.exchange(source, caps.seconds, caps.memory_mb):
                output += chunk
                if len(output) > caps.output_bytes:
                    raise LimitError(f"the output limit of {caps.output_bytes:,} bytes was reached")
            ending = f"it exited with {code}" if (code := child.exit_code()) else None
        except LimitError as error:
            ending = str(error)
    text = output[: caps.output_bytes].decode(errors="replace").replace("\0", "").rstrip()
    return (f"{text}\n[stopped: {ending}]".lstrip(), False) if ending else (text, True)


def _libraries() -> list[Path]:
    specs = (importlib.util.find_spec(name) for name in _PACKAGES)
    return list(dict.fromkeys(Path(s.origin).resolve().parents[1] for s in specs if s and s.origin))
