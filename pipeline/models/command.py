"""The back end `cmd:COMMAND`: any program that reads a prompt on stdin and prints the reply."""

import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.models.backend import Completion, Request
from pipeline.models.secrets import redact

MAX_REPLY_BYTES = 4 * 1024 * 1024


class Command:
    name = "cmd"

    def __init__(
        self, command: str, folder: Path | None = None, in_empty_folder: bool = False
    ) -> None:
        self._command = command
        self._folder = (folder or Path()).resolve()
        self._in_empty_folder = in_empty_folder

    def complete(self, request: Request) -> Completion:
        about = {"PROVE_ROLE": request.key.role, "PROVE_PURPOSE": request.key.purpose}
        about["PROVE_FOLDER"] = str(self._folder)
        # Files, not pipes: a program that never reads or never stops writing can't block us.
        with (
            tempfile.TemporaryFile() as stdin,
            tempfile.TemporaryFile() as stdout,
            tempfile.TemporaryFile() as stderr,
            tempfile.TemporaryDirectory() as empty,
        ):
            stdin.write(request.prompt.encode())
            stdin.seek(0)
            process = subprocess.Popen(
                self._command,
                shell=True,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=empty if self._in_empty_folder else self._folder,
                env=os.environ | about,
                start_new_session=True,
            )
            while process.poll() is None:
                size = sum(os.fstat(file.fileno()).st_size for file in (stdout, stderr))
                if request.cancelled.wait(0.01) or size > 2 * MAX_REPLY_BYTES:
                    with contextlib.suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)
                    process.wait()
                    return Completion(fault="truncated")
            stdout.seek(0)
            stderr.seek(0)
            if process.returncode != 0:
                outputs = (
                    file.read().decode(errors="replace").strip() for file in (stderr, stdout)
                )
                said = "\n".join(output[-600:] for output in outputs if output)
                raise UnavailableError(
                    redact(f"the model command exited with {process.returncode}: {said}")
                    + "\nRun it by hand with a prompt on stdin, mend it, then resume the run."
                )
            reply = stdout.read(MAX_REPLY_BYTES + 1)
        if len(reply) > MAX_REPLY_BYTES:
            return Completion(fault="truncated")
        return Completion(reply.decode("utf-8-sig", errors="replace"))
