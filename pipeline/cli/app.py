"""The `prove` command."""

import difflib
import errno
import logging
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import (
    acts,
    audit,
    check,
    doctor,
    evaluate,
    export,
    mcp,
    search,
    serve,
    setup,
    solve,
    streams,
)
from pipeline.errors import InputError, ProveError
from pipeline.resources import release

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


def _version(asked: bool) -> None:
    if asked:
        print(f"prove {release()}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["--help", "-h"]})
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Solve mathematics with language models; Lean's kernel decides what is verified.

    To begin: prove problem.md --formal
    """


app.command()(solve.solve)
app.command()(solve.verify)
app.command()(solve.resume)
app.command()(acts.approve)
app.command()(acts.edit)
app.command()(acts.hint)
app.command()(check.check)
app.command()(audit.audit)
app.command()(search.search)
app.command()(solve.report)
app.command()(solve.explore)
app.command()(export.export)
app.command()(evaluate.bench)
app.command()(evaluate.arena)
app.command()(evaluate.gate)
app.command()(serve.serve)
app.command()(mcp.mcp)
app.command()(setup.setup)
app.command()(doctor.doctor)


def _with_command(arguments: list[str]) -> list[str]:
    """`prove PROBLEM` is short for `prove solve PROBLEM`."""
    commands = [each.callback.__name__ for each in app.registered_commands if each.callback]
    if not arguments or arguments[0] in (*commands, *_OWN_OPTIONS):
        return arguments
    first = arguments[0]
    if first.isalpha() and not Path(first).exists():
        if close := difflib.get_close_matches(first.lower(), commands, 1):
            raise InputError(f"there is no command `{first}`. Did you mean `prove {close[0]}`?")
        raise InputError(f"`{first}` is neither a command nor a file. See `prove --help`.")
    return ["solve", *arguments]


def main() -> None:
    streams.take_over()
    # So that a run is saved, and the programs that it started are ended, as after Ctrl-C.
    endings = [s for s in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(s) is signal.SIG_DFL]
    for ending in endings:
        signal.signal(ending, signal.default_int_handler)
    logging.basicConfig(format="prove: %(message)s")
    try:
        try:
            app(_with_command(sys.argv[1:]), prog_name="prove")
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            where = error.filename or "a file"
            raise InputError(f"cannot write {where}: {error.strerror}. Free some space.") from error
        finally:
            sys.stdout.flush()
    except streams.ReaderLeft as left:
        sys.exit(left.exit_code)
    except ProveError as error:
        notes = dict.fromkeys(getattr(error, "__notes__", ()))
        print(f"prove: {error}", *notes, sep="\n", file=sys.stderr)
        sys.exit(error.exit_code)
    finally:
        # All is saved by now, and an interrupt while Python winds down would print a traceback.
        for ending in endings:
            signal.signal(ending, signal.SIG_DFL)
