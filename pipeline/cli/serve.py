"""`prove serve`."""

import contextlib
import sys
from typing import Annotated

import typer

from pipeline.cli import options
from pipeline.lean.defaults import DEFAULT_MEMORY_MB, DEFAULT_QUEUE


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    host: Annotated[
        str, typer.Option(help="Any address but loopback needs a token.")
    ] = "127.0.0.1",
    token: Annotated[
        str | None, typer.Option(envvar="PROVE_TOKEN", help="What clients must send as a bearer.")
    ] = None,
    queue: Annotated[
        int, typer.Option(min=1, help="How many checks to hold before refusing more.")
    ] = DEFAULT_QUEUE,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="MODEL", help="One that the workbench offers. Repeatable."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
    jobs: options.Jobs = 1,
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    no_cache: options.NoCache = False,
    project: options.Project = None,
    unsafe_no_sandbox: options.UnsafeNoSandbox = False,
) -> None:
    """Open the workbench, and check proofs over HTTP, on warm workers."""
    from pipeline.batch.service import Service
    from pipeline.solve.background import BackgroundRuns, server_setup
    from pipeline.solve.desk import Desk
    from pipeline.web.app import create_app
    from pipeline.web.guards import Access
    from pipeline.web.server import address_of, listen, run
    from pipeline.web.workbench import workbench_routes

    access = Access(host, token)
    checker = options.open_checker(project, jobs, timeout, memory, not no_cache, unsafe_no_sandbox)
    with (
        listen(host, port) as listener,
        contextlib.closing(Service(checker, timeout)) as service,
        contextlib.closing(
            BackgroundRuns(server_setup(project, memory, unsafe_no_sandbox))
        ) as runs,
    ):
        checker.ready()
        # The workbench is for the person at this machine, and a browser sends no token.
        workbench = [] if token else workbench_routes(Desk(runs, models or ()), checker)
        app, address = create_app(service, access, queue, workbench), address_of(listener)
        what = "the workbench" if workbench else "the API alone, since there is a token,"
        print(
            f"serving {what} on {address}; the API is described at {address}/docs", file=sys.stderr
        )
        if workbench and not no_browser and sys.stderr.isatty():
            typer.launch(address)
        run(app, listener, service.close)
