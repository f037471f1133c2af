"""Counts and sums over a finite type, over tuples and over divisors, by dynamic programming."""

from pipeline.engine.search.goals import Goal
from pipeline.engine.search.lemmas import lemma
from pipeline.engine.search.reductions import Replacement, rewriting, simplifying
from pipeline.engine.search.scheduler import Proposals, Search
from pipeline.engine.search.scripts import script
from pipeline.engine.techniques.counting import LEAVES_A_SECOND, SMALL, Loop, as_loop, peeled
from pipeline.engine.techniques.evaluation import FEW_TRIALS
from pipeline.engine.techniques.kernel_code import loops
from pipeline.engine.techniques.kernel_code.layouts import every, laid_out
from pipeline.engine.techniques.kernel_code.primitives import conditional
from pipeline.engine.techniques.kernel_code.stages import Program
from pipeline.engine.terms.source import by, call, chained, typed
from pipeline.engine.terms.tree import (
    NAT,
    TRUE,
    Term,
    apply,
    bind,
    find,
    implies,
    number,
    replace,
    variable,
    with_functions,
)
from pipeline.engine.terms.types import element, shape
from pipeline.engine.work import UnknownError

_OWN = ("Finset.univ", "Fintype.piFinset", "Nat.divisors")
_LARGEST_PIECE = 25_000
_WRITTEN_OUT = (
    *("Fin.forall_fin_succ", "Fin.exists_fin_succ", "Fin.forall_fin_zero", "Fin.exists_fin_zero"),
    *("Fin.sum_univ_castSucc", "Fin.sum_univ_zero", "Fin.prod_univ_castSucc", "Fin.prod_univ_zero"),
    *("Finset.card_filter", "Finset.sum_filter", "Finset.prod_filter", "Finset.mem_filter"),
    *("Finset.mem_univ", "Matrix.cons_val", "Matrix.cons_val_zero", "Function.Injective"),
    *("Function.Surjective", "Function.Bijective", "Monotone", "StrictMono", "Fin.isValue"),
    *("Fin.ext_iff", "Fin.le_def", "Fin.lt_def", "Fin.val_ofNat", "Fin.val_add", "Fin.val_mul"),
    *("Prod.ext_iff", "ne_eq", "decide_eq_true_eq", "decide_eq_decide"),
    *("decide_eq_false_iff_not", "Nat.even_iff", "Nat.odd_iff", "iff_iff_implies_and_implies"),
    *("true_and", "and_true", "false_and", "and_false", "or_false", "false_or", "implies_true"),
    *("true_implies", "false_implies", "not_true_eq_false", "not_false_eq_true", "Engine.ite_ite"),
    *(f"Fin.reduce{op}" for op in ("Succ", "CastSucc", "Last", "Add", "Sub", "Mul", "Rev")),
    *(f"Nat.reduce{op}" for op in ("Add", "Sub", "Mul", "Mod", "EqDiff", "LeDiff", "LT")),
    *("Engine.val_numeral", "Engine.entry_at", "Engine.only_entry", "apply_ite Fin.val"),
)
_WRITE_OUT = f"simp only [{', '.join(_WRITTEN_OUT)}]"
_COUNTS = ("Set.ncard", "Olympiad.probability", "Olympiad.expectation")
_AS_FINSETS = (
    "simp only [Nat.card_eq_fintype_card, Fintype.card_subtype, Nat.card_coe_set_eq, "
    "Set.ncard_eq_toFinset_card', Set.toFinset_setOf, Olympiad.probability, Olympiad.expectation]"
)


def as_finsets(search: Search, goal: Goal) -> Proposals:
    """The size of a type or a set, a probability and an expectation all come from a `Finset`."""
    counts = find(
        goal.terms, lambda t: t.op in _COUNTS or (t.op == "opaque" and ".card " in t.text)
    )
    if counts and search.on_library and (simpler := search.simplified(goal, _AS_FINSETS)):
        yield simplifying(search, goal, _AS_FINSETS, simpler)


