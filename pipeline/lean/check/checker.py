"""Checks obligations in warm, isolated Lean processes."""

import copy
import json
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from pipeline.errors import InputError, UnavailableError
from pipeline.lean.cache import Store
from pipeline.lean.check.limits import obligation_fault
from pipeline.lean.check.obligation import (
    Description,
    Lint,
    Obligation,
    Status,
    Verdict,
    term_hash,
    warnings_of,
)
from pipeline.lean.check.readings import best_reading, clashes
from pipeline.lean.check.selftest import best_environment, fault_in_self_test
from pipeline.lean.defaults import DEFAULT_MEMORY_MB, DEFAULT_TIMEOUT
from pipeline.lean.header import split_header
from pipeline.lean.install.build import digest
from pipeline.lean.install.environment import Environment
from pipeline.lean.process.child import LimitError
from pipeline.lean.process.pool import Pool
from pipeline.lean.process.sandbox import find_sandbox, refusal_to_run
from pipeline.lean.process.worker import CrashError, Opening, Reply

FROM_FALSE = "the proof derives `False` from the hypotheses, so they contradict each other"
_CACHED = ("result", "refusal", "messages", "imports", "lints", "details")


@dataclass(frozen=True)
class Answer:
    """What an op gave: a `result`, or else the status and messages of its refusal."""

    result: Any = None
    refusal: Status | None = None
    messages: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()
    seconds: float = 0.0
    repeatable: bool = True
    """False after a limit, a crash, or a context that ran code. Such an answer is not cached."""
    interrupted: bool = False
    lints: tuple[Any, ...] = ()
    """Those that came with a refusal."""
    details: Any = None
    """Whatever else came with a refusal."""

    @property
    def reasons(self) -> tuple[str, ...]:
        """The messages without their notes."""
        return tuple(each for each in self.messages if not each.startswith("note:"))


class Checker:
    """Safe to call from many threads, of which `jobs` have a worker at a time."""

    def __init__(
        self,
        project: Path | None = None,
        jobs: int = 1,
        timeout: float | None = None,
        memory_mb: int = DEFAULT_MEMORY_MB,
        cache: bool = True,
        *,
        prelude: bool = False,
        unsafe_no_sandbox: bool = False,
    ) -> None:
        timeout = DEFAULT_TIMEOUT if timeout is None else timeout
        if not (jobs >= 1 and timeout > 0 and memory_mb > 0):
            raise InputError("jobs, timeout and memory must all be above zero.")
        self.project = project
        self.jobs = jobs
        self.timeout = timeout
        self.memory_mb = memory_mb
        self.pool = Pool(jobs, memory_mb)
        self.cache = Store("verdicts") if cache else None
        self.unsafe_no_sandbox = unsafe_no_sandbox
        self._prelude = prelude
        self._frozen: Self | None = None
        self._lock = threading.Lock()
        self._environment: Environment | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.pool.close()
        if self.cache:
            self.cache.close()

    @property
    def environment(self) -> Environment:
        with self._lock:
            if self._environment is None:
                self._environment = best_environment(self.project, self._prelude, self.self_test)
            return self._environment

    def self_test(self, environment: Environment) -> str | None:
        """What is wrong with `environment`, as workers of its own show."""
        with Checker(memory_mb=self.memory_mb, cache=False) as trial:
            trial._environment = environment
            return fault_in_self_test(trial.check)

    @property
    def may_run_code(self) -> bool:
        """Whether code in a context, a file or a lakefile may run."""
        return self.unsafe_no_sandbox or find_sandbox().isolates

    def with_prelude(self) -> Self:
        """This checker, its workers and its cache, with the frozen prelude for its library."""
        if self.project or self._prelude:
            return self
        with self._lock:
            if self._frozen is None:
                self._frozen = copy.copy(self)
                self._frozen._prelude, self._frozen._environment = True, None
                self._frozen._lock = threading.Lock()
            return self._frozen

    def within(self, seconds: float | None) -> Self:
        """This checker, its workers and its cache, with another time limit."""
        _ = self.environment
        limited = copy.copy(self)
        limited.timeout, limited._frozen = seconds or self.timeout, None
        return limited

    def ready(self) -> None:
        """Sets Lean up if need be, and has it accept a proof. Otherwise: `UnavailableError`."""
        trial = Obligation(statement="True", proof="trivial")
        answer = self.ask("check", trial, timeout=DEFAULT_TIMEOUT)
        if answer.refusal:
            said = " ".join(answer.messages)
            raise UnavailableError(f"Lean does not work: {said}\nRun `prove doctor`.")

    def check(
        self, obligation: Obligation, timeout: float | None = None, *, lint: bool = False
    ) -> Verdict:
        """The verdict on exactly the proof that `obligation` has.

        `lint` is for a batch's samples. It adds quick warnings, and lets them share the instances
        that they find, so that the heartbeats of one depend on those before it.
        """
        fields = {"lint": lint, "sample": lint}
        answer = self.ask("check", obligation, fields, timeout=timeout, cached=True)
        if answer.refusal is Status.FAILED and obligation.helpers and clashes(answer):
            # Helpers may define their own `Even`. The statement is locked first, and keeps its own.
            apart = obligation.with_proof(obligation.proof, f"namespace Own\n{obligation.helpers}")
            again = self.ask("check", apart, fields, timeout=timeout, cached=True)
            if not again.refusal:
                verdict = verdict_of(again, obligation, lint=lint)
                return verdict.model_copy(update={"open_scopes": verdict.open_scopes[:-1]})
        return verdict_of(answer, obligation, lint=lint)

    def proves_false(self, obligation: Obligation, timeout: float | None = None) -> bool:
        """Whether the obligation's proof is accepted with `False` for the conclusion."""
        fields = {"against_false": True}
        return self.ask("check", obligation, fields, timeout=timeout, cached=True).refusal is None

    def describe(self, obligation: Obligation, *, format_1: bool = False) -> Description:
        """Locks the statement and prints it, if need be as a journal of format 1 has it."""
        answer = self.ask("describe", obligation.claim_only, {"format_1": format_1}, cached=True)
        if answer.refusal:
            return Description(ok=False, messages=answer.messages, imports=answer.imports)
        return Description(
            ok=True,
            printed=answer.result["printed"],
            definitions=dict(answer.result["definitions"]),
            term=term_hash(answer.result["canonical"]),
            messages=answer.messages,
            imports=answer.imports,
        )

    def ask(
        self,
        op: str,
        obligation: Obligation,
        fields: Mapping[str, object] | None = None,
        *,
        timeout: float | None = None,
        cached: bool = False,
    ) -> Answer:
        """Runs an op of CheckerMain.lean on `obligation`, with `fields` added to the request."""
        began = time.monotonic()
        if fault := obligation_fault(obligation):
            return Answer(refusal=Status.ILL_FORMED, messages=(fault,))
        environment = self.environment
        header = split_header(obligation.context)
        own = environment.resolve(header.imports)
        if own.unknown:
            return Answer(refusal=Status.ILL_FORMED, messages=own.unknown)
        request = {
            **obligation.model_dump(include=set(Obligation.model_fields)),
            **(fields or {}),
            "op": op,
            "context": header.body,
            "proof": obligation.proof or "",
        }
        cache = self.cache if cached else None
        key = digest(environment.fingerprint, own, json.dumps(request)) if cache else ""
        if cache and (known := _recall(cache, key)):
            return replace(known, seconds=time.monotonic() - began)

        seconds = self.timeout if timeout is None else timeout
        answer = best_reading(
            environment, own, request, lambda how: self._ask_worker(Opening(how), request, seconds)
        )
        if cache and answer.repeatable:
            cache.put(key, json.dumps([getattr(answer, name) for name in _CACHED]))
        return answer

    def _ask_worker(self, opening: Opening, request: Mapping[str, Any], seconds: float) -> Answer:
        began = time.monotonic()
        opening = replace(opening, fingerprint=self.environment.fingerprint)
        try:
            reply = self.pool.ask(self.environment, opening, request, seconds)
            if reply.get("refusal", {}).get("status") == "own_process":
                if not self.may_run_code:
                    said = (*reply["refusal"]["messages"], refusal_to_run("the context"))
                    return Answer(None, Status.ILL_FORMED, said, opening.imports, repeatable=False)
                opening = replace(opening, own_context=request["context"])
                reply = self.pool.ask(self.environment, opening, request, seconds)
        except (LimitError, CrashError) as error:
            took = time.monotonic() - began
            crashed = isinstance(error, CrashError)
            said = (str(error),)
            return Answer(None, Status.TIMEOUT, said, opening.imports, took, False, crashed)
        return _read(reply, opening)


