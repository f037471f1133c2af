"""The strategy `refine`: solve whole, improve, then verify and correct until it holds or fails."""

from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.evidence import Argument, Decision, Review, Turn
from pipeline.proof.plan import ROOT, Conclusion, Plan
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.solve.replies import Solution
from pipeline.solve.search import carry_through
from pipeline.solve.split import split
from pipeline.solve.team import Team
from pipeline.solve.verifier import consult_verifier


def refine(team: Team) -> str | None:
    ledger = team.ledger
    draft = ledger.sample.draft or _draft(team)
    if isinstance(draft, NoAnswer):
        return draft.reason
    if ledger.sample.draft is None:
        ledger.record(draft)
    if ledger.sample.plan is None:
        ledger.record(events.Planned(number=1, plan=draft.plan))
    review, root = draft.review, ledger.dag.nodes[ROOT]
    if review is None:
        return "The solution is partial, or the Verifier gave no verdict on it."
    if ledger.sample.number == 1 and root.review is None:
        ledger.record(events.Reviewed(**ledger.at(root), review=review))
    if not review.accepted:
        return f"The Verifier had major findings in {ledger.settings.refine_rounds} rounds."
    if team.prover is None:
        return None
    if ledger.sample.number == 1 and (obstacle := split(team, review.argument.prose)):
        return obstacle
    carry_through(team, to_the_end=True)
    return None


def bare(team: Team) -> str | None:
    """One call and no check: the baseline that a bench compares the pipeline with."""
    if team.ledger.sample.plan is None:
        solution = _write(team, "solve", None, None, 0)
        if isinstance(solution, NoAnswer):
            return solution.reason
        team.ledger.record(events.Planned(number=1, plan=_drafted(solution, []).plan))
    return "The strategy `bare` checks nothing."


def _draft(team: Team) -> events.Drafted | NoAnswer:
    settings = team.ledger.settings
    solution = _write(team, "solve", None, None, 0)
    if isinstance(solution, NoAnswer):
        return solution
    improved = _write(team, "improve", solution, None, 0)
    solution = solution if isinstance(improved, NoAnswer) else improved
    turns: list[Turn] = []
    passes = failures = 0
    while solution.complete and passes < settings.refine_passes:
        outcome = consult_verifier(
            team, "examine", about=(solution,), values={"solution": solution}, attempt=(len(turns),)
        )
        if isinstance(outcome, NoAnswer):
            return _drafted(solution, [])
        turns.append(turn := outcome[0])
        if turn.decision is Decision.ACCEPT:
            passes += 1
            continue
        passes, failures = 0, failures + 1
        if failures == settings.refine_rounds:
            break
        corrected = _write(team, "correct", solution, turn, failures)
        if isinstance(corrected, NoAnswer):
            break
        turns[-1], solution = turn.model_copy(update={"mended": True}), corrected
    return _drafted(solution, turns if solution.complete else [])


def _write(
    team: Team, purpose: str, solution: Solution | None, turn: Turn | None, round_: int
) -> Solution | NoAnswer:
    return team.asker.ask(
        Question(
            Role.REASONER,
            purpose,
            Solution,
            about=(solution,),
            values={"settings": team.ledger.settings, "solution": solution, "turn": turn},
            attempt=(round_,),
            essential=solution is None,
        )
    )


def _drafted(solution: Solution, turns: list[Turn]) -> events.Drafted:
    conclusion = Conclusion(proof=solution.solution)
    plan = Plan(sketch=solution.sketch, answer=solution.answer, conclusion=conclusion)
    review = Review(argument=Argument(prose=solution.solution), debate=tuple(turns))
    return events.Drafted(plan=plan, review=review if turns else None)
