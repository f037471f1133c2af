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
    jobs: options.Jobs = 1,
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    no_cache: options.NoCache = False,
    project: options.Project = None,
    unsafe_no_sandbox: options.UnsafeNoSandbox = False,
) -> None:
    """Check proofs over HTTP, on warm workers."""
    from pipeline.batch.service import Service
    from pipeline.web.app import create_app
    from pipeline.web.guards import Access
    from pipeline.web.server import address_of, listen, run

    access = Access(host, token)
    checker = options.open_checker(project, jobs, timeout, memory, not no_cache, unsafe_no_sandbox)
    with listen(host, port) as listener, contextlib.closing(Service(checker, timeout)) as service:
        checker.ready()
        app = create_app(service, access, queue)
        address = address_of(listener)
        print(f"serving on {address}; the API is described at {address}/docs", file=sys.stderr)
        run(app, listener, service.close)
