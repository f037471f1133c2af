"""An audit's verdicts, from a fresh process that runs none of the audited code."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from pydantic import Field, computed_field

from pipeline.errors import UnavailableError
from pipeline.lean.audit.compilation import Key, result_of
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Frozen, Status
from pipeline.lean.install.environment import Environment
from pipeline.lean.process.child import LimitError, run_to_end
from pipeline.lean.process.sandbox import find_sandbox
from pipeline.lean.process.worker import Opening


class AuditedTheorem(Frozen):
    name: str
    ok: bool
    status: Status
    axioms: tuple[str, ...] = ()
    chains: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each unwanted axiom, the declarations that lead from the theorem to it."""
    reasons: tuple[str, ...] = ()
    """Why it is not `ok`."""
    warnings: tuple[str, ...] = ()
    line: int | None = None
    module: str | None = None
    proof: str | None = None
    """What the engine found in place of a `sorry`, with `helpers`; or its `witness` against it."""
    helpers: str = ""
    witness: str | None = None

    def refused(self, status: Status, *reasons: str) -> "AuditedTheorem":
        update = {"ok": False, "status": status, "reasons": (*reasons, *self.reasons)}
        return self.model_copy(update=update)


class AuditReport(Frozen):
    ok: bool
    theorems: tuple[AuditedTheorem, ...] = ()
    messages: tuple[str, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def by_axiom(self) -> dict[str, int]:
        """How many theorems rest on each axiom."""
        used = [axiom for theorem in self.theorems for axiom in theorem.axioms]
        return {axiom: used.count(axiom) for axiom in sorted(set(used))}


def report(
    theorems: Sequence[AuditedTheorem], messages: Sequence[str], has_errors: bool
) -> AuditReport:
    """`ok` takes at least one theorem, every theorem accepted, and no error."""
    if not theorems and not has_errors:
        messages = [*messages, "error: there is no theorem to audit"]
    ok = bool(theorems) and not has_errors and all(theorem.ok for theorem in theorems)
    return AuditReport(ok=ok, theorems=tuple(theorems), messages=tuple(messages))


def judge(
    checker: Checker,
    environment: Environment,
    imports: tuple[str, ...],
    constants: str,
    theorems: Sequence[Key],
    seconds: float,
    allow: Collection[str] = (),
    challenge: str | None = None,
) -> dict[Key, AuditedTheorem]:
    """Replays `constants` on `imports`. Raises `LimitError` or `CrashError` if it can't finish."""
    with checker.pool.fresh(environment, Opening(imports, elaborates=False)) as worker:
        findings = result_of(
            worker, seconds, "audit", constants=constants, theorems=theorems, challenge=challenge
        )
    verdicts = {}
    for finding in findings:
        chains = {c[-1]: tuple(c) for c in finding["chains"] if not _allowed(c[-1], allow)}
        reasons = [*finding["faults"], *map(_rests_on, chains.values())]
        verdicts[tuple(finding["key"])] = AuditedTheorem(
            name=finding["name"],
            ok=not reasons,
            status=Status.REJECTED if reasons else Status.PROVED,
            axioms=finding["axioms"],
            chains=chains,
            reasons=tuple(reasons),
        )
    return verdicts


def _allowed(axiom: str, allow: Collection[str]) -> bool:
    # Each use of native_decide makes an axiom of its own, with a name that nobody can foresee.
    return axiom in allow or ("native_decide" in allow and "._native.native_decide.ax" in axiom)


def _rests_on(chain: tuple[str, ...]) -> str:
    what = "`sorry`" if chain[-1] == "sorryAx" else f"the axiom `{chain[-1]}`"
    return f"it rests on {what}: {' → '.join(chain)}"


def leanchecker_objection(
    checker: Checker, modules: Sequence[str], seconds: float, folder: Path | None = None
) -> str | None:
    """What Lean's own `leanchecker` holds against `modules`, which may be in `folder`."""
    toolchain = checker.environment.toolchain
    program = toolchain.program("leanchecker")
    if not program.is_file():
        raise UnavailableError(f"Lean {toolchain.version} has no leanchecker. Leave out --strict.")
    folders = [*([folder] if folder else []), *checker.environment.lean_path]
    command = find_sandbox().command([program, *modules], readable=[toolchain.root, *folders])
    variables = {
        **toolchain.variables,
        "LEAN_PATH": os.pathsep.join(map(str, folders)),
        # Each of its threads holds a whole environment.
        "LEAN_NUM_THREADS": str(checker.jobs),
    }
    try:
        code, output = run_to_end(command, variables, None, seconds, checker.memory_mb)
    except LimitError as error:
        return f"error: leanchecker did not finish: {error}"
    return f"error: leanchecker objects (exit code {code}): {output[-2000:]}" if code else None
