"""The `prove` command."""

import sys

import typer

from pipeline.cli import audit, check, doctor, setup
from pipeline.errors import ProveError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback()
def _options() -> None:
    """Solve mathematics with language models; Lean's kernel decides what is verified."""


app.command()(check.check)
app.command()(audit.audit)
app.command()(setup.setup)
app.command()(doctor.doctor)


def main() -> None:
    try:
        app(prog_name="prove")
    except ProveError as error:
        print(f"prove: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
