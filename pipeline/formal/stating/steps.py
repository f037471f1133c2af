"""Formalises and locks the steps of a plan, all in one batch."""

from functools import partial
from itertools import takewhile

from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.replies import PlanOffer, StatementOffer
from pipeline.formal.stating.answers import with_answer
from pipeline.formal.stating.definitions import against_tables, merged, vetted
from pipeline.formal.stating.judges import Candidate, judge, problem_claim
from pipeline.formal.stating.mechanical import Unfaithful, read, screen
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.proof.dag import Node
from pipeline.proof.evidence import Binding, Definition, Root, Statement
from pipeline.proof.plan import ROOT, Plan
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.threads import gather, spawn


def state_steps(asker: Asker, lean: JournalledLean) -> None:
    """Gives each step a locked statement, or the reason why it has none."""
    if (plan := asker.ledger.sample.plan) is not None:
        _Batch(asker, lean, plan).run()


class _Batch:
    """Drafts change from round to round; only the outcome of the last one is journalled."""

    def __init__(self, asker: Asker, lean: JournalledLean, plan: Plan) -> None:
        self.asker, self.lean, self.plan = asker, lean, plan
        self.sample = sample = asker.ledger.sample
        self.root = sample.root
        self.frozen = self.root.definitions if self.root else ()
        self.definitions = sample.definitions
        self.bindings = dict(sample.bindings)
        self.approved = {
            node.id: node.statement
            for node in sample.dag.nodes.values()
            if node.id != ROOT
            and node.statement
            and sample.approver(node.statement)
            and lean.reads_the_same(node.statement, self.all_definitions)
        }
        """What a person wrote or approved is no model's to change."""
        self.nodes = {n.id: n for n in sample.dag.nodes.values() if self._needs_statement(n)}
        locked = {name: n.statement for name, n in self.nodes.items() if n.statement}
        self.offers = {
            name: StatementOffer(id=name, lean=self._body(self.nodes[name], statement))
            for name, statement in locked.items()
        }
        self.accepted = {
            name: statement
            for name, statement in locked.items()
            if lean.reads_the_same(statement, self.all_definitions)
        }
        self.objections = {
            name: node.retractions[-1] for name, node in self.nodes.items() if node.retractions
        }
        self.abandoned: set[str] = set()
        self.turned_down: dict[tuple[str, str], str] = {}

    @property
    def all_definitions(self) -> tuple[Definition, ...]:
        return (*self.frozen, *self.definitions)

    @property
    def pending(self) -> list[Node]:
        done = self.accepted.keys() | self.abandoned
        return [node for node in self.nodes.values() if node.id not in done]

    def run(self) -> None:
        if not self.pending:
            return
        for number in range(self.asker.ledger.settings.statement_rounds):
            key = (self.sample.batches, number)
            offer = self._ask(key)
            if isinstance(offer, NoAnswer):
                self.objections = {n.id: offer.reason for n in self.pending} | self.objections
                break
            if fault := against_tables(
                self.lean, self.frozen, offer.tabulates, self.sample.notebook
            ):
                ledger = self.asker.ledger
                ledger.record(events.Retracted(**ledger.at(ledger.dag.nodes[ROOT]), reason=fault))
                return
            if fault := self._take(offer):
                self.objections |= {node.id: fault for node in self.pending}
                continue
            self._vet(key)
            if not self.pending:
                break
        self.asker.ledger.record(
            events.Stated(
                epoch=self.sample.epoch,
                definitions=self.definitions,
                bindings=self.bindings,
                statements={
                    name: statement
                    for name, statement in self.accepted.items()
                    if statement != self.nodes[name].statement
                },
                failures={n: self.objections[n] for n in self.nodes if n not in self.accepted},
            )
        )

    def _needs_statement(self, node: Node) -> bool:
        if node.id != ROOT:
            return node.unstated is None and node.id not in self.approved
        awaits_answer = self.root is not None and self.root.answer_type is not None
        return awaits_answer and node.unstated is None and node.argument is not None

    def _body(self, node: Node, statement: Statement) -> str:
        """A step kept from an earlier plan has left its scopes behind, in its text."""
        return statement.body if node.step.scope or node.id == ROOT else statement.text

    def _ask(self, key: tuple[int, ...]) -> PlanOffer | NoAnswer:
        pending = self.pending
        return self.asker.ask(
            Question(
                Role.FORMALISER,
                "state_steps",
                PlanOffer,
                about=([(n.id, n.claim) for n in pending], self.plan.answer),
                values={
                    "batch": self,
                    "pending": pending,
                    "notebook": self.sample.notebook,
                    "settings": self.asker.ledger.settings,
                },
                attempt=key,
                in_blocks=True,
            )
        )

    def _take(self, offer: PlanOffer) -> str | None:
        """Merges `offer` into the draft. Faulty definitions are left out; it returns why."""
        asked = {node.id for node in self.pending}
        self.offers |= {each.id: each for each in offer.statements if each.id in asked - {ROOT}}
        if offer.answer and ROOT in asked:
            self.offers[ROOT] = StatementOffer(id=ROOT, lean=offer.answer)
        self.bindings |= {
            scope.id: Binding(variables=scope.variables, assumption=scope.assumption)
            for scope in offer.scopes
        }
        fixed = (*self.frozen, *filter(self.sample.approver, self.definitions))
        frozen = {definition.name: definition.lean for definition in fixed}
        if changed := [d.name for d in offer.definitions if frozen.get(d.name, d.lean) != d.lean]:
            return f"`{changed[0]}` is the problem's own, or the user's, and can't be changed"
        draft = merged(self.definitions, [d for d in offer.definitions if d.name not in frozen])
        try:
            together = vetted(self.lean, (*self.frozen, *draft), self.sample.notebook)
        except Unfaithful as fault:
            return f"{fault}\nNo definition of that reply was kept."
        if self.root and not self.lean.reads_the_same(self.root.statement, together):
            return "the new definitions change the meaning of the problem's statement"
        for name, statement in self.approved.items():
            if not self.lean.reads_the_same(statement, together):
                return f"the new definitions change the meaning of {name}, which the user approved"
        self.definitions = together[len(self.frozen) :]
        return None

    def _vet(self, key: tuple[int, ...]) -> None:
        """Locked statements are read again too: mending a definition or a scope voids its users."""
        nodes = [node for node in self.nodes.values() if node.id not in self.abandoned]
        screened = gather(spawn(partial(self._screen, node)) for node in nodes)
        candidates = []
        for node, outcome in zip(nodes, screened, strict=True):
            if outcome is not None:
                self.accepted.pop(node.id, None)
            if isinstance(outcome, Statement):
                self.accepted[node.id] = outcome
            elif isinstance(outcome, Candidate):
                candidates.append(outcome)
            elif outcome is not None:
                self.objections[node.id] = outcome
        judgement = judge(self.asker, self.lean, candidates, self.all_definitions, "", key)
        self.definitions = judgement.definitions[len(self.frozen) :]
        self.accepted |= judgement.accepted
        self.objections |= judgement.objections
        for candidate in candidates:
            if objection := judgement.objections.get(candidate.id):
                self.turned_down[candidate.id, candidate.statement.lock] = objection

    def _screen(self, node: Node) -> Statement | Candidate | str | None:
        """A statement that needs no judge, one that does, an objection, or None for a good lock."""
        offer = self.offers.get(node.id)
        if offer is None:
            return "no answer was given" if node.id == ROOT else "no statement was given"
        if not offer.lean:
            self.abandoned.add(node.id)
            return f"the formaliser could not state it. {offer.obstacle}".strip()
        try:
            if node.id == ROOT and self.root:
                statement = with_answer(self.lean, self.root, offer.lean, self.all_definitions)
            else:
                text, satisfiable = self._scoped(node, offer.lean)
                statement = read(self.lean, text, offer.lean, self.all_definitions)
            if node.id in self.accepted and self.accepted[node.id].lock == statement.lock:
                return None
            # Asking again about the same statement would only fish for a kinder verdict.
            if objection := self.turned_down.get((node.id, statement.lock)):
                return objection
            if node.id == ROOT and self.root:
                return self._root_candidate(self.root, node, statement)
            statement = screen(
                self.lean, statement, self.all_definitions, offer.intended, satisfiable
            )
        except Unfaithful as unfaithful:
            return str(unfaithful)
        return Candidate(node.id, node.claim, statement, offer.intended)

    def _scoped(self, node: Node, body: str) -> tuple[str, str]:
        """The closed statement, and the same without the assumptions that may be impossible."""
        scopes = self.plan.enclosing(node.step.scope)
        if missing := [scope.id for scope in scopes if scope.id not in self.bindings]:
            raise Unfaithful(f"its scope {missing[0]} has no Lean")
        bindings = [self.bindings[scope.id] for scope in scopes]
        standing = len(list(takewhile(lambda scope: not scope.kind.may_be_impossible, scopes)))
        bare = [Binding(variables=binding.variables) for binding in bindings[standing:]]
        return source.in_scopes(bindings, body), source.in_scopes(bindings[:standing] + bare, body)

    def _root_candidate(
        self, root: Root, node: Node, statement: Statement
    ) -> Statement | Candidate:
        if any(ban.forbids(statement.answer) for ban in self.asker.ledger.sample.bans):
            raise Unfaithful(f"the answer {statement.answer} is banned")
        intended = "They were judged with the problem's statement."
        statement = screen(self.lean, statement, self.all_definitions, intended)
        # The condition is a person's, and the answer that is shown is printed from the term.
        if statement.author:
            return statement
        claim = problem_claim(node.claim, root.added_conditions, self.plan.answer)
        return Candidate(ROOT, claim, statement, intended)