def _over_functions(loop: Loop) -> Loop:
    """The permutations are the functions that take no value twice."""
    type = element(loop.collection.type)
    match loop.collection.op, shape(type):
        case ("Finset.univ", ("Equiv.Perm", domain)):
            order, f = variable("σ'", type), variable("f'", f"{domain} → {domain}")
        case _:
            return loop

    body = with_functions(loop.summand(order), {("Equiv.toFun", order): f})
    if order in body.free:
        raise UnknownError
    i, j = variable("i'", domain), variable("j'", domain)
    same = apply(f, i, type=domain).eq(apply(f, j, type=domain))
    summand = conditional(bind("∀", [i, j], implies([same], i.eq(j))), body)
    # The lemma decides the condition by another instance than Lean finds for a given type.
    alike = call(
        "funext", "fun _ => ite_congr rfl (fun _ => rfl) fun _ => rfl", g=bind("fun", [f], summand)
    )
    step = chained(call("sum_perm", bind("fun", [f], body)), call("congrArg", "_", alike))
    return loop.then(step, every(f.type), lambda x: replace(summand, {f: x}))


def _counted(search: Search, term: Term, loop: Loop) -> Replacement:
    evaluator = search.evaluator(seconds=search.left / 2)
    loop = _over_functions(loop)
    layout = laid_out(loop.collection, evaluator)
    if loop.collection.op == "Nat.divisors":
        is_small = evaluator.value(loop.collection[0]) <= FEW_TRIALS
    else:
        is_small = layout.size <= SMALL
    if is_small:
        raise UnknownError
    # Lean writes out each quantifier and sum over positions, and leaves arithmetic on the counters.
    counters, result = tuple(k for k, _ in layout.loops), variable("z'", NAT)
    body = loop.summand(layout.member)
    asked = Goal((*counters, result), (), body.eq(result))
    written = search.simplified(asked, f"try {_WRITE_OUT}")
    if not written or written.op != "=":
        raise UnknownError
    plain = by(f"first | rfl | ({_WRITE_OUT} <;> rfl)", body.eq(written[0]))
    if written[0].op == "ite" and written[0][2] == number(0):
        program = Program(layout.loops, written[0][0], written[0][1])
    else:
        program = Program(layout.loops, TRUE, written[0])
        plain = chained(plain, typed("rfl", written[0].eq(conditional(TRUE, written[0]))))
    totals = program.totals(evaluator, LEAVES_A_SECOND * search.left)
    first, span = layout.loops[0]
    # The kernel forgets between pieces, so a program that shares its states is better left whole.
    weight = 1 if program.steps <= _LARGEST_PIECE / 2 else program.steps // len(span)
    if weight > _LARGEST_PIECE:
        raise UnknownError
    name, support = loops.definition(f"({first.text} : Nat)", program.code())
    total, pieces = loops.over_range(name, span.start, totals, weight)
    same = loop.proof(chained(call(layout.proof, "_"), chained("?_", total)))
    steps = [f"refine {same}", f"unfold {name}", *program.proof(plain)]
    # To decide the whole condition at once takes a large instance.
    opening = "set_option synthInstance.maxSize 100000 in open Engine in"
    proof = script(opening, *(f"  {step}" for step in steps))
    found = lemma(Goal((), (), term.eq(sum(totals))), support + pieces + proof)
    return number(sum(totals)), found.exact()


def propose(search: Search, goal: Goal) -> Proposals:
    found: dict[Term, Replacement] = {}
    for term in find(goal.terms, as_loop) if search.on_library else ():
        if (whole := as_loop(term)) and (loop := peeled(whole)).collection.has(*_OWN):
            try:
                found[term] = _counted(search, term, loop)
            except UnknownError:
                continue
    if found:
        yield rewriting(search, goal, found)
