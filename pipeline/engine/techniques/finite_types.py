"""Claims about all the values of a small finite type, such as `ZMod 7`, by trying each."""

import math

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import exact
from pipeline.engine.techniques.evaluation import LARGEST_TYPE
from pipeline.engine.terms.source import by
from pipeline.engine.terms.tree import is_discrete
from pipeline.engine.terms.types import size


def propose(search: Search, goal: Goal) -> Proposals:
    goal = goal.trimmed()
    cases = math.prod(size(variable.type) or 0 for variable in goal.variables)
    if goal.variables and 0 < cases <= LARGEST_TYPE and is_discrete(goal.statement):
        every = by("decide +kernel", goal.statement)
        yield exact(every, *goal.variables, *(fact.proof for fact in goal.facts))
