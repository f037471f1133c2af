"""`prove mcp`."""

import contextlib

from pipeline.cli import options
from pipeline.lean.defaults import DEFAULT_MEMORY_MB


def mcp(
    jobs: options.Jobs = 1,
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    no_cache: options.NoCache = False,
    project: options.Project = None,
    unsafe_no_sandbox: options.UnsafeNoSandbox = False,
) -> None:
    """Give a coding agent prove's tools, over stdio."""
    from pipeline.batch.service import Service
    from pipeline.mcp.server import create_server
    from pipeline.solve.background import BackgroundRuns, server_setup

    setup = server_setup(project, memory, unsafe_no_sandbox)
    checker = options.open_checker(project, jobs, timeout, memory, not no_cache, unsafe_no_sandbox)
    with (
        contextlib.closing(Service(checker, timeout)) as service,
        contextlib.closing(BackgroundRuns(setup)) as runs,
    ):
        create_server(service, runs).run()
