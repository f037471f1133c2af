"""A person's statement or definition: the mechanical checks on it, and all that it changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.answers import checked_root, needed_instance, with_answer
from pipeline.formal.stating.definitions import with_constants
from pipeline.formal.stating.mechanical import Unfaithful, read, screen
from pipeline.proof.evidence import Definition, Root, Statement
from pipeline.proof.plan import ROOT
from pipeline.runs import events
from pipeline.runs.state import Sample


@dataclass(frozen=True)
class Corrector:
    """Each method gives the event to journal, or raises `Unfaithful`."""

    lean: JournalledLean
    sample: Sample
    author: str
    overrule: str = ""
    """The author's reason why Lean's doubts are harmless."""

    def step(self, name: str, text: str) -> events.Corrected:
        statement = self._statement(text, text, self.sample.all_definitions)
        return self._event(self.sample.root, self.sample.definitions, {name: statement})

    def root(self, body: str, answer_type: str | None) -> events.Corrected:
        """Any definitions of the steps that it uses become the problem's own."""
        everything, old = self.sample.all_definitions, self.sample.root
        used = read(self.lean, source.root_text(body, answer_type), body, everything).definitions
        last_used = max((n for n, d in enumerate(everything, 1) if d.declares_any(used)), default=0)
        count = max(last_used, len(old.definitions) if old else 0)
        root = self._root(body, answer_type, everything[:count])
        return self._event(root, everything[count:], {})

    def definition(self, name: str, lean: str, meaning: str | None) -> events.Corrected:
        """In the place of its namesake or, if it has none, after all the others."""
        listed = {each.name: each for each in self.sample.all_definitions}
        meaning = meaning or (listed[name].meaning if name in listed else None)
        if meaning is None:
            raise Unfaithful(f"`{name}` is new, so say in words what it means")
        listed[name] = Definition(name=name, meaning=meaning, lean=lean, author=self.author)
        everything, root = with_constants(self.lean, list(listed.values())), self.sample.root
        count = len(root.definitions) if root else 0
        if root and self.lean.reads_the_same(root.statement, everything):
            root = root.model_copy(update={"definitions": everything[:count]})
        elif root:
            # Its text is as it was, so what the formaliser added to the problem is still there.
            notes = {"added_conditions": root.added_conditions, "key": root.key}
            root = self._root(root.statement.body, root.answer_type, everything[:count])
            root = root.model_copy(update=notes)
        return self._event(root, everything[count:], {})

    def _statement(self, text: str, body: str, definitions: Sequence[Definition]) -> Statement:
        statement = read(self.lean, text, body, definitions)
        for definition in definitions:
            if definition.declares_any(statement.definitions) and not definition.is_vouched_for:
                raise Unfaithful(
                    f"it uses `{definition.name}`, which no judge passed. Correct that"
                )
        statement = screen(self.lean, statement, definitions, self.overrule)
        return statement.model_copy(update={"author": self.author, "overruled": self.overrule})

    def _root(self, body: str, answer_type: str | None, definitions: Sequence[Definition]) -> Root:
        text = source.root_text(body, answer_type)
        statement = self._statement(text, body, definitions)
        root = checked_root(self.lean, statement, answer_type, definitions)
        return root.model_copy(update={"instance": needed_instance(self.lean, root)})

    def _event(
        self, root: Root | None, definitions: Sequence[Definition], given: dict[str, Statement]
    ) -> events.Corrected:
        """With every other statement that no longer reads as it did."""
        everything = (*(root.definitions if root else ()), *definitions)
        if root and not self.lean.reads_the_same(root.statement, everything):
            raise Unfaithful("the steps' definitions change what the problem's statement means")
        statements: dict[str, Statement | None] = dict(given)
        for node in self.sample.dag.nodes.values():
            old = node.statement
            if node.id == ROOT and root and root.statement != self.sample.statement_of(ROOT):
                statements[ROOT] = self._answered(root, old, everything)
            elif old and node.id not in given and not self.lean.reads_the_same(old, everything):
                again = old.author and self._statement(old.text, old.body, everything)
                statements[node.id] = again or None
        return events.Corrected(
            author=self.author, root=root, definitions=tuple(definitions), statements=statements
        )

    def _answered(
        self, root: Root, old: Statement | None, definitions: Sequence[Definition]
    ) -> Statement | None:
        """The plan's answer is kept, if it fits the new condition."""
        if root.closed_statement:
            return root.closed_statement
        try:
            return (
                with_answer(self.lean, root, old.body, definitions) if old and old.answer else None
            )
        except Unfaithful:
            return None
