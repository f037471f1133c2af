"""`--gate`: the Reasoner works on a modelling problem until its answer passes the gate."""

from pipeline.errors import InputError
from pipeline.gate.decision import Decision, decide
from pipeline.gate.scoring import score
from pipeline.gate.spec import Spec
from pipeline.lean.check.checker import Checker
from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.evidence import Argument, Execution
from pipeline.proof.plan import ROOT, Conclusion, Plan
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.solve.debate import debate
from pipeline.solve.replies import Modelling
from pipeline.solve.team import Team


def model(team: Team) -> str | None:
    """The gate shows only that an answer is feasible, so the label comes from the Verifier."""
    assert team.prover, "a run with a gate is formal"
    ledger, checker = team.ledger, team.prover.lean.checker
    if ledger.sample.plan is None and (obstacle := _find_feasible_answer(team, checker)):
        return obstacle
    debate(team, ledger.dag.nodes[ROOT])
    return None


def _find_feasible_answer(team: Team, checker: Checker) -> str | None:
    ledger, lab = team.ledger, team.lab
    spec = Spec.model_validate_json(ledger.journal.state.start.gate or "")
    diary: list[tuple[Modelling, str]] = []
    execution: Execution | None = None
    for number in range(ledger.settings.gate_rounds):
        values = {
            "settings": ledger.settings,
            "spec": spec,
            "diary": diary,
            "code": lab is not None,
        }
        reply = team.asker.ask(
            Question(
                Role.REASONER,
                "model",
                Modelling,
                about=(spec,),
                values=values,
                attempt=(number,),
                essential=True,
            )
        )
        if isinstance(reply, NoAnswer):
            return reply.reason
        if reply.answer is None:
            execution = lab.run(reply.program) if lab and reply.program else None
            diary.append((reply, execution.output if execution else "No program can be run."))
            continue
        try:
            decision = decide(checker, spec, reply.answer, "the answer")
        except InputError as error:
            diary.append((reply, str(error)))
            continue
        _record(team, checker, spec, reply.answer, decision)
        if not decision.faults:
            plan = Plan(answer=reply.answer, conclusion=Conclusion(proof=reply.notes))
            ledger.record(events.Planned(number=1, plan=plan))
            argument = Argument(prose=reply.notes, execution=execution)
            ledger.record(events.Argued(**ledger.at(ledger.dag.nodes[ROOT]), argument=argument))
            return None
        diary.append((reply, "The gate refused it:\n" + "\n".join(decision.faults)))
    return f"No answer passed the gate in {ledger.settings.gate_rounds} rounds."


def _record(team: Team, checker: Checker, spec: Spec, answer: str, decision: Decision) -> None:
    references = {
        each.name: decide(checker, spec, each.values, each.name) for each in spec.reference
    }
    baseline = decide(checker, spec, spec.baseline.values, "baseline") if spec.baseline else None
    report = score(spec, decision, references, baseline).model_dump(mode="json")
    team.ledger.record(events.Gated(answer=answer, report=report, lean=decision.lean))
