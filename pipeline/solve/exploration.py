"""The Reasoner explores: it observes, conjectures, and sees what the experiments make of that."""

from pipeline.explore.experiments import Bench
from pipeline.explore.lab import MAX_FAILED_SCRIPTS, Lab, ProgramError
from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.conjectures import Notebook
from pipeline.proof.plan import Plan
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.solve.planning import assemble
from pipeline.solve.replies import Exploration
from pipeline.solve.team import Team


def explore(team: Team, may_solve: bool = True) -> None:
    ledger, lab = team.ledger, _lab(team)
    if ledger.sample.exploration:
        return
    bench = Bench(ledger, lab) if lab else None
    diary: list[tuple[str, str]] = []
    solution: Plan | None = None
    rounds_left, failures = ledger.settings.explore_rounds, 0
    while rounds_left and failures <= MAX_FAILED_SCRIPTS:
        notebook = bench.notebook if bench else Notebook()
        reply = _ask(team, notebook, diary, may_solve, last=rounds_left == 1)
        if isinstance(reply, NoAnswer):
            break
        wants_to_run = reply.experiment or reply.conjectures or reply.program or reply.withdraw
        if not (lab and bench and wants_to_run):
            diary.append((reply.notes, ""))
            solution = assemble(ledger, reply.solution)[0] if reply.solution and may_solve else None
            break
        try:
            diary.append((reply.notes, _carry_out(reply, bench, lab)))
            rounds_left -= 1
        except ProgramError as error:
            diary.append((reply.notes, f"A program failed:\n{error}"))
            failures += 1
    ledger.record(
        events.Explored(notes="\n\n".join(notes for notes, _ in diary), solution=solution)
    )


def _lab(team: Team) -> Lab | None:
    return team.reasoners_lab if team.ledger.settings.conjectures else None


def _ask(
    team: Team, notebook: Notebook, diary: list[tuple[str, str]], may_solve: bool, last: bool
) -> Exploration | NoAnswer:
    ledger = team.ledger
    standing = notebook.standing_ids

    def check(reply: Exploration) -> None:
        if reply.solution and may_solve:
            assemble(ledger, reply.solution)
        if not _lab(team):
            return
        if reply.withdraw and reply.withdraw.experiment not in standing:
            raise ValueError(f"there is no experiment {reply.withdraw.experiment} to withdraw")
        left = [
            name for name in standing if not reply.withdraw or name != reply.withdraw.experiment
        ]
        if reply.experiment:
            left.append(notebook.next_experiment_id)
        for offer in reply.conjectures:
            if not left or (offer.experiment and offer.experiment not in left):
                raise ValueError(f"a conjecture needs an experiment to be tested on, of {left}")
            if not offer.claim.strip():
                raise ValueError("each conjecture needs a `claim` that says what it claims")

    return team.asker.ask(
        Question(
            Role.REASONER,
            "explore",
            Exploration,
            about=(),
            values={
                "sample": ledger.sample,
                "settings": ledger.settings,
                "notebook": notebook,
                "diary": diary,
                "code": _lab(team) is not None,
                "may_solve": may_solve,
                "last": last,
            },
            attempt=(len(diary),),
            check=check,
            essential=not diary,
            in_blocks=_lab(team) is not None,
        )
    )


def _carry_out(reply: Exploration, bench: Bench, lab: Lab) -> str:
    """Runs what the reply asks for, and returns the output of its free program."""
    if reply.withdraw:
        bench.withdraw(reply.withdraw.experiment, reply.withdraw.reason)
    if offer := reply.experiment:
        bench.observe(offer.quantity, offer.program, offer.first)
    for conjecture in reply.conjectures:
        experiment = conjecture.experiment or bench.notebook.standing_ids[-1]
        bench.propose(experiment, conjecture.claim, conjecture.program)
    for each in bench.notebook.standing_experiments:
        bench.probe(each)
    if not reply.program:
        return ""
    execution = lab.run(reply.program)
    if not execution.ok:
        raise ProgramError(execution.output[-1500:])
    return f"Your program printed:\n{execution.output}"
