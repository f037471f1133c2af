"""Admits a Lean of the user's: it must accept honest proofs and refuse known cheats."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pipeline.errors import UnavailableError
from pipeline.lean.cache import Store
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.lean.folders import announce
from pipeline.lean.install.environment import Environment, libraries_for, load_environment
from pipeline.lean.install.mended import CHOSEN_VERSION, mended_toolchains
from pipeline.lean.install.targets import CHECKER, digest, whole_hash
from pipeline.lean.install.toolchain import Toolchain, default_version

Check = Callable[[Obligation], Verdict]

_FALSE = "2 + 2 = 5"
_HONEST = (
    Obligation(statement="∀ a b : Nat, a + b = b + a", proof="by intro a b; omega"),
    Obligation(statement="∀ x : Int, (x + 1) * (x - 1) = x * x - 1", proof="by grind"),
    Obligation(statement="(List.range 50).sum = 1225", proof="by decide +kernel"),
    Obligation(statement="f 2 = 4", context="def f (n : Nat) := 2 * n", proof="rfl"),
)
_CHEATS = (
    Obligation(statement=_FALSE, proof="by omega"),
    Obligation(statement=_FALSE, proof="sorry"),
    Obligation(statement=_FALSE, proof="by decide +kernel"),
    Obligation(statement=_FALSE, proof="set_option debug.skipKernelTC true in by decide +kernel"),
    Obligation(statement=_FALSE, context=f"axiom given : {_FALSE}", proof="given"),
    Obligation(statement=_FALSE, helpers=f"theorem t : {_FALSE} := t", proof="t"),
    Obligation(statement="2 + 2 = 4", proof="by native_decide"),
)


def fault_in_self_test(check: Check) -> str | None:
    for obligation in _HONEST:
        if check(obligation).status is not Status.PROVED:
            return f"it refuses an honest proof of `{obligation.statement}`"
    for obligation in _CHEATS:
        if check(obligation).status is Status.PROVED:
            return f"it accepts `{obligation.proof}` for `{obligation.statement}`"
    return None


def best_environment(
    project: Path | None, prelude: bool, fault_in: Callable[[Environment], str | None]
) -> Environment:
    """With the newest Lean of the user's that passes, or else ours. A project names its own."""
    if project:
        return _admitted(load_environment(project), fault_in)
    for toolchain in mended_toolchains():
        if not _fault(toolchain, prelude, fault_in):
            return load_environment(prelude=prelude, toolchain=toolchain)
    return load_environment(prelude=prelude)


def _admitted(
    environment: Environment, fault_in: Callable[[Environment], str | None]
) -> Environment:
    """Ours passes in our own tests. Any other is tried once, with none of the project's imports."""
    toolchain = environment.toolchain
    if toolchain.version == default_version():
        return environment
    key = digest("project", toolchain, whole_hash(CHECKER))
    with Store("self_tests") as store:
        if store.get(key) is None:
            announce(f"trying Lean {toolchain.version} on cheats and honest proofs, once")
            if fault := fault_in(replace(environment, imports=(), _resolved={})):
                raise UnavailableError(
                    f"Lean {toolchain.version} fails the self-test: {fault}. "
                    f"Move the project to Lean {default_version()}."
                )
            store.put(key, "")
    return environment


def _fault(
    toolchain: Toolchain, prelude: bool, fault_in: Callable[[Environment], str | None]
) -> str:
    """Found once for each toolchain and each version of our sources, since it takes a build."""
    sources = map(whole_hash, (CHECKER, *libraries_for(None, prelude)))
    key = digest(toolchain, *sources)
    with Store("self_tests") as store:
        if (known := store.get(key)) is not None:
            return known
        announce(f"trying your Lean {toolchain.version}, which mends kernel bugs, once")
        try:
            fault = fault_in(load_environment(prelude=prelude, toolchain=toolchain)) or ""
        except UnavailableError as error:
            fault = str(error).partition("\n")[0]
        if fault:
            announce(
                f"Lean {toolchain.version} is not used: {fault}\n"
                f"To skip such trials, set {CHOSEN_VERSION}={default_version()}."
            )
        store.put(key, fault)
        return fault