def verdict_of(answer: Answer, obligation: Obligation, *, lint: bool) -> Verdict:
    accepted = answer.result or {}
    lints = [Lint.model_validate(lint) for lint in accepted.get("lints", answer.lints)]
    doubts = [each.message for each in lints] + [FROM_FALSE] * accepted.get("from_false", False)
    return Verdict.model_validate(
        {
            **accepted,
            "status": answer.refusal or Status.PROVED,
            "messages": (*answer.messages, *accepted.get("messages", ()), *warnings_of(lints)),
            "proof": obligation.proof,
            "helpers": obligation.helpers,
            "imports": answer.imports,
            "seconds": answer.seconds,
            "doubts": doubts if lint else (),
            "answers": dict(accepted.get("answers", ())),
            "interrupted": answer.interrupted,
        }
    )


def _read(reply: Reply, opening: Opening) -> Answer:
    """Only a reply with a result is a success."""
    answer = Answer(
        imports=opening.imports, seconds=reply["seconds"], repeatable=opening.own_context is None
    )
    if reply.get("result") is not None:
        return replace(answer, result=reply["result"])
    if refusal := reply.get("refusal"):
        status = Status(refusal["status"])
        repeatable = answer.repeatable and status is not Status.TIMEOUT
        messages = tuple(refusal["messages"])
        more = {"lints": tuple(refusal["lints"]), "details": refusal["details"]}
        return replace(answer, refusal=status, messages=messages, repeatable=repeatable, **more)
    said = f"Lean gave no verdict: {reply.get('error')}"
    return replace(
        answer, refusal=Status.FAILED, messages=(said,), repeatable=False, interrupted=True
    )


def _recall(cache: Store, key: str) -> Answer | None:
    stored = cache.get(key)
    if stored is None:
        return None
    result, refusal, messages, imports, lints, details = json.loads(stored)
    known = Answer(result, refusal and Status(refusal), tuple(messages), tuple(imports))
    return replace(known, lints=tuple(lints), details=details)
