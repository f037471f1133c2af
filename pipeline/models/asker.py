"""Asks a role a question and gets a typed reply, from the journal if it was asked before."""

import math
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Generic

from pipeline.errors import UnavailableError
from pipeline.models.backend import Message, Pause, Request
from pipeline.models.panel import Panel
from pipeline.models.parsing import Reply, ReplyError, is_echo, parse_reply
from pipeline.models.prompts import render
from pipeline.proof.data import digest
from pipeline.runs.events import CallKey, Fault, Replied
from pipeline.runs.hints import collect, hints_for
from pipeline.runs.ledger import Ledger
from pipeline.runs.settings import Role

TRIES = 3
ECHOED_CHARACTERS = 6000

_SILENCES: dict[Fault, str] = {
    "timeout": "ran out of time",
    "overflow": "was given more than its context holds",
    "absent": "has no reply to give",
}


@dataclass(frozen=True)
class Question(Generic[Reply]):
    role: Role
    purpose: str
    """Also the name of its template, in the role's folder of prompts/."""
    reply: type[Reply]
    about: tuple[object, ...]
    """What the reply is a reply to, beside the problem. It is never reused for anything else."""
    values: Mapping[str, object]
    step: str = ""
    attempt: tuple[int, ...] = ()
    check: Callable[[Reply], object] = lambda reply: None
    """Raises `ValueError` to send a reply back with the reason."""
    history: tuple[Message, ...] = ()
    blind: bool = False
    """Whether the model must not see the problem."""
    voice: str | None = None
    """A folder of prompts/ to use in place of the role's own."""
    within: float | None = None
    """Fewer seconds than the role usually has."""
    essential: bool = False
    """Whether the run stops, to be resumed, if the replies can't be used."""
    in_blocks: bool = False
    """Whether the prompt asks for fenced blocks, so that no server may hold the reply to JSON."""
    parse: Callable[[str], Reply] | None = None
    """For a reply that need not have a JSON object."""
    verbatim: str | None = None
    """The whole prompt, for a model that was trained on one."""


@dataclass(frozen=True)
class NoAnswer:
    """Neither a yes nor a no."""

    reason: str
    fault: Fault | None = None


@dataclass(frozen=True)
class Asker:
    ledger: Ledger
    panel: Panel
    dismissed: threading.Event = field(default_factory=threading.Event)
    """Set when this sample's work is no longer wanted."""
    race: threading.Event | None = None
    """For one of several calls that want the same: set when another has won."""

    def checkpoint(self) -> None:
        if self.dismissed.is_set() or (self.race and self.race.is_set()):
            raise Pause
        self.panel.budget.check_time()

    def ask(self, question: Question[Reply]) -> Reply | NoAnswer:
        collect(self.ledger.journal)
        opening = self._messages(question)
        messages, complaint, number, last_is_new = opening, "", 0, False
        # A resumed run gives an essential question a new round of tries.
        while number < TRIES or (question.essential and (number % TRIES or not last_is_new)):
            replied, last_is_new = self._reply(question, messages, number)
            fault = replied.fault if replied else "absent"
            if replied is None or (fault is not None and fault in _SILENCES):
                silence = _SILENCES[fault or "absent"]
                return NoAnswer(f"The {question.role}'s model {silence}.", fault)
            try:
                reply = _accept(replied, question, opening)
            except ValueError as error:
                complaint, number = str(error), number + 1
                echo = Message(
                    "assistant", replied.text[-ECHOED_CHARACTERS:].strip() or "(nothing)"
                )
                messages = (*opening, echo, Message("user", render("again", complaint=complaint)))
                if last_is_new:
                    self.panel.note(question.role, usable=False)
            else:
                self.panel.note(question.role, usable=True)
                return reply
        reason = f"The {question.role}'s model gave no usable reply in {TRIES} tries: {complaint}."
        if question.essential:
            raise UnavailableError(
                f"{reason} Resume the run to try again, or with another --model."
            )
        return NoAnswer(reason)

    def _messages(self, question: Question[Reply]) -> tuple[Message, ...]:
        """The parts that never change come first, so that providers can cache them."""
        if question.verbatim:
            return (Message("user", question.verbatim),)
        values = {"environment": self.ledger.journal.state.environment}
        voice = question.voice or question.role
        system = render("blind" if question.blind else f"{voice}/system", **values)
        if not question.blind:
            system += "\n\n" + render("problem", problem=self.ledger.problem.text)
        task = render(f"{voice}/{question.purpose}", **values, **question.values)
        hints = hints_for(self.ledger.journal.state, question.role, question.step)
        if hints and not question.blind:
            task = f"{render('hints', hints=hints)}\n\n{task}"
        return (Message("system", system), *question.history, Message("user", task))

    def _reply(
        self, question: Question[Reply], messages: tuple[Message, ...], number: int
    ) -> tuple[Replied | None, bool]:
        """The reply to one try, and whether it took a new call."""
        key = CallKey(
            sample=self.ledger.index,
            plan=self.ledger.sample.number,
            step=question.step,
            role=question.role,
            purpose=question.purpose,
            attempt=(*question.attempt, number),
        )
        subject = digest(self.ledger.problem.text, *question.about)
        timeout = min(self.panel.seats[question.role].timeout, question.within or math.inf)
        for call in reversed(self.ledger.journal.state.calls):
            if call.subject == subject and call.key == key:
                # A time-out answers the question only at the limit that it was asked under.
                if call.fault != "timeout" or timeout <= (call.timeout or call.usage.seconds):
                    return call, False
                break
        settings = self.ledger.settings
        schema = {} if question.in_blocks else question.reply.model_json_schema()
        # One seed for every call would give the same question the same reply each time.
        seed = None if settings.seed is None else int(digest(settings.seed, key)[:7], 16)
        vet = partial(_read, question=question, prompt=messages[: len(question.history) + 2])
        request = Request(
            key, subject, messages, schema, timeout, seed=seed, vet=vet, raced=bool(self.race)
        )
        replied = self.panel.call(request, self.checkpoint)
        if replied:
            prompt = request.prompt if settings.keep_prompts else None
            self.ledger.record(replied.model_copy(update={"prompt": prompt, "timeout": timeout}))
        return replied, True


def _accept(replied: Replied, question: Question[Reply], prompt: tuple[Message, ...]) -> Reply:
    if replied.fault == "truncated":
        raise ReplyError("it was cut off before its end; think and write more briefly")
    return _read(replied.text, question, prompt)


def _read(text: str, question: Question[Reply], prompt: tuple[Message, ...]) -> Reply:
    reply = (question.parse or partial(parse_reply, kind=question.reply))(text)
    if question.role is Role.VERIFIER and is_echo(reply, (message.text for message in prompt)):
        raise ReplyError("it only copies what the prompt shows; give your own judgement")
    question.check(reply)
    return reply
