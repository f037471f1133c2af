"""`prove check FILE.lean --auto`."""

import json
import sys
from pathlib import Path

from pipeline.batch.gaps import fill_gaps
from pipeline.cli.check_file import print_report, read_lean
from pipeline.cli.run_options import RunFlags
from pipeline.cli.summary import pending_text
from pipeline.errors import InputError
from pipeline.lean.check.checker import Checker
from pipeline.models.backend import Pause
from pipeline.models.manual import Waiting, pending_json
from pipeline.solve.holes import hole_filler


def check_auto(checker: Checker, path: Path, out: Path | None, flags: RunFlags) -> int:
    source = read_lean(path)
    if out and out.exists():
        raise InputError(f"{out} exists already. Give --out a new file.")
    setup = flags.setup()
    settings, has_model = flags.search(setup, formal=True), flags.model or flags.prover_model
    with hole_filler(checker, source, path.name, settings, setup if has_model else None) as filler:
        try:
            completion = fill_gaps(checker, filler, source, path.name, flags.engine_seconds)
        except Waiting:
            pending = filler.manual.pending
            if flags.json:
                print(json.dumps({"pending": pending_json(pending)}, indent=2))
            else:
                print(f"{pending_text(pending)}\n")
            print("Paste each reply into its file, then run this command again.", file=sys.stderr)
            return 4
        except Pause as pause:
            print(f"prove: {pause}. Run this command again to go on.", file=sys.stderr)
            return 1
    code = print_report(completion.report, flags.json)
    if out:
        try:
            out.write_text(completion.source, encoding="utf-8")
        except OSError as error:
            raise InputError(f"{out}: {error.strerror}. Change --out.") from error
    return code
